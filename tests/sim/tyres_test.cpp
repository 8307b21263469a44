#include "sim/tyres.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "sim/yard.hpp"

namespace {

using namespace sim;
using core::Vec2;

TyreTuning with(Combining combining) {
  TyreTuning tuning = default_tuning().tyres;
  tuning.combining_choice = static_cast<float>(combining);
  return tuning;
}

// Of a tyre whose friction circle has radius 10, given the pedal's demand and the slip in radii.
Vec2 force(const TyreTuning& tuning, float demand, float slip, bool braking = false, float slip_mps = 0) {
  return tyre_force({10, 10 * demand, -0.1F * slip, slip_mps, 0.1F, braking}, tuning);
}

void expect_force(Vec2 actual, Vec2 expected) {
  EXPECT_NEAR(actual.x, expected.x, 0.01F);
  EXPECT_NEAR(actual.y, expected.y, 0.01F);
}

TEST(Tyres, WithNoCombiningEachForceHasTheWholeCircle) {
  expect_force(force(with(Combining::kNone), 0.8F, 2), {8, 10});
}

TEST(Tyres, TheEllipseServesTheLongitudinalForceFirst) {
  expect_force(force(with(Combining::kEllipse), 0.8F, 2), {8, 6});
}

TEST(Tyres, TrimmingKeepsTheDirectionAndShortensTheVector) {
  expect_force(force(with(Combining::kTrim), 0.9F, 0.9F), {7.07F, 7.07F});
  expect_force(force(with(Combining::kTrim), 0.3F, 0.4F), {3, 4});
}

TEST(Tyres, CombinedSlipRisesToAPeakAndFallsAway) {
  const TyreTuning tuning = with(Combining::kCombined);
  expect_force(force(tuning, 0, 1), {0, 10});
  EXPECT_NEAR(force(tuning, 0.1F, 0).x, 1, 0.01F);
  EXPECT_LT(force(tuning, 0, 0.5F).y, 9.7F);
  EXPECT_LT(force(tuning, 0, 8).y, 9.3F);
  EXPECT_LT(force(tuning, 0.9F, 0.5F).y, force(tuning, 0, 0.5F).y - 0.3F);
}

RC_GTEST_PROP(Tyres, ACombinedForceStaysInsideTheFrictionCircle, (uint64_t seed)) {
  core::Random random(seed);
  const float demand = random.between(-6, 6);
  const float slip = random.between(-12, 12);
  for (const Combining combining : {Combining::kEllipse, Combining::kTrim, Combining::kCombined}) {
    const Vec2 result = force(with(combining), demand, slip);
    RC_ASSERT(length(result) <= 10.001F);
    RC_ASSERT(result.x * demand >= 0);
    RC_ASSERT(result.y * slip >= 0);
  }
}

TEST(Tyres, LockedWheelsSteerLess) {
  const TyreTuning tuning = with(Combining::kNone);
  EXPECT_FLOAT_EQ(force(tuning, -0.9F, 1, true).y, 10);
  EXPECT_FLOAT_EQ(force(tuning, -1.5F, 1, true).y, 10 * tuning.locked_steering);

  const auto course_after = [](Keys keys) {
    Race race = yard::solo(yard::covered(track::Surface::kIce), "tug", {10, 0}, 0, 20);
    support::hold(race, {keys}, 40);
    return race.carts()[0].velocity().y;
  };
  EXPECT_LT(course_after(kDown | kRight), 0.6F * course_after(kRight));
}

TEST(Tyres, GripFallsWithSlipSpeedAlongTheCurve) {
  TyreTuning tuning = with(Combining::kTrim);
  tuning.slip_step_mps = 2;
  tuning.grip_curve = {1, 0.8F, 0.4F, 0.5F};
  EXPECT_FLOAT_EQ(force(tuning, 0, 3, false, 1).y, 9);
  EXPECT_FLOAT_EQ(force(tuning, 0, 3, false, 3).y, 6);
  EXPECT_FLOAT_EQ(force(tuning, 0, 3, false, 50).y, 5);
}

TEST(Tyres, ForceAndTorqueAreClamped) {
  Tuning tuning = default_tuning();
  tuning.tyres.force_limit_mps2 = 10;
  tuning.tyres.torque_limit_radps2 = 5;
  Race race = yard::solo(yard::open(), "drifter", {0, 0}, 0, 20, tuning);
  support::Monkey monkey(1, 1);
  float hardest_mps2 = 0;
  float hardest_radps2 = 0;
  for (int frame = 0; frame < 500; ++frame) {
    const Cart before = race.carts()[0];
    support::hold(race, {static_cast<Keys>(monkey.next()[0] & ~kReset)}, 1);
    hardest_mps2 = std::max(hardest_mps2, distance(race.carts()[0].velocity(), before.velocity()) / kFrameS);
    hardest_radps2 = std::max(hardest_radps2, std::fabs(race.carts()[0].spin_radps - before.spin_radps) / kFrameS);
  }
  EXPECT_NEAR(hardest_mps2, 10, 0.05F);
  EXPECT_NEAR(hardest_radps2, 5, 0.05F);
}

}  // namespace
