#include "client/hearing.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "sim/yard.hpp"
#include "support/funfair.hpp"

namespace client {
namespace {

using support::cart_at;
using support::race_of;
using testing::ElementsAre;
using testing::IsEmpty;
using track::Surface;

// A race as cart 0 hears it, with the floats taken after every frame.
struct Ride {
  explicit Ride(sim::Race started) : race(std::move(started)) { hearing.follow(race, 0); }

  // The other carts hold no keys.
  Ride& hold(sim::Keys keys, int frames) {
    std::vector<sim::Keys> all(race.carts().size());
    all[0] = keys;
    for (int frame = 0; frame < frames; ++frame) {
      race.step(all);
      hearing.follow(race, 0);
      events.insert(events.end(), hearing.heard().events.begin(), hearing.heard().events.end());
      hearing.take();
    }
    return *this;
  }
  HeardOwn own() const { return hearing.heard().own; }
  HeardMotor motor(size_t place) const { return hearing.heard().motors[place]; }
  std::vector<NoiseKind> kinds() const {
    std::vector<NoiseKind> all(events.size());
    std::transform(events.begin(), events.end(), all.begin(),
                   [](const HeardEvent& event) { return static_cast<NoiseKind>(static_cast<int>(event.kind)); });
    return all;
  }

  sim::Race race;
  Hearing hearing;
  std::vector<HeardEvent> events;
};

Ride solo(const support::TrackPtr& track, float speed_mps, const char* cart = "tug") {
  return Ride(yard::solo(track, cart, {10, 0}, 0, speed_mps));
}

support::TrackPtr with_item(track::ItemKind kind, core::Vec2 at = {14, 0}) {
  return support::with_features(*yard::open(), {.items = {{kind, {at, 0}}}});
}

TEST(Hearing, TheOwnMotorFollowsSpeedThrottleAndKindOfCart) {
  Ride ride = solo(yard::open(), 0);
  EXPECT_EQ(ride.motor(0).running, 1);
  EXPECT_EQ(ride.motor(1).running, 0);
  EXPECT_EQ(ride.hold(sim::kUp, 60).motor(0).throttle, 1);
  EXPECT_EQ(ride.motor(0).speed_mps, ride.race.carts()[0].speed_mps);
  EXPECT_EQ(ride.hold(0, 1).motor(0).throttle, 0);
  for (const auto& [cart, kind] : {std::pair{"tug", MotorKind::kStandard}, std::pair{"scooter", MotorKind::kLight},
                                   std::pair{"hauler", MotorKind::kHeavy}, std::pair{"hover", MotorKind::kHover}}) {
    EXPECT_EQ(solo(yard::open(), 0, cart).motor(0).kind, static_cast<float>(kind)) << cart;
  }
}

TEST(Hearing, TheNearestRivalsAreHeardOnTheirSideOfTheScreen) {
  const Ride ride(race_of(yard::open(), {cart_at({0, 0}, 90), cart_at({0, 40}, 0), cart_at({-10, 0}, 0, 8),
                                         cart_at({0, -50}, 0), cart_at({20, 0}, 0, 8), cart_at({0, 5}, 0)}));
  std::array rivals = {ride.motor(1), ride.motor(2), ride.motor(3)};
  std::sort(rivals.begin(), rivals.end(), [](const auto& a, const auto& b) { return a.distance_m < b.distance_m; });
  EXPECT_THAT((std::array{rivals[0].distance_m, rivals[1].distance_m, rivals[2].distance_m}), ElementsAre(5, 10, 20));
  EXPECT_EQ(rivals[0].pan, 0);
  EXPECT_LT(rivals[1].pan, -0.5F);
  EXPECT_GT(rivals[2].pan, 0.5F);
  EXPECT_NEAR(rivals[1].closing_mps, 8, 0.01F);
  EXPECT_NEAR(rivals[2].closing_mps, -8, 0.01F);
}

TEST(Hearing, ARivalKeepsItsMotorUntilItIsOutOfEarshotOrOfTheRace) {
  Ride ride(race_of(yard::open(), {cart_at({0, 0}, 0, 20), cart_at({5, 5}, 0), cart_at({45, 5}, 0)}));
  while (ride.race.carts()[0].position.x < 60) {
    ride.hold(sim::kUp, 1);
    ASSERT_EQ(ride.motor(1).distance_m, distance(ride.race.carts()[0].position, {5, 5}));
  }
  EXPECT_EQ(ride.hold(sim::kUp, 30).motor(1).running, 0);
  EXPECT_EQ(ride.motor(2).running, 1);
  ride.race.retire(2);
  EXPECT_EQ(ride.hold(sim::kUp, 1).motor(2).running, 0);
}

TEST(Hearing, TyresSquealUnderBrakingAndInTightTurnsButNotOnGrassOrAHoverCart) {
  EXPECT_EQ(solo(yard::open(), 18).hold(sim::kUp, 20).own().squeal, 0);
  EXPECT_GT(solo(yard::open(), 18).hold(sim::kDown, 5).own().squeal, 0.5F);
  EXPECT_GT(solo(yard::open(), 18).hold(sim::kUp | sim::kLeft, 20).own().squeal, 0.3F);
  EXPECT_EQ(solo(yard::covered(Surface::kGrass), 18).hold(sim::kDown, 5).own().squeal, 0);
  EXPECT_EQ(solo(yard::open(), 18, "hover").hold(sim::kDown, 5).own().squeal, 0);
  EXPECT_EQ(solo(yard::open(), 18).hold(sim::kUp | sim::kLeft, 40).own().slide, 0);
  EXPECT_GT(solo(yard::open(), 18, "drifter").hold(sim::kUp | sim::kLeft, 40).own().slide, 0);
}

TEST(Hearing, EachSurfaceIsHeardUnderTheWheels) {
  const std::pair<Surface, float HeardOwn::*> shares[] = {
      {Surface::kGrass, &HeardOwn::grass}, {Surface::kGravel, &HeardOwn::gravel},   {Surface::kIce, &HeardOwn::ice},
      {Surface::kOil, &HeardOwn::oil},     {Surface::kBoost, &HeardOwn::strip},     {Surface::kRamp, &HeardOwn::ramp},
      {Surface::kBelt, &HeardOwn::belt},   {Surface::kCounterBelt, &HeardOwn::belt}};
  for (const auto& [surface, heard] : shares) {
    const HeardOwn own = solo(yard::covered(surface), 3).hold(0, 2).own();
    for (const auto& share : shares) EXPECT_EQ(own.*share.second, share.second == heard ? 1 : 0);
  }
}

TEST(Hearing, TheAlarmSoundsOnlyInReverse) {
  Ride ride = solo(yard::open(), 10);
  EXPECT_EQ(ride.hold(sim::kDown, 10).own().reversing, 0);
  EXPECT_EQ(ride.hold(sim::kDown, 60).own().reversing, 1);
  EXPECT_EQ(ride.hold(0, 1).own().reversing, 0);
}

TEST(Hearing, AWallHitIsOneThumpAsStrongAsItsSpeed) {
  float last_strength = 0;
  for (const float speed_mps : {4.0F, 9.0F, 15.0F}) {
    Ride ride(race_of(yard::walled(), {cart_at({0, -2}, 90, speed_mps)}));
    ASSERT_THAT(ride.hold(0, 40).kinds(), ElementsAre(NoiseKind::kWall));
    EXPECT_GT(ride.events[0].strength, last_strength + 0.1F);
    EXPECT_EQ(ride.events[0].distance_m, 0);
    last_strength = ride.events[0].strength;
  }
}

TEST(Hearing, AWallSoundsOfItsMaterial) {
  for (const auto& [material, kind] : {std::pair{track::Material::kRubber, NoiseKind::kRubber},
                                       std::pair{track::Material::kSteel, NoiseKind::kSteel}}) {
    const auto track = support::with_features(
        *yard::walled(), {.materials = {{material, track::Area({support::box({-100, 0}, {100, 20})})}}});
    EXPECT_THAT(Ride(race_of(track, {cart_at({0, -2}, 90, 9)})).hold(0, 20).kinds(), ElementsAre(kind));
  }
}

TEST(Hearing, LeaningOnAWallScrapesAndDoesNotRattleOffThumps) {
  Ride ride(race_of(yard::walled(), {cart_at({-80, -1.2F}, 8, 12)}));
  int scraping_frames = 0;
  for (int frame = 0; frame < 90; ++frame) scraping_frames += ride.hold(sim::kUp | sim::kRight, 1).own().scrape > 0;
  EXPECT_GT(scraping_frames, 45);
  EXPECT_LE(ride.events.size(), 4U);
  EXPECT_EQ(ride.hold(sim::kUp | sim::kLeft, 60).own().scrape, 0);
}

TEST(Hearing, ACrashOfOthersIsHeardWhereItIsUnlessItIsTooFar) {
  const auto crash_at = [](float x) {
    return Ride(race_of(yard::open(), {cart_at({0, 0}, 0), cart_at({x, -3}, 90, 8), cart_at({x, 3}, 270, 8)}));
  };
  Ride near = crash_at(-20);
  ASSERT_THAT(near.hold(0, 30).kinds(), ElementsAre(NoiseKind::kCart));
  EXPECT_NEAR(near.events[0].distance_m, 20, 0.5F);
  EXPECT_LT(near.events[0].pan, -0.5F);
  EXPECT_THAT(crash_at(-70).hold(0, 30).kinds(), IsEmpty());
}

TEST(Hearing, AJumpIsATakeOffWindAndALanding) {
  Ride ride = solo(support::with_features(*yard::open(), {{support::patch(Surface::kRamp, {12, -3}, {15, 3})}}), 18);
  EXPECT_EQ(ride.hold(sim::kUp, 25).own().flying, 1);
  EXPECT_THAT(ride.hold(sim::kUp, 120).kinds(), ElementsAre(NoiseKind::kTakeOff, NoiseKind::kLanding));
  EXPECT_GT(ride.events.back().strength, 0.3F);
}

TEST(Hearing, ItemsPropsBoostAndResetEachHaveTheirNoise) {
  using track::ItemKind;
  EXPECT_THAT(solo(with_item(ItemKind::kBanana), 12).hold(0, 40).kinds(), ElementsAre(NoiseKind::kBanana));
  EXPECT_THAT(solo(with_item(ItemKind::kLargeGum), 12).hold(0, 40).kinds(), ElementsAre(NoiseKind::kGum));
  EXPECT_THAT(solo(with_item(ItemKind::kSmallCan), 12).hold(0, 40).kinds(), ElementsAre(NoiseKind::kSmallCan));
  Ride boosted = solo(with_item(ItemKind::kLargeCan), 12);
  EXPECT_THAT(boosted.hold(0, 40).hold(sim::kUp | sim::kBoost, 10).kinds(),
              ElementsAre(NoiseKind::kLargeCan, NoiseKind::kBoost));
  EXPECT_EQ(boosted.motor(0).boost, 1);
  for (const auto& [prop, kind] : {std::pair{track::PropKind::kCone, NoiseKind::kCone},
                                   std::pair{track::PropKind::kSuitcase, NoiseKind::kSuitcase}}) {
    const auto track = support::with_features(*yard::open(), {.props = {{prop, {{14, 0}, 0}}}});
    EXPECT_THAT(solo(track, 12).hold(0, 20).kinds(), ElementsAre(kind));
  }
  EXPECT_THAT(solo(yard::open(), 0).hold(sim::kReset, 1).kinds(), ElementsAre(NoiseKind::kRescue));
}

TEST(Hearing, TappedBoostIsOneRushAndALaterBoostIsAnother) {
  Ride ride = solo(with_item(track::ItemKind::kLargeCan), 12);
  ride.hold(0, 40).events.clear();
  for (int tap = 0; tap < 4; ++tap) ride.hold(sim::kUp | sim::kBoost, 2).hold(sim::kUp, 6);
  EXPECT_THAT(ride.kinds(), ElementsAre(NoiseKind::kBoost));
  EXPECT_EQ(ride.hold(sim::kUp, 60).hold(sim::kUp | sim::kBoost, 2).events.size(), 2U);
}

TEST(Hearing, ARivalsCanIsNotHeard) {
  Ride ride(race_of(with_item(track::ItemKind::kLargeCan), {cart_at({10, 8}, 0), cart_at({10, 0}, 0, 12)}));
  EXPECT_THAT(ride.hold(0, 40).kinds(), IsEmpty());
  EXPECT_GT(ride.race.carts()[1].effects.tank_s, 0);
}

TEST(Hearing, EventsWaitForTheNextTakeButNotForTheNextRace) {
  sim::Race race = race_of(yard::walled(), {cart_at({0, -2}, 90, 9)});
  Hearing hearing;
  const size_t quiet = hearing.take().size();
  for (int frame = 0; frame < 30; ++frame) {
    support::hold(race, {0}, 1);
    hearing.follow(race, 0);
  }
  Hearing restarted = hearing;
  restarted.follow(race_of(yard::walled(), {cart_at({0, -9}, 0)}), 0);
  EXPECT_EQ(restarted.take().size(), quiet);
  const HeardEvent hit = hearing.heard().events.at(0);
  const std::span<const float> floats = hearing.take();
  EXPECT_THAT(std::vector(floats.begin() + quiet, floats.end()), ElementsAre(hit.kind, hit.strength, 0, hit.pan));
  EXPECT_EQ(hearing.take().size(), quiet);
}

TEST(Hearing, AWildRaceGivesFiniteFloatsAndABoundedNumberOfEvents) {
  sim::Race race({support::funfair(), std::vector<sim::Entrant>(6)});
  support::Monkey monkey(6, 1);
  Hearing hearing;
  size_t most_events = 0;
  for (int frame = 1; frame <= 3600; ++frame) {
    race.step(monkey.next());
    hearing.follow(race, 0);
    most_events = std::max(most_events, hearing.heard().events.size());
    if (frame % 600 != 0 && frame < 3000) continue;
    for (const float value : hearing.take()) ASSERT_TRUE(std::isfinite(value));
  }
  EXPECT_EQ(most_events, Hearing::kMostEvents);
}

}  // namespace
}  // namespace client
