// The shape of a road, still in pixels: the line that a lap takes or, if there is no loop, where the road ends.
#pragma once

#include <optional>
#include <vector>

#include "level/lap/lap.hpp"
#include "level/problem.hpp"

namespace level {

struct Survey {
  bool closed = false;
  // If it is not closed, the line runs from the start, or else from one end of the road, to an end.
  Lap lap;
  float usual_width_px = 0;
  float least_width_px = 0;
  core::Vec2 narrowest;
  std::vector<Problem> problems;
};

// In road widths. A road that leads nowhere for longer than this is a dead end.
constexpr float kLongestBay = 4;

// A grid that is fine enough for a road of that width.
RoadGrid grid_for(const Region& road, float width_px);
// The cells of road that a line passes.
std::vector<int> cells_of(const RoadGrid& grid, const Line& line);

// `ahead` is the way to go from the hints' start, if the author gave one. None if no part of the road is long enough.
std::optional<Survey> survey_road(const Region& road, const LapHints& hints, std::optional<core::Vec2> ahead);

}  // namespace level
