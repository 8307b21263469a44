// A curve's own shape: a cubic Bezier from each knot to the next. road.hpp makes a road of it.
#pragma once

#include <array>

#include "editor/draft.hpp"

namespace editor {

struct Bezier {
  std::array<Vec2, 4> points;

  Vec2 at(float t) const;
};

int piece_count(const Curve& curve);
Bezier piece_of(const Curve& curve, int knot);
// The knot's own, or else the one that its neighbours give it.
Vec2 handle_of(const Curve& curve, int knot);

// A curve of few knots that follows the scribble. None if that is too short to say anything.
std::optional<Curve> fit_curve(const std::vector<Vec2>& scribble, bool closed, int width_halves, float width_px);

}  // namespace editor
