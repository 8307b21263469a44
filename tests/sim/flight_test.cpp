#include "sim/flight.hpp"

#include <gtest/gtest.h>

#include "sim/walls.hpp"
#include "sim/yard.hpp"

namespace {

using namespace sim;
using support::hold;
using yard::solo;

const FlightTuning& kFlight = default_tuning().flight;

// A ramp that ends at x = 0, and a wall from x = `from` to `to` that is low or tall.
support::TrackPtr jump(float from = 150, float to = 151, bool low = true) {
  auto track = std::make_shared<track::Track>(*yard::make({support::hole({from, -60}, {to, 60})}));
  if (low) track->tall_decks = yard::open()->decks;
  track->features.surfaces = {support::patch(track::Surface::kRamp, {-3, -3}, {0, 3})};
  return track;
}

bool takes_off(Race& race) {
  while (!race.carts()[0].flying() && race.carts()[0].position.x < 3) hold(race, {0}, 1);
  return race.carts()[0].flying();
}

TEST(Flight, TheTakeOffSpeedAndTheArcAreTheSameForEveryWeight) {
  std::optional<core::Vec2> landing;
  for (const float mass_kg : {100.0F, 600.0F, 3000.0F}) {
    for (const float margin_mps : {-0.3F, 0.3F}) {
      Entrant entrant = support::cart_at({-1.5F, 0}, 0, kFlight.take_off_mps + 0.3F + margin_mps);
      entrant.spec.mass_kg = mass_kg;
      Race race = support::race_of(jump(), {entrant});
      ASSERT_EQ(takes_off(race), margin_mps > 0);
      while (race.carts()[0].flying()) hold(race, {0}, 1);
      if (margin_mps > 0 && !landing) landing = race.carts()[0].position;
      if (margin_mps > 0) {
        EXPECT_EQ(race.carts()[0].position, landing);
      }
    }
  }
}

TEST(Flight, ItLosesNoSpeedFallsNoFasterThanItsLimitAndLandsUprightAndInControl) {
  for (const NamedCart& named : shipped_carts()) {
    Race race = solo(jump(), named.name.c_str(), {-5, 0}, 0, 30);
    const Cart& cart = race.carts()[0];
    ASSERT_TRUE(takes_off(race));
    const float speed_mps = cart.speed_mps;
    float fastest_fall_mps = 0;
    while (cart.flying()) {
      ASSERT_NEAR(cart.speed_mps, speed_mps, 1e-3F);
      hold(race, {kDown}, 1);
      ASSERT_GE(cart.flight.height_m, 0);
      fastest_fall_mps = std::max(fastest_fall_mps, -cart.flight.climb_mps);
    }
    EXPECT_EQ(fastest_fall_mps, kFlight.fall_limit_mps);
    EXPECT_NEAR(cart.position.x, jump_length(speed_mps, 0, kFlight), 1);
    EXPECT_EQ(cart.flight.height_m, 0);
    EXPECT_EQ(cart.flight.tilt_rad, 0);
    hold(race, {kUp | kRight}, 6);
    EXPECT_GT(cart.heading, 0.005F) << named.name;
  }
}

TEST(Flight, OnlyAFastCartClearsALowWallAndNoneClearsATallOne) {
  const auto clears = [](float speed_mps, bool low) {
    Race race = solo(jump(18, 19, low), "tug", {-4, 0}, 0, speed_mps);
    hold(race, {0}, 120);
    return race.carts()[0].position.x > 19;
  };
  EXPECT_FALSE(clears(17, true));
  EXPECT_TRUE(clears(26, true));
  EXPECT_FALSE(clears(26, false));
}

TEST(Flight, ACartThatComesDownOnALowWallDrivesOffItAndIsNeverInsideIt) {
  for (int speed_mps = 12; speed_mps < 30; ++speed_mps) {
    Race race = solo(jump(10, 22), "tug", {-4, 0}, 0, speed_mps);
    const Cart& cart = race.carts()[0];
    for (int frame = 0; frame < 240; ++frame) {
      hold(race, {kUp}, 1);
      ASSERT_TRUE(cart.flight.height_m >= kFlight.low_wall_m ||
                  clear_of_walls(race.track().walls(), cart.spec, cart.pose()));
    }
    EXPECT_EQ(cart.flight.height_m, 0);
    EXPECT_TRUE(cart.position.x < 10 || cart.position.x > 22);
  }
}

TEST(Flight, ClippingARampTiltsTheCartForUnderAThirdOfASecond) {
  for (const float speed_mps : {4.0F, 21.0F}) {
    Race race = solo(jump(), "tug", {-4, 3}, 0, speed_mps);
    int tilted_frames = 0;
    for (int frame = 0; frame < 90; ++frame) {
      hold(race, {kUp}, 1);
      ASSERT_FALSE(race.carts()[0].flying());
      ASSERT_GE(race.carts()[0].flight.tilt_rad, 0) << "the left side is the one that lifts";
      tilted_frames += race.carts()[0].flight.tilt_rad > 0 ? 1 : 0;
    }
    EXPECT_GT(tilted_frames, 5);
    EXPECT_LE(tilted_frames * kFrameS, 0.3F);
  }
}

TEST(Flight, ACartFliesOverAnother) {
  Race race = support::race_of(jump(), {support::cart_at({-4, 0}, 0, 24), support::cart_at({12, 0}, 90)});
  hold(race, {kUp, 0}, 90);
  EXPECT_GT(race.carts()[0].position.x, 20);
  EXPECT_EQ(race.carts()[1].position, (core::Vec2{12, 0}));
}

}  // namespace
