// The best path through a corridor, by Newton steps of an interior-point method. Each step takes linear time.
#pragma once

#include <vector>

#include "ai/corridor.hpp"
#include "sim/tuning.hpp"

namespace ai {

// What is minimised: the sum of these terms, in seconds. With `smoothness` alone the result has minimum curvature.
struct Goal {
  // Times the integral of curvature squared.
  float smoothness = 1;
  // The lap time of a cart that can do this at each slider, if any.
  std::vector<sim::CartSpec> racer;
  // Times the integral of the squared distance from `target_m`, an offset for each slider.
  float pull = 0;
  std::vector<float> target_m;
};

std::vector<core::Vec2> best_path(const Corridor& corridor, const Goal& goal, int steps);

}  // namespace ai
