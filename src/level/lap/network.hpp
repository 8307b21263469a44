// The middle of the road as a graph: junctions, and the stretches between them. It has one loop for each island and
// no dead ends. Everything is in pixels.
#pragma once

#include <vector>

#include "level/lap/road_grid.hpp"

namespace level {

struct Stretch {
  int from = 0;  // junctions
  int to = 0;
  Line line;
  float length = 0;
  float least_room = 0;  // from the line to a wall
};

// A stretch and the way that it is driven.
struct Leg {
  int stretch = 0;
  bool backwards = false;
};

struct Network {
  int junctions = 0;
  std::vector<Stretch> stretches;

  int start_of(Leg leg) const { return leg.backwards ? stretches[leg.stretch].to : stretches[leg.stretch].from; }
  int end_of(Leg leg) const { return start_of({leg.stretch, !leg.backwards}); }
  Line line_of(Leg leg) const;
  Line line_of(const std::vector<Leg>& legs) const;
  // For each junction, the legs that leave it.
  std::vector<std::vector<Leg>> exits() const;
  // The stretch that passes nearest to a point. There must be one.
  int stretch_near(core::Vec2 point) const;
};

// A loop without junctions gets one, so that it is a stretch like any other.
Network trace_network(const RoadGrid& grid);

// The network of the stretches that are `kept`, less dead ends, and joined where only two meet.
Network simplified(const Network& network, std::vector<bool> kept);

// The shortest way by `usable` stretches from a junction to any that is `wanted`, if one is shorter than `limit`.
// It has no legs if `from` is wanted itself.
struct Way {
  bool found = false;
  std::vector<Leg> legs;
};
Way shortest_way(const Network& network, const std::vector<std::vector<Leg>>& exits, const std::vector<bool>& usable,
                 int from, const std::vector<bool>& wanted, float limit);

// The index of the point of `line` that is nearest to `point`.
int nearest_index(const Line& line, core::Vec2 point);

}  // namespace level
