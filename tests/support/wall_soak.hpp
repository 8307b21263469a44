// Six carts on random keys in a painted yard full of one-pixel walls, their ends, posts and wedges. Every tick is
// checked against the picture's own pixels, not only against the distance field that the simulation trusts.
#pragma once

#include <cstdint>

namespace support {

struct SoakResult {
  int64_t ticks = 0;
  int64_t wall_hits = 0;
  // Cart-ticks that ended with a wall under the cart, or that covered enough ground to have jumped one.
  int64_t violations = 0;
};

// `oversize_m` widens the outline that is checked, to show that the check can fail.
SoakResult soak_walls(int64_t ticks, uint64_t seed, float oversize_m = 0);

}  // namespace support
