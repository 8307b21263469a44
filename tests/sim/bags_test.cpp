#include <gtest/gtest.h>

#include "sim/rush_yard.hpp"

namespace sim {
namespace {

using support::hold;
using support::race_of;
using yard::count_events;
using yard::rush_cart;

int bags_of(const Race& race, int cart = 0) { return race.carts()[cart].rack.bags; }

TEST(Bags, EachPressThrowsOneForABurstUntilTheRackIsEmpty) {
  const float top_mps = default_cart(RuleSet::kRush).top_speed_mps;
  Race race = race_of(yard::open(), {rush_cart({-150, 0}, 0, top_mps)});
  ASSERT_EQ(bags_of(race), 3);
  EXPECT_EQ(count_events(race, {kUp | kBoost}, 30, EventKind::kThrow), 1);
  EXPECT_GT(race.carts()[0].speed_mps, 1.1F * top_mps);
  hold(race, {kUp}, 300);
  EXPECT_NEAR(race.carts()[0].speed_mps, top_mps, 0.1F);
  for (int press = 0; press < 5; ++press) {
    hold(race, {kUp | kBoost}, 1);
    hold(race, {kUp}, 1);
  }
  EXPECT_EQ(bags_of(race), 0);
  EXPECT_EQ(race.bags().size(), 3);
}

TEST(Bags, ClassicHasNone) {
  Race race = race_of(yard::open(), {support::cart_at({0, 0}, 0, 20)});
  EXPECT_EQ(count_events(race, {kUp | kBoost}, 30, EventKind::kThrow), 0);
  EXPECT_EQ(bags_of(race), 0);
}

TEST(Bags, AChaserScoopsOneWithinItsReachAndTheThrowerNever) {
  const float reach_m = default_cart(RuleSet::kRush).reach_m;
  for (const float aside_m : {reach_m - 0.2F, reach_m + 0.2F}) {
    Race race = race_of(yard::open(), {rush_cart({0, 0}, 0, 20), rush_cart({-30, aside_m}, 0, 20)});
    hold(race, {kUp | kBoost, kUp}, 180);
    EXPECT_EQ(bags_of(race, 0), 2);
    EXPECT_EQ(bags_of(race, 1), aside_m < reach_m ? 4 : 3);
  }
}

TEST(Bags, OneThatNobodyElseTakesIsGoneAfterItsLife) {
  Race race = race_of(yard::open(), {rush_cart({0, 0}, 0)});
  const int life = core::nearest_int(yard::rush_tuning().bags.life_s * kFramesPerSecond);
  hold(race, {kBoost}, life - 5);
  EXPECT_EQ(race.bags().size(), 1);
  hold(race, {0}, 10);
  EXPECT_TRUE(race.bags().empty());
  EXPECT_EQ(bags_of(race), 2);
}

TEST(Bags, TheLineLoadsMoreAsFarAsTheRackGoes) {
  Race race = race_of(support::oval_track(40), {{default_cart(RuleSet::kRush)}});
  for (const int laps : {1, 2}) {
    while (race.carts()[0].progress.laps_done < laps) hold(race, {support::keys_along_route(race, 0)}, 1);
    EXPECT_EQ(bags_of(race), 5);
  }
}

TEST(Bags, ACrashSpillsOneOntoTheRoadAndAGrazeKeepsBagsAndSpeed) {
  for (const NamedCart& cart : shipped_carts(RuleSet::kRush)) {
    SCOPED_TRACE(cart.name);
    const float top_mps = cart.spec.top_speed_mps;
    const auto against_wall = [&](float degrees) {
      return race_of(yard::walled(), {{cart.spec, core::Pose{{-50, -3}, core::radians(degrees)}, top_mps}});
    };
    Race crash = against_wall(80);
    EXPECT_EQ(count_events(crash, {0}, 60, EventKind::kSpill), 1);
    EXPECT_LT(crash.bags().at(0).pose.position.y, 0);

    Race graze = against_wall(10);
    for (int frame = 0; frame < 90; ++frame) {
      ASSERT_EQ(count_events(graze, {kUp}, 1, EventKind::kSpill), 0);
      ASSERT_GE(length(graze.carts()[0].velocity()), 0.85F * top_mps);
    }
    EXPECT_GE(graze.carts()[0].wall_hits, 1);
  }
}

TEST(Bags, ALongScrapeSpillsOne) {
  Race race = race_of(yard::walled(), {rush_cart({-90, -0.8F}, 1, 20)});
  bool crashed = false;
  while (bags_of(race) == 3 && race.frame() < 300) {
    hold(race, {static_cast<Keys>(kUp | (race.carts()[0].heading < 0.05F ? kRight : 0))}, 1);
    for (const Event& event : race.events()) crashed |= event.impact_mps > yard::rush_tuning().bags.wall_spill_mps;
  }
  EXPECT_FALSE(crashed);
  EXPECT_EQ(bags_of(race), 2);
}

TEST(Bags, AHardShoveSpillsTheVictimsAndANudgeNobodys) {
  for (const float speed_mps : {3.0F, 15.0F}) {
    Race race = race_of(yard::open(), {rush_cart({0, 0}, 90), rush_cart({-2.2F, 0}, 0, speed_mps)});
    ASSERT_GT(count_events(race, {0, 0}, 30, EventKind::kCartHit), 0);
    EXPECT_EQ(bags_of(race, 0), speed_mps > 10 ? 2 : 3);
    EXPECT_GE(bags_of(race, 1), 3);
  }
}

TEST(Slipstream, ItAddsItsGainBehindACartAndNothingBesideOne) {
  const float top_mps = default_cart(RuleSet::kRush).top_speed_mps;
  Race race = race_of(yard::open(), {rush_cart({-90, 0}, 0, top_mps), rush_cart({-100, 0}, 0, top_mps),
                                     rush_cart({-100, 4}, 0, top_mps)});
  hold(race, {kUp, kUp, kUp}, 240);
  EXPECT_NEAR(race.carts()[1].speed_mps / top_mps, 1 + yard::rush_tuning().slipstream.gain, 0.005F);
  EXPECT_NEAR(race.carts()[0].speed_mps, top_mps, 0.01F);
  EXPECT_NEAR(race.carts()[2].speed_mps, top_mps, 0.01F);
}

}  // namespace
}  // namespace sim
