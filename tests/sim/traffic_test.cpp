#include <gtest/gtest.h>

#include "sim/rush_yard.hpp"
#include "sim/walls.hpp"
#include "support/funfair.hpp"

namespace sim {
namespace {

using core::Vec2;
using support::race_of;
using track::TrafficKind;
using yard::rush_cart;

support::TrackPtr with_traffic(const support::TrackPtr& plain, const track::TrafficPlan& plan) {
  return support::with_features(*plain, {.traffic = {make_traffic(plan, *plain)}});
}

// Whether any of it can be met at a place where a cart can be.
bool on_the_road(const track::Track& track, const track::Traffic& traffic, const track::TrafficState& state) {
  if (traffic.kind == TrafficKind::kBlast) return state.presence > 0;
  return std::ranges::any_of(state.parts, [&](const track::TrafficPart& part) {
    return std::max(track.walls(traffic.deck).distance(part.from), track.walls(traffic.deck).distance(part.to)) > 0;
  });
}

// A door's leaf is always there: what is signalled is its move.
bool under_way(const track::Track& track, const track::Traffic& traffic, float time_s) {
  const track::TrafficState state = traffic_at(traffic, time_s);
  if (traffic.kind != TrafficKind::kDoors) return on_the_road(track, traffic, state);
  return state.parts[0].from != traffic_at(traffic, time_s + kFrameS).parts[0].from;
}

TEST(Traffic, EveryShippedTrackHasOneOrTwoThatAreSignalledAheadWhicheverWayItIsDriven) {
  for (const std::string& id : support::shipped_level_ids()) {
    for (const bool turned : {false, true}) {
      SCOPED_TRACE(id);
      const support::TrackPtr track = support::shipped_track(id, turned, turned);
      const std::vector<track::Traffic>& all = track->features.traffic;
      EXPECT_TRUE(all.size() == 1 || all.size() == 2);
      for (const track::Traffic& traffic : all) {
        if (traffic.kind == TrafficKind::kBelt) continue;
        float signalled_s = 0;
        int frames_met = 0;
        for (int frame = -3 * kFramesPerSecond; frame < 90 * kFramesPerSecond; ++frame) {
          signalled_s = traffic_at(traffic, frame * kFrameS).signal ? signalled_s + kFrameS : 0;
          if (frame < 0 || !under_way(*track, traffic, frame * kFrameS)) continue;
          ++frames_met;
          ASSERT_GE(signalled_s, 1.5F) << frame;
        }
        EXPECT_GT(frames_met, 0);
      }
    }
  }
}

TEST(Traffic, RunsAreUnevenlySpaced) {
  const track::Traffic bus = make_traffic({TrafficKind::kBus, {{0, -20}, {0, 20}}}, *yard::open());
  for (int slot = 0; slot < 20; ++slot) {
    const float gap_s = run_start_s(bus, slot + 1) - run_start_s(bus, slot);
    EXPECT_GE(gap_s, run_length_s(bus));
    EXPECT_GT(std::fabs(gap_s - bus.every_s), 0.1F);
  }
}

TEST(Traffic, AnAirlinersWheelsAreSolidAndItsWingsAreNot) {
  const auto track = with_traffic(yard::open(), {TrafficKind::kAirliner, {{60, 0}, {-60, 0}}, 0, 9, 60});
  for (const float aside_m : {0.0F, 3.3F, 7.0F}) {
    Race race = race_of(track, {rush_cart({-70, aside_m}, 0)});
    while (race.traffic()[0].presence < 1) support::hold(race, {0}, 1);
    EXPECT_EQ(yard::count_events(race, {kUp}, 400, EventKind::kTrafficHit) > 0, aside_m < 5) << aside_m;
  }
}

TEST(Traffic, ABeltBringsBags) {
  Race race = race_of(with_traffic(yard::open(), {TrafficKind::kBelt, {{-20, 0}, {20, 0}}}), {rush_cart({0, 1}, 0)});
  EXPECT_EQ(yard::count_events(race, {0}, 60 * kFramesPerSecond, EventKind::kScoop), 2);
  EXPECT_EQ(race.carts()[0].rack.bags, 5);
}

TEST(Traffic, BlastCarriesACartButNotAsFarAsAWall) {
  Race race = race_of(with_traffic(yard::walled(), {TrafficKind::kBlast, {{0, -14}, {0, 2}}}), {rush_cart({0, -9}, 0)});
  support::hold(race, {0}, 40 * kFramesPerSecond);
  EXPECT_GT(race.carts()[0].position.y, -5);
  EXPECT_EQ(race.carts()[0].wall_hits, 0);
}

// Carts stand all along each path, where a vehicle or a door is sure to come upon them.
TEST(TrafficSoak, NoParkedCartIsPushedIntoAWall) {
  int moved = 0;
  for (const std::string& id : support::shipped_level_ids()) {
    // Without the belts and boost strips that would move a cart by themselves.
    const support::TrackPtr shipped = support::shipped_track(id);
    const support::TrackPtr track = support::with_features(
        *shipped, {.flyovers = shipped->features.flyovers, .traffic = shipped->features.traffic});
    for (const track::Traffic& traffic : track->features.traffic) {
      for (float along_m = 0; along_m < traffic.length_m; along_m += 3) {
        const Vec2 place = pose_along(traffic, along_m).position + Vec2{0.3F, 0.4F};
        if (track->walls().distance(place) < 1.6F) continue;
        Race race = race_of(track, {rush_cart(place, 20 * along_m)});
        const Cart& cart = race.carts()[0];
        while (race.time_s() < 2 * traffic.every_s) {
          support::hold(race, {0}, 1);
          ASSERT_TRUE(clear_of_walls(track->walls(cart.deck), cart.spec, cart.pose())) << id << " " << along_m;
        }
        EXPECT_EQ(cart.wall_hits, 0) << id << " " << along_m;
        moved += distance(cart.position, place) > 0.5F ? 1 : 0;
      }
    }
  }
  EXPECT_GT(moved, 50);
}

TEST(TrafficSoak, NoCartThatDrivesOnIsHeldForThreeSeconds) {
  const support::TrackPtr oval = support::oval_track(100, 14, 6);
  // Each of these closes the narrow road, or fills it and comes the other way.
  const std::vector<track::TrafficPlan> plans = {{TrafficKind::kShutter, {{30, -3}, {30, 3}}},
                                                 {TrafficKind::kDoors, {{30, -3}, {30, 9}}, 0, 0, 9},
                                                 {TrafficKind::kTrain, {{30, -6}, {30, 6}}, 0, 1},
                                                 {TrafficKind::kPlough, {{45, 0}, {5, 0}}, 0, 2},
                                                 {TrafficKind::kAirliner, {{45, 0}, {5, 0}}, 0, 2}};
  for (const track::TrafficPlan& plan : plans) {
    const support::TrackPtr track = with_traffic(oval, plan);
    int hits = 0;
    for (int wait = 0; wait < 20 * kFramesPerSecond; wait += 23) {
      Race race = race_of(track, {rush_cart({0, 0}, 0)});
      support::hold(race, {0}, wait);
      const Cart& cart = race.carts()[0];
      float furthest_m = 0;
      for (int held = 0; cart.position.x < 48; ++held) {
        hits += yard::count_events(race, {support::keys_along_route(race, 0, 1, 15)}, 1, EventKind::kTrafficHit);
        if (cart.position.x > furthest_m + 1) {
          furthest_m = cart.position.x;
          held = 0;
        }
        ASSERT_LT(held, 3 * kFramesPerSecond) << static_cast<int>(plan.kind) << " after " << wait;
      }
    }
    EXPECT_GT(hits, 0) << static_cast<int>(plan.kind);
  }
}

TEST(TrafficSoak, RandomKeysNeverEndATickInAWall) {
  Race race = race_of(support::funfair_with_traffic(), std::vector<Entrant>(12, {default_cart(RuleSet::kRush)}));
  race.observe_ticks(
      [](const Race& now, void* /*context*/) {
        for (const Cart& cart : now.carts())
          ASSERT_TRUE(clear_of_walls(now.track().tall_walls(cart.deck), cart.spec, cart.pose()));
      },
      nullptr);
  support::Monkey monkey(12, 5);
  int hits = 0;
  for (int frame = 0; frame < 240 * kFramesPerSecond && !HasFailure(); ++frame) {
    std::vector<Keys> keys = monkey.next();
    for (int cart = frame / 300 % 2; cart < 12; cart += 2) keys[cart] = support::keys_along_route(race, cart, 1, 20);
    hits += yard::count_events(race, keys, 1, EventKind::kTrafficHit);
  }
  EXPECT_GT(hits, 30);
}

TEST(Reset, UnderRushItLeavesNoHazardStraightAhead) {
  const auto track = support::with_features(*support::oval_track(), {.items = {{track::ItemKind::kBanana, {{24, 0}}}}});
  for (const RuleSet rules : kRuleSets) {
    Race race = race_of(track, {{default_cart(rules)}});
    while (race.carts()[0].position.x < 19) support::hold(race, {support::keys_along_route(race, 0)}, 1);
    support::hold(race, {kReset}, 1);
    ASSERT_EQ(race.carts()[0].resets, 1);
    EXPECT_EQ(yard::count_events(race, {kUp}, 90, EventKind::kItem), rules == RuleSet::kClassic ? 1 : 0);
  }
}

}  // namespace
}  // namespace sim
