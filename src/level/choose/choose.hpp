// Which reading of a picture in its author's own colours is raced. The road that its colours give comes first, and is
// kept whenever it looks plain or the picture's edges bear it out, so that such a track keeps its hash. Otherwise the
// best ribbon takes its place. Whichever is chosen, doubt about it is among its problems.
#pragma once

#include <functional>

#include "level/choose/surveyed.hpp"
#include "level/picture.hpp"

namespace level {

// With this many route points, the road is found along them.
constexpr size_t kLeastTracePoints = 5;

struct Choice {
  SurveyedRoad road;
  // Other laps that the picture could mean, best first, each as route points that would trace it.
  std::vector<Line> other_laps;
};

// For a road in the palette, which is never in doubt: trace points that lie near its lap are moved onto it.
SurveyedRoad with_rough_points_moved(SurveyedRoad road, const LevelIni& ini);

// `progress` is told the share of a search that is done.
Choice choose_road(const Picture& picture, SurveyedRoad by_colours, const LevelIni& ini,
                   const std::optional<RoadHint>& hint, const std::function<void(float)>& progress);

}  // namespace level
