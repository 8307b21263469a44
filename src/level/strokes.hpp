// Paint that cuts right across a road: start lines, chequers, checkpoint strokes. It is told from a wall by the shape
// of the road, which comes up to it end on and carries on beyond it just as wide.
#pragma once

#include <vector>

#include "level/region.hpp"

namespace level {

// The pixels, anywhere in the picture, whose colours are those found beside a road.
struct Roadside {
  Region ground;  // of the land further out
  Region lining;  // of its very edge: outlines, kerbs and edge lines, or else the ground again
};

struct Crossings {
  Region road;  // the pieces that were reached, and the paint between them
  // The middles of the lines that had the ground's own colour, and so may have been meant as gaps.
  std::vector<core::Vec2> doubtful;
};

// Follows the road from parts[first] across any paint to the other `parts`, which all have the road's colour.
// `colour` has every pixel of that colour.
Crossings cross_strokes(const std::vector<Region>& parts, int first, const Region& colour, const Roadside& roadside,
                        float width_px);

}  // namespace level
