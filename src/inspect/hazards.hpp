// Hazards that a cart cannot avoid after a reset. Under Classic rules a reset puts it anywhere on the middle of the
// road, whatever lies there.
#pragma once

#include <vector>

#include "track/track.hpp"

namespace inspect {

// The place of each banana skin or gum that a cart which has been reset may stand on or drive straight into, in world
// metres.
std::vector<core::Vec2> find_reset_hazards(const track::Track& track);

}  // namespace inspect
