#include "editor/route_hints.hpp"

#include "editor/barriers.hpp"

namespace editor {
namespace {

constexpr float kWaypointsApartM = 25;

// Close enough that every stretch between two junctions has one, and none where it could mean either of two roads.
std::vector<Vec2> route_of(const Draft& draft, const Canvas& canvas) {
  const Road& lap = canvas.roads()[0];
  const float apart_px = std::max(std::min(kWaypointsApartM / draft.settings.metres_per_pixel, lap.length_px() / 8),
                                  lap.length_px() / 500);
  const auto is_plain = [&](const Station& station) {
    for (const Crossing& crossing : lap.crossings) {
      if (distance(crossing.at, station.at) < 3 * station.radius_px) return false;
    }
    for (size_t side = 1; side < canvas.roads().size(); ++side) {
      const Road& road = canvas.roads()[side];
      const Station& nearest = road.line[road.nearest(station.at)];
      if (distance(nearest.at, station.at) < nearest.radius_px + station.radius_px) return false;
    }
    return is_paved(canvas.ground(station.at));
  };
  const std::vector<bool> dead_ends = dead_ends_of(lap, canvas, draft.settings.metres_per_pixel);
  std::vector<Vec2> route;
  float due_px = 0;
  for (int i = 0; i < lap.count(); ++i) {
    if (lap.along_px[i] < due_px || dead_ends[i] || !is_plain(lap.line[i])) continue;
    route.push_back(rounded(lap.line[i].at).vec());
    due_px = lap.along_px[i] + apart_px;
  }
  return route;
}

// Where a side road that leaves the lap and rejoins it is furthest from it.
std::optional<Vec2> fork_of(const Road& side, const Road& lap) {
  const auto clearance = [&](const Station& station) {
    const Station& nearest = lap.line[lap.nearest(station.at)];
    return distance(nearest.at, station.at) - nearest.radius_px - station.radius_px;
  };
  if (side.closed || clearance(side.line.front()) > 0 || clearance(side.line.back()) > 0) return std::nullopt;
  std::optional<Vec2> fork;
  float most = 0;
  for (const Station& station : side.line) {
    if (clearance(station) <= most) continue;
    most = clearance(station);
    fork = rounded(station.at).vec();
  }
  return fork;
}

}  // namespace

RouteHints route_hints(const Draft& draft, const Canvas& canvas) {
  const Road& lap = canvas.roads()[0];
  RouteHints hints = {route_of(draft, canvas), {}};
  std::vector<int> barriers = barriers_on(lap, canvas);
  for (size_t i = 1; i < canvas.roads().size(); ++i) {
    const Road& side = canvas.roads()[i];
    const std::optional<Vec2> fork = fork_of(side, lap);
    if (!fork) continue;
    // The first open road round a barrier is the lap itself there.
    const Bypassed bypassed = bypassed_by(side, lap);
    const auto goes_round = [&](int barrier) {
      return core::wrap(barrier - bypassed.first, lap.count()) <= bypassed.steps;
    };
    const bool is_detour = barriers_on(side, canvas).empty() && std::erase_if(barriers, goes_round) > 0;
    if (!is_detour) hints.forks.push_back(*fork);
  }
  return hints;
}

}  // namespace editor
