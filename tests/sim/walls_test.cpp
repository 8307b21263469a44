#include "sim/walls.hpp"

#include <gtest/gtest.h>

#include "sim/yard.hpp"

namespace {

using namespace sim;
using core::Vec2;
using support::cart_at;
using support::hold;

// Drives at the wall y = 0 and stops at the end of the frame in which it hits.
Race crash(float angle_deg, float speed_mps, Keys keys = 0) {
  Race race = support::race_of(yard::walled(), {cart_at({-50, -1.3F}, angle_deg, speed_mps)});
  while (race.carts()[0].wall_hits == 0 && race.frame() < 200) hold(race, {keys}, 1);
  EXPECT_EQ(race.carts()[0].wall_hits, 1) << angle_deg << " degrees at " << speed_mps;
  return race;
}

TEST(Walls, AGrazeKeepsItsSpeed) {
  for (const float speed_mps : {8.0F, 14.0F, 21.0F}) {
    Race race = crash(10, speed_mps, kUp);
    for (int frame = 0; frame < 60; ++frame) {
      hold(race, {kUp}, 1);
      ASSERT_GE(race.carts()[0].speed_mps, 0.85F * speed_mps);
    }
    EXPECT_EQ(race.carts()[0].wall_hits, 1);
  }
}

TEST(Walls, ReboundNeverFallsAsTheImpactRisesAndLevelsOff) {
  const WallTuning& tuning = default_tuning().walls;
  for (const float angle_deg : {20.0F, 45.0F, 70.0F, 90.0F}) {
    float last_mps = 0;
    for (int speed_mps = 4; speed_mps <= 21; ++speed_mps) {
      const float rebound_mps = -crash(angle_deg, speed_mps).carts()[0].velocity().y;
      // The frame's remaining ticks of knock decay are worth up to a tenth.
      EXPECT_GE(rebound_mps, 0.9F * last_mps) << angle_deg << " degrees at " << speed_mps;
      EXPECT_GT(rebound_mps, 0);
      EXPECT_LT(rebound_mps, tuning.rebound_limit_mps);
      last_mps = std::max(last_mps, rebound_mps);
    }
  }
  for (int tenths = 1; tenths < 600; ++tenths) {
    ASSERT_GT(rebound_speed(0.1F * tenths, tuning), rebound_speed(0.1F * (tenths - 1), tuning));
  }
  EXPECT_LT(rebound_speed(40, tuning), 1.1F * rebound_speed(20, tuning));
}

TEST(Walls, AFastCrashDoesNotThrowTheCartAcrossTheRoad) {
  for (int angle_deg = 10; angle_deg <= 90; angle_deg += 5) {
    Race race = crash(angle_deg, 21);
    hold(race, {0}, kFramesPerSecond);
    EXPECT_GT(race.carts()[0].position.y, -2.75F) << angle_deg;
  }
}

TEST(Walls, TheNoseEasesRoundToFollowTheRebound) {
  for (const float angle_deg : {15.0F, 30.0F, 50.0F}) {
    Race race = crash(angle_deg, 20, kUp);
    for (int frame = 0; frame < 24; ++frame) {
      const float before = race.carts()[0].heading;
      hold(race, {kUp}, 1);
      ASSERT_LE(before - race.carts()[0].heading, default_tuning().walls.ease_limit_radps * kFrameS + 1e-4F);
    }
    EXPECT_LT(race.carts()[0].heading, 0) << angle_deg;
    EXPECT_GT(race.carts()[0].heading, core::radians(-6)) << angle_deg;
  }
}

TEST(Walls, ABounceNeverTurnsTheNoseFurtherIntoTheWall) {
  for (const Keys pedal : {kUp, kDown}) {
    for (int angle_deg = 6; angle_deg < 180; angle_deg += 7) {
      Race race = pedal == kUp ? crash(angle_deg, 18, pedal) : crash(angle_deg + 180, -7, pedal);
      for (int frame = 0; frame < 90; ++frame) {
        const float into_before = race.carts()[0].ahead.y;
        hold(race, {pedal}, 1);
        ASSERT_LE(race.carts()[0].ahead.y, into_before + 1e-5F) << angle_deg;
      }
    }
  }
}

TEST(Walls, ACartThatStandsNoseToTheWallCanSteerOffIt) {
  Race race = support::race_of(yard::walled(), {cart_at({0, -1}, 90)});
  hold(race, {kUp | kLeft}, 90);
  EXPECT_GT(race.carts()[0].speed_mps, 5);
}

TEST(Walls, ScrapingAlongAWallIsOneHit) {
  Race race = crash(10, 15, kUp | kRight);
  hold(race, {kUp | kRight}, 180);
  EXPECT_EQ(race.carts()[0].wall_hits, 1);
  hold(race, {kUp | kLeft}, 25);
  hold(race, {kUp | kRight}, 90);
  EXPECT_EQ(race.carts()[0].wall_hits, 2);
}

// Drives into a trap whose mouth is at x = 0, pushes for a while, and then only reverses.
void expect_escape(const support::TrackPtr& track, Vec2 from, float heading_deg, Keys steering, float deep_m) {
  Race race = support::race_of(track, {cart_at(from, heading_deg, 18)});
  hold(race, {kUp}, 60);
  hold(race, {static_cast<Keys>(kUp | steering)}, 120);
  ASSERT_GT(race.carts()[0].position.x, deep_m);
  while (race.carts()[0].position.x > -1 && race.frame() < 180 + 6 * kFramesPerSecond) hold(race, {kDown}, 1);
  EXPECT_LE(race.carts()[0].position.x, -1) << "heading " << heading_deg << ", steering " << key_letters(steering);
}

TEST(Walls, ACartInAnAcuteCornerGetsOutByReversing) {
  for (const float mouth_m : {1.5F, 2.5F, 4.0F, 7.0F}) {
    SCOPED_TRACE(mouth_m);
    const auto track = yard::make({{{0, -30}, {0, -mouth_m}, {14, 0}, {0, mouth_m}, {0, 30}, {30, 30}, {30, -30}}});
    for (const Keys steering : {Keys{0}, kLeft, kRight}) {
      for (const float heading_deg : {0.0F, 3.0F, -7.0F}) expect_escape(track, {-3, 0.1F}, heading_deg, steering, 2);
    }
  }
}

TEST(Walls, ACartInAGapOfItsOwnWidthGetsOutByReversing) {
  for (const float spare_m : {0.1F, 0.12F, 0.2F, 0.4F}) {
    SCOPED_TRACE(spare_m);
    const float half = (default_cart().width_m + spare_m) / 2;
    const auto track = yard::make(
        {{{0, -30}, {0, -3}, {6, -half}, {14, -half}, {14, half}, {6, half}, {0, 3}, {0, 30}, {30, 30}, {30, -30}}});
    for (const Keys steering : {Keys{0}, kLeft, kRight}) expect_escape(track, {-3, 0}, 0, steering, 8);
  }
}

TEST(Walls, TheEndOfAThinWallStopsACartAnywhereAlongItsNose) {
  const auto track = yard::make({{{0, -0.01F}, {0, 0.01F}, {30, 0.01F}, {30, -0.01F}}});
  for (int step = -12; step <= 12; ++step) {
    Race race = support::race_of(track, {cart_at({-3, 0.05F * step}, 0, 21)});
    hold(race, {kUp}, 8);
    EXPECT_EQ(race.carts()[0].wall_hits, 1) << step;
    EXPECT_LT(race.carts()[0].speed_mps, 15) << step;
  }
}

TEST(Walls, ACartPlacedOverAWallIsMovedClear) {
  for (const float y : {-0.9F, -0.3F, -0.02F}) {
    const Race race = support::race_of(yard::walled(), {cart_at({0, y}, 70)});
    EXPECT_TRUE(clear_of_walls(race.track().walls(), default_cart(), race.carts()[0].pose()));
    EXPECT_LT(distance(race.carts()[0].position, {0, y}), 1.3F);
  }
}

}  // namespace
