// The road that a curve makes: all that a disc covers on its way along the curve, which can neither twist nor pinch.
// Where two stretches would merge, or a bend is tighter than the road is wide, the line gives way to leave a wall.
#pragma once

#include "editor/draft.hpp"

namespace editor {

struct Station {
  Vec2 at;
  float radius_px = 0;
  float knots = 0;  // the number of the knot before it, and the share of the way to the next
};

struct Pass {
  float along_px = 0;
  float knots = 0;
  Vec2 direction;
};

struct Crossing {
  Vec2 at;
  Pass first;
  Pass second;
};

struct Road {
  bool closed = false;
  std::vector<Station> line;        // never empty
  std::vector<float> along_px;      // of each station, and then of the end
  std::vector<Crossing> crossings;  // in the order of their first passes

  int count() const { return static_cast<int>(line.size()); }
  int steps() const { return count() - (closed ? 0 : 1); }
  float length_px() const { return along_px.back(); }
  const Station& station(int index) const {
    return line[closed ? core::wrap(index, count()) : std::clamp(index, 0, count() - 1)];
  }
  Vec2 direction(int index) const { return normalized(station(index + 1).at - station(index - 1).at); }
  // The shorter way, between two distances along it.
  float apart_px(float a, float b) const {
    const float apart = std::fabs(a - b);
    return closed ? std::min(apart, length_px() - apart) : apart;
  }
  int nearest(Vec2 point) const;
};

// The stations of the lap from one end of a side road to the other, by the shorter way.
struct Bypassed {
  int first = 0;
  int steps = 0;
};
inline Bypassed bypassed_by(const Road& side, const Road& lap) {
  const int from = lap.nearest(side.line.front().at);
  const int to = lap.nearest(side.line.back().at);
  const int steps = core::wrap(to - from, lap.count());
  return 2 * steps > lap.count() ? Bypassed{to, lap.count() - steps} : Bypassed{from, steps};
}

// One for each curve.
std::vector<Road> lay_roads(const Draft& draft);

}  // namespace editor
