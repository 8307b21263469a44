// The lanes that a bot chooses between: offsets to the right of its line, each with a cost.
#pragma once

#include <algorithm>
#include <array>

#include "ai/line.hpp"

namespace ai {

constexpr int kLanesEachSide = 12;
using LaneCosts = std::array<float, 2 * kLanesEachSide + 1>;

constexpr float lane_at(size_t place) {
  constexpr float kLaneStepM = 0.6F;
  return (static_cast<int>(place) - kLanesEachSide) * kLaneStepM;
}

inline float within_road(float offset_m, const LinePoint& point) {
  return std::clamp(offset_m, -point.left_m, point.right_m);
}

}  // namespace ai
