// Scalar maths that gives the same bits on every platform. The C library's transcendentals do not, so nothing that
// affects a race may call them (sqrt, floor and fabs are exact, and fine). Angles are radians.
#pragma once

#include <algorithm>
#include <cmath>

namespace core {

constexpr float kPi = 3.14159265358979323846F;
constexpr float kTau = 2 * kPi;

float sin(float angle);
float cos(float angle);
float atan2(float y, float x);
float exp(float x);

constexpr float radians(float degrees) { return degrees * (kPi / 180); }
constexpr float degrees(float radians) { return radians * (180 / kPi); }
constexpr float square(float x) { return x * x; }
constexpr float lerp(float from, float to, float t) { return from + (to - from) * t; }
constexpr float sign(float x) { return x < 0 ? -1.0F : 1.0F; }

inline int nearest_int(float x) { return static_cast<int>(std::floor(x + 0.5F)); }

// 0 at `from`, 1 at `to`, and level beyond both.
constexpr float ramp(float x, float from, float to) { return std::clamp((x - from) / (to - from), 0.0F, 1.0F); }

constexpr float smoothstep(float x, float from, float to) {
  const float t = ramp(x, from, to);
  return t * t * (3 - 2 * t);
}

// Moves `value` towards `target` by at most `step`.
constexpr float approach(float value, float target, float step) {
  return value < target ? std::min(value + step, target) : std::max(value - step, target);
}

// Into [0, period).
inline float wrap(float x, float period) {
  const float wrapped = x - std::floor(x / period) * period;
  return wrapped >= 0 && wrapped < period ? wrapped : 0;
}

constexpr int wrap(int index, int count) {
  return index >= 0 && index < count ? index : (index % count + count) % count;
}

// Into [-period / 2, period / 2].
inline float wrap_signed(float x, float period) { return x - std::floor(x / period + 0.5F) * period; }
inline float wrap_angle(float angle) { return wrap_signed(angle, kTau); }

}  // namespace core
