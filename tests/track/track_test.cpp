#include <gtest/gtest.h>

#include "core/random.hpp"
#include "support/drawn_tracks.hpp"

namespace {

using core::Vec2;

// The oval's middle line is 14 m from the segment that joins the centres of its bends.
float oval_distance(Vec2 point) {
  return 5 - std::fabs(distance(point, {std::clamp(point.x, -50.0F, 50.0F), 14}) - 14);
}

TEST(Walls, DistanceIsExactNearAWallAndCloseElsewhere) {
  const auto oval = support::oval_track();
  core::Random random(1);
  for (int i = 0; i < 20000; ++i) {
    const Vec2 point = {random.between(-72, 72), random.between(-8, 36)};
    const float truth = oval_distance(point);
    ASSERT_NEAR(oval->walls().distance(point), truth, std::fabs(truth) < track::Walls::kExactRangeM ? 0.05 : 1.5);
    const float clearance = random.between(0, 3);
    ASSERT_TRUE(!oval->walls().surely_clear(point, clearance) || truth > clearance - 0.05F);
  }
}

TEST(Walls, EverywhereFarAwayIsWall) {
  EXPECT_LT(support::oval_track()->walls().distance({1e6F, -1e6F}), -1000);
  EXPECT_LT(track::Walls().distance({0, 0}), 0);
}

TEST(Walls, TheSideIsRightBeyondASharpCorner) {
  const track::Walls walls({{{0, 0}, {40, 0}, {40, 40}, {0, 40}}, {{10, 19.5F}, {10, 20.5F}, {30, 20}}});
  for (float angle = -1.5F; angle < 1.5F; angle += 0.1F) {
    EXPECT_NEAR(walls.distance(Vec2{30, 20} + core::direction(angle)), 1, 0.01);
  }
  EXPECT_LT(walls.distance({12, 20}), 0);
}

TEST(Walls, NoWallIsTooThinToBlockTheView) {
  const track::Walls walls({{{0, 0}, {90, 0}, {90, 40}, {0, 40}}, {{60, 5}, {60, 35}, {60.01F, 35}, {60.01F, 5}}});
  for (float x = 3; x < 59; x += 0.37F) {
    ASSERT_NEAR(walls.free_run({x, 20}, {1, 0}, 100), 60 - x, 0.02);
    ASSERT_NEAR(walls.free_run({x, 20}, {1, 0}, 100, 1), 59 - x, 0.02);
  }
  EXPECT_TRUE(walls.in_sight({10, 2}, {80, 2}, 1));
  EXPECT_FALSE(walls.in_sight({10, 4.5F}, {80, 4.5F}, 1));
}

TEST(Route, KnowsItsLengthWidthAndBends) {
  const auto oval = support::oval_track();
  EXPECT_NEAR(oval->route.length_m, 200 + 14 * core::kTau, 0.5);
  const track::RoutePoint straight = point_at(oval->route, -20);
  EXPECT_LT(distance(straight.position, {-20, 0}), 0.05F);
  EXPECT_NEAR(straight.left_m, 5, 0.05);
  EXPECT_NEAR(straight.right_m, 5, 0.05);
  EXPECT_NEAR(point_at(oval->route, 70).curvature, 1 / 14.0, 0.004);
}

TEST(Route, APointIsFollowedRoundAndOverTheLine) {
  const auto oval = support::oval_track();
  const track::Route& route = oval->route;
  track::RouteFix fix = fix_at(route, 0);
  for (float progress_m = 0; progress_m < 2 * route.length_m; progress_m += 0.7F) {
    const track::RoutePoint point = point_at(route, progress_m);
    const Vec2 place = point.position + right_of(point.direction) * 3;
    fix = follow(route, fix, place);
    ASSERT_NEAR(core::wrap_signed(fix.progress_m - progress_m, route.length_m), 0, 0.2);
    ASSERT_NEAR(fix.offset_m, 3, 0.05);
    ASSERT_TRUE(on_path(route, fix, place));
    ASSERT_EQ(locate(route, oval->walls(), {place, 0}).index, fix.index);
  }
}

TEST(Track, GatesRunFromWallToWallInOrder) {
  const auto oval = support::oval_track();
  ASSERT_GE(oval->gates.size(), 10U);
  float last_m = -1;
  for (const track::Gate& gate : oval->gates) {
    EXPECT_GT(gate.progress_m, last_m);
    last_m = gate.progress_m;
    EXPECT_NEAR(oval_distance(gate.left), 0, 0.06);
    EXPECT_NEAR(oval_distance(gate.right), 0, 0.06);
    EXPECT_GT(cross(point_at(oval->route, gate.progress_m).direction, gate.right - gate.left), 9.8F);
  }
}

TEST(Track, TheGridIsBehindTheLineAndClearOfWallsAndItself) {
  for (const float width_m : {3.2F, 10.0F}) {
    const auto oval = support::oval_track(100, 14, width_m);
    ASSERT_GE(oval->grid.size(), 6U);
    EXPECT_LT(oval->grid[0].position.x, -1);
    for (size_t i = 0; i < oval->grid.size(); ++i) {
      EXPECT_GT(oval->walls().distance(oval->grid[i].position), 1.2F);
      for (size_t j = 0; j < i; ++j) EXPECT_GT(distance(oval->grid[i].position, oval->grid[j].position), 2.5F);
    }
  }
}

TEST(PictureFrame, AMirroredWorldMapsBackToThePicture) {
  const track::PictureFrame frame = {200, 100, 0.5F, true};
  EXPECT_EQ(frame.to_world({20, 30}), (Vec2{90, 15}));
  EXPECT_EQ(frame.to_picture({90, 15}), (Vec2{20, 30}));
  EXPECT_NEAR(core::degrees(frame.heading_to_world(30)), 150, 0.001);
  EXPECT_NEAR(frame.heading_to_picture_deg(frame.heading_to_world(300)), 300, 0.001);
}

}  // namespace
