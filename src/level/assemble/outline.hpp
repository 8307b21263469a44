// The edge of the road, from stair-stepped pixels to smooth outlines. Each stretch is smoothed as widely as it can be
// without leaving the pixels that it was traced from, so straights and curves lose their steps and corners stay. Where
// a wall or the road is a pixel or two thin, the outline keeps every pixel's centre on its own side.
#pragma once

#include <vector>

#include "level/region.hpp"
#include "track/walls.hpp"

namespace level {

// In pixels, with the road on the right. Pixels of wall that touch at a corner are one wall. No segment is much longer
// than `longest_px`.
std::vector<track::Outline> trace_outlines(const Region& road, float longest_px);

}  // namespace level
