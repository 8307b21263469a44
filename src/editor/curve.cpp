// This is part of the stored format, and must never change.
#include "editor/curve.hpp"

namespace editor {
namespace {

// To the knot from the one before, and from it to the one after. At an end, the one that there is serves as both.
std::pair<Vec2, Vec2> chords_at(const Curve& curve, int knot) {
  const int count = static_cast<int>(curve.knots.size());
  const auto at = [&](int index) { return curve.knots[core::wrap(index, count)].at.vec(); };
  const Vec2 in = at(knot) - at(knot - 1);
  const Vec2 out = at(knot + 1) - at(knot);
  return {curve.closed || knot > 0 ? in : out, curve.closed || knot < count - 1 ? out : in};
}

// A handle pulls on each side in proportion to that side's chord, so a short piece beside a long one makes no loop.
Vec2 pull_at(const Curve& curve, int knot, bool forwards) {
  const auto [in, out] = chords_at(curve, knot);
  const float both = length(in) + length(out);
  return both > 0 ? handle_of(curve, knot) * (2 * length(forwards ? out : in) / both) : Vec2{};
}

}  // namespace

Vec2 Bezier::at(float t) const { return bezier(points[0], points[1], points[2], points[3], t); }

int piece_count(const Curve& curve) { return static_cast<int>(curve.knots.size()) - (curve.closed ? 0 : 1); }

Vec2 handle_of(const Curve& curve, int knot) {
  if (const std::optional<Pixel>& own = curve.knots[knot].handle) return own->vec();
  const auto [in, out] = chords_at(curve, knot);
  const Vec2 way = normalized(normalized(in, {}) + normalized(out, {}), right_of(normalized(in)));
  // The length that makes a circle of evenly spread knots, but no great bulge at a sharp corner.
  const float share = 2 / (3 * (1 + std::max(0.7F, dot(way, normalized(out, way)))));
  return way * (share * (length(in) + length(out)) / 2);
}

Bezier piece_of(const Curve& curve, int knot) {
  const int next = (knot + 1) % static_cast<int>(curve.knots.size());
  const Vec2 from = curve.knots[knot].at.vec();
  const Vec2 to = curve.knots[next].at.vec();
  return {{from, from + pull_at(curve, knot, true), to - pull_at(curve, next, false), to}};
}

}  // namespace editor
