// A cart by itself, for a garage or a podium.
#pragma once

#include "ai/persona.hpp"
#include "level/picture.hpp"
#include "sim/tuning.hpp"

namespace view {

// Facing right with a full rack, on nothing, and premultiplied. It is 4 by 3, and every cart has the same scale.
level::Picture portrait_of(const sim::CartSpec& spec, const ai::Persona& livery, int width_px);

}  // namespace view
