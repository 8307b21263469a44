// Seeded random numbers (SplitMix64) that are the same on every platform, unlike the standard distributions.
// Draw at most one number per expression: the order in which arguments are evaluated differs between compilers.
#pragma once

#include <cstdint>

namespace core {

class Random {
 public:
  // Generators with one seed and different streams are unrelated.
  explicit Random(uint64_t seed, uint64_t stream = 0) : state_(mix(mix(seed) + stream)) {}

  uint64_t next() { return mix(state_ += 0x9E3779B97F4A7C15ULL); }
  // In [0, 1).
  float unit() { return static_cast<float>(next() >> 40) / 16777216.0F; }
  float between(float low, float high) { return low + (high - low) * unit(); }
  // In [0, count).
  int below(int count) { return static_cast<int>(next() % static_cast<uint64_t>(count)); }
  bool chance(float probability) { return unit() < probability; }

 private:
  static uint64_t mix(uint64_t z) {
    z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9ULL;
    z = (z ^ (z >> 27)) * 0x94D049BB133111EBULL;
    return z ^ (z >> 31);
  }

  uint64_t state_;
};

}  // namespace core
