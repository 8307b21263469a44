// The road proper, where a picture also has grass or gravel. The lap, its width and so the scale come from the paved
// part alone, and rough ground is added only where the lap or one of the author's forks has to cross it.
#pragma once

#include <optional>

#include "level/lap/survey.hpp"

namespace level {

struct Lane {
  Survey survey;
  std::optional<Region> region;  // what was surveyed, unless that is all of the road
};

// `rough` is part of `road`. None if no part of the road is long enough.
std::optional<Lane> find_lane(const Region& road, const Region& rough, const LapHints& hints,
                              std::optional<core::Vec2> ahead);

// The pixels within about `radius_px` of a line whose points are no further apart than that.
Region band_along(const Line& line, int radius_px);

}  // namespace level
