// What a picture shows, in pixels, before anything is known of scale or route.
#pragma once

#include <optional>
#include <vector>

#include "level/problem.hpp"
#include "level/region.hpp"
#include "track/features.hpp"

namespace level {

// The first reader is 1.0.0's, which is kept for the replays that were recorded on what it read. It knows only colours,
// and neither pit lanes nor grass without a wall.
enum class Reader { kFirst, kLatest };

// All the pixels of one surface, or of one wall material.
template <typename Kind>
struct Coat {
  Kind kind;
  Region region;
};

struct Reading {
  Region road;                          // connected; empty if none was found, and then `problems` says why
  std::vector<core::Vec2> start_lines;  // the middle of each painted line that could be the start
  std::optional<core::Vec2> direction_mark;
  bool is_palette = false;  // so the marks are meant, not guessed
  std::vector<Problem> problems;

  // The rest is only found in the palette.
  std::vector<Coat<track::Surface>> surfaces;
  std::vector<Coat<track::Material>> materials;
  Region low_walls;  // those that a cart could fly over
  Region beyond;     // ground that low walls cut off from the road

  Region ground() const { return road | beyond; }
  Region painted(track::Surface surface) const {
    for (const auto& coat : surfaces) {
      if (coat.kind == surface) return coat.region;
    }
    return {};
  }
  Region rough() const { return painted(track::Surface::kGrass) | painted(track::Surface::kGravel); }
};

// A sign that a lap is not the one that was meant, and where.
struct Doubt {
  enum Kind { kOddShape, kHugsBorder, kCrossesWall, kFaint, kRoadUnused, kRival, kFarFromStart };
  Kind kind;
  core::Vec2 at;
};

// A point that the author says is on the road.
struct RoadHint {
  core::Vec2 pixel;
  // A start may be a slip of the hand, and is questioned if the road is plainly elsewhere. A click is obeyed.
  bool is_start = false;
};

}  // namespace level
