// Corners so sharp that a cart which drives in is held by both walls and can only reverse out.
#pragma once

#include <vector>

#include "track/track.hpp"

namespace inspect {

// For each, in world metres, the place where a cart would stick.
std::vector<core::Vec2> find_wedges(const track::Track& track);

}  // namespace inspect
