#include "view/moving/cart_art.hpp"

#include <string_view>
#include <utility>

#include "view/moving/item_art.hpp"

namespace view {
namespace {

using core::Vec2;

constexpr Vec2 kDrawnSizeM = {1.9F, 1.5F};
constexpr std::array<Vec2, 2> kFrontWheels = {{{0.58F, -0.6F}, {0.58F, 0.6F}}};
constexpr std::pair<std::string_view, Sprite> kPatterns[] = {{"stripe", Sprite::kStripe},
                                                             {"twin", Sprite::kTwin},
                                                             {"chevron", Sprite::kChevron},
                                                             {"dots", Sprite::kDots},
                                                             {"check", Sprite::kCheck}};

// Shorter along the hit, and a little wider across it.
Placement squashed(const Placement& placement, Vec2 squash) {
  const Vec2 axis = normalized(squash);
  const auto bend = [&](Vec2 v) { return v - squash * dot(v, axis) + right_of(squash) * (0.5F * cross(axis, v)); };
  return {placement.origin, bend(placement.ahead), bend(placement.right)};
}

// Nearer the eye when it flies, and narrower and pushed aside when it leans.
Placement lifted(const Placement& chassis, const CartSprite& sprite, const SpriteTuning& tuning) {
  const float size = 1 + tuning.growth_per_m * sprite.height_m;
  return chassis.moved({0, 0.65F * sprite.tilt_rad}).scaled(size, size * core::cos(1.9F * sprite.tilt_rad));
}

bool pale(Colour colour) { return std::min({colour.r, colour.g, colour.b}) > 200; }
bool dark(Colour colour) { return 2 * colour.r + 7 * colour.g + colour.b < 1000; }

}  // namespace

Placement chassis_of(const CartSprite& sprite, const sim::CartSpec& spec) {
  const Vec2 ahead = normalized(sprite.nose.position);
  return Placement{sprite.chassis.position, ahead, right_of(ahead)}.scaled(spec.length_m / kDrawnSizeM.x,
                                                                           spec.width_m / kDrawnSizeM.y);
}

void CartPainter::add(Sprite sprite, const Placement& placement, Colour tint) const {
  (sharp ? add_sharp_sprite : add_sprite)(batch, projection, sprite, placement, tint);
}

void CartPainter::shadow(const CartSprite& sprite, const sim::CartSpec& spec) const {
  const float height_m = spec.gear() == sim::Gear::kHover ? 0.95F : 0.65F;
  Placement placement = squashed(chassis_of(sprite, spec), sprite.squash);
  placement.origin +=
      kShadowPerMetre * (height_m + tuning.shadow_stretch * sprite.height_m + 1.5F * std::fabs(sprite.tilt_rad));
  add(Sprite::kSilhouette, placement, faded(kInk, 0.4F * core::ramp(sprite.opacity, tuning.ghost_opacity, 1)));
}

void CartPainter::headlamps(const CartSprite& sprite, const sim::CartSpec& spec) const {
  const Placement chassis = chassis_of(sprite, spec);
  const Colour light = rgb(0xFFEBB8);
  // Part cover and part light, so that the beams of a pack do not add up to white.
  const Colour beam = mixed(glowing(light, 0.42F * sprite.opacity), faded(light, 0.42F * sprite.opacity), 0.9F);
  add(Sprite::kGlow, chassis.scaled(2.2F, 2.2F), faded(beam, 0.55F));
  add(Sprite::kBeam, chassis.moved({0.8F, 0}).turned(0.15F * sprite.steer).moved({5.2F, 0}).scaled(5, 3), beam);
}

void CartPainter::running_gear(const Placement& chassis, const CartSprite& sprite, const CartModel& model) const {
  const Colour tint = faded(kWhite, sprite.opacity);
  if (model.axles == 0) return add(Sprite::kSkirt, chassis, tint);
  const auto wheel = [&](Vec2 place, float angle) {
    add(Sprite::kWheel, chassis.moved(place).turned(angle).scaled(1, model.tyre_width), tint);
  };
  for (const Vec2 place : kFrontWheels) wheel(place, sprite.steer * tuning.wheel_lock_rad);
  for (const Vec2 place : kRearWheels) {
    wheel(place, 0);
    if (model.axles == 3) wheel(place + Vec2{0.5F, 0}, 0);
  }
}

void CartPainter::cart(const CartSprite& sprite, const sim::Cart& cart, const ai::Persona& livery) const {
  const CartModel& model = model_of(cart.spec);
  const Placement chassis = lifted(squashed(chassis_of(sprite, cart.spec), sprite.squash), sprite, tuning);
  const Colour colour = rgb(livery.colour);
  const auto part = [&](Sprite which, const Placement& at, Colour tint) {
    add(which, at, faded(tint, sprite.opacity));
  };
  if (sprite.flame > 0) {
    const float reach = sprite.flame * (1.6F + 0.25F * core::sin(55 * time_s + livery.number));
    part(Sprite::kGlow, chassis.moved({-1.6F, 0}).scaled(3, 2), glowing(rgb(0xFF8A3D), 0.6F * sprite.flame));
    for (const float side : {-0.36F, 0.36F})
      part(Sprite::kFlame, chassis.moved({-0.85F - reach, side}).scaled(reach, 1.1F), kWhite);
  }
  running_gear(chassis, sprite, model);
  part(model.body, chassis, colour);
  for (const auto& [name, pattern] : kPatterns) {
    if (name == livery.pattern)
      part(pattern, chassis.scaled(1, model.bonnet_width),
           pale(colour) ? rgb(0xF2766B) : faded(kWhite, dark(colour) ? 0.4F : 0.7F));
  }
  // The number reads upright when the cart drives up the screen.
  number(chassis.moved({0.64F, 0}).turned(core::kPi / 2).scaled(0.75F, 0.66F), livery, sprite.opacity);
  part(model.trim, chassis, kWhite);
  part(Sprite::kDriver, chassis.moved({model.seat_m, 0.05F * sprite.steer}).turned(0.25F * sprite.steer), kWhite);
  if (model.axles == 0) {
    for (const float side : {-0.52F, 0.52F})
      part(Sprite::kFan, chassis.moved({0.12F, side}).turned(40 * side * time_s), kWhite);
  }
  const Vec2 bed_m = model.rack.high - model.rack.low;
  const Placement bed = chassis.moved(lerp(model.rack.low, model.rack.high, 0.5F));
  part(Sprite::kRack, bed.scaled(bed_m.x, bed_m.y), mixed(colour, kInk, 0.42F));
  if (cart.spec.rule_set() == sim::RuleSet::kRush) {
    rack(bed, bed_m, sprite, cart);
  } else {
    luggage(bed, sprite, livery.number);
  }
  lamps(chassis, sprite, cart, livery);
  if (cart.finished)
    part(Sprite::kFlag, chassis.moved({-0.5F, 0.5F}).turned(-0.5F + 0.45F * core::sin(9 * time_s)).scaled(1.5F, 1.3F),
         kWhite);
}

void CartPainter::luggage(const Placement& bed, const CartSprite& sprite, int seed) const {
  struct Piece {
    Sprite sprite;
    Vec2 place;
    float angle;
    float looseness;
  };
  constexpr Piece kPieces[] = {{Sprite::kSuitcase, {0, -0.16F}, 0.04F, 0.4F},
                               {Sprite::kTrunk, {0.01F, 0.26F}, -0.12F, 0.7F},
                               {Sprite::kHoldall, {0.02F, -0.02F}, 0.45F, 1.1F}};
  const Vec2 slide = sprite.load.position - sprite.chassis.position;
  const float sideways = dot(slide, bed.right);
  const float side = seed % 2 == 0 ? 1 : -1;
  int shade = seed;
  for (const Piece& piece : kPieces) {
    Placement at =
        bed.moved({piece.place.x, piece.place.y * side}).turned(piece.angle * side - 2 * sideways * piece.looseness);
    at.origin += slide * piece.looseness;
    add(piece.sprite, at, faded(kLuggageColours[shade % kLuggageColours.size()], sprite.opacity));
    shade += 1 + seed % 3;
  }
}

// A place for each bag that it can carry, with gaps between them so that they can be counted.
void CartPainter::rack(const Placement& bed, Vec2 bed_m, const CartSprite& sprite, const sim::Cart& cart) const {
  constexpr Vec2 kSuitcaseM = {0.42F, 0.58F};
  const int places = cart.spec.rack_size();
  const int rows = places > 3 ? 2 : 1;
  const int in_a_row = (places + rows - 1) / rows;
  const Vec2 place_m = {bed_m.x / rows, bed_m.y / in_a_row};
  const Vec2 slide = sprite.load.position - sprite.chassis.position;
  for (int place = 0; place < cart.rack.bags; ++place) {
    const int row = place / in_a_row;
    const int in_row = std::min(in_a_row, places - row * in_a_row);
    Placement at =
        bed.moved({place_m.x * ((rows - 1) / 2.0F - row), place_m.y * (place % in_a_row - (in_row - 1) / 2.0F)})
            .scaled((place_m.x - 0.04F) / kSuitcaseM.x, (place_m.y - 0.05F) / kSuitcaseM.y);
    at.origin += slide * (0.3F + 0.25F * row);
    add(Sprite::kSuitcase, at, faded(kBagColour, sprite.opacity));
  }
}

void CartPainter::lamps(const Placement& chassis, const CartSprite& sprite, const sim::Cart& cart,
                        const ai::Persona& livery) const {
  const Colour light = rgb(livery.beacon);
  constexpr Colour kBrakeRed = rgb(0xFF2A1A);
  constexpr float kFlashesPerS = 1.4F;
  const float flash =
      core::square(std::max(0.0F, core::sin(core::kTau * (time_s * kFlashesPerS + 0.37F * livery.number))));
  const Placement beacon = chassis.moved(model_of(cart.spec).beacon);
  add(Sprite::kBeacon, beacon, faded(mixed(light, kWhite, 0.7F * flash), sprite.opacity));
  add(Sprite::kGlow, beacon.scaled(0.9F, 0.9F), glowing(light, 0.7F * flash * sprite.opacity));

  const bool reversing = cart.speed_mps < 0 && sprite.brake_light == 0;
  const float strength = (reversing ? 0.6F : sprite.brake_light) * sprite.opacity;
  if (strength == 0) return;
  for (const float side : {-0.39F, 0.39F}) {
    const Placement lamp = chassis.moved({-0.93F, side});
    add(Sprite::kGlow, lamp.scaled(0.75F, 0.6F), glowing(reversing ? kPaint : kBrakeRed, strength));
    add(Sprite::kPuff, lamp.scaled(0.16F, 0.32F), faded(reversing ? kWhite : rgb(0xFF6B57), strength));
  }
}

Placement CartPainter::sign_over(const CartSprite& sprite) const {
  constexpr float kLeastPixelsPerMetre = 18;
  constexpr float kClearM = 1.3F;
  const float size = std::max(1.0F, kLeastPixelsPerMetre / projection.pixels_per_metre);
  const Placement upright = {sprite.chassis.position, projection.right, projection.down()};
  return upright.moved({0, -kClearM * (1 + tuning.growth_per_m * sprite.height_m)}).scaled(size, size);
}

void CartPainter::marker(const CartSprite& sprite, const ai::Persona& livery, bool own) const {
  const float size = own ? 1.2F : 0.65F;
  const float bob_m = own ? 0.08F * core::sin(5 * time_s) : 0;
  const Placement at = sign_over(sprite).scaled(size, size).moved({0, bob_m - 0.35F});
  add(Sprite::kMarker, at, kWhite);
  add(Sprite::kMarkerFace, at, rgb(livery.colour));
}

void CartPainter::pass(const CartSprite& sprite, float age_s) const {
  constexpr float kShownS = 0.7F;
  for (int i = 0; i < 2 && age_s < kShownS; ++i) {
    const Placement at =
        sign_over(sprite).moved({0, -1.3F - 0.55F * i - 1.2F * std::sqrt(age_s)}).turned(-core::kPi / 2);
    add(Sprite::kPass, at.scaled(0.8F, 0.8F), faded(rgb(0x5FE0B0), core::ramp(age_s, kShownS, 0.6F * kShownS)));
  }
}

void CartPainter::beyond(Vec2 rival, const ai::Persona& livery) const {
  constexpr float kShownM = 22;
  const Vec2 half = projection.size_m / 2;
  const Vec2 local = projection.turned(rival - projection.corner) - half;
  const float outside_m = std::max(std::fabs(local.x) - half.x, std::fabs(local.y) - half.y);
  if (outside_m < 0.3F || outside_m > kShownM) return;
  const float size = std::min(half.x, half.y) / 10 * core::lerp(1, 0.6F, outside_m / kShownM);
  const float inset_m = 1.5F * size;
  const Vec2 edge = {std::clamp(local.x, inset_m - half.x, half.x - inset_m),
                     std::clamp(local.y, inset_m - half.y, half.y - inset_m)};
  const Vec2 at = projection.corner + rotated(edge + half, projection.right);
  const Vec2 way = normalized(rival - at);
  const float opacity = core::ramp(outside_m, kShownM, 0.7F * kShownM) * core::ramp(outside_m, 0.3F, 1.2F);
  const Placement sign = Placement{at, way, right_of(way)}.scaled(size, size);
  add(Sprite::kMarker, sign.moved({0.85F, 0}).turned(-core::kPi / 2), faded(kWhite, opacity));
  add(Sprite::kPuff, sign.scaled(1.9F, 1.9F), faded(kInk, opacity));
  add(Sprite::kPuff, sign.scaled(1.6F, 1.6F), faded(rgb(livery.colour), opacity));
  number(Placement{at, projection.right, projection.down()}.scaled(1.4F * size, 1.4F * size), livery, opacity);
}

void CartPainter::number(const Placement& plate, const ai::Persona& livery, float opacity) const {
  const Colour ink = faded(dark(rgb(livery.colour)) ? kPaint : kInk, opacity);
  if (livery.number >= 10) add(digit_sprite(livery.number / 10 % 10), plate.moved({-0.16F, 0}), ink);
  add(digit_sprite(livery.number % 10), plate.moved({livery.number >= 10 ? 0.16F : 0, 0}), ink);
}

void CartPainter::arrow(const CartSprite& sprite, Vec2 way) const {
  const Placement at = {sprite.chassis.position + way * (4 + 0.4F * core::sin(8 * time_s)), way, right_of(way)};
  add(Sprite::kArrow, at.scaled(1.5F, 1.5F), kTaxiYellow);
}

void CartPainter::keys(const CartSprite& sprite, sim::Keys held) const {
  struct Key {
    sim::Keys key;
    Vec2 place;
    float quarter_turns;
  };
  constexpr Key kKeys[] = {{sim::kUp, {0, -1}, -1},
                           {sim::kLeft, {-0.64F, -0.36F}, 2},
                           {sim::kDown, {0, -0.36F}, 1},
                           {sim::kRight, {0.64F, -0.36F}, 0}};
  for (const Key& key : kKeys) {
    add(Sprite::kKey, sign_over(sprite).moved(key.place).turned(key.quarter_turns * core::kPi / 2),
        (held & key.key) != 0 ? kTaxiYellow : faded(rgb(0x9AA3B8), 0.55F));
  }
}

}  // namespace view
