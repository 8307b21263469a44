// Ways over grass or gravel that pass every gate and are quicker than the road.
#pragma once

#include <optional>

#include "track/track.hpp"

namespace inspect {

struct Cut {
  core::Vec2 position;  // where it is furthest from the lap, in world metres
  float saved_s = 0;    // in a lap, by the standard cart
};

// The route must be closed.
std::optional<Cut> find_cut(const track::Track& track);

}  // namespace inspect
