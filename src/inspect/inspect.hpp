// The problems that show only when a track is raced: wedges that trap carts, hazards where carts are reset, traffic
// that blocks the road, cuts over open ground, and spots where bots crash. The same track gives the same problems on
// every platform.
#pragma once

#include <memory>
#include <vector>

#include "ai/line.hpp"
#include "level/level.hpp"

namespace inspect {

// Races six hard bots for two laps, with `lines` if they are already planned. An unclosed track is not raced.
std::vector<level::Problem> inspect_track(const std::shared_ptr<const track::Track>& track,
                                          std::shared_ptr<const ai::Lines> lines = {},
                                          const level::Progress& progress = {});

}  // namespace inspect
