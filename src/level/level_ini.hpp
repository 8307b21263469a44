// level.ini: optional overrides of what is otherwise derived from the picture. Positions are picture pixels.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/vec2.hpp"
#include "level/problem.hpp"

namespace level {

// A point of the start line and the way to go: 0 degrees points right and 90 down.
struct Start {
  core::Vec2 pixel;
  float heading_deg = 0;
};

struct LevelIni {
  std::optional<std::string> name;
  std::optional<std::string> theme;
  std::optional<int> laps;
  std::optional<float> metres_per_pixel;
  std::optional<Start> start;
  // Points that the lap passes, in driving order.
  std::vector<core::Vec2> route;
  // A point on each other road that may be taken instead of a stretch of the lap.
  std::vector<core::Vec2> forks;
};

// Appends what is wrong to `problems`.
LevelIni read_level_ini(std::string_view bytes, std::vector<Problem>& problems);

}  // namespace level
