#include "sim/hashes.hpp"

#include "core/hash.hpp"
#include "sim/tuning_keys.hpp"

namespace sim {

uint64_t hash_tuning(const RaceSetup& setup) {
  Tuning tuning = setup.tuning;
  Tuning shipped = default_tuning(tuning.rule_set);
  const std::vector<core::Binding> added = bind_added_keys(tuning);
  const std::vector<core::Binding> added_as_shipped = bind_added_keys(shipped);
  core::Hasher hasher;
  const auto add_all = [&](const std::vector<core::Binding>& bindings) {
    for (const core::Binding& binding : bindings) hasher.add(*binding.field);
  };
  for (const Entrant& entrant : setup.entrants) {
    CartSpec cart = entrant.spec;
    add_all(bind_first_cart_keys(cart));
    add_all(bind_first_keys(tuning));
    if (tuning.rush()) add_all(bind_rack_keys(cart));
  }
  if (tuning.rush()) add_all(bind_rush_keys(tuning));
  for (size_t i = 0; i < added.size(); ++i) {
    if (*added[i].field != *added_as_shipped[i].field) hasher.add(static_cast<uint32_t>(i), *added[i].field);
  }
  return hasher.value();
}

uint64_t hash_track(const track::Track& track, RuleSet rules) {
  if (rules == RuleSet::kClassic || track.features.traffic.empty()) return track.hash;
  core::Hasher hasher;
  hasher.add(static_cast<uint32_t>(track.hash), static_cast<uint32_t>(track.hash >> 32));
  for (const track::Traffic& traffic : track.features.traffic) {
    hasher.add(static_cast<int32_t>(traffic.kind), traffic.deck, traffic.speed_mps, traffic.every_s, traffic.after_s);
    hasher.add(static_cast<uint32_t>(traffic.path.size()));
    for (const core::Vec2 point : traffic.path) hasher.add(point);
  }
  return hasher.value();
}

}  // namespace sim
