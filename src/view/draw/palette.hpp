// The game's colours, and the one direction of its light.
#pragma once

#include "view/draw/canvas.hpp"

namespace view {

constexpr Colour rgb(uint32_t hex) {
  return {static_cast<uint8_t>(hex >> 16), static_cast<uint8_t>(hex >> 8), static_cast<uint8_t>(hex), 255};
}

constexpr Colour mixed(Colour from, Colour to, float share) {
  const auto mix = [share](uint8_t a, uint8_t b) { return static_cast<uint8_t>(core::lerp(a, b, share)); };
  return {mix(from.r, to.r), mix(from.g, to.g), mix(from.b, to.b), mix(from.a, to.a)};
}

constexpr Colour kClear = {0, 0, 0, 0};

constexpr Colour faded(Colour colour, float opacity) { return mixed(kClear, colour, opacity); }

// Adds to what is below it instead of covering it.
constexpr Colour glowing(Colour colour, float strength) {
  const Colour light = faded(colour, strength);
  return {light.r, light.g, light.b, 0};
}

constexpr Colour lit(Colour colour, Colour light) {
  const auto times = [](uint8_t a, uint8_t b) { return static_cast<uint8_t>(a * b / 255); };
  return {times(colour.r, light.r), times(colour.g, light.g), times(colour.b, light.b), colour.a};
}

// 0 to 255.
constexpr float grey_of(Colour colour) { return 0.299F * colour.r + 0.587F * colour.g + 0.114F * colour.b; }

constexpr Colour kWhite = rgb(0xFFFFFF);
constexpr Colour kRoad = rgb(0x454B5E);
constexpr Colour kConcrete = rgb(0xC9C4B8);
constexpr Colour kGrass = rgb(0x7FB069);
constexpr Colour kTaxiYellow = rgb(0xFFC933);
constexpr Colour kPaint = rgb(0xF4F1E8);
constexpr Colour kInk = rgb(0x14171F);
constexpr Colour kSignalRed = rgb(0xE2483D);
constexpr Colour kShadow = faded(kInk, 0.3F);

// Where the shadow of a point one metre up falls.
constexpr core::Vec2 kShadowPerMetre = {0.3F, 0.4F};

}  // namespace view
