// What level.ini puts on a track: items, props, landmarks, and the directions of belts.
#pragma once

#include <vector>

#include "level/level_ini.hpp"
#include "track/track.hpp"

namespace level {

// The track has its decks, route, patches and flyovers. What has no place on it is left out, with a problem.
void add_things(track::Track& track, const LevelIni& ini, std::vector<Problem>& problems);
void add_traffic(track::Track& track, const LevelIni& ini, bool reverse, std::vector<Problem>& problems);

}  // namespace level
