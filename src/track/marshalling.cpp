#include "track/marshalling.hpp"

namespace track {
namespace {

using core::Vec2;

constexpr float kGateSpacingM = 25;
constexpr float kLongestGateSideM = 120;
// A gate whose end lies this far beyond the road's edge reaches into another road.
constexpr float kOpeningM = 0.75F;

constexpr float kPoleSetbackM = 3;
constexpr float kStaggerM = 2.2F;
constexpr float kLaneOffsetM = 2;
constexpr float kGridWallGapM = 1.35F;
constexpr float kGridCartGapM = 3;
constexpr float kGridThingGapM = 2.2F;

bool bypassed(const Route& route, float progress_m) {
  constexpr float kMarginM = 6;
  for (size_t i = 1; i < route.paths.size(); ++i) {
    const float from_m = route.paths[i].front().progress_m - kMarginM;
    const float span_m = core::wrap(route.paths[i].back().progress_m + kMarginM - from_m, route.length_m);
    if (core::wrap(progress_m - from_m, route.length_m) <= span_m) return true;
  }
  return false;
}

bool is_rough(const Features& features, Vec2 point) {
  const Surface surface = surface_at(features, point);
  return surface == Surface::kGrass || surface == Surface::kGravel;
}

// How far a ray from the main line goes before it meets that line again, at most `limit_m`.
float to_other_leg(const Route& route, Vec2 from, Vec2 way, float limit_m) {
  const Path& path = route.main();
  Vec2 before = path[route.closed ? path.size() - 1 : 0].position - from;
  for (const RoutePoint& point : path) {
    const Vec2 here = point.position - from;
    if ((cross(way, before) < 0) != (cross(way, here) < 0) && dot(way, here) > 2)
      limit_m = std::min(limit_m, dot(way, here));
    before = here;
  }
  return limit_m;
}

struct GateEnd {
  Vec2 position;
  bool on_own_road = false;
};

// A gate reaches over run-off and low walls to a tall wall, but shares open ground with the leg on its far side.
GateEnd gate_end(const Track& track, const RoutePoint& point, float side) {
  constexpr float kOwnShare = 0.45F;
  const Vec2 way = right_of(point.direction) * side;
  const auto at = [&](float run_m) { return point.position + way * run_m; };
  const float wall_m = track.walls().free_run(point.position, way, kLongestGateSideM);
  const float edge_m = (side < 0 ? point.left_m : point.right_m) + kOpeningM;
  if (!track.features.surfaces.empty()) {
    const float leg_m = to_other_leg(track.route, point.position, way, wall_m);
    if (leg_m < wall_m && is_rough(track.features, at(kOwnShare * leg_m))) return {at(kOwnShare * leg_m), true};
  }
  return {at(track.tall_walls().free_run(point.position, way, kLongestGateSideM)),
          distance(at(wall_m), point.position) <= edge_m || is_rough(track.features, at(edge_m))};
}

void reach_over_pit_lanes(const Track& track, Gate& line) {
  const RoutePoint& start = track.route.main()[0];
  const Vec2 right = right_of(start.direction);
  for (size_t i = 1; i < track.route.paths.size(); ++i) {
    const std::optional<int> index = index_at_start(track.route, track.route.paths[i]);
    if (!index) continue;
    const float offset_m = dot(track.route.paths[i][*index].position - start.position, right);
    const Vec2 lane = start.position + right * offset_m, way = right * core::sign(offset_m);
    const Vec2 wall = lane + way * track.tall_walls().free_run(lane, way, kLongestGateSideM);
    Vec2& end = offset_m < 0 ? line.left : line.right;
    if (dot(wall - end, way) > 0) end = wall;
  }
}

// Gates that meet, as they may on the inside of a hairpin, could be crossed in the wrong order.
bool apart(const Gate& a, const Gate& b) {
  const auto straddles = [](const Gate& line, const Gate& other) {
    const Vec2 along = line.right - line.left;
    return cross(along, other.left - line.left) * cross(along, other.right - line.left) <= 0;
  };
  return !(straddles(a, b) && straddles(b, a));
}

bool good_footing(const Features& features, Vec2 spot) {
  const auto under = [&](const SurfacePatch& patch) {
    return patch.surface != Surface::kIce && patch.area.contains(spot, kGridWallGapM);
  };
  const auto touching = [&](const auto& thing) { return distance(thing.pose.position, spot) < kGridThingGapM; };
  return std::none_of(features.surfaces.begin(), features.surfaces.end(), under) &&
         std::none_of(features.props.begin(), features.props.end(), touching) &&
         std::none_of(features.items.begin(), features.items.end(), touching);
}

std::vector<core::Pose> lay_grid(const Track& track, bool choosy) {
  const Route& route = track.route;
  std::vector<core::Pose> grid;
  // The tail of the grid leaves the leaders a run from the line. An unclosed track has no road behind it.
  const float room_m = route.closed ? route.length_m * 0.75F : route.length_m;
  for (float back_m = kPoleSetbackM; back_m < room_m && grid.size() < kMaxCarts;) {
    const RoutePoint point = point_at(route, route.closed ? -back_m : back_m - kPoleSetbackM);
    const bool on_left = grid.size() % 2 == 0;
    const float offset_m =
        std::clamp((on_left ? point.left_m : point.right_m) - kGridWallGapM - 0.3F, 0.0F, kLaneOffsetM);
    const Vec2 spot = point.position + right_of(point.direction) * (on_left ? -offset_m : offset_m);
    const bool free = track.walls(track.deck_at(point.progress_m)).distance(spot) >= kGridWallGapM &&
                      (!choosy || good_footing(track.features, spot)) &&
                      std::all_of(grid.begin(), grid.end(),
                                  [&](core::Pose taken) { return distance(taken.position, spot) >= kGridCartGapM; });
    if (free) grid.push_back({spot, angle_of(point.direction)});
    back_m += free ? kStaggerM : 0.5F;
  }
  return grid;
}

}  // namespace

Gate gate_at(const Route& route, const Walls& walls, float progress_m) {
  const RoutePoint point = point_at(route, progress_m);
  const auto end = [&](Vec2 side) {
    return point.position + side * walls.free_run(point.position, side, kLongestGateSideM);
  };
  return {end(-right_of(point.direction)), end(right_of(point.direction)), point.progress_m};
}

std::vector<Gate> place_gates(const Track& track) {
  const Route& route = track.route;
  const auto gate_across = [&](float progress_m) {
    const RoutePoint point = point_at(route, progress_m);
    const GateEnd left = gate_end(track, point, -1);
    const GateEnd right = gate_end(track, point, 1);
    return std::pair(Gate{left.position, right.position, point.progress_m}, left.on_own_road && right.on_own_road);
  };
  std::vector<Gate> gates = {gate_across(0).first};
  if (!route.closed) return gates;
  reach_over_pit_lanes(track, gates[0]);
  const float spacing_m = std::min(kGateSpacingM, route.length_m / 6);
  for (float progress_m = spacing_m; progress_m < route.length_m - spacing_m / 2;) {
    const auto [gate, spans_one_road] = gate_across(progress_m);
    const bool fits =
        !bypassed(route, progress_m) && spans_one_road && apart(gate, gates.back()) && apart(gate, gates.front());
    if (fits) gates.push_back(gate);
    progress_m += fits ? spacing_m : 1;
  }
  return gates;
}

std::vector<core::Pose> place_grid(const Track& track) {
  // Good footing is not worth a grid that is strung out or short of places.
  constexpr size_t kUsualField = 6;
  constexpr float kLongestDetourM = 30;
  std::vector<core::Pose> any = lay_grid(track, false);
  std::vector<core::Pose> good = lay_grid(track, true);
  const size_t field = std::min(kUsualField, any.size());
  if (field == 0 || good.size() < field) return any;
  return distance(good[field - 1].position, any[field - 1].position) < kLongestDetourM ? good : any;
}

}  // namespace track
