// Where the gates and the grid stand, on a track that has its walls, route and features.
#pragma once

#include <vector>

#include "track/track.hpp"

namespace track {

// The start line, then gates about every 25 m, wherever all traffic must pass: not in a fork, crossing or junction.
// They reach to the tall walls, so that a flying cart cannot miss one.
std::vector<Gate> place_gates(const Track& track);

// A staggered grid back from the line: two abreast where the road allows, else in file. Where it can, it leaves out
// places that are on an item, a prop, or any surface but road and ice.
std::vector<core::Pose> place_grid(const Track& track);

}  // namespace track
