// The tuning bench's overlays. They show the race's own last frame, not the interpolated picture.
#pragma once

#include "game/match.hpp"
#include "view/draw/pen.hpp"
#include "view/moving/overlays.hpp"

namespace view {

// Into the sketch's Tier::kSolids.
void draw_overlays(Sketch& sketch, const game::Match& match, Overlays overlays, const Box& visible);

}  // namespace view
