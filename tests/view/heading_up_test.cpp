// The view that turns with its cart.
#include <gtest/gtest.h>

#include "support/drawn_tracks.hpp"
#include "view/show.hpp"

namespace view {
namespace {

using core::Vec2;

Camera after(Camera camera, float heading, Vec2 velocity) {
  return followed(camera, {{}, heading}, velocity, default_tuning().camera);
}

TEST(HeadingUp, PutsWhatIsAheadAboveAndTheDriversRightOnTheRight) {
  for (const float heading : {0.0F, 1.0F, 3.1F, -2.0F}) {
    const Projection view = project(camera_on({{}, heading}, {}, default_tuning().camera), 800, 600, true);
    const Vec2 step = core::direction(heading) / view.pixels_per_metre;
    EXPECT_LT(distance(view.to_screen(step * 100), {400, 200}), 0.01F);
    EXPECT_LT(distance(view.to_screen(right_of(step) * 100), {500, 300}), 0.01F);
  }
}

TEST(HeadingUp, ComesRoundGentlyAfterAResetAndDoesNotOvershoot) {
  Camera camera;
  for (int frame = 0; frame < 150; ++frame) {
    const Camera next = after(camera, 3, {});
    EXPECT_LT(next.turn_radps, 2.2F);
    EXPECT_NEAR(next.turn_radps, camera.turn_radps, 0.6F);
    EXPECT_LT(next.bearing, 3.001F);
    camera = next;
  }
  EXPECT_NEAR(camera.bearing, 3, 0.01F);
}

TEST(HeadingUp, HoldsItsCourseThroughASpinAReboundAndReversing) {
  Camera camera;
  const auto hold = [&](float spin_radps, float speed_mps) {
    for (int frame = 0; frame < 60; ++frame) {
      camera = after(camera, spin_radps * frame * sim::kFrameS, {speed_mps, 0});
      EXPECT_NEAR(camera.bearing, 0, 0.1F) << spin_radps << " rad/s at " << speed_mps << " m/s";
    }
  };
  hold(2 * core::kTau, 18);
  hold(0, -15);
  hold(0, -7);
}

TEST(HeadingUp, TurnsTheShortWayPastWest) {
  const Camera from = {.bearing = 3.1F};
  EXPECT_GT(after(from, -3, {}).turn_radps, 0);
  EXPECT_NEAR(std::fabs(between(from, {.bearing = -3.1F}, 0.5F).bearing), core::kPi, 1e-3F);
}

TEST(HeadingUp, CullsWhatIsOutOfSightAndNothingElse) {
  core::Random random(3);
  for (int trial = 0; trial < 2000; ++trial) {
    const Projection view = project({.span_m = 30, .bearing = random.between(-3, 3)}, 800, 400, true);
    const Vec2 point = {random.between(-40, 40), random.between(-40, 40)};
    const Vec2 off = view.to_screen(point) - Vec2{400, 200};
    const float outside_m = std::max(std::fabs(off.x) - 400, std::fabs(off.y) - 200) / view.pixels_per_metre;
    if (outside_m < 0 || outside_m > 1.5F) {
      ASSERT_EQ(view.shows(Box::round(point, 1)), outside_m < 0) << "trial " << trial;
    }
  }
}

TEST(HeadingUp, DrawsTheSameGroundAsNorthUpRightIntoItsCorners) {
  Show show(support::oval_track());
  show.hold(sim::kUp | sim::kRight, 72);
  const View turning = {.viewport = kWhole.viewport, .heading_up = true};
  const DrawRequest request = {kWidth, kHeight, {&turning, 1}};
  const Projection view = projection_of(show.scene, request, turning);
  ASSERT_GT(std::fabs(view.right.x * view.right.y), 0.2F);

  // A north-up view at the same scale, whose middle rows reach further than the other's corners.
  const View wide = {{0, 0, 3 * kWidth, kHeight}};
  const Projection north = projection_of(show.scene, request, wide);
  show.renderer.draw(show.session.match(), {3 * kWidth, kHeight, {&wide, 1}});
  std::vector<std::pair<Vec2, Colour>> samples;
  for (int x = 10; x < kWidth; x += 190) {
    for (int y = 10; y < kHeight; y += 212) {
      const Vec2 pixel = {static_cast<float>(x), static_cast<float>(y)};
      const Vec2 ground = view.corner + rotated(pixel / view.pixels_per_metre, view.right);
      if (north.shows(Box::round(ground, 0)))
        samples.emplace_back(pixel, show.canvas.colour_at(north.to_screen(ground)));
    }
  }
  ASSERT_GT(samples.size(), 30U);
  show.renderer.draw(show.session.match(), request);
  for (const auto& [pixel, colour] : samples) EXPECT_LT(difference(show.canvas.colour_at(pixel), colour), 12);
}

}  // namespace
}  // namespace view
