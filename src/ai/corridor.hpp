// The freedom that a closed path has: each of its points may slide sideways between two limits.
#pragma once

#include <vector>

#include "ai/terrain.hpp"

namespace ai {

struct Slider {
  core::Vec2 origin;
  core::Vec2 right;  // unit
  // Limits of the offset to the right, low_m < high_m. They need not include 0.
  float low_m = 0;
  float high_m = 0;
};

using Corridor = std::vector<Slider>;

// Which ground a slider may move onto.
enum class Ground {
  kAny,
  kNoWorse,          // than where it is: a point on a boost strip stays on it
  kNoWorseThanRoad,  // or than where it is
};

// Round a path of evenly spaced points: `clearance_m` from the walls, and at most `reach_m` from the path. Where the
// road is too narrow for that clearance, the limits close in on its middle.
Corridor corridor_round(const std::vector<core::Vec2>& path, const Terrain& terrain, float clearance_m, float reach_m,
                        Ground ground);

// A rough path that goes round slow and slippery ground and, with `seek`, over boost strips and helpful belts. It
// decides which side of each patch the racing line takes.
std::vector<core::Vec2> path_over_best_ground(const std::vector<core::Vec2>& path, const Terrain& terrain,
                                              float clearance_m, bool seek);

}  // namespace ai
