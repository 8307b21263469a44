#include "view/moving/item_art.hpp"

#include "sim/items.hpp"
#include "view/sprites/atlas.hpp"

namespace view {

using track::ItemKind;

Colour colour_of(ItemKind kind) {
  constexpr std::array<Colour, 5> kColours = {rgb(0x35D6F0), rgb(0xFF5A3C), rgb(0xFFE03D), rgb(0xFF8CC6),
                                              rgb(0xFF8CC6)};
  return kColours[static_cast<size_t>(kind)];
}

void draw_item(const Pen& pen, ItemKind kind, float time_s) {
  const auto [half_line, radius] = track::item_shape(kind);
  const float half = half_line + radius;
  const Shape outline = box(0, 0, half, radius, radius);
  const Colour colour = colour_of(kind);
  if (kind == ItemKind::kSmallCan || kind == ItemKind::kLargeCan) {
    // The glow is under the can, so that its outline stays crisp.
    pen.on(Tier::kPaving).halo(3 * half, colour, 0.42F + 0.14F * core::sin(5 * time_s));
    pen.solid(outline, colour, 0.3F);
    const Pen label = pen.scaled(half);
    for (const float end : {-0.68F, 0.68F}) label.line({end, -0.4F}, {end, 0.4F}, 0.14F, kPaint);
    label.fill({{0.55F, -0.2F}, {-0.02F, 0.36F}, {-0.08F, 0.06F}, {-0.55F, 0.2F}, {0.02F, -0.36F}, {0.08F, -0.06F}},
               kWhite);
  } else if (kind == ItemKind::kBanana) {
    pen.solid(outline, rgb(0xB8861B), 0.1F);
    pen.fill({{-0.3F, -0.05F},
              {0, -0.2F},
              {0.46F, -0.17F},
              {0.1F, -0.04F},
              {0.56F, 0},
              {0.1F, 0.04F},
              {0.46F, 0.17F},
              {0, 0.2F},
              {-0.3F, 0.05F}},
             colour);
    pen.fill(oval(-0.2F, 0, 0.27F, 0.15F), colour);
    pen.line({-0.56F, 0}, {-0.42F, 0}, 0.11F, rgb(0x4A2F14));
  } else {
    pen.solid(outline, colour);
    const Pen blob = pen.scaled(radius);
    blob.path({{-0.66F, 0.1F}, {-0.4F, 0.5F}, {0.1F, 0.66F}, {0.52F, 0.42F}}, 0.1F, rgb(0xD9559B));
    const Pen bubble = blob.upright().at(0.08F, -0.1F).scaled(1 + 0.1F * core::sin(3 * time_s));
    bubble.fill(disc(0.04F, 0.06F, 0.46F), rgb(0xD9559B));
    bubble.fill(disc(0, 0, 0.42F), rgb(0xFFBFDF));
    bubble.fill(disc(-0.14F, -0.16F, 0.11F), kWhite);
  }
}

void add_item_sign(Batch& batch, const Projection& projection, const track::Item& item, Colour colour, float time_s) {
  const Placement upright = {item.pose.position, projection.right, projection.down()};
  const float beat = core::wrap(1.3F * time_s + 0.35F, 1.0F);
  const float size = sim::is_pickup(item.kind) ? 1 + 1.3F * beat : 0.75F + track::item_shape(item.kind).radius_m;
  add_sprite(batch, projection, Sprite::kRing, upright.scaled(size, size),
             faded(colour, sim::is_pickup(item.kind) ? 1 - beat : 0.7F));
  if (!sim::is_pickup(item.kind))
    add_sprite(batch, projection, Sprite::kWarning, upright.moved({0, -size - 0.25F + 0.12F * core::sin(6 * time_s)}),
               kWhite);
}

void draw_suitcase(const Pen& pen, size_t number) {
  constexpr core::Vec2 kHalf = track::prop_half_size(track::PropKind::kSuitcase);
  const Colour colour = kLuggageColours[number % kLuggageColours.size()];
  pen.solid(box(0, 0, kHalf.x, kHalf.y, 0.07F), colour, 0.35F);
  pen.ribs(-0.18F, 0.18F, kHalf.y - 0.07F, 2, 0.07F, mixed(colour, kInk, 0.45F));
}

void draw_bag(const Pen& pen, bool wanted, float time_s) {
  const Colour colour = wanted ? kBagColour : mixed(kBagColour, kRoad, 0.62F);
  if (wanted) pen.on(Tier::kPaving).halo(1.9F, kBagColour, 0.5F + 0.14F * core::sin(6 * time_s));
  pen.path({{-0.18F, -0.3F}, {-0.18F, -0.5F}, {0.18F, -0.5F}, {0.18F, -0.3F}}, 0.1F, wanted ? kWhite : colour);
  pen.solid(box(0, 0, 0.52F, 0.36F, 0.1F), colour, 0.3F);
  if (wanted) pen.ribs(-0.24F, 0.24F, 0.29F, 2, 0.1F, kWhite);
}

void draw_loose_bag(Sketch& sketch, const sim::Bag& bag, float share, bool wanted, float time_s) {
  constexpr float kTumbleS = 0.7F;
  constexpr float kShrinkS = 0.8F;
  const float bounce = bag.belt < 0 ? core::ramp(bag.age_s, kTumbleS, 0) * std::fabs(core::sin(9 * bag.age_s)) : 0;
  const float size = (1 + 0.6F * bounce) * core::lerp(0.2F, 1.0F, core::ramp(bag.life_s - bag.age_s, 0, kShrinkS));
  const core::Vec2 position = bag.pose.position - bag.velocity_mps * ((1 - share) * sim::kFrameS);
  draw_bag(Pen(sketch, {position, bag.pose.heading}).scaled(size), wanted, time_s);
}

void draw_bag_pickup(const Pen& pen, int bags, float time_s) {
  for (int i = 0; i < bags; ++i)
    draw_bag(pen.at(0.8F * (i - (bags - 1) / 2.0F), 0, core::kPi / 2).scaled(0.95F), true, time_s);
}

void draw_cone(const Pen& pen) {
  constexpr float kRadiusM = track::prop_half_size(track::PropKind::kCone).x;
  pen.solid(disc(0, 0, kRadiusM), rgb(0xFF6A1F), 0.55F);
  pen.fill(disc(0, 0, 0.125F), kWhite);
  pen.fill(box(0, 0, 0.05F, 0.05F), rgb(0xFF6A1F));
}

}  // namespace view
