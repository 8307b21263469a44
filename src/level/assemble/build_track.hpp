// A surveyed road gets its scale, walls, route, features and grid.
#pragma once

#include "level/choose/surveyed.hpp"
#include "level/level.hpp"

namespace level {

// The road must have a lane, and `ini` the options that override it. Appends to `problems`, which say why if there is
// no track.
std::shared_ptr<const track::Track> build_track(const Picture& picture, const SurveyedRoad& road, const LevelIni& ini,
                                                const Options& options, std::vector<Problem>& problems);

}  // namespace level
