// What a picture shows, in pixels, before anything is known of scale or route.
#pragma once

#include <optional>
#include <vector>

#include "level/problem.hpp"
#include "level/region.hpp"

namespace level {

struct Reading {
  Region road;                          // connected; empty if none was found, and then `problems` says why
  std::vector<core::Vec2> start_lines;  // the middle of each painted line that could be the start
  std::optional<core::Vec2> direction_mark;
  bool is_palette = false;  // so the marks are meant, not guessed
  std::vector<Problem> problems;
};

// A point that the author says is on the road.
struct RoadHint {
  core::Vec2 pixel;
  // A start may be a slip of the hand, and is questioned if the road is plainly elsewhere. A click is obeyed.
  bool is_start = false;
};

}  // namespace level
