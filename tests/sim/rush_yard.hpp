// The yard, under Rush rules.
#pragma once

#include <algorithm>

#include "sim/yard.hpp"

namespace yard {

inline const sim::Tuning& rush_tuning() { return sim::default_tuning(sim::RuleSet::kRush); }

inline sim::Entrant rush_cart(core::Vec2 position, float heading_deg, float speed_mps = 0) {
  sim::Entrant entrant = support::cart_at(position, heading_deg, speed_mps);
  entrant.spec = sim::default_cart(sim::RuleSet::kRush);
  return entrant;
}

// Holds the keys, and counts the events of that kind meanwhile.
inline int count_events(sim::Race& race, const std::vector<sim::Keys>& keys, int frames, sim::EventKind kind) {
  int count = 0;
  for (int frame = 0; frame < frames; ++frame) {
    race.step(keys);
    count += static_cast<int>(std::ranges::count(race.events(), kind, &sim::Event::kind));
  }
  return count;
}

}  // namespace yard
