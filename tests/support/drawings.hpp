// Seeded pictures in the styles that people draw, paint and photograph, each with its true lap.
#pragma once

#include <string>

#include "level/level.hpp"
#include "support/loop_shapes.hpp"

namespace support {

enum class Style {
  kPainted,
  kOutlines,
  kThinLine,
  kPen,
  kCrayon,
  kLanes,
  kChalk,
  kCones,
  kMap,
  kNeon,
  kDirt,
  kMarker,
  kCount
};

struct Drawing {
  std::string name;  // of its shape and style
  level::Picture picture;
  Curve lap;
  float width = 0;      // of its road, if that is more than a line
  float tolerance = 0;  // how far from that a right lap may stray
};

Drawing make_drawing(uint64_t seed, Shape shape, Style style);
// Seeds in turn go through every pair of shape and style.
Drawing make_drawing(uint64_t seed);

bool has_lap(const level::Level& level, const Drawing& drawing);
// Whether the level is refused, or warns that its road may be the wrong one.
bool has_doubt(const level::Level& level);

}  // namespace support
