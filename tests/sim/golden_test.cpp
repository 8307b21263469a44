#include <gtest/gtest.h>

#include "core/hash.hpp"
#include "support/funfair.hpp"

namespace {

// Every cart, half on random keys and half lapping, on a track with one of everything.
uint64_t golden_race(sim::RuleSet rules, const support::TrackPtr& track) {
  std::vector<sim::Entrant> entrants;
  for (const sim::NamedCart& cart : sim::shipped_carts(rules)) entrants.push_back({cart.spec});
  sim::Race race = support::race_of(track, entrants);
  support::Monkey monkey(entrants.size(), 1);
  for (int frame = 0; frame < 120 * sim::kFramesPerSecond; ++frame) {
    std::vector<sim::Keys> keys = monkey.next();
    // A bag is thrown by a new press of the key.
    const sim::Keys boost = rules == sim::RuleSet::kClassic || frame % 90 == 0 ? sim::kBoost : 0;
    const int first = frame / 600 % 2;
    for (size_t cart = first; cart < keys.size(); cart += 2)
      keys[cart] = support::keys_along_route(race, cart, 1, 20) | boost;
    race.step(keys);
  }
  return race.hash();
}

// Never change a hash that has been released. Other physics is another rule set, with a version of its own.
TEST(Golden, ClassicIsPhysics1WhateverTrafficTheTrackHas) {
  ASSERT_EQ(sim::physics_version(sim::RuleSet::kClassic), 1);
  EXPECT_EQ(core::hex(golden_race(sim::RuleSet::kClassic, support::funfair())), "c48a1577cc7d4cc9");
  EXPECT_EQ(core::hex(golden_race(sim::RuleSet::kClassic, support::funfair_with_traffic())), "c48a1577cc7d4cc9");
}

TEST(Golden, RushIsPhysics2) {
  ASSERT_EQ(sim::physics_version(sim::RuleSet::kRush), 2);
  EXPECT_EQ(core::hex(golden_race(sim::RuleSet::kRush, support::funfair_with_traffic())), "3188753247ef7579");
}

}  // namespace
