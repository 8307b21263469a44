// The parts of the six carts. A body takes the livery's colour, and its trim lies over it untinted.
#include "view/sprites/atlas.hpp"

namespace view {
namespace {

constexpr Colour kMetal = rgb(0xC4CBD9);
constexpr Colour kScreen = rgb(0x9FDCF5);
constexpr Colour kHeadlamp = rgb(0xFFFBE0);
constexpr Colour kVest = rgb(0xDDF53B);
constexpr Colour kSeam = rgb(0x9A9A9A);

void draw_bumper(const Pen& pen, float half_m) {
  pen.solid(box(0.9F, 0, 0.075F, half_m), kTaxiYellow);
  pen.at(0.9F, 0, core::kPi / 2).ribs(0.1F - half_m, half_m - 0.1F, 0.06F, static_cast<int>(9 * half_m), 0.1F, kInk);
}

// A baggage tractor: a narrow bonnet between bare wheels.
void draw_tug(const Pen& pen, bool trim) {
  if (!trim) {
    return pen.solid(
        symmetric({{0.9F, 0.44F}, {0.82F, 0.55F}, {0.38F, 0.57F}, {0.28F, 0.75F}, {-0.88F, 0.75F}, {-0.96F, 0.66F}}),
        kWhite);
  }
  draw_bumper(pen, 0.42F);
}

// A stand-on runabout, with its rack hung out behind.
void draw_scooter(const Pen& pen, bool trim) {
  if (!trim) {
    return pen.solid(symmetric({{0.96F, 0},
                                {0.88F, 0.24F},
                                {0.6F, 0.48F},
                                {0.25F, 0.55F},
                                {-0.1F, 0.42F},
                                {-0.4F, 0.44F},
                                {-0.6F, 0.6F},
                                {-0.9F, 0.6F}}),
                     kWhite);
  }
  pen.path({{0.12F, -0.7F}, {0.3F, -0.3F}, {0.3F, 0.3F}, {0.12F, 0.7F}}, 0.1F, kInk);
  for (const float y : {-0.6F, 0.6F}) pen.line({0.55F, y - 0.14F}, {0.55F, y + 0.14F}, 0.08F, kInk);
}

// A pushback tractor: a slab with a glazed cab.
void draw_hauler(const Pen& pen, bool trim) {
  if (!trim) return pen.solid(symmetric({{0.86F, 0.68F}, {0.8F, 0.73F}, {-0.95F, 0.73F}}), kWhite);
  pen.solid(box(0.12F, 0, 0.27F, 0.6F), kMetal);
  pen.fill(box(0.1F, 0, 0.19F, 0.5F), rgb(0x23405E));
  pen.line({0.33F, -0.5F}, {0.33F, 0.5F}, 0.07F, kScreen);
  for (const float y : {-0.56F, 0.56F}) pen.at(0.62F, y).ribs(-0.12F, 0.12F, 0.08F, 3, 0.06F, kInk);
  draw_bumper(pen, 0.72F);
}

// A passenger buggy, with a wrap-round windscreen and white running boards.
void draw_shuttle(const Pen& pen, bool trim) {
  if (!trim) {
    return pen.solid(
        symmetric({{0.97F, 0.12F}, {0.9F, 0.38F}, {0.7F, 0.6F}, {0.35F, 0.7F}, {-0.8F, 0.7F}, {-0.95F, 0.52F}}),
        kWhite);
  }
  pen.solid(symmetric({{0.5F, 0}, {0.45F, 0.3F}, {0.28F, 0.58F}, {-0.18F, 0.62F}}), kPaint);
  pen.fill(symmetric({{0.44F, 0}, {0.4F, 0.28F}, {0.26F, 0.5F}, {0.14F, 0.5F}, {0.25F, 0.25F}, {0.28F, 0}}),
           rgb(0x3E8FC4));
  for (const float side : {-1.0F, 1.0F}) pen.side(side).line({0.84F, 0.32F}, {0.72F, 0.47F}, 0.09F, kHeadlamp);
}

// The follow-me car, chequered down its flanks, on fat tyres.
void draw_drifter(const Pen& pen, bool trim) {
  if (!trim) {
    return pen.solid(
        symmetric({{0.92F, 0.3F}, {0.4F, 0.44F}, {0.26F, 0.72F}, {-0.3F, 0.72F}, {-0.36F, 0.56F}, {-0.9F, 0.56F}}),
        kWhite);
  }
  for (const float side : {-1.0F, 1.0F}) {
    pen.side(side).fill(box(-0.02F, 0.55F, 0.27F, 0.14F), kInk);
    for (int i = 0; i < 4; ++i)
      pen.side(side).fill(box(0.13F * i - 0.215F, i % 2 == 0 ? 0.48F : 0.61F, 0.065F, 0.065F), kTaxiYellow);
  }
  pen.fill(symmetric({{0.96F, 0.46F}, {0.84F, 0.56F}}), kInk);
  pen.solid(box(-0.95F, 0, 0.08F, 0.76F), kTaxiYellow);
}

// A floor polisher that has left the ground.
void draw_hover(const Pen& pen, bool trim) {
  if (!trim) return pen.solid(oval(0.04F, 0, 0.84F, 0.64F), kWhite);
  for (const float y : {-0.52F, 0.52F}) pen.solid(disc(0.12F, y, 0.25F), kMetal);
}

void draw_driver(const Pen& pen) {
  for (const float side : {-1.0F, 1.0F}) pen.side(side).line({0, 0.26F}, {0.24F, 0.14F}, 0.1F, rgb(0x27598F));
  pen.solid(box(-0.02F, 0, 0.17F, 0.4F, 0.12F), kVest);
  for (const float y : {-0.26F, 0.26F}) pen.line({-0.14F, y}, {0.1F, y}, 0.06F, kWhite);
  pen.fill(box(0.02F, 0, 0.055F, 0.2F), kSignalRed);
  pen.solid(disc(0.02F, 0, 0.16F), kPaint);
}

// On the bonnet, round the number.
void draw_pattern(const Pen& pen, Sprite sprite) {
  if (sprite == Sprite::kStripe) return pen.fill(box(0.62F, 0, 0.2F, 0.22F), kWhite);
  for (const float sign : {-1.0F, 1.0F}) {
    const Pen side = pen.side(sign);
    if (sprite == Sprite::kTwin) side.fill(box(0.6F, 0.31F, 0.19F, 0.055F), kWhite);
    if (sprite == Sprite::kChevron) side.fill({{0.82F, 0}, {0.56F, 0.39F}, {0.4F, 0.39F}, {0.64F, 0}}, kWhite);
    for (int i = 0; i < 3; ++i) {
      if (sprite == Sprite::kDots) side.fill(disc(0.46F + 0.14F * i, 0.32F, 0.055F), kWhite);
      if (sprite == Sprite::kCheck)
        side.fill(box(0.47F + 0.13F * i, i % 2 == 0 ? 0.33F : 0.21F, 0.065F, 0.06F), kWhite);
    }
  }
}

}  // namespace

void draw_cart_part(const Pen& pen, Sprite sprite) {
  constexpr std::array kCarts = {draw_tug, draw_scooter, draw_hauler, draw_shuttle, draw_drifter, draw_hover};
  const auto index = static_cast<size_t>(sprite);
  if (index < 2 * kCarts.size()) return kCarts[index / 2](pen, index % 2 == 1);
  switch (sprite) {
    case Sprite::kSilhouette:
      return pen.fill(box(0, 0, 0.97F, 0.72F, 0.3F), kWhite);
    case Sprite::kWheel:
      pen.fill(box(0, 0, 0.24F, 0.13F, 0.07F), kInk);
      return pen.ribs(-0.12F, 0.12F, 0.08F, 3, 0.04F, rgb(0x4A5166));
    case Sprite::kSkirt:
      pen.solid(box(0, 0, 0.96F, 0.76F, 0.6F), rgb(0x2A2F3D));
      return pen.path(box(0, 0, 0.88F, 0.68F, 0.54F), 0.06F, rgb(0x9AA5BD), true);
    case Sprite::kFan:
      for (int blade = 0; blade < 3; ++blade) pen.at(0, 0, core::kTau * blade / 3).line({0, 0}, {0.2F, 0}, 0.09F, kInk);
      return;
    case Sprite::kRack:
      return pen.fill(box(0, 0, 0.5F, 0.5F, 0.06F), kWhite);
    case Sprite::kDriver:
      return draw_driver(pen);
    case Sprite::kBeacon:
      return pen.scaled(0.4F).solid(disc(0, 0, 0.32F), kWhite);
    case Sprite::kSuitcase:
      pen.solid(box(0, 0, 0.21F, 0.29F, 0.07F), kWhite);
      return pen.line({0, -0.11F}, {0, 0.11F}, 0.07F, kSeam);
    case Sprite::kTrunk:
      pen.solid(box(0, 0, 0.19F, 0.21F), kWhite);
      return pen.at(0, 0, core::kPi / 2).ribs(-0.1F, 0.1F, 0.17F, 2, 0.05F, kSeam);
    case Sprite::kHoldall:
      pen.solid(box(0, 0, 0.13F, 0.22F, 0.12F), kWhite);
      return pen.line({0, -0.14F}, {0, 0.14F}, 0.03F, kSeam);
    default:
      return draw_pattern(pen, sprite);
  }
}

}  // namespace view
