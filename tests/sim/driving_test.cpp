#include "sim/driving.hpp"

#include <gtest/gtest.h>

#include "sim/yard.hpp"

namespace {

using namespace sim;
using support::cart_at;
using support::hold;

Race alone(float speed_mps = 0) { return support::race_of(yard::open(), {cart_at({0, 0}, 0, speed_mps)}); }

TEST(Driving, ThrottleAndSteeringAnswerInTheFirstFrame) {
  Race race = alone(10);
  hold(race, {kUp | kRight}, 1);
  EXPECT_GT(race.carts()[0].speed_mps, 10);
  EXPECT_GT(race.carts()[0].heading, 0);
}

TEST(Driving, ThrottleApproachesTopSpeedAndNeverPassesIt) {
  Race race = alone();
  hold(race, {kUp}, 2 * kFramesPerSecond);
  EXPECT_GT(race.carts()[0].speed_mps, 0.7F * default_cart().top_speed_mps);
  hold(race, {kUp}, 6 * kFramesPerSecond);
  EXPECT_GT(race.carts()[0].speed_mps, 0.99F * default_cart().top_speed_mps);
  EXPECT_LE(race.carts()[0].speed_mps, default_cart().top_speed_mps);
}

TEST(Driving, DownBrakesAndThenReverses) {
  Race race = alone(20);
  const int stopping_frames = static_cast<int>(20 / default_cart().braking_mps2 * kFramesPerSecond);
  hold(race, {kDown}, stopping_frames);
  EXPECT_NEAR(race.carts()[0].speed_mps, 0, 0.5F);
  hold(race, {kDown}, 3 * kFramesPerSecond);
  EXPECT_NEAR(race.carts()[0].speed_mps, -default_cart().reverse_speed_mps, 0.1F);
}

TEST(Driving, BothPedalsHoldTheCartStillAndACartAtRestCannotTurn) {
  Race race = alone();
  hold(race, {kUp | kDown | kLeft}, 30);
  EXPECT_EQ(race.carts()[0].position, (core::Vec2{0, 0}));
  EXPECT_EQ(race.carts()[0].heading, 0);
}

TEST(Driving, SteeringRampsInAndCentresWhenReleased) {
  Race race = alone(10);
  const float ramp_frames = default_cart().steer_in_s * kFramesPerSecond;
  hold(race, {kUp | kLeft}, 3);
  EXPECT_NEAR(race.carts()[0].steer, -3 / ramp_frames, 0.01F);
  hold(race, {kUp | kLeft}, static_cast<int>(ramp_frames));
  EXPECT_EQ(race.carts()[0].steer, -1);
  hold(race, {kUp}, static_cast<int>(ramp_frames));
  EXPECT_EQ(race.carts()[0].steer, 0);
}

TEST(Driving, TyresNeverSlideWhateverTheKeys) {
  Race race = alone();
  support::Monkey monkey(1, 3);
  for (int frame = 0; frame < 500; ++frame) {
    const Cart before = race.carts()[0];
    race.step(std::vector<Keys>{static_cast<Keys>(monkey.next()[0] & ~kReset)});
    const Cart& after = race.carts()[0];
    ASSERT_NEAR(cross(normalized(before.ahead + after.ahead), after.position - before.position), 0, 0.002F) << frame;
  }
  EXPECT_GT(length(race.carts()[0].position), 10);
}

TEST(Driving, FullLockDrawsTheCircleThatTheTuningPromises) {
  const float top_mps = default_cart().top_speed_mps;
  Race race = alone(top_mps);
  std::vector<core::Vec2> points;
  for (int i = 0; i < 3; ++i) {
    hold(race, {kUp | kRight}, 40);
    points.push_back(race.carts()[0].position);
  }
  EXPECT_NEAR(curvature(points[0], points[1], points[2]) / tightest_curvature(default_cart(), top_mps), 1, 0.002F);
}

TEST(Driving, TheTightestTurnWidensWithSpeed) {
  for (int speed_mps = 2; speed_mps <= 30; ++speed_mps) {
    const float tightest = tightest_curvature(default_cart(), speed_mps);
    EXPECT_LT(tightest, tightest_curvature(default_cart(), speed_mps - 1));
    EXPECT_NEAR(cornering_speed(default_cart(), tightest), speed_mps, 0.01F);
  }
}

TEST(Keys, LettersGoBothWays) {
  EXPECT_EQ(key_letters(0), "-");
  EXPECT_EQ(key_letters(kLeft | kUp | kReset), "ULX");
  for (Keys keys = 0; keys < 64; ++keys) EXPECT_EQ(parse_key_letters(key_letters(keys)), keys);
  EXPECT_EQ(parse_key_letters("lu"), kUp | kLeft);
  EXPECT_FALSE(parse_key_letters("UQ"));
}

}  // namespace
