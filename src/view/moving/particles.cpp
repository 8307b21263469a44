#include "view/moving/particles.hpp"

#include "sim/footing.hpp"
#include "sim/items.hpp"
#include "view/moving/item_art.hpp"

namespace view {
namespace {

using core::Vec2;
using track::Surface;

// What a wheel flings, or nothing.
Colour spray_of(Surface surface) {
  switch (surface) {
    case Surface::kGrass:
      return rgb(0xA6DB7A);
    case Surface::kGravel:
      return rgb(0xEBD2A4);
    case Surface::kIce:
      return kWhite;
    case Surface::kOil:
      return rgb(0x1E1A33);
    default:
      return kClear;
  }
}

}  // namespace

void Particles::emit(Speck model, int count, float scatter_mps) {
  model.life = 1;
  for (int i = 0; i < count; ++i) {
    Speck& speck = specks_[next_++ % specks_.size()] = model;
    const Vec2 way = core::direction(random_.between(0, core::kTau));
    speck.velocity += way * (scatter_mps * random_.between(0.4F, 1));
    if (speck.kind == Kind::kTag || speck.kind == Kind::kConfetti)
      speck.colour = kLuggageColours[next_ % kLuggageColours.size()];
  }
}

void Particles::answer(const sim::Event& event, const sim::Race& race, Colour debris) {
  const sim::Cart& cart = race.carts()[event.cart];
  const int strength = static_cast<int>(std::min(10.0F, event.impact_mps));
  const Vec2 drift = cart.velocity() * 0.4F + event.normal * 3;
  const auto burst = [&](Kind kind, Colour colour, int count, float scatter_mps) {
    emit({kind, colour, cart.deck, event.position, scatter_mps > 0 ? drift : Vec2{}}, count, scatter_mps);
  };
  const auto flash = [&](Colour colour, float size) {
    emit({Kind::kStar, colour, cart.deck, event.position, event.normal, size}, 1, 0);
  };
  switch (event.kind) {
    case sim::EventKind::kWallHit:
    case sim::EventKind::kTrafficHit:
    case sim::EventKind::kCartHit: {
      const bool soft = event.kind == sim::EventKind::kWallHit &&
                        material_at(race.track().features, event.position) == track::Material::kRubber;
      const bool wall = event.kind == sim::EventKind::kWallHit && !soft;
      if (!soft) burst(Kind::kSpark, kTaxiYellow, strength, 9);
      burst(Kind::kPuff, wall ? debris : kPaint, wall ? strength : strength / 2, 4);
      if (wall) burst(Kind::kCrumb, debris, 2 * strength, 9);
      burst(Kind::kTag, kWhite, strength / 3, 7);
      if (strength >= 2) flash(kTaxiYellow, 0.4F + 0.14F * strength);
      break;
    }
    case sim::EventKind::kPropHit:
      burst(Kind::kTag, kWhite, strength / 3, 6);
      break;
    case sim::EventKind::kLanding:
      burst(Kind::kPuff, kPaint, 4 + 2 * strength, 9);
      burst(Kind::kTag, kWhite, strength / 2, 6);
      emit({Kind::kRing, kPaint, cart.deck, event.position, {}, 1 + 0.15F * strength}, 1, 0);
      break;
    case sim::EventKind::kItem: {
      const track::ItemKind kind = race.track().features.items[event.other].kind;
      const Colour colour = race.setup().tuning.rush() && sim::is_pickup(kind) ? kBagColour : colour_of(kind);
      burst(Kind::kCrumb, colour, 10, 9);
      burst(Kind::kRing, colour, 1, 0);
      break;
    }
    case sim::EventKind::kThrow:
      burst(Kind::kPuff, kBagColour, 5, 5);
      flash(kBagColour, 1.2F);
      break;
    case sim::EventKind::kScoop:
    case sim::EventKind::kLoad:
      emit({Kind::kCrumb, kBagColour, cart.deck, cart.position, cart.velocity() * 1.4F}, 12, 9);
      emit({Kind::kRing, kBagColour, cart.deck, cart.position, cart.velocity() * 1.4F}, 1, 0);
      break;
    case sim::EventKind::kSpill:
      burst(Kind::kTag, kWhite, 8, 9);
      flash(kSignalRed, 1.1F);
      break;
    case sim::EventKind::kRescue:
      burst(Kind::kRing, kWhite, 1, 0);
      break;
    case sim::EventKind::kFinish:
      // Cannons at both ends of the line, which save the most for the winner.
      for (const Vec2 end : {race.track().gates[0].left, race.track().gates[0].right}) {
        const Vec2 aim = cart.velocity() * 0.9F + (cart.position - end) * 1.5F;
        emit({Kind::kConfetti, kWhite, cart.deck, end, aim}, cart.place == 1 ? 70 : 10, 16);
        emit({Kind::kStar, kTaxiYellow, cart.deck, end, aim * 0.01F, cart.place == 1 ? 2.5F : 1}, 1, 0);
      }
      break;
    default:
      break;
  }
}

void Particles::trail(const sim::Cart& cart, bool snowy) {
  constexpr float kFullSprayMps = 30;
  if (cart.flying()) return;
  const float pace = std::fabs(cart.speed_mps) / kFullSprayMps;
  // In a slipstream, air streams past both flanks.
  for (const float side : {-1.0F, 1.0F}) {
    if (cart.tow == 0 || !random_.chance(0.4F * cart.tow)) continue;
    const Vec2 from = rotated({random_.between(1.5F, 4), side * random_.between(0.8F, 1.4F)}, cart.ahead);
    emit({Kind::kStreak, rgb(0xDDF4FF), cart.deck, cart.position + from, cart.velocity() * 0.6F}, 1, 0);
  }
  const bool hovers = cart.spec.gear() == sim::Gear::kHover;
  const std::array<Vec2, 4> wheels = sim::wheel_positions(cart);
  for (const size_t wheel : {2, 3}) {
    const auto fling = [&](Kind kind, Colour colour, float chance) {
      if (random_.chance(chance)) emit({kind, colour, cart.deck, wheels[wheel], cart.velocity() * 0.25F}, 1, 2.5F);
    };
    if (const Colour spray = spray_of(cart.footing.surfaces[wheel]); spray != kClear) {
      fling(Kind::kPuff, spray, 0.7F * pace);
      if (!hovers) fling(Kind::kCrumb, spray, 0.7F * pace);
    } else if (cart.slipping()) {
      fling(Kind::kPuff, kPaint, 0.5F * core::ramp(std::fabs(cart.slide_mps), 2, 8));
    } else if (snowy || hovers) {
      fling(Kind::kPuff, faded(kWhite, 0.5F), 0.16F * pace);
    }
    if (cart.effects.gum_s > 0) fling(Kind::kCrumb, colour_of(track::ItemKind::kSmallGum), 0.5F);
    if (!cart.effects.boosting) continue;
    fling(Kind::kSpark, rgb(0xFF8A3D), 0.15F);
    if (frame_ % 2 == 0) emit({Kind::kWake, rgb(0xFFB347), cart.deck, wheels[wheel], cart.velocity() * 0.01F}, 1, 0);
  }
}

void Particles::advance() {
  ++frame_;
  constexpr float kDrag = 0.92F;
  constexpr std::array kLifeS = {0.3F, 0.55F, 0.4F, 1.3F, 0.28F, 0.35F, 0.16F, 0.4F, 2.6F};
  for (Speck& speck : specks_) {
    if (speck.life <= 0) continue;
    speck.velocity *= speck.kind == Kind::kConfetti ? 0.97F : kDrag;
    speck.position += speck.velocity * sim::kFrameS;
    speck.life -= sim::kFrameS / kLifeS[static_cast<size_t>(speck.kind)];
  }
}

void Particles::draw(Batch& batch, const Projection& projection, float share, int deck, bool puffs) const {
  for (const Speck& speck : specks_) {
    if (speck.life <= 0 || speck.deck != deck || (speck.kind == Kind::kPuff || speck.kind == Kind::kWake) != puffs ||
        !projection.world.meets(Box::round(speck.position, 3)))
      continue;
    const Vec2 way = normalized(speck.velocity);
    const Placement at = {speck.position - speck.velocity * ((1 - share) * sim::kFrameS), way, right_of(way)};
    const auto add = [&](Sprite sprite, float size, float opacity) {
      add_sprite(batch, projection, sprite, at.scaled(size * speck.size, size * speck.size),
                 faded(speck.colour, opacity));
    };
    switch (speck.kind) {
      case Kind::kPuff:
        add(Sprite::kPuff, 1.8F - 1.2F * speck.life, 0.4F * speck.life);
        break;
      case Kind::kCrumb:
        add(Sprite::kPuff, 0.1F + 0.2F * speck.life, 1);
        break;
      case Kind::kRing:
        add(Sprite::kRing, 1.7F - 1.3F * speck.life, speck.life);
        break;
      case Kind::kSpark:
        add_sprite(batch, projection, Sprite::kSpark, at.scaled(0.3F + speck.life, 1),
                   mixed(speck.colour, kWhite, speck.life));
        break;
      case Kind::kStreak:
        add_sprite(batch, projection, Sprite::kSpark, at.scaled(3.4F, 1.1F),
                   faded(speck.colour, 0.75F * core::sin(core::kPi * speck.life)));
        break;
      case Kind::kStar:
        add(Sprite::kStar, 1.2F - 0.5F * speck.life, std::min(1.0F, 2 * speck.life));
        add_sprite(batch, projection, Sprite::kStar,
                   at.scaled(0.6F * speck.size * speck.life, 0.6F * speck.size * speck.life), kWhite);
        break;
      case Kind::kWake:
        add_sprite(batch, projection, Sprite::kRack, at.scaled(1.1F, 0.3F * speck.life),
                   glowing(speck.colour, 0.7F * speck.life));
        break;
      case Kind::kConfetti:
        add_sprite(batch, projection, Sprite::kRack,
                   at.turned(14 * speck.life).scaled(0.4F, 0.26F * core::cos(30 * speck.life + 9 * way.x)),
                   faded(speck.colour, core::ramp(speck.life, 0, 0.2F)));
        break;
      case Kind::kTag: {
        const float flutter = 0.65F + 0.35F * core::cos(22 * speck.life);
        add_sprite(batch, projection, Sprite::kTag, at.turned(9 * core::square(speck.life)).scaled(1, flutter),
                   faded(speck.colour, core::ramp(speck.life, 0, 0.3F)));
        break;
      }
    }
  }
}

void add_wind(Batch& batch, const Projection& projection, Vec2 velocity, float strength, float time_s) {
  const Vec2 way = normalized(velocity);
  const Placement middle = {projection.corner + rotated(projection.size_m / 2, projection.right), way, right_of(way)};
  const float side_m = std::min(projection.size_m.x, projection.size_m.y);
  const float run_m = std::max(projection.size_m.x, projection.size_m.y);
  for (int streak = 0; streak < 22 * strength; ++streak) {
    const float trips = 1.7F * time_s + 0.618F * streak;
    core::Random random(static_cast<int>(trips), streak);
    const float share = trips - std::floor(trips);
    const float aside_m = (streak % 2 == 0 ? side_m : -side_m) * random.between(0.24F, 0.6F);
    add_sprite(batch, projection, Sprite::kSpark,
               middle.moved({run_m * (0.5F - share), aside_m}).scaled(5 + 9 * strength, 0.9F),
               faded(kWhite, (0.25F + 0.5F * strength) * core::sin(core::kPi * share)));
  }
}

void add_snowfall(Batch& batch, const Projection& projection, float time_s) {
  constexpr float kCellM = 5;
  const Vec2 blown = Vec2{-1.6F, 2.4F} * time_s;
  const auto cell = [](float metres) { return static_cast<int>(std::floor(metres / kCellM)); };
  const Box air = {projection.world.low - blown, projection.world.high - blown};
  for (int row = cell(air.low.y) - 1; row <= cell(air.high.y); ++row) {
    for (int column = cell(air.low.x) - 1; column <= cell(air.high.x); ++column) {
      core::Random random(row, column);
      const float x = column + random.unit();
      const float y = row + random.unit();
      const float size = random.between(0.16F, 0.32F);
      const Vec2 at = Vec2{x, y} * kCellM + blown + Vec2{0.5F + 0.5F * core::sin(1.7F * time_s + 9 * x), 0};
      add_sprite(batch, projection, Sprite::kPuff, Placement{at}.scaled(size, size), faded(kWhite, 0.8F));
    }
  }
}

}  // namespace view
