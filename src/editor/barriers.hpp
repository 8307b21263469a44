// Where paint has shut a curve's road from wall to wall, so that carts must go round by another road, or jump.
#pragma once

#include "editor/canvas.hpp"

namespace editor {

// Whether a wall of any kind lies on the road's centre line.
bool is_obstructed(const Road& road, const Canvas& canvas);
// The stations at which a cart that keeps to the road can get no further.
std::vector<int> barriers_on(const Road& road, const Canvas& canvas);
// For each station of a closed road, whether it lies between a barrier and the nearest turning off the road.
std::vector<bool> dead_ends_of(const Road& lap, const Canvas& canvas, float metres_per_pixel);

}  // namespace editor
