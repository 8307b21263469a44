// Released runs stay verified only while these hold. Never change a value here that has been released.
#include "sim/hashes.hpp"

#include <gtest/gtest.h>

#include <map>

#include "core/hash.hpp"
#include "sim/tuning_keys.hpp"
#include "support/funfair.hpp"

namespace sim {
namespace {

TEST(Hashes, OfTheShippedTracksUnderClassicAndRushArePinned) {
  const std::map<std::string, std::pair<std::string, std::string>> pinned = {
//PINS
  };
  EXPECT_EQ(pinned.size(), support::shipped_level_ids().size());
  for (const auto& [id, hashes] : pinned) {
    const support::TrackPtr track = support::shipped_track(id);
    EXPECT_EQ(core::hex(hash_track(*track, RuleSet::kClassic)), hashes.first) << id;
    EXPECT_EQ(core::hex(hash_track(*track, RuleSet::kRush)), hashes.second) << id;
  }
}

TEST(Hashes, AnAddedKeyEntersOnlyOnceItIsChanged) {
  const RaceSetup released = {support::funfair(), {{}}};
  EXPECT_EQ(core::hex(hash_tuning(released)), "a2612db7855bd707");
  RaceSetup setup = released;
  const std::vector<core::Binding> added = bind_added_keys(setup.tuning);
  ASSERT_FALSE(added.empty());
  for (const core::Binding& key : added) {
    *key.field += 1;
    EXPECT_NE(hash_tuning(setup), hash_tuning(released));
    setup.tuning = released.tuning;
  }
}

TEST(Hashes, RushsKeysAndTrafficEnterOnlyUnderRush) {
  for (const RuleSet rules : kRuleSets) {
    const bool classic = rules == RuleSet::kClassic;
    EXPECT_EQ(hash_track(*support::funfair_with_traffic(), rules) == support::funfair()->hash, classic);
    EXPECT_EQ(hash_track(*support::funfair(), rules), support::funfair()->hash);
    RaceSetup setup = {support::funfair(), {{default_cart(rules)}}, 0, default_tuning(rules)};
    const uint64_t before = hash_tuning(setup);
    setup.tuning.bags.life_s += 1;
    EXPECT_EQ(hash_tuning(setup) == before, classic);
  }
}

}  // namespace
}  // namespace sim
