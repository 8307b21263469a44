#include "track/track.hpp"

#include "core/hash.hpp"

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

bool bypassed(const Route& route, float progress_m) {
  constexpr float kMarginM = 6;
  for (size_t i = 1; i < route.paths.size(); ++i) {
    const float from_m = route.paths[i].front().progress_m - kMarginM;
    const float span_m = core::wrap(route.paths[i].back().progress_m + kMarginM - from_m, route.length_m);
    if (core::wrap(progress_m - from_m, route.length_m) <= span_m) return true;
  }
  return false;
}

bool spans_one_road(const Route& route, const Gate& gate) {
  const RoutePoint point = point_at(route, gate.progress_m);
  return distance(gate.left, point.position) <= point.left_m + kOpeningM &&
         distance(gate.right, point.position) <= point.right_m + kOpeningM;
}

// Gates that meet, as they may on the inside of a hairpin, could be crossed in the wrong order.
bool apart(const Gate& a, const Gate& b) {
  const auto straddles = [](const Gate& line, const Gate& other) {
    const Vec2 along = line.right - line.left;
    return cross(along, other.left - line.left) * cross(along, other.right - line.left) <= 0;
  };
  return !(straddles(a, b) && straddles(b, a));
}

}  // namespace

float PictureFrame::heading_to_world(float picture_deg) const {
  return core::radians(core::wrap_signed(mirrored ? 180 - picture_deg : picture_deg, 360));
}

float PictureFrame::heading_to_picture_deg(float heading) const {
  return core::wrap(mirrored ? 180 - core::degrees(heading) : core::degrees(heading), 360.0F);
}

int Track::deck_at(float progress_m) const {
  for (const Flyover& flyover : features.flyovers) {
    if (core::wrap(progress_m - flyover.from_m, route.length_m) < flyover.length_m) return 1;
  }
  return 0;
}

Gate gate_at(const Route& route, const Walls& walls, float progress_m) {
  const RoutePoint point = point_at(route, progress_m);
  const auto end = [&](Vec2 side) {
    return point.position + side * walls.free_run(point.position, side, kLongestGateSideM);
  };
  return {end(-right_of(point.direction)), end(right_of(point.direction)), point.progress_m};
}

std::vector<Gate> place_gates(const Route& route, const Walls& walls) {
  std::vector<Gate> gates = {gate_at(route, walls, 0)};
  if (!route.closed) return gates;
  const float spacing_m = std::min(kGateSpacingM, route.length_m / 6);
  for (float progress_m = spacing_m; progress_m < route.length_m - spacing_m / 2;) {
    const Gate gate = gate_at(route, walls, progress_m);
    const bool fits = !bypassed(route, progress_m) && spans_one_road(route, gate) && apart(gate, gates.back()) &&
                      apart(gate, gates.front());
    if (fits) gates.push_back(gate);
    progress_m += fits ? spacing_m : 1;
  }
  return gates;
}

std::vector<core::Pose> place_grid(const Route& route, const Walls& walls) {
  std::vector<core::Pose> grid;
  // The tail of the grid leaves the leaders a run from the line. An unclosed track has no road behind it.
  const float room_m = route.closed ? route.length_m * 0.75F : route.length_m;
  for (float back_m = kPoleSetbackM; back_m < room_m && grid.size() < kMaxCarts;) {
    const RoutePoint point = point_at(route, route.closed ? -back_m : back_m - kPoleSetbackM);
    const bool on_left = grid.size() % 2 == 0;
    const float offset_m =
        std::clamp((on_left ? point.left_m : point.right_m) - kGridWallGapM - 0.3F, 0.0F, kLaneOffsetM);
    const Vec2 spot = point.position + right_of(point.direction) * (on_left ? -offset_m : offset_m);
    const bool free = walls.distance(spot) >= kGridWallGapM &&
                      std::all_of(grid.begin(), grid.end(),
                                  [&](core::Pose taken) { return distance(taken.position, spot) >= kGridCartGapM; });
    if (free) grid.push_back({spot, angle_of(point.direction)});
    back_m += free ? kStaggerM : 0.5F;
  }
  return grid;
}

uint64_t hash_track(const Track& track) {
  core::Hasher hasher;
  const auto add_all = [&](const auto& items, const auto& add_one) {
    hasher.add(static_cast<uint32_t>(items.size()));
    for (const auto& item : items) add_one(item);
  };
  const auto add_outlines = [&](const auto& field) {
    add_all(field.outlines(),
            [&](const Outline& outline) { add_all(outline, [&](Vec2 point) { hasher.add(point); }); });
  };
  const auto add_thing = [&](const auto& thing) {
    hasher.add(static_cast<int32_t>(thing.kind), thing.pose, thing.deck);
  };
  add_all(track.decks, add_outlines);
  add_all(track.tall_decks, add_outlines);
  add_all(track.features.surfaces, [&](const SurfacePatch& patch) {
    hasher.add(static_cast<int32_t>(patch.surface), patch.belt_direction.value_or(Vec2{}));
    add_outlines(patch.area);
  });
  add_all(track.features.materials, [&](const WallPatch& patch) {
    hasher.add(static_cast<int32_t>(patch.material));
    add_outlines(patch.area);
  });
  add_all(track.features.items, add_thing);
  add_all(track.features.props, add_thing);
  add_all(track.features.flyovers, [&](Flyover flyover) { hasher.add(flyover.from_m, flyover.length_m); });
  hasher.add(track.route.closed);
  add_all(track.route.paths,
          [&](const Path& path) { add_all(path, [&](const RoutePoint& point) { hasher.add(point.position); }); });
  add_all(track.gates, [&](const Gate& gate) { hasher.add(gate.left, gate.right); });
  add_all(track.grid, [&](core::Pose pose) { hasher.add(pose); });
  return hasher.value();
}

void complete_track(Track& track) {
  track.gates = place_gates(track.route, track.walls());
  track.grid = place_grid(track.route, track.walls());
  track.hash = hash_track(track);
}

}  // namespace track
