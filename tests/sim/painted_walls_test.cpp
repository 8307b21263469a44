// Walls that come from hard-edged pixels, as authors paint them.
#include <gtest/gtest.h>

#include "level/level.hpp"
#include "support/racing.hpp"
#include "support/wall_soak.hpp"

namespace {

using core::Vec2;

// A square ring of road, 10 m wide and 120 m a side, turned by `tilt_deg` about the middle of the picture.
support::TrackPtr tilted_ring(float tilt_deg, float metres_per_pixel) {
  const int side = static_cast<int>(200 / metres_per_pixel);
  const Vec2 axis = core::direction(core::radians(tilt_deg));
  level::Picture picture = {side, side, std::vector<level::Rgba>(static_cast<size_t>(side) * side, {0xC9, 0xC4, 0xB8})};
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      const Vec2 from_middle = Vec2{x + 0.5F, y + 0.5F} * metres_per_pixel - Vec2{100, 100};
      const float ring_m = std::max(std::fabs(dot(from_middle, axis)), std::fabs(cross(from_middle, axis)));
      if (std::fabs(ring_m - 60) < 5) picture.at(x, y) = {0x45, 0x4B, 0x5E};
    }
  }
  const level::Start start = {(Vec2{100, 100} - right_of(axis) * 60) / metres_per_pixel, tilt_deg};
  return level::build_level(picture, {.metres_per_pixel = metres_per_pixel, .start = start}).track;
}

TEST(PaintedWalls, AGrazeKeepsItsSpeedOnAJaggedDiagonal) {
  for (const float metres_per_pixel : {0.25F, 1.0F}) {
    for (const float tilt_deg : {3.0F, 11.0F, 27.0F, 42.0F}) {
      const support::TrackPtr track = tilted_ring(tilt_deg, metres_per_pixel);
      ASSERT_TRUE(track);
      for (int along_m = -40; along_m < 0; along_m += 3) {
        const Vec2 spot = Vec2{100, 100} + rotated(Vec2{along_m * 1.0F, -63}, core::direction(core::radians(tilt_deg)));
        sim::Race race = support::race_of(track, {support::cart_at(spot, tilt_deg - 10, 21)});
        for (int frame = 0; frame < 70; ++frame) {
          support::hold(race, {sim::kUp}, 1);
          ASSERT_GE(race.carts()[0].speed_mps, 0.85F * 21) << tilt_deg << " degrees, " << metres_per_pixel << " m/px";
        }
        EXPECT_GE(race.carts()[0].wall_hits, 1);
      }
    }
  }
}

TEST(PaintedWalls, NoCartEndsATickInsideAWallOrPassesAOnePixelWall) {
  const support::SoakResult result = support::soak_walls(200'000, 1);
  EXPECT_EQ(result.violations, 0);
  EXPECT_GT(result.wall_hits, 1000);
}

TEST(PaintedWalls, TheSoakNoticesACartThatIsLargerThanTheSimulationBelieves) {
  EXPECT_GT(support::soak_walls(10'000, 1, 0.2F).violations, 0);
}

}  // namespace
