// The way round a track: a line along the middle of the road, and a branch for each other arm of a fork. Progress is
// metres along the main line from the start line; a branch maps its own length onto the stretch that it bypasses.
// A point is located by walking from where it was last seen, so that a track may cross itself.
#pragma once

#include <optional>
#include <vector>

#include "core/vec2.hpp"
#include "track/walls.hpp"

namespace track {

struct RoutePoint {
  core::Vec2 position;
  core::Vec2 direction;  // unit, the way to go
  float progress_m = 0;  // in [0, length)
  float curvature = 0;   // 1/m, positive to the right
  // Room to each side: to the wall or, where the road opens into a crossing or fork, to where its edge would be.
  float left_m = 0;
  float right_m = 0;
};

// Points are evenly spaced, about 1 m apart.
using Path = std::vector<RoutePoint>;

struct RouteFix {
  int path = 0;   // 0 is the main line
  int index = 0;  // the nearest point of that path
  float progress_m = 0;
  float offset_m = 0;  // to the right of the line
};

struct Route {
  // paths[0] is the main line, which starts on the start line; the others are open branches.
  std::vector<Path> paths;
  float length_m = 0;
  // False for an unfinished track, which can be test-driven but has no laps.
  bool closed = true;

  const Path& main() const { return paths[0]; }
  const RoutePoint& point(const RouteFix& fix) const { return paths[fix.path][fix.index]; }
};

// `line` is a smooth polyline in driving order, starting on the start line. Each branch runs in driving order from
// where it leaves the main line to where it rejoins. One that bypasses the start line is a pit lane, and passes beside
// it.
Route make_route(const std::vector<core::Vec2>& line, bool closed, const std::vector<std::vector<core::Vec2>>& branches,
                 const Walls& walls);

// Where a line draws level with a place, going the same way: the first of its points beyond.
std::optional<int> index_abreast(const std::vector<core::Vec2>& line, core::Vec2 place, core::Vec2 ahead);
// The same for a branch and the start line, if it is a pit lane.
std::optional<int> index_at_start(const Route& route, const Path& branch);

// The same line with evenly spaced points, about `spacing_m` apart, starting at the same point.
std::vector<core::Vec2> resample(const std::vector<core::Vec2>& line, bool closed, float spacing_m);

// The main line at any progress, which wraps on a closed route.
RoutePoint point_at(const Route& route, float progress_m);
// The same for the path of `fix`, `ahead_m` further on (or back); a branch continues along the main line.
RoutePoint point_ahead(const Route& route, const RouteFix& fix, float ahead_m);

// The point of the main line at that progress.
RouteFix fix_at(const Route& route, float progress_m);
// Where `point` is, given where it was a moment ago. It stays on the same path.
RouteFix follow(const Route& route, RouteFix last, core::Vec2 point);
// Whether the point that gave `fix` is on that path's own stretch of road.
bool on_path(const Route& route, const RouteFix& fix, core::Vec2 point);
// Where a cart is, searching every path. At a crossing the heading decides. Prefers points in sight.
RouteFix locate(const Route& route, const Walls& walls, core::Pose pose);

}  // namespace track
