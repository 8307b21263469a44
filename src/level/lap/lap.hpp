// Which way round the network the lap goes. It is the closed trail that obeys the author's hints, covers the most
// road and turns least at junctions, which takes it straight over crossings and past the mouths of links.
#pragma once

#include <optional>
#include <vector>

#include "level/lap/network.hpp"

namespace level {

struct LapHints {
  std::optional<core::Vec2> start;
  std::vector<core::Vec2> waypoints;  // in driving order
  std::vector<core::Vec2> forks;      // on roads that are not the lap
};

// A road that leaves the lap and rejoins it.
struct SideRoad {
  Line line;
  float least_room = 0;
  bool declared = false;
  bool jumps = false;  // it goes over a low wall
};

struct Lap {
  Line line;  // closed: the last point joins the first. Its direction and first point mean nothing yet.
  std::vector<SideRoad> side_roads;
};

// A loop shorter than this many road widths only goes round an island.
constexpr float kIslandLoopWidths = 7;

// None if the network has no loop.
std::optional<Lap> choose_lap(const Network& network, const RoadGrid& grid, float width_px, const LapHints& hints);

}  // namespace level
