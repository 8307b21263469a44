#include "level/assemble/outline.hpp"

#include <gtest/gtest.h>

#include <functional>

namespace {

using core::Vec2;

constexpr int kSide = 400;
constexpr Vec2 kMiddle = {kSide / 2.0F, kSide / 2.0F};

// Hard-edged: a pixel is road if its centre is.
track::Walls walls_of(float metres_per_pixel, const std::function<bool(Vec2)>& is_road) {
  level::Region road;
  for (int y = 0; y < kSide; ++y) {
    for (int x = 0, from = 0; x <= kSide; ++x) {
      if (x < kSide && is_road({x + 0.5F, y + 0.5F})) continue;
      road.append({y, from, x});
      from = x + 1;
    }
  }
  std::vector<track::Outline> outlines = level::trace_outlines(road, 2 / metres_per_pixel);
  for (track::Outline& outline : outlines) {
    for (Vec2& point : outline) point *= metres_per_pixel;
  }
  return track::Walls(outlines);
}

float degrees_between(Vec2 a, Vec2 b) { return std::fabs(core::degrees(angle_between(a, b))); }

// The furthest that the normal strays from `truth`, at a cart's probes along a straight wall through `point`.
float worst_along(const track::Walls& walls, float scale, Vec2 point, Vec2 truth) {
  float worst = 0;
  for (float along = -110; along < 110; along += 1.3F) {
    const Vec2 probe = (point + right_of(truth) * along) * scale + truth * 0.25F;
    worst = std::max(worst, degrees_between(walls.normal(probe), truth));
  }
  return worst;
}

TEST(Outline, TheNormalOfADiagonalIsWithinThreeDegreesAtEveryOffset) {
  for (const float slope_deg : {0.0F, 0.4F, 1.0F, 2.0F, 3.5F, 7.0F, 14.0F, 26.6F, 33.0F, 44.0F, 45.0F, 88.5F, 200.0F}) {
    for (const float offset : {0.03F, 0.27F, 0.51F, 0.76F}) {
      const float scale = offset < 0.5F ? 0.12F : 0.4F;
      const Vec2 truth = core::direction(core::radians(slope_deg));
      const Vec2 point = kMiddle + truth * offset;
      const track::Walls walls = walls_of(scale, [&](Vec2 pixel) { return dot(pixel - point, truth) > 0; });
      EXPECT_LT(worst_along(walls, scale, point, truth), 3) << slope_deg << " degrees, offset " << offset;
    }
  }
}

TEST(Outline, TheNormalOfACircleIsWithinThreeDegreesAtEveryOffset) {
  constexpr float kScale = 0.15F;
  for (const float radius : {6.0F, 8.4F, 12.0F, 16.5F, 20.0F, 25.0F, 33.3F, 41.0F, 60.0F, 100.5F, 170.0F}) {
    for (const Vec2 offset : {Vec2{0, 0}, {0.5F, 0.5F}, {0.25F, 0.6F}, {0.85F, 0.1F}}) {
      for (const float side : {-1.0F, 1.0F}) {
        const Vec2 centre = kMiddle + offset;
        const auto is_road = [&](Vec2 pixel) { return side * (length_squared(pixel - centre) - radius * radius) > 0; };
        const track::Walls walls = walls_of(kScale, is_road);
        float worst = 0;
        for (float angle = 0; angle < core::kTau; angle += 0.013F) {
          const Vec2 out = core::direction(angle);
          const Vec2 probe = centre * kScale + out * (radius * kScale + side * 0.25F);
          worst = std::max(worst, degrees_between(walls.normal(probe), out * side));
        }
        EXPECT_LT(worst, 3) << "radius " << radius << ", offset " << offset.x << ", side " << side;
      }
    }
  }
}

TEST(Outline, AOnePixelWallStaysSolidAndSmoothAtAnyAngle) {
  constexpr float kScale = 0.15F;
  for (const float slope_deg : {0.0F, 0.7F, 3.0F, 11.0F, 30.0F, 45.0F, 63.0F, 90.0F, 134.0F}) {
    const Vec2 across = core::direction(core::radians(slope_deg));
    const Vec2 point = kMiddle + Vec2{0.3F, 0.4F};
    // As thin as a line can be: its pixels touch only at their corners where it steps.
    const float half = 0.5F * std::max(std::fabs(across.x), std::fabs(across.y));
    const auto is_wall = [&](Vec2 pixel) {
      return std::fabs(dot(pixel - point, across)) < half && std::fabs(cross(pixel - point, across)) < 170;
    };
    const track::Walls walls = walls_of(kScale, [&](Vec2 pixel) { return !is_wall(pixel); });
    ASSERT_EQ(walls.outlines().size(), 2U) << slope_deg;
    for (float along = -169; along < 169; along += 0.25F) {
      const Vec2 on_wall = point + right_of(across) * along;
      ASSERT_FALSE(walls.in_sight((on_wall - across * 4) * kScale, (on_wall + across * 4) * kScale)) << slope_deg;
      const Vec2 pixel = {std::floor(on_wall.x) + 0.5F, std::floor(on_wall.y) + 0.5F};
      ASSERT_TRUE(!is_wall(pixel) || walls.distance(pixel * kScale) < 0) << slope_deg << " at " << along;
    }
    EXPECT_LT(worst_along(walls, kScale, point + across * half, across), 3) << slope_deg;
  }
}

TEST(Outline, ASinglePixelOfWallRemains) {
  const track::Walls walls = walls_of(1, [](Vec2 pixel) { return !(pixel == Vec2{50.5F, 60.5F}); });
  EXPECT_LT(walls.distance({50.5F, 60.5F}), -0.25F);
}

TEST(Outline, CornersStayWithinAPixelOfWhereTheyWerePainted) {
  for (const float turn_deg : {0.0F, 20.0F, 45.0F}) {
    const Vec2 ahead = core::direction(core::radians(turn_deg));
    const track::Walls walls = walls_of(1, [&](Vec2 pixel) {
      return std::max(std::fabs(dot(pixel - kMiddle, ahead)), std::fabs(cross(pixel - kMiddle, ahead))) > 80;
    });
    for (const Vec2 corner : {Vec2{80, 80}, {-80, 80}, {-80, -80}, {80, -80}}) {
      EXPECT_LT(walls.distance(kMiddle + rotated(corner * (79.0F / 80), ahead)), 0.1F) << turn_deg;
    }
  }
}

}  // namespace
