// A crossing of the lap becomes a flyover. Each of its two roads gets a thin wall along both edges, from corner to
// corner of the crossing and on its own deck only, so that neither can be turned into from the other.
#pragma once

#include <vector>

#include "level/level_ini.hpp"
#include "level/road/reading.hpp"
#include "track/track.hpp"

namespace level {

// The track has its route, gates and one deck, and has two if any flyover can be built. One that cannot is a problem.
void add_flyovers(track::Track& track, const Reading& reading, const std::vector<Placement>& wanted,
                  std::vector<Problem>& problems);

}  // namespace level
