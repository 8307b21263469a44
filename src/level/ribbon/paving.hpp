// A ribbon becomes a road in the picture's own pixels, with wall kept between legs that run close.
#pragma once

#include "level/ribbon/proposal.hpp"
#include "level/road/reading.hpp"

namespace level {

// Whether it is a single line, which stands for the middle of a road.
bool is_thin_line(const Proposal& proposal);
// As wide as gives a lap of ordinary length, or as its legs leave room for.
Ribbon widened(Ribbon line);
// A smooth line of no width through rough points.
Ribbon line_through(const std::vector<core::Vec2>& points);

Region pave(const Ribbon& ribbon, float cell_px, Box picture);

}  // namespace level
