// The tuning bench's overlays. They show the race's own last frame, not the interpolated picture.
#pragma once

#include "game/contest.hpp"
#include "view/overlays.hpp"
#include "view/pen.hpp"

namespace view {

// Into the sketch's Ply::kSolids.
void draw_overlays(Sketch& sketch, const game::Contest& contest, Overlays overlays, const Box& visible);

}  // namespace view
