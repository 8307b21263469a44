// A road is seldom all one colour. This takes one piece of a colour and gives the whole road that it belongs to, with
// everything that was painted on it: strokes, chequers, centre lines, dashes, arrows and specks.
#pragma once

#include <vector>

#include "level/pixels/colours.hpp"

namespace level {

struct MendedRoad {
  Region road;
  float width_px = 0;
  std::vector<core::Vec2> start_lines;  // the boldest paint that goes right across
  std::vector<core::Vec2> doubtful;     // see Crossings
};

// `parts` are the large pieces of `colour`, and `layers` the whole picture.
MendedRoad mend_road(std::vector<Region> parts, int first, const Region& colour, const std::vector<Layer>& layers);

// The strip of land that runs beside a road, a little way out.
Region verge_of(const Region& road, float width_px);

}  // namespace level
