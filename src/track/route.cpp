#include "track/route.hpp"

#include <cassert>
#include <tuple>

namespace track {
namespace {

using core::Vec2;

constexpr float kSpacingM = 1;
constexpr float kWidestSideM = 40;
// Where a wall opens, the edge of the road may move out by this much per metre along it.
constexpr float kFlare = 0.35F;

int neighbour(int index, int count, bool closed) {
  return closed ? core::wrap(index, count) : std::clamp(index, 0, count - 1);
}

bool is_loop(const Route& route, int path) { return path == 0 && route.closed; }

float polyline_length(const std::vector<Vec2>& line, bool closed) {
  double total = closed ? distance(line.back(), line.front()) : 0;
  for (size_t i = 1; i < line.size(); ++i) total += distance(line[i - 1], line[i]);
  return static_cast<float>(total);
}

void limit_flare(Path& path, bool closed, float RoutePoint::*side) {
  const int count = static_cast<int>(path.size());
  for (const int way : {1, -1}) {
    for (int step = 0; step < (closed ? 2 : 1) * count; ++step) {
      const int i = core::wrap(way > 0 ? step : count - 1 - step, count);
      path[i].*side = std::min(path[i].*side, path[neighbour(i - way, count, closed)].*side + kFlare * kSpacingM);
    }
  }
}

Path make_path(const std::vector<Vec2>& line, bool closed, const Walls& walls) {
  const std::vector<Vec2> points = resample(line, closed, kSpacingM);
  const int count = static_cast<int>(points.size());
  const auto at = [&](int index) { return points[neighbour(index, count, closed)]; };
  Path path(points.size());
  for (int i = 0; i < count; ++i) {
    RoutePoint& point = path[i];
    point.position = points[i];
    point.direction = normalized(at(i + 1) - at(i - 1));
    point.curvature = curvature(at(i - 3), at(i), at(i + 3));
    point.left_m = walls.free_run(points[i], -right_of(point.direction), kWidestSideM);
    point.right_m = walls.free_run(points[i], right_of(point.direction), kWidestSideM);
  }
  limit_flare(path, closed, &RoutePoint::left_m);
  limit_flare(path, closed, &RoutePoint::right_m);
  return path;
}

RouteFix fix_near(const Route& route, int path_index, int index, Vec2 point) {
  const Path& path = route.paths[path_index];
  const RoutePoint& nearest = path[index];
  const int count = static_cast<int>(path.size());
  const int way = dot(point - nearest.position, nearest.direction) < 0 ? -1 : 1;
  const RoutePoint& other = path[neighbour(index + way, count, is_loop(route, path_index))];
  const float share = nearest_fraction(point, nearest.position, other.position);
  const float progress =
      nearest.progress_m + share * core::wrap_signed(other.progress_m - nearest.progress_m, route.length_m);
  return {path_index, index, route.closed ? core::wrap(progress, route.length_m) : progress,
          cross(nearest.direction, point - nearest.position)};
}

// The main line's progress where a branch's end meets it.
float junction_progress(const Route& route, const Walls& walls, const RoutePoint& end) {
  const Route main_only = {{route.main()}, route.length_m, route.closed};
  return locate(main_only, walls, {end.position, angle_of(end.direction)}).progress_m;
}

}  // namespace

std::vector<Vec2> resample(const std::vector<Vec2>& line, bool closed, float spacing_m) {
  assert(line.size() >= 2);
  const double total = polyline_length(line, closed);
  const int steps = std::max(closed ? 3 : 1, static_cast<int>(std::floor(total / spacing_m + 0.5)));
  const size_t last_segment = line.size() - (closed ? 1 : 2);
  std::vector<Vec2> points;
  points.reserve(steps + 1);
  size_t segment = 0;
  double passed = 0;
  const auto end_of = [&](size_t index) { return line[index + 1 < line.size() ? index + 1 : 0]; };
  for (int step = 0; step < steps; ++step) {
    const double wanted = total * step / steps;
    float size = distance(line[segment], end_of(segment));
    while (segment < last_segment && passed + size <= wanted) {
      passed += size;
      ++segment;
      size = distance(line[segment], end_of(segment));
    }
    points.push_back(lerp(line[segment], end_of(segment), size > 0 ? static_cast<float>(wanted - passed) / size : 0));
  }
  if (!closed) points.push_back(line.back());
  return points;
}

std::optional<int> index_abreast(const std::vector<Vec2>& line, Vec2 place, Vec2 ahead) {
  std::optional<int> nearest;
  for (int i = 1; i < std::ssize(line); ++i) {
    if (dot(line[i - 1] - place, ahead) > 0 || dot(line[i] - place, ahead) <= 0) continue;
    if (!nearest || distance(line[i], place) < distance(line[*nearest], place)) nearest = i;
  }
  return nearest;
}

std::optional<int> index_at_start(const Route& route, const Path& branch) {
  // Another branch may begin or end on the line, give or take the lead that it shares with the main line.
  constexpr float kLeadM = 7;
  const float leaves_m = branch.front().progress_m, rejoins_m = branch.back().progress_m;
  if (rejoins_m >= leaves_m || rejoins_m < kLeadM / 2 || leaves_m > route.length_m - kLeadM / 2) return std::nullopt;
  std::vector<Vec2> line;
  for (const RoutePoint& point : branch) line.push_back(point.position);
  return index_abreast(line, route.main()[0].position, route.main()[0].direction);
}

Route make_route(const std::vector<Vec2>& line, bool closed, const std::vector<std::vector<Vec2>>& branches,
                 const Walls& walls) {
  Route route = {{make_path(line, closed, walls)}, polyline_length(line, closed), closed};
  const auto spread = [&](Path& path, float from_m, float span_m, size_t steps) {
    for (size_t i = 0; i < path.size(); ++i) path[i].progress_m = from_m + span_m * i / steps;
  };
  spread(route.paths[0], 0, route.length_m, route.main().size() - (closed ? 0 : 1));
  for (const std::vector<Vec2>& branch : branches) {
    Path path = make_path(branch, false, walls);
    const float leaves_m = junction_progress(route, walls, path.front());
    const float rejoins_m = junction_progress(route, walls, path.back());
    spread(path, leaves_m, core::wrap(rejoins_m - leaves_m, route.length_m), path.size() - 1);
    for (RoutePoint& point : path) point.progress_m = core::wrap(point.progress_m, route.length_m);
    // Progress must pass nought just where a cart crosses the line.
    if (const int line_at = index_at_start(route, path).value_or(0); line_at > 0) {
      const int last = static_cast<int>(path.size()) - 1;
      for (int i = 0; i < last; ++i) {
        path[i].progress_m = i < line_at ? core::lerp(leaves_m, route.length_m, 1.0F * i / line_at)
                                         : rejoins_m * (i - line_at) / (last - line_at);
      }
    }
    route.paths.push_back(std::move(path));
  }
  return route;
}

RoutePoint point_at(const Route& route, float progress_m) {
  const Path& path = route.main();
  const int count = static_cast<int>(path.size());
  progress_m = route.closed ? core::wrap(progress_m, route.length_m) : std::clamp(progress_m, 0.0F, route.length_m);
  const float place = progress_m / route.length_m * (route.closed ? count : count - 1);
  const int index = std::min(static_cast<int>(place), count - 1);
  const RoutePoint& a = path[index];
  const RoutePoint& b = path[neighbour(index + 1, count, route.closed)];
  const float t = place - index;
  return {lerp(a.position, b.position, t),
          normalized(lerp(a.direction, b.direction, t)),
          progress_m,
          core::lerp(a.curvature, b.curvature, t),
          core::lerp(a.left_m, b.left_m, t),
          core::lerp(a.right_m, b.right_m, t)};
}

RoutePoint point_ahead(const Route& route, const RouteFix& fix, float ahead_m) {
  if (fix.path == 0) return point_at(route, fix.progress_m + ahead_m);
  const Path& branch = route.paths[fix.path];
  const int wanted = fix.index + core::nearest_int(ahead_m / kSpacingM);
  const int index = std::clamp(wanted, 0, static_cast<int>(branch.size()) - 1);
  return index == wanted ? branch[index] : point_at(route, branch[index].progress_m + (wanted - index) * kSpacingM);
}

RouteFix fix_at(const Route& route, float progress_m) {
  const int count = static_cast<int>(route.main().size());
  const float share = route.closed ? core::wrap(progress_m / route.length_m, 1.0F) : progress_m / route.length_m;
  const int index = core::nearest_int(share * (route.closed ? count : count - 1));
  return {0, neighbour(index, count, route.closed), share * route.length_m, 0};
}

RouteFix follow(const Route& route, RouteFix last, Vec2 point) {
  const Path& path = route.paths[last.path];
  const int count = static_cast<int>(path.size());
  int index = last.index;
  float least = length_squared(point - path[index].position);
  for (const int way : {1, -1}) {
    for (;;) {
      const int next = neighbour(index + way, count, is_loop(route, last.path));
      const float gap = length_squared(point - path[next].position);
      if (!(gap < least)) break;
      least = gap;
      index = next;
    }
  }
  return fix_near(route, last.path, index, point);
}

bool on_path(const Route& route, const RouteFix& fix, Vec2 point) {
  const RoutePoint& nearest = route.point(fix);
  const float side_m = fix.offset_m < 0 ? nearest.left_m : nearest.right_m;
  return std::fabs(fix.offset_m) <= side_m + kSpacingM &&
         std::fabs(dot(point - nearest.position, nearest.direction)) <= 2 * kSpacingM;
}

RouteFix locate(const Route& route, const Walls& walls, core::Pose pose) {
  // Facing across a path counts like standing this far from it.
  constexpr float kCrosswiseM = 4;
  const Vec2 ahead = core::direction(pose.heading);
  RouteFix best;
  std::tuple<bool, bool, float> least = {true, true, 1e30F};  // out of sight, off the path, distance
  for (int path_index = 0; path_index < static_cast<int>(route.paths.size()); ++path_index) {
    const Path& path = route.paths[path_index];
    const int count = static_cast<int>(path.size());
    const auto gap = [&](int index) {
      return length_squared(pose.position - path[neighbour(index, count, is_loop(route, path_index))].position);
    };
    for (int i = 0; i < count; ++i) {
      const float here = gap(i);
      if (here > gap(i + 1) || here > gap(i - 1)) continue;
      const RouteFix fix = fix_near(route, path_index, i, pose.position);
      const float cost = std::sqrt(here) + kCrosswiseM * (1 - std::fabs(dot(ahead, path[i].direction)));
      std::tuple<bool, bool, float> rank = {false, !on_path(route, fix, pose.position), cost};
      if (!(rank < least)) continue;
      std::get<0>(rank) = !walls.in_sight(pose.position, path[i].position);
      if (rank < least) {
        least = rank;
        best = fix;
      }
    }
  }
  return best;
}

}  // namespace track
