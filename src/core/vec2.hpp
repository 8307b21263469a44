// Plane vectors. x runs right and y runs down, as in a picture, so a positive angle turns clockwise on screen: to a
// driver's right.
#pragma once

#include "core/math.hpp"

namespace core {

struct Vec2 {
  float x = 0;
  float y = 0;

  friend constexpr bool operator==(Vec2, Vec2) = default;
};

struct Pose {
  Vec2 position;
  float heading = 0;
};

constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
constexpr Vec2 operator-(Vec2 a) { return {-a.x, -a.y}; }
constexpr Vec2 operator*(Vec2 a, float k) { return {a.x * k, a.y * k}; }
constexpr Vec2 operator/(Vec2 a, float k) { return {a.x / k, a.y / k}; }
constexpr Vec2& operator+=(Vec2& a, Vec2 b) { return a = a + b; }
constexpr Vec2& operator-=(Vec2& a, Vec2 b) { return a = a - b; }
constexpr Vec2& operator*=(Vec2& a, float k) { return a = a * k; }

constexpr float dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
// Positive when b points to the right of a.
constexpr float cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }
constexpr Vec2 right_of(Vec2 a) { return {-a.y, a.x}; }
constexpr Vec2 lerp(Vec2 from, Vec2 to, float t) { return from + (to - from) * t; }
constexpr float length_squared(Vec2 a) { return dot(a, a); }
inline float length(Vec2 a) { return std::sqrt(dot(a, a)); }
inline float distance(Vec2 a, Vec2 b) { return length(b - a); }

inline Vec2 normalized(Vec2 a, Vec2 if_zero = {1, 0}) {
  const float size = length(a);
  return size > 1e-12F ? a / size : if_zero;
}

inline Vec2 direction(float angle) { return {cos(angle), sin(angle)}; }
inline float angle_of(Vec2 a) { return atan2(a.y, a.x); }
// The turn from a to b, in [-pi, pi].
inline float angle_between(Vec2 a, Vec2 b) { return atan2(cross(a, b), dot(a, b)); }

// `local` (x ahead, y to the right) as seen from a frame whose unit x axis is `ahead`.
constexpr Vec2 rotated(Vec2 local, Vec2 ahead) { return ahead * local.x + right_of(ahead) * local.y; }

// How far from a to b, 0 to 1, the point of that segment nearest to p lies.
constexpr float nearest_fraction(Vec2 p, Vec2 a, Vec2 b) {
  const float size = length_squared(b - a);
  return size > 0 ? std::clamp(dot(p - a, b - a) / size, 0.0F, 1.0F) : 0;
}

// A point of the cubic curve from `from` to `to` with those two handles.
constexpr Vec2 bezier(Vec2 from, Vec2 near, Vec2 far, Vec2 to, float t) {
  const Vec2 middle = lerp(near, far, t);
  return lerp(lerp(lerp(from, near, t), middle, t), lerp(middle, lerp(far, to, t), t), t);
}

// Of the circle through three points, in 1/m: positive for a right-hand bend.
inline float curvature(Vec2 a, Vec2 b, Vec2 c) {
  const float sides = length_squared(b - a) * length_squared(c - b) * length_squared(c - a);
  return sides > 0 ? 2 * cross(b - a, c - b) / std::sqrt(sides) : 0;
}

}  // namespace core
