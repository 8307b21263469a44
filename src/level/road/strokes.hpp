// Follows a road across the paint that cuts it into pieces: start lines, chequers and checkpoint strokes.
#pragma once

#include <vector>

#include "level/road/paint_crossing.hpp"

namespace level {

struct Crossings {
  Region road;  // the pieces that were reached, and the paint between them
  // The middles of the lines that had the ground's own colour, and so may have been meant as gaps.
  std::vector<core::Vec2> doubtful;
};

// Whether it goes round something much larger than an island.
bool is_loop(const Region& road, float width_px);

// Follows the road from parts[first] across any paint to the other `parts`, which all have the road's colour.
// They come largest first. `colour` has every pixel of that colour.
Crossings cross_strokes(const std::vector<Region>& parts, int first, const Region& colour, const Roadside& roadside,
                        float width_px);

}  // namespace level
