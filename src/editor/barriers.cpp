#include "editor/barriers.hpp"

#include <bitset>

namespace editor {
namespace {

// Points across the road, from its left edge to its right.
constexpr int kLanes = 41;
using Lanes = std::bitset<kLanes>;
// Less than the wall that is left between two stretches.
constexpr float kBeyondEdgeM = 1;

// About one for each pixel from that station to the next.
int steps_after(const Road& road, int station) {
  return 1 + level::whole(distance(road.station(station).at, road.station(station + 1).at));
}

// `side` is -1 at the left edge and 1 at the right.
Vec2 point_on(const Road& road, int station, float share, float side) {
  const auto beside = [&](int i) {
    return road.station(i).at + right_of(road.direction(i)) * (side * road.station(i).radius_px);
  };
  return lerp(beside(station), beside(station + 1), share);
}

Lanes open_lanes(const Road& road, const Canvas& canvas, int station, float share) {
  const Vec2 left = point_on(road, station, share, -1);
  const Vec2 right = point_on(road, station, share, 1);
  Lanes open;
  for (int lane = 0; lane < kLanes; ++lane)
    open[lane] = is_drivable(canvas.ground(lerp(left, right, (lane + 0.5F) / kLanes)));
  return open;
}

// The open lanes that can be reached from those that were, straight on and then sideways.
Lanes reached_from(Lanes before, Lanes open) {
  Lanes reached = before & open;
  for (Lanes was; reached != was;) {
    was = reached;
    reached = (was | was << 1 | was >> 1) & open;
  }
  return reached;
}

bool has_turning(const Road& road, const Canvas& canvas, int station, float metres_per_pixel) {
  const float side = 1 + kBeyondEdgeM / metres_per_pixel / road.station(station).radius_px;
  return is_paved(canvas.ground(point_on(road, station, 0, side))) ||
         is_paved(canvas.ground(point_on(road, station, 0, -side)));
}

}  // namespace

bool is_obstructed(const Road& road, const Canvas& canvas) {
  for (int i = 0; i < road.steps(); ++i) {
    const int steps = steps_after(road, i);
    for (int step = 0; step < steps; ++step) {
      const Vec2 point = lerp(road.station(i).at, road.station(i + 1).at, static_cast<float>(step) / steps);
      if (!is_drivable(canvas.ground(point))) return true;
    }
  }
  return false;
}

std::vector<int> barriers_on(const Road& road, const Canvas& canvas) {
  std::vector<int> barriers;
  if (!is_obstructed(road, canvas)) return barriers;
  // A closed road is entered a little early, for a slanting wall that lies across its first station.
  const int run_up = road.closed ? std::min(road.count(), 20) : 0;
  Lanes reached = ~Lanes();
  for (int i = -run_up; i < road.steps(); ++i) {
    const int steps = steps_after(road, i);
    for (int step = 0; step < steps; ++step) {
      reached = reached_from(reached, open_lanes(road, canvas, i, static_cast<float>(step) / steps));
      if (reached.any()) continue;
      if (i >= 0 && (barriers.empty() || barriers.back() != i)) barriers.push_back(i);
      reached.set();
    }
  }
  return barriers;
}

std::vector<bool> dead_ends_of(const Road& lap, const Canvas& canvas, float metres_per_pixel) {
  std::vector<bool> dead(lap.count());
  for (const int barrier : barriers_on(lap, canvas)) {
    dead[barrier] = true;
    for (const int way : {-1, 1}) {
      for (int i = core::wrap(barrier + way, lap.count()); !dead[i] && !has_turning(lap, canvas, i, metres_per_pixel);
           i = core::wrap(i + way, lap.count())) {
        dead[i] = true;
      }
    }
  }
  return dead;
}

}  // namespace editor
