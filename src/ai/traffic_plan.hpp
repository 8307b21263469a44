// How a bot gets past the airport's traffic: it runs the timetable a little way ahead, as a driver reads the signals,
// and finds the lanes that stay clear. Only if there is none does it slow down.
#pragma once

#include <limits>

#include "ai/lanes.hpp"
#include "sim/race.hpp"

namespace ai {

struct TrafficPlan {
  LaneCosts costs = {};
  float speed_limit_mps = std::numeric_limits<float>::max();
  bool in_sight = false;
};

// For a cart that is `along_m` along its line and `offset_m` to the right of it.
TrafficPlan plan_for_traffic(const sim::Race& race, const sim::Cart& cart, const Line& line, float along_m,
                             float offset_m, float foresight_s);

}  // namespace ai
