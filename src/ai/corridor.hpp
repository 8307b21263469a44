// The freedom that a closed path has: each of its points may slide sideways between two limits.
#pragma once

#include <vector>

#include "track/walls.hpp"

namespace ai {

struct Slider {
  core::Vec2 origin;
  core::Vec2 right;  // unit
  // Limits of the offset to the right, low_m < high_m. They need not include 0.
  float low_m = 0;
  float high_m = 0;
};

using Corridor = std::vector<Slider>;

// Round a path of evenly spaced points: `clearance_m` from the walls, and at most `reach_m` from the path. Where the
// road is too narrow for that clearance, the limits close in on its middle.
Corridor corridor_round(const std::vector<core::Vec2>& path, const track::Walls& walls, float clearance_m,
                        float reach_m);

}  // namespace ai
