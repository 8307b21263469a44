#include "view/draw/projection.hpp"

#include <cmath>

namespace view {

using core::Vec2;

bool Projection::shows(const Box& box) const {
  if (!world.meets(box)) return false;
  const Vec2 half = (box.high - box.low) / 2;
  const Vec2 off_centre = turned(box.low + half - corner) - size_m / 2;
  const Vec2 slant = {std::fabs(right.x), std::fabs(right.y)};
  return std::fabs(off_centre.x) <= size_m.x / 2 + dot(half, slant) &&
         std::fabs(off_centre.y) <= size_m.y / 2 + dot(half, {slant.y, slant.x});
}

}  // namespace view
