// The pixels whose centres lie in a shape, a row at a time. This is part of the stored format, and must never change.
#pragma once

#include <array>

#include "editor/draft.hpp"

namespace editor {

struct Disc {
  Vec2 centre;
  float radius = 0;
};

// Convex. Two corners may be the same.
using Quad = std::array<Vec2, 4>;

inline Box box_round(Disc disc) {
  const auto [x, y] = disc.centre;
  return {level::whole(x - disc.radius), level::whole(y - disc.radius), level::whole(x + disc.radius) + 1,
          level::whole(y + disc.radius) + 1};
}

inline Box box_round(const Quad& quad) {
  Box box;
  for (const Vec2 corner : quad) box = joined(box, box_round(Disc{corner}));
  return box;
}

// How far some shapes reach along one row.
class Span {
 public:
  explicit Span(int y) : y_(y), middle_(y + 0.5F) {}

  void add(Disc disc) {
    const float squared = core::square(disc.radius) - core::square(middle_ - disc.centre.y);
    if (squared < 0) return;
    reach(disc.centre.x - std::sqrt(squared));
    reach(disc.centre.x + std::sqrt(squared));
  }

  void add(const Quad& quad) {
    Vec2 from = quad.back();
    for (const Vec2 to : quad) {
      if ((from.y < middle_) != (to.y < middle_)) reach(core::lerp(from.x, to.x, (middle_ - from.y) / (to.y - from.y)));
      from = to;
    }
  }

  template <typename Visit>
  void visit(Box clip, Visit& visit) const {
    if (left_ > right_) return;
    const int from = std::max(clip.left, core::nearest_int(left_));
    const int to = std::min(clip.right, core::nearest_int(right_));
    if (from < to) visit(level::Run{y_, from, to});
  }

 private:
  void reach(float x) {
    left_ = std::min(left_, x);
    right_ = std::max(right_, x);
  }

  int y_;
  float middle_;
  float left_ = 1e30F;
  float right_ = -1e30F;
};

template <typename Visit>
void for_each_run(const Quad& quad, Box clip, Visit visit) {
  const Box box = shared(box_round(quad), clip);
  for (int y = box.top; y < box.bottom; ++y) {
    Span span(y);
    span.add(quad);
    span.visit(box, visit);
  }
}

// Both discs, and the band between them.
template <typename Visit>
void for_each_run(Disc a, Disc b, Box clip, Visit visit) {
  const Box box = shared(joined(box_round(a), box_round(b)), clip);
  const Vec2 side = right_of(normalized(b.centre - a.centre));
  const Quad band = {a.centre + side * a.radius, b.centre + side * b.radius, b.centre - side * b.radius,
                     a.centre - side * a.radius};
  for (int y = box.top; y < box.bottom; ++y) {
    Span span(y);
    span.add(a);
    span.add(b);
    span.add(band);
    span.visit(box, visit);
  }
}

}  // namespace editor
