// Seeded laps of several families, for pictures that test the level reader. Everything is in pixels.
#pragma once

#include "core/random.hpp"
#include "support/painting.hpp"

namespace support {

enum class Shape { kWinding, kFingers, kOval, kEight, kCorners, kKidney, kClover, kDogBone, kCount };

struct DrawnLoop {
  Curve line;      // kLoopPoints of them, evenly spaced
  float room = 0;  // the least distance between two legs that do not cross
};

// It keeps `margin` from the edges of a picture of that size.
DrawnLoop random_loop(core::Random& random, Shape shape, core::Vec2 size, float margin);

}  // namespace support
