#include "sim/laps.hpp"

#include <gtest/gtest.h>

#include <functional>

#include "sim/walls.hpp"
#include "support/drawn_tracks.hpp"
#include "support/racing.hpp"

namespace {

using namespace sim;
using core::Vec2;
using support::cart_at;
using support::hold;
using support::keys_along_route;
using support::race_of;

const support::TrackPtr& oval() {
  static const support::TrackPtr track = support::oval_track();
  return track;
}

// Drives the only cart along the route until `done`.
void cruise(Race& race, int way, const std::function<bool(const Cart&)>& done) {
  const int deadline = race.frame() + 200 * kFramesPerSecond;
  while (!done(race.carts()[0]) && race.frame() < deadline) hold(race, {keys_along_route(race, 0, way)}, 1);
  ASSERT_LT(race.frame(), deadline);
}

// Puts two carts a lap round the oval, side by side, and leaves them at rest before the line.
Race before_the_flag() {
  auto track = std::make_shared<track::Track>(*oval());
  track->gates.pop_back();
  Race race = race_of(track, {cart_at({-3, -2}, 0), cart_at({-3, 2}, 0)}, 1);
  const auto last_straight = [](const Cart& cart) { return cart.progress.distance_m > oval()->route.length_m - 45; };
  for (int frame = 0; frame < 60 * kFramesPerSecond; ++frame) {
    std::vector<Keys> keys;
    for (const Cart& cart : race.carts()) {
      const Vec2 lane = {cart.position.x + 4, keys.empty() ? -2.5F : 2.5F};
      const Keys stop = cart.speed_mps > 0 ? kUp | kDown : 0;
      keys.push_back(!last_straight(cart)    ? keys_along_route(race, static_cast<int>(keys.size()))
                     : cart.position.x < -18 ? support::keys_towards(cart, lane, 6)
                                             : stop);
    }
    race.step(keys);
  }
  return race;
}

TEST(Laps, AGateCountsAtAnyOffsetScrapingTheWallAtTopSpeed) {
  for (const std::string& id : support::shipped_level_ids()) {
    const support::TrackPtr track = support::shipped_track(id);
    for (size_t index = 0; index < track->gates.size(); ++index) {
      const track::Gate& gate = track->gates[index];
      const Vec2 across = normalized(gate.right - gate.left);
      // Closer to the walls than any cart's centre can get.
      for (int step = 0; step <= 20; ++step) {
        const Vec2 spot = lerp(gate.left + across * 0.3F, gate.right - across * 0.3F, step / 20.0F);
        Progress progress = {.started = true, .next_gate = static_cast<int>(index)};
        cross_gate(progress, *track, spot + right_of(across) * 0.05F, spot - right_of(across) * 0.05F);
        ASSERT_EQ(progress.next_gate, (index + 1) % track->gates.size()) << id;
      }
      EXPECT_LT(track->walls().distance(gate.left), 0.05F);
      EXPECT_LT(track->walls().distance(gate.right), 0.05F);
    }
  }
  Race race = race_of(oval(), {cart_at({-3, -4}, 0, 21)}, 1);
  hold(race, {kUp | kLeft}, 40 * kFramesPerSecond);
  EXPECT_TRUE(race.carts()[0].finished);
}

TEST(Laps, ShuttlingOverTheStartLineGivesNoLap) {
  Race race = race_of(oval(), {{}}, 3);
  for (int trip = 0; trip < 10; ++trip) {
    while (race.carts()[0].position.x < 4) hold(race, {kUp}, 1);
    while (race.carts()[0].position.x > -4) hold(race, {kDown}, 1);
  }
  EXPECT_EQ(race.carts()[0].progress.laps_done, 0);
  EXPECT_TRUE(race.carts()[0].lap_ends_s.empty());
}

TEST(Laps, DrivingBackwardsBuildsNoDebt) {
  for (const int laps_back : {1, 3}) {
    Race race = race_of(oval(), {cart_at({2, 0}, 180)});
    for (int lap = 0; lap < laps_back; ++lap) {
      cruise(race, -1, [](const Cart& cart) { return cart.position.y > 20; });
      cruise(race, -1, [](const Cart& cart) { return cart.position.y < 5 && cart.position.x < -20; });
    }
    EXPECT_EQ(race.carts()[0].progress.laps_done, 0);
    EXPECT_FALSE(race.carts()[0].progress.missed_gate);
    hold(race, {kReset}, 1);
    cruise(race, 1, [](const Cart& cart) { return cart.position.y > 20; });
    cruise(race, 1, [](const Cart& cart) { return cart.position.y < 5 && cart.position.x > 1; });
    EXPECT_EQ(race.carts()[0].progress.laps_done, 1) << laps_back;
  }
}

TEST(Laps, StartingElsewhereGrantsNoProgress) {
  for (const Vec2 spot : {Vec2{-5, 0}, Vec2{12, 0}, Vec2{40, 0}}) {
    Race race = race_of(oval(), {cart_at(spot, 0)});
    cruise(race, 1, [](const Cart& cart) { return cart.progress.laps_done == 1; });
    EXPECT_GT(race.time_s() * 11, oval()->route.length_m * 0.95F);
  }
}

// The oval with a passage through the infield at x = 20, which skips the first bend. The lap starts `start_m` further
// on.
support::TrackPtr oval_with_short_cut(int start_m = 0) {
  auto track = std::make_shared<track::Track>();
  track->decks.emplace_back(std::vector<track::Outline>{
      oval()->walls().outlines()[0], {{-50, 5}, {-50, 23}, {16, 23}, {16, 5}}, {{24, 5}, {24, 23}, {50, 23}, {50, 5}}});
  std::vector<Vec2> line;
  for (const track::RoutePoint& point : oval()->route.main()) line.push_back(point.position);
  std::rotate(line.begin(), line.begin() + start_m, line.end());
  track->route = track::make_route(line, true, {}, track->walls());
  track::complete_track(*track);
  return track;
}

TEST(Laps, AMissedGateIsAnnouncedWithinASecondAndGainsNothing) {
  for (const bool by_reset : {false, true}) {
    Race race = race_of(oval_with_short_cut(), {{}});
    const Cart& cart = race.carts()[0];
    const auto drive_to = [&](Vec2 target) {
      while (distance(cart.position, target) > 2.5F && race.frame() < 9000)
        hold(race, {support::keys_towards(cart, target, 6)}, 1);
    };
    drive_to({19, 0});
    EXPECT_FALSE(cart.progress.missed_gate);
    drive_to({20, 25});
    hold(race, {kUp | kDown}, kFramesPerSecond);
    EXPECT_TRUE(cart.progress.missed_gate);
    EXPECT_LT(cart.progress.distance_m, 25);
    EXPECT_GT(race.track().gates[cart.progress.next_gate].left.x, 20) << "the way back";
    if (by_reset) {
      hold(race, {kReset}, 1);
      EXPECT_LT(distance(cart.position, {20, 0}), 4);
    } else {
      while (cart.position.y > 0) hold(race, {kDown}, 1);
    }
    EXPECT_FALSE(cart.progress.missed_gate);
    cruise(race, 1, [](const Cart& driven) { return driven.progress.laps_done == 1; });
  }
}

TEST(Laps, AShortCutOverMostOfTheLapIsAMissedGateToo) {
  // From a start in the first bend, going up the passage skips 60% of the lap.
  Race race = race_of(oval_with_short_cut(72), {{}});
  const Cart& cart = race.carts()[0];
  cruise(race, 1, [](const Cart& driven) { return driven.position.y > 25 && driven.position.x < 28; });
  for (const Vec2 target : {Vec2{21, 26}, Vec2{20, 3}}) {
    while (distance(cart.position, target) > 2.5F && race.frame() < 9000)
      hold(race, {support::keys_towards(cart, target, 5)}, 1);
  }
  hold(race, {kUp | kDown}, kFramesPerSecond);
  EXPECT_TRUE(cart.progress.missed_gate);
}

TEST(Laps, WrongWayShowsAfterOneAndAHalfSecondsOfLostProgress) {
  Race race = race_of(oval(), {cart_at({30, 0}, 180, 10)});
  hold(race, {kUp}, 88);
  EXPECT_FALSE(race.carts()[0].progress.wrong_way);
  hold(race, {kUp}, 4);
  EXPECT_TRUE(race.carts()[0].progress.wrong_way);
  hold(race, {kUp | kDown}, 90);
  EXPECT_TRUE(race.carts()[0].progress.wrong_way) << "stopping is not turning round";
  cruise(race, 1, [](const Cart& cart) { return cart.ahead.x > 0.5F && cart.speed_mps > 3; });
  EXPECT_FALSE(race.carts()[0].progress.wrong_way);
}

TEST(Laps, AShortReverseIsNotTheWrongWayButALongOneIs) {
  Race race = race_of(oval(), {cart_at({30, 0}, 0)});
  hold(race, {kDown}, 2 * kFramesPerSecond);
  EXPECT_FALSE(race.carts()[0].progress.wrong_way);
  hold(race, {kDown}, 2 * kFramesPerSecond);
  EXPECT_TRUE(race.carts()[0].progress.wrong_way);
}

TEST(Laps, TwoCartsFinishingInOneTickAreOrderedByTheFractionOfIt) {
  for (const float lead_m : {-0.01F, 0.0F, 0.01F}) {
    // One gate alone makes the second crossing of the line a lap: both carts begin past it, and back over it.
    auto track = std::make_shared<track::Track>(*oval());
    track->gates.resize(1);
    Race race = race_of(track, {cart_at({1, -2}, 0), cart_at({1 + lead_m, 2}, 0)}, 1);
    hold(race, {kDown, kDown}, 150);
    hold(race, {kUp, kUp}, 200);
    ASSERT_TRUE(race.all_finished());
    const double first_s = race.carts()[0].lap_ends_s[0];
    const double second_s = race.carts()[1].lap_ends_s[0];
    ASSERT_EQ(std::floor(first_s * kTicksPerSecond), std::floor(second_s * kTicksPerSecond));
    const int winner = lead_m > 0 ? 1 : 0;
    EXPECT_EQ(race.order(), (std::vector{winner, 1 - winner}));
    EXPECT_EQ(race.carts()[winner].place, 1);
    EXPECT_EQ(race.carts()[1 - winner].place, 2);
  }
}

TEST(Laps, APassAfterTheLastGateDecidesTheRace) {
  for (const int passer : {0, 1}) {
    Race race = before_the_flag();
    std::vector<Keys> keys = {0, 0};
    keys[1 - passer] = kUp;
    hold(race, keys, 25);
    hold(race, {kUp | kDown, kUp | kDown}, 60);
    ASSERT_EQ(race.carts()[0].progress.next_gate + race.carts()[1].progress.next_gate, 0);
    ASSERT_EQ(race.carts()[passer].place, 2);
    std::swap(keys[0], keys[1]);
    hold(race, keys, 60);
    hold(race, {kUp, kUp}, 200);
    ASSERT_TRUE(race.all_finished());
    EXPECT_EQ(race.carts()[passer].place, 1);
  }
}

TEST(Laps, ATotalIsTheSumOfItsLapsAndStandsAfterTheFlag) {
  Race race = race_of(oval(), {{}}, 3);
  cruise(race, 1, [](const Cart& cart) { return cart.finished; });
  const Cart& cart = race.carts()[0];
  const double total_s = cart.total_s().value_or(0);
  EXPECT_NEAR(cart.lap_s(0) + cart.lap_s(1) + cart.lap_s(2), total_s, 1e-9);
  EXPECT_NEAR(total_s, race.time_s() - kFrameS / 2, kFrameS / 2);
  cruise(race, 1, [&](const Cart&) { return race.time_s() > 2 * total_s; });
  EXPECT_EQ(cart.total_s(), total_s);
  EXPECT_EQ(cart.progress.laps_done, 3);
}

TEST(Laps, ARetiredCartStopsAndRanksBehindTheRestAndAheadOfEarlierRetirements) {
  Race race = race_of(oval(), {{}, {}, {}}, 3);
  hold(race, {kUp, kUp, kUp}, 30);
  race.retire(0);
  hold(race, {kUp, kUp, kUp}, 30);
  race.retire(1);
  hold(race, {kUp, kReset, kDown}, 200);
  EXPECT_EQ(race.order(), (std::vector{2, 1, 0}));
  EXPECT_EQ(race.carts()[0].speed_mps, 0);
  EXPECT_FALSE(race.carts()[1].solid);
  EXPECT_FALSE(race.all_finished());
}

TEST(Reset, PutsTheCartClearOfWallsFacingForwardWithNoProgressGained) {
  for (const std::string& id : support::shipped_level_ids()) {
    for (const bool reverse : {false, true}) {
      Race race = race_of(support::shipped_track(id, reverse), {{}});
      const Cart& cart = race.carts()[0];
      support::Monkey monkey(1, 5);
      for (int trial = 0; trial < 80; ++trial) {
        for (int frame = 0; frame < 90; ++frame) hold(race, {keys_along_route(race, 0)}, 1);
        for (int frame = 0; frame < 60; ++frame) hold(race, {static_cast<Keys>(monkey.next()[0] & ~kReset)}, 1);
        const Progress before = cart.progress;
        hold(race, {kReset}, 1);
        ASSERT_EQ(cart.resets, trial + 1);
        ASSERT_TRUE(clear_of_walls(race.track().walls(cart.deck), cart.spec, cart.pose()));
        ASSERT_GT(dot(cart.ahead, track::point_at(race.track().route, cart.progress.fix.progress_m).direction), 0.99F);
        ASSERT_LE(cart.progress.distance_m, before.distance_m + 0.02F);
        ASSERT_GT(cart.progress.distance_m, before.distance_m - 3);
        ASSERT_EQ(cart.progress.next_gate, before.next_gate);
      }
      EXPECT_GE(cart.progress.laps_done, 1) << id;
    }
  }
}

TEST(Reset, TheCartIsNotSolidUntilItIsClearOfTraffic) {
  Race race = race_of(oval(), {cart_at({20, 3}, 90), cart_at({20, 0}, 0)});
  hold(race, {kReset, 0}, 3 * kFramesPerSecond);
  EXPECT_EQ(race.carts()[0].resets, 1) << "a held key resets once";
  EXPECT_LT(distance(race.carts()[0].position, race.carts()[1].position), 0.5F);
  EXPECT_FALSE(race.carts()[0].solid);
  hold(race, {kUp, 0}, kFramesPerSecond);
  EXPECT_TRUE(race.carts()[0].solid);
  EXPECT_EQ(race.carts()[1].position, (Vec2{20, 0}));
}

}  // namespace
