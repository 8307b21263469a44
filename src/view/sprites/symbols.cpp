// The sprites that are no part of a cart: digits, signs, light and sparks.
#include <string>

#include "view/sprites/atlas.hpp"

namespace view {
namespace {

Shape star(int points, float inner_m, float outer_m) {
  Shape shape;
  for (int i = 0; i < 2 * points; ++i)
    shape.push_back(core::direction(core::kPi * i / points) * (i % 2 == 1   ? inner_m
                                                               : i % 4 == 0 ? outer_m
                                                                            : 0.75F * outer_m));
  return shape;
}

// Its pole stands at the middle, and it flies towards -x.
void draw_flag(const Pen& pen) {
  constexpr float kSquareM = 0.25F;
  pen.solid(box(-0.55F, 0, 0.56F, 0.44F), kWhite);
  for (int i = 0; i < 12; ++i) {
    const int row = i / 4;
    if ((i + row) % 2 == 0)
      pen.fill(box(-0.175F - kSquareM * (i % 4), kSquareM * (row - 1), kSquareM / 2, kSquareM / 2), kInk);
  }
}

}  // namespace

void draw_symbol(const Pen& pen, Sprite sprite) {
  switch (sprite) {
    case Sprite::kMarker:
      return pen.solid({{-0.54F, -0.35F}, {0.54F, -0.35F}, {0, 0.43F}}, kWhite);
    case Sprite::kMarkerFace:
      return pen.fill({{-0.27F, -0.21F}, {0.27F, -0.21F}, {0, 0.18F}}, kWhite);
    case Sprite::kArrow:
      return pen.solid(symmetric({{1.05F, 0}, {0.08F, 0.76F}, {0.08F, 0.32F}, {-0.94F, 0.32F}}), kWhite);
    case Sprite::kKey:
      pen.solid(box(0, 0, 0.34F, 0.34F, 0.12F), kWhite);
      return pen.fill(symmetric({{0.16F, 0}, {-0.11F, 0.16F}}), kInk);
    case Sprite::kPass:
      return pen.solid(symmetric({{0.55F, 0}, {-0.15F, 0.8F}, {-0.65F, 0.8F}, {0.02F, 0}}), kWhite);
    case Sprite::kWarning:
      pen.solid({{0, -0.62F}, {0.66F, 0.5F}, {-0.66F, 0.5F}}, kTaxiYellow);
      pen.line({0, -0.24F}, {0, 0.14F}, 0.14F, kInk);
      return pen.fill(disc(0, 0.3F, 0.08F), kInk);
    case Sprite::kFlag:
      return draw_flag(pen);
    case Sprite::kGlow:
      return pen.blur(1.05F, kWhite);
    case Sprite::kBeam:
      for (const float half_m : {0.5F, 0.65F, 0.8F, 0.95F, 1.1F})
        pen.at(-1.1F, 0).beam(2.2F, half_m, faded(kWhite, 0.26F));
      return;
    case Sprite::kFlame:
      pen.fill(symmetric({{1, 0.24F}, {0.55F, 0.4F}, {-0.1F, 0.32F}, {0.06F, 0.17F}, {-0.5F, 0.13F}, {-1.08F, 0}}),
               rgb(0xFF6A1F));
      pen.fill(symmetric({{1, 0.17F}, {0.5F, 0.24F}, {-0.44F, 0}}), rgb(0xFFD23D));
      return pen.fill(symmetric({{1, 0.11F}, {0.7F, 0.13F}, {0.24F, 0}}), kWhite);
    case Sprite::kPuff:
      return pen.scaled(0.2F).fill(disc(0, 0, 2), kWhite);
    case Sprite::kSpark:
      return pen.fill(symmetric({{0.32F, 0}, {0.2F, 0.08F}, {-0.4F, 0}}), kWhite);
    case Sprite::kStar:
      return pen.fill(star(8, 0.42F, 1.1F), kWhite);
    case Sprite::kTag:
      pen.solid(symmetric({{0.3F, 0}, {0.15F, 0.17F}, {-0.28F, 0.17F}}), kWhite);
      return pen.ribs(-0.16F, -0.07F, 0.07F, 2, 0.04F, kInk);
    case Sprite::kRing:
      return pen.scaled(0.25F).path(disc(0, 0, 4), 0.48F, kWhite, true);
    default:
      return pen.text(std::to_string(static_cast<int>(sprite) - static_cast<int>(Sprite::kZero)), 0.38F, kWhite);
  }
}

}  // namespace view
