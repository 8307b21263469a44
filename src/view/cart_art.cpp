#include "view/cart_art.hpp"

#include <string_view>
#include <utility>

#include "view/palette.hpp"

namespace view {
namespace {

using core::Vec2;

constexpr Vec2 kDrawnSizeM = {1.9F, 1.5F};
constexpr std::array<Vec2, 2> kFrontWheels = {{{0.52F, -0.64F}, {0.52F, 0.64F}}};
constexpr std::array<Colour, 7> kLuggageColours = {rgb(0xD8513F), rgb(0xE8C48A), rgb(0x3F86D1), rgb(0xF2B632),
                                                   rgb(0x39A67C), rgb(0xA56B43), rgb(0xDADFE8)};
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

bool pale(Colour colour) { return std::min({colour.r, colour.g, colour.b}) > 200; }
bool dark(Colour colour) { return 2 * colour.r + 7 * colour.g + colour.b < 1000; }

}  // namespace

Placement chassis_of(const Figure& figure, const sim::CartSpec& spec) {
  const Vec2 ahead = normalized(figure.nose.position);
  return Placement{figure.sprite.position, ahead, right_of(ahead)}.scaled(spec.length_m / kDrawnSizeM.x,
                                                                          spec.width_m / kDrawnSizeM.y);
}

void CartPainter::add(Sprite sprite, const Placement& placement, Colour tint) const {
  add_sprite(batch, projection, sprite, placement, tint);
}

void CartPainter::shadow(const Figure& figure, const sim::CartSpec& spec) const {
  constexpr float kHeightM = 0.65F;
  Placement placement = squashed(chassis_of(figure, spec), figure.squash);
  placement.origin += kShadowPerMetre * kHeightM;
  add(Sprite::kSilhouette, placement, faded(kInk, 0.4F * core::ramp(figure.opacity, tuning.ghost_opacity, 1)));
}

void CartPainter::cart(const Figure& figure, const sim::Cart& cart, const ai::Persona& livery) const {
  const Placement chassis = squashed(chassis_of(figure, cart.spec), figure.squash);
  const Colour colour = rgb(livery.colour);
  const auto part = [&](Sprite sprite, const Placement& at, Colour tint) {
    add(sprite, at, faded(tint, figure.opacity));
  };
  for (const Vec2 wheel : kRearWheels) part(Sprite::kWheel, chassis.moved(wheel), kWhite);
  for (const Vec2 wheel : kFrontWheels) {
    part(Sprite::kWheel, chassis.moved(wheel).turned(figure.steer * tuning.wheel_lock_rad), kWhite);
  }
  part(Sprite::kBody, chassis, colour);
  for (const auto& [name, sprite] : kPatterns) {
    if (name == livery.pattern)
      part(sprite, chassis, pale(colour) ? rgb(0xF2766B) : faded(kWhite, dark(colour) ? 0.4F : 0.7F));
  }
  // The number reads upright when the cart drives up the screen.
  const Placement plate = chassis.moved({0.55F, 0}).turned(core::kPi / 2);
  const Colour ink = dark(colour) ? kPaint : kInk;
  if (livery.number >= 10) part(digit_sprite(livery.number / 10 % 10), plate.moved({-0.17F, 0}), ink);
  part(digit_sprite(livery.number % 10), plate.moved({livery.number >= 10 ? 0.17F : 0, 0}), ink);
  part(Sprite::kTrim, chassis, kWhite);
  const Placement seat = chassis.moved({-0.07F, 0.05F * figure.steer}).turned(0.25F * figure.steer);
  part(Sprite::kDriver, seat, kWhite);
  part(Sprite::kHelmet, seat.moved({-0.02F, 0}), kPaint);
  luggage(chassis, figure, livery.number);
  lamps(chassis, figure, cart, livery.number);
}

void CartPainter::luggage(const Placement& chassis, const Figure& figure, int number) const {
  struct Piece {
    Sprite sprite;
    Vec2 place;
    float angle;
    float looseness;
  };
  constexpr Piece kPieces[] = {{Sprite::kSuitcase, {-0.57F, -0.16F}, 0.04F, 0.4F},
                               {Sprite::kTrunk, {-0.56F, 0.26F}, -0.12F, 0.7F},
                               {Sprite::kHoldall, {-0.55F, -0.02F}, 0.45F, 1.1F}};
  const Vec2 slide = figure.load.position - figure.sprite.position;
  const float sideways = dot(slide, chassis.right);
  const float side = number % 2 == 0 ? 1 : -1;
  int shade = number;
  for (const Piece& piece : kPieces) {
    Placement at = chassis.moved({piece.place.x, piece.place.y * side})
                       .turned(piece.angle * side - 2 * sideways * piece.looseness);
    at.origin += slide * piece.looseness;
    add(piece.sprite, at, faded(kLuggageColours[shade % kLuggageColours.size()], figure.opacity));
    shade += 1 + number % 3;
  }
}

void CartPainter::lamps(const Placement& chassis, const Figure& figure, const sim::Cart& cart, int number) const {
  constexpr Colour kAmber = rgb(0xFFA216);
  constexpr Colour kBrakeRed = rgb(0xFF2A1A);
  constexpr float kFlashesPerS = 1.4F;
  const float flash = core::square(std::max(0.0F, core::sin(core::kTau * (time_s * kFlashesPerS + 0.37F * number))));
  const Placement beacon = chassis.moved({-0.22F, -0.5F});
  add(Sprite::kBeacon, beacon, faded(mixed(kAmber, rgb(0xFFF2B8), flash), figure.opacity));
  add(Sprite::kGlow, beacon.scaled(0.7F, 0.7F), glowing(kAmber, 0.7F * flash * figure.opacity));

  const bool reversing = cart.speed_mps < 0 && figure.brake_light == 0;
  const float strength = (reversing ? 0.6F : figure.brake_light) * figure.opacity;
  if (strength == 0) return;
  for (const float side : {-0.39F, 0.39F}) {
    const Placement lamp = chassis.moved({-0.93F, side});
    add(Sprite::kGlow, lamp.scaled(0.75F, 0.6F), glowing(reversing ? kPaint : kBrakeRed, strength));
    add(Sprite::kPuff, lamp.scaled(0.16F, 0.32F), faded(reversing ? kWhite : rgb(0xFF6B57), strength));
  }
}

Placement CartPainter::sign_over(const Figure& figure) const {
  constexpr float kLeastPixelsPerMetre = 18;
  constexpr float kClearM = 1.3F;
  const float size = std::max(1.0F, kLeastPixelsPerMetre / projection.pixels_per_metre);
  return Placement{figure.sprite.position - Vec2{0, kClearM}}.scaled(size, size);
}

void CartPainter::marker(const Figure& figure, const ai::Persona& livery) const {
  const Placement at = sign_over(figure).scaled(1.2F, 1.2F).moved({0, -0.35F + 0.08F * core::sin(5 * time_s)});
  add(Sprite::kMarker, at, kWhite);
  add(Sprite::kMarkerFace, at, rgb(livery.colour));
}

void CartPainter::arrow(const Figure& figure, Vec2 way) const {
  const Placement at = {figure.sprite.position + way * (4 + 0.4F * core::sin(8 * time_s)), way, right_of(way)};
  add(Sprite::kArrow, at.scaled(1.5F, 1.5F), kTaxiYellow);
}

void CartPainter::keys(const Figure& figure, sim::Keys held) const {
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
    add(Sprite::kKey, sign_over(figure).moved(key.place).turned(key.quarter_turns * core::kPi / 2),
        (held & key.key) != 0 ? kTaxiYellow : faded(rgb(0x9AA3B8), 0.55F));
  }
}

}  // namespace view
