#include "view/sparks.hpp"

#include "sim/keys.hpp"
#include "view/atlas.hpp"
#include "view/palette.hpp"

namespace view {

void Sparks::strike(const sim::Event& hit, core::Vec2 cart_velocity) {
  constexpr float kMostSpecks = 12;
  const int count = static_cast<int>(std::min(kMostSpecks, 1.5F * hit.impact_mps));
  for (int i = 0; i < count; ++i) {
    const core::Vec2 way = rotated(core::direction(random_.between(-1.7F, 1.7F)), hit.normal);
    const bool dust = i % 3 == 2;
    const float speed_mps = random_.between(3, 9) * (dust ? 0.4F : 1);
    specks_[next_++ % specks_.size()] = {hit.position, cart_velocity * 0.4F + way * speed_mps, 1, dust};
  }
}

void Sparks::advance() {
  constexpr float kDrag = 0.92F;
  constexpr float kSparkS = 0.3F;
  constexpr float kDustS = 0.55F;
  for (Speck& speck : specks_) {
    if (speck.life <= 0) continue;
    speck.velocity *= kDrag;
    speck.position += speck.velocity * sim::kFrameS;
    speck.life -= sim::kFrameS / (speck.dust ? kDustS : kSparkS);
  }
}

void Sparks::draw(Batch& batch, const Projection& projection, float share) const {
  for (const Speck& speck : specks_) {
    if (speck.life <= 0) continue;
    const core::Vec2 way = normalized(speck.velocity);
    const Placement at = {speck.position - speck.velocity * ((1 - share) * sim::kFrameS), way, right_of(way)};
    if (speck.dust) {
      const float size = 1.8F - 1.2F * speck.life;
      add_sprite(batch, projection, Sprite::kPuff, at.scaled(size, size), faded(kPaint, 0.4F * speck.life));
    } else {
      add_sprite(batch, projection, Sprite::kSpark, at.scaled(0.3F + speck.life, 1),
                 mixed(kTaxiYellow, kWhite, speck.life));
    }
  }
}

}  // namespace view
