// What a recorded run must have in common with a race to be that race. Released values never change: whatever is added
// to the tuning or to a track enters a hash only where it is used.
#pragma once

#include <cstdint>

#include "sim/race.hpp"

namespace sim {

uint64_t hash_tuning(const RaceSetup& setup);
// The track's own hash, which leaves out traffic, unless the rules have traffic and the track has some.
uint64_t hash_track(const track::Track& track, RuleSet rules);

}  // namespace sim
