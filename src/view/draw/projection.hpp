// Rectangles of ground, in metres, and how one becomes the pixels of a view.
#pragma once

#include <algorithm>

#include "core/vec2.hpp"

namespace view {

struct Box {
  core::Vec2 low = {1e30F, 1e30F};
  core::Vec2 high = {-1e30F, -1e30F};

  static Box round(core::Vec2 centre, float reach_m) {
    return {centre - core::Vec2{reach_m, reach_m}, centre + core::Vec2{reach_m, reach_m}};
  }
  void include(core::Vec2 point) {
    low = {std::min(low.x, point.x), std::min(low.y, point.y)};
    high = {std::max(high.x, point.x), std::max(high.y, point.y)};
  }
  Box grown(float margin_m) const {
    return {low - core::Vec2{margin_m, margin_m}, high + core::Vec2{margin_m, margin_m}};
  }
  bool holds(const Box& other) const {
    return low.x <= other.low.x && other.high.x <= high.x && low.y <= other.low.y && other.high.y <= high.y;
  }
  bool meets(const Box& other) const {
    return low.x <= other.high.x && other.low.x <= high.x && low.y <= other.high.y && other.low.y <= high.y;
  }
};

// Where a thing's own axes lie in the world. Axes of unit length draw it at its true size.
struct Placement {
  core::Vec2 origin;
  core::Vec2 ahead = {1, 0};
  core::Vec2 right = {0, 1};

  Placement moved(core::Vec2 local) const { return {origin + ahead * local.x + right * local.y, ahead, right}; }
  Placement scaled(float along, float across) const { return {origin, ahead * along, right * across}; }
  Placement turned(float angle) const {
    const core::Vec2 turn = core::direction(angle);
    return {origin, ahead * turn.x + right * turn.y, right * turn.x - ahead * turn.y};
  }
};

// What one view shows at one instant.
struct Projection {
  Box world;  // round all that it shows
  float pixels_per_metre = 1;
  core::Vec2 size_m = world.high - world.low;  // along the view's own edges
  core::Vec2 corner = world.low;               // the ground at its top left
  core::Vec2 right = {1, 0};                   // the way over the ground that its rows run

  core::Vec2 down() const { return right_of(right); }
  // A step over the ground, along the view's edges.
  core::Vec2 turned(core::Vec2 step) const { return {dot(step, right), cross(right, step)}; }
  core::Vec2 to_screen(core::Vec2 point) const { return turned(point - corner) * pixels_per_metre; }
  bool shows(const Box& box) const;
};

}  // namespace view
