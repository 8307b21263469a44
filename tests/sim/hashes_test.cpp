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
      {"black-run", {"7ad743d15b235c8d", "51c1d5d2a660662f"}},
      {"cargo-bend", {"c74d3afed7d25b61", "4ece879667b84922"}},
      {"carousel", {"4d6f68b9d87c8b68", "1c44a7c999b4522e"}},
      {"cloverleaf", {"51b1882e34f93f1b", "05ba7891f86fdf54"}},
      {"container-stack", {"f25549a384f5031a", "239691688713ff4b"}},
      {"crossed-runways", {"7b36f4c0b4d8b8a9", "0608f272ba7c2326"}},
      {"de-icing-pad", {"80ff5ee7e26d0c67", "cd46aa2daa65fcb0"}},
      {"gate-maze", {"f5e282de4bc0f3dd", "afa3c00fb3133a70"}},
      {"holding-pattern", {"381a62338319c260", "d7ffa80c2c549fd5"}},
      {"jumbo", {"dda104cf8a227aa4", "bc10cd942d5e43fa"}},
      {"last-call", {"155d3975b8beb7a4", "4b0af595718a003a"}},
      {"leaky-bowser", {"c5f492d46cd9e56a", "17e3b57a55aee352"}},
      {"loading-docks", {"a79a97601901e4f8", "4a3103d4aa82416c"}},
      {"moving-walkways", {"51468e610fa2498c", "caaa9c882be89ed1"}},
      {"nothing-to-declare", {"f9de424708d5ace3", "ce4210aa6dc72df4"}},
      {"snowplough", {"5de68ffec81551b3", "564553f7065a1233"}},
      {"take-off-run", {"b5a7d698c290f2f8", "56b4c120ac872ed7"}},
      {"taxiway", {"bff4c40614f11908", "34020344dcd5a9e2"}},
      {"thin-ice", {"8dec414dc882eb5b", "49863bdd6a2f8b41"}},
      {"under-the-wings", {"cbf4e932f650928d", "d94b48d1f4335eca"}},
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
