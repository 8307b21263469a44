#include <gtest/gtest.h>

#include "sim/yard.hpp"

namespace {

using namespace sim;
using support::hold;
using track::Surface;
using yard::solo;

const SurfaceTuning& kSurfaces = default_tuning().surfaces;
const float kTopMps = default_cart().top_speed_mps;

TEST(Surfaces, GrassAndGravelSlowACartButNotAHoverCart) {
  for (const auto& [surface, share] :
       {std::pair(Surface::kGrass, kSurfaces.grass_speed), {Surface::kGravel, kSurfaces.gravel_speed}}) {
    Race tug = solo(yard::covered(surface), "tug", {-5, 0}, 0, kTopMps);
    Race hover = solo(yard::covered(surface), "hover", {-5, 0}, 0, kTopMps);
    hold(tug, {kUp}, 180);
    hold(hover, {kUp}, 180);
    EXPECT_NEAR(tug.carts()[0].speed_mps, share * kTopMps, 0.1F);
    EXPECT_GE(hover.carts()[0].speed_mps, kTopMps);
  }
}

TEST(Surfaces, TwoWheelsOnGrassCostHalfAsMuch) {
  Race race = solo(yard::covered(Surface::kGrass), "tug", {0, -100}, 90, kTopMps);
  hold(race, {kUp}, 300);
  EXPECT_NEAR(race.carts()[0].speed_mps, (1 + kSurfaces.grass_speed) / 2 * kTopMps, 0.1F);
}

TEST(Surfaces, ABeltCarriesACartThatIsStandingStill) {
  track::SurfacePatch belt = support::patch(Surface::kBelt, {-50, -50}, {50, 50});
  belt.belt_direction = core::Vec2{0, 1};
  const auto track = support::with_features(*yard::open(), {{belt}});
  Race tug = solo(track, "tug", {0, 0}, 0, 0);
  Race hover = solo(track, "hover", {0, 0}, 0, 0);
  hold(tug, {0}, 240);
  hold(hover, {0}, 240);
  EXPECT_NEAR(tug.carts()[0].position.y, (4 - 1 / kSurfaces.belt_pickup_per_s) * kSurfaces.belt_mps, 0.1F);
  EXPECT_EQ(tug.carts()[0].heading, 0);
  EXPECT_EQ(hover.carts()[0].position.y, 0);
}

TEST(Surfaces, ABeltFollowsTheRouteAndACounterBeltOpposesIt) {
  for (const auto& [surface, way] : {std::pair(Surface::kBelt, 1.0F), {Surface::kCounterBelt, -1.0F}}) {
    Race race = solo(support::with_features(*support::oval_track(), {{support::patch(surface, {-40, -6}, {40, 6})}}),
                     "tug", {0, 0}, 90, 0);
    hold(race, {0}, 120);
    EXPECT_NEAR(race.carts()[0].velocity().x, way * kSurfaces.belt_mps, 0.01F);
  }
}

TEST(Surfaces, ABoostStripGivesABurstThatFades) {
  Race race = solo(support::with_features(*yard::open(), {{support::patch(Surface::kBoost, {-150, -2}, {-147, 2})}}),
                   "tug", {-155, 0}, 0, kTopMps);
  hold(race, {kUp}, 60);
  EXPECT_GT(race.carts()[0].speed_mps, 1.2F * kTopMps);
  EXPECT_LE(race.carts()[0].speed_mps, default_tuning().boost.speed * kTopMps);
  hold(race, {kUp}, 300);
  EXPECT_NEAR(race.carts()[0].speed_mps, kTopMps, 0.1F);
}

TEST(Surfaces, OnIceAndOilACartSlidesWideAndStopsLate) {
  float last_turn = 1e9F;
  float last_stop_m = 0;
  for (const Surface surface : {Surface::kRoad, Surface::kIce, Surface::kOil}) {
    Race turning = solo(yard::covered(surface), "tug", {10, 0}, 0, 18);
    hold(turning, {kUp | kRight}, 60);
    const float turn = angle_of(turning.carts()[0].velocity());
    EXPECT_GT(turn, 0);
    EXPECT_LT(turn, 0.75F * last_turn);
    EXPECT_EQ(turning.carts()[0].slide_mps < -1, surface != Surface::kRoad);
    last_turn = turn;

    Race stopping = solo(yard::covered(surface), "tug", {10, 0}, 0, 18);
    hold(stopping, {kUp | kDown}, 600);
    EXPECT_LT(length(stopping.carts()[0].velocity()), 0.01F);
    EXPECT_GT(stopping.carts()[0].position.x - 10, 1.5F * last_stop_m);
    last_stop_m = stopping.carts()[0].position.x - 10;
  }
}

TEST(Surfaces, TyresStickAgainOnLeavingIce) {
  Race race = solo(yard::covered(Surface::kIce), "tug", {15, 0}, 160, 18);
  hold(race, {kUp | kRight}, 50);
  hold(race, {kUp}, 120);
  EXPECT_LT(race.carts()[0].position.x, -10);
  EXPECT_NEAR(cross(race.carts()[0].ahead, race.carts()[0].velocity()), 0, 0.01F);
}

TEST(Surfaces, FrictionAndReboundDependOnTheWallsMaterial) {
  const auto after_hit = [](track::Material material) {
    const auto track = support::with_features(
        *yard::walled(), {.materials = {{material, track::Area({support::box({-100, 0}, {100, 1})})}}});
    Race race = solo(track, "tug", {-50, -1.4F}, 20, 20);
    while (race.carts()[0].wall_hits == 0) hold(race, {kUp}, 1);
    return race.carts()[0].velocity();
  };
  const core::Vec2 barrier = after_hit(track::Material::kBarrier);
  EXPECT_GT(after_hit(track::Material::kSteel).x, barrier.x + 2);
  EXPECT_LT(after_hit(track::Material::kRubber).x, barrier.x - 2);
  EXPECT_LT(after_hit(track::Material::kRubber).y, 1.3F * barrier.y);
}

TEST(Carts, ThereAreSixWithEveryKindOfRunningGearAndARangeOfWeights) {
  ASSERT_EQ(shipped_carts().size(), 6U);
  EXPECT_EQ(default_cart().gear(), Gear::kSticky);
  EXPECT_EQ(cart_named("Hover").value().gear(), Gear::kHover);
  EXPECT_EQ(cart_named("drifter").value().gear(), Gear::kLoose);
  EXPECT_LT(cart_named("scooter").value().mass_kg, 0.7F * default_cart().mass_kg);
  EXPECT_GT(cart_named("hauler").value().mass_kg, 1.5F * default_cart().mass_kg);
  EXPECT_FALSE(cart_named("bus"));
}

TEST(Carts, TheDrifterAndTheHoverCartGoWideOfTheirNosesAndStraightenByThemselves) {
  for (const char* name : {"drifter", "hover"}) {
    Race race = solo(yard::open(), name, {0, 0}, 0, 20);
    const Cart& cart = race.carts()[0];
    hold(race, {kUp | kRight}, 120);
    const float slide_deg = core::degrees(angle_between(cart.velocity(), cart.ahead));
    EXPECT_GT(slide_deg, 8) << name;
    EXPECT_LT(slide_deg, 45) << name;
    EXPECT_GT(length(cart.velocity()), cart.spec.top_speed_mps / 2) << name << " spun out";
    hold(race, {kUp}, 90);
    EXPECT_NEAR(cart.slide_mps, 0, 0.2F) << name;
    EXPECT_NEAR(cart.spin_radps, 0, 0.05F) << name;
  }
}

TEST(Carts, EveryCartStartsStopsAndReversesOutOfACorner) {
  for (const NamedCart& named : shipped_carts()) {
    Race race = solo(yard::walled(), named.name.c_str(), {0, -8}, 90, 0);
    hold(race, {kUp}, 180);
    EXPECT_GE(race.carts()[0].wall_hits, 1) << named.name;
    hold(race, {kDown | kLeft}, 70);
    EXPECT_LT(race.carts()[0].ahead.x, -0.7F) << named.name;
    hold(race, {kUp | kDown}, 180);
    EXPECT_LT(length(race.carts()[0].velocity()), 0.01F) << named.name;
  }
}

}  // namespace
