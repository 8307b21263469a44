#include <gtest/gtest.h>

#include "core/hash.hpp"
#include "support/funfair.hpp"

namespace {

// Every cart, half on random keys and half lapping, on a track with one of everything.
uint64_t golden_race() {
  std::vector<sim::Entrant> entrants;
  for (const sim::NamedCart& cart : sim::shipped_carts()) entrants.push_back({cart.spec});
  sim::Race race = support::race_of(support::funfair(), entrants);
  support::Monkey monkey(entrants.size(), 1);
  for (int frame = 0; frame < 120 * sim::kFramesPerSecond; ++frame) {
    std::vector<sim::Keys> keys = monkey.next();
    const int first = frame / 600 % 2;
    for (size_t cart = first; cart < keys.size(); cart += 2)
      keys[cart] = support::keys_along_route(race, cart, 1, 20) | sim::kBoost;
    race.step(keys);
  }
  return race.hash();
}

// One line for each version. Never change a line that has been released: add one, and raise sim::kPhysicsVersion.
const std::vector<std::string> kHashByVersion = {
    "c48a1577cc7d4cc9",
};

TEST(Golden, ThePhysicsHasNotChangedWithoutANewVersionNumber) {
  ASSERT_EQ(kHashByVersion.size(), static_cast<size_t>(sim::kPhysicsVersion));
  EXPECT_EQ(core::hex(golden_race()), kHashByVersion.back());
}

}  // namespace
