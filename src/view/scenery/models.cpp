#include "view/scenery/models.hpp"

namespace view {

Colour Variation::paintwork() {
  constexpr std::array kColours = {rgb(0xDB4F42), rgb(0x3583C9), rgb(0x2FA584),
                                   rgb(0xEDA72F), rgb(0x7A62C4), rgb(0x27598F)};
  return kColours[random.below(kColours.size())];
}

core::Vec2 Variation::scatter(float half_x, float half_y) {
  const float x = random.between(-half_x, half_x);
  return {x, random.between(-half_y, half_y)};
}

void draw_person(const Pen& pen, Variation& variation) {
  constexpr std::array kHair = {rgb(0x3B2A20), rgb(0xE3C078), rgb(0x8A4B2A), rgb(0xC9CCD4)};
  const bool outdoors = variation.theme != Theme::kHall;
  const Colour clothes = outdoors ? rgb(0xFF8A2A) : mixed(variation.paintwork(), kWhite, 0.15F);
  for (const float side : {-0.36F, 0.36F}) pen.line({0, side}, {0.4F, 0.85F * side}, 0.17F, mixed(clothes, kInk, 0.4F));
  pen.solid(box(0, 0, 0.22F, 0.48F, 0.14F), clothes, 0.8F);
  pen.solid(disc(0.06F, 0, 0.25F), outdoors ? kWhite : kHair[variation.random.below(kHair.size())]);
}

void draw_plain_bag(const Pen& pen, Variation& variation) {
  pen.line({-0.46F, 0}, {0.46F, 0}, 0.66F, mixed(variation.paintwork(), kWhite, 0.25F));
}

void draw_snow_cap(const Pen& pen, Variation& variation, float half_x, float half_y) {
  if (variation.theme != Theme::kSnow) return;
  const float phase = variation.random.between(0, core::kTau);
  Shape cap(32);
  for (size_t i = 0; i < cap.size(); ++i) {
    const float angle = core::kTau * i / cap.size();
    const core::Vec2 way = core::direction(angle);
    // Half way between an oval and its box, with a wavy edge.
    const float reach = (0.9F + 0.05F * core::sin(5 * angle + phase)) /
                        core::lerp(1, std::max(std::fabs(way.x), std::fabs(way.y)), 0.8F);
    cap[i] = {way.x * reach * half_x, way.y * reach * half_y};
  }
  pen.fill(cap, rgb(0xF8FBFF));
}

void draw_cab(const Pen& pen, float length_m, float half_width_m, Colour colour) {
  for (const float x : {-1.1F, 1.1F - length_m}) pen.fill(box(x, 0, 0.42F, half_width_m + 0.1F), kInk);
  pen.solid(box(-length_m / 2, 0, length_m / 2, half_width_m - 0.08F), kChassis, 1.7F);
  pen.solid(box(-0.95F, 0, 0.95F, half_width_m, 0.3F), colour);
  pen.fill(symmetric({{-0.22F, half_width_m - 0.3F}, {-0.65F, half_width_m - 0.18F}}), kGlass);
  pen.fill(box(-1.2F, 0, 0.12F, 0.4F), rgb(0xFFA216));
  pen.glow(-1.2F, 0, 1.6F, rgb(0xFFA216), 0.6F);
  pen.pool(1.6F, 0, 2.6F, 0.4F);
}

}  // namespace view
