#include "ai/corridor.hpp"

namespace ai {
namespace {

constexpr float kLeastRoomM = 0.02F;

// The nearest offset at which the point has its clearance, or failing that the most that it can get.
float roomy_offset(const Slider& slider, const track::Walls& walls, float clearance_m) {
  constexpr float kStepM = 0.1F;
  const auto room = [&](float offset) { return walls.distance(slider.origin + slider.right * offset); };
  float best = room(0);
  if (best >= clearance_m) return 0;
  const float step = room(kStepM) > room(-kStepM) ? kStepM : -kStepM;
  float offset = 0;
  while (best < clearance_m && room(offset + step) > best) {
    offset += step;
    best = room(offset);
  }
  return offset;
}

// Pulls a limit in to where the ground becomes dearer than `most`.
float good_ground_limit(const Slider& slider, float from_m, float limit_m, const Terrain& terrain,
                        const track::RouteFix& fix, float most) {
  constexpr float kStepM = 0.25F;
  float offset_m = from_m;
  while (offset_m != limit_m) {
    const float next_m = core::approach(offset_m, limit_m, kStepM);
    if (terrain.cost(slider.origin + slider.right * next_m, fix) > most) break;
    offset_m = next_m;
  }
  return offset_m;
}

}  // namespace

Corridor corridor_round(const std::vector<core::Vec2>& path, const Terrain& terrain, float clearance_m, float reach_m,
                        Ground ground) {
  const int count = static_cast<int>(path.size());
  const std::vector<track::RouteFix> fixes = terrain.fixes(path);
  Corridor corridor(path.size());
  for (int i = 0; i < count; ++i) {
    const core::Vec2 before = path[core::wrap(i - 1, count)];
    const core::Vec2 after = path[core::wrap(i + 1, count)];
    const track::Walls& walls = terrain.walls(fixes[i]);
    const float room_m = clearance_m + terrain.slide_margin_m(path[i]);
    Slider& slider = corridor[i];
    slider.origin = path[i];
    slider.right = right_of(normalized(after - before));
    const float start = roomy_offset(slider, walls, room_m + 2 * kLeastRoomM);
    const core::Vec2 from = slider.origin + slider.right * start;
    // Neighbouring sliders meet at the centre of a bend, so they stop short of it.
    const float bend = curvature(before, path[i], after);
    const float inward_m = std::min(reach_m, 0.7F / std::max(std::fabs(bend), 1e-3F));
    const float left_m = walls.free_run(from, -slider.right, bend < 0 ? inward_m : reach_m, room_m);
    const float right_m = walls.free_run(from, slider.right, bend > 0 ? inward_m : reach_m, room_m);
    slider.low_m = start - left_m;
    slider.high_m = start + right_m;
    if (ground != Ground::kAny && terrain.varied()) {
      // A point that has slipped just onto worse ground takes its standard from the better ground beside it.
      float good_m = start;
      const auto cost = [&](float offset_m) { return terrain.cost(slider.origin + slider.right * offset_m, fixes[i]); };
      for (const float beside_m : {start - 0.3F, start + 0.3F}) {
        if (beside_m > slider.low_m && beside_m < slider.high_m && cost(beside_m) < cost(good_m)) good_m = beside_m;
      }
      const float most = std::max(cost(good_m), ground == Ground::kNoWorse ? -1e9F : 1) + 0.01F;
      slider.low_m = good_ground_limit(slider, good_m, slider.low_m, terrain, fixes[i], most);
      slider.high_m = good_ground_limit(slider, good_m, slider.high_m, terrain, fixes[i], most);
    }
    const float spare_m = slider.high_m - slider.low_m < kLeastRoomM ? kLeastRoomM : 0;
    slider.low_m -= spare_m;
    slider.high_m += spare_m;
  }
  return corridor;
}

// Dynamic programming over lanes: the cheapest way from the first slider to the last, paying for ground and swerves.
std::vector<core::Vec2> path_over_best_ground(const std::vector<core::Vec2>& path, const Terrain& terrain,
                                              float clearance_m, bool seek) {
  constexpr float kLaneM = 0.4F;
  constexpr int kSideLanes = 30;
  constexpr int kLanes = 2 * kSideLanes + 1;
  constexpr float kSwerveCost = 0.03F;
  constexpr float kWallCost = 1000;
  const Corridor corridor = corridor_round(path, terrain, clearance_m, kSideLanes * kLaneM, Ground::kAny);
  const std::vector<track::RouteFix> fixes = terrain.fixes(path);
  const int count = static_cast<int>(path.size());
  const auto spot = [&](int i, int lane) {
    return path[i] +
           corridor[i].right * std::clamp((lane - kSideLanes) * kLaneM, corridor[i].low_m, corridor[i].high_m);
  };

  std::vector<std::array<uint8_t, kLanes>> came_from(count);
  std::array<float, kLanes> total;
  total.fill(kWallCost);
  total[kSideLanes] = 0;
  for (int i = 1; i < count; ++i) {
    const std::array<float, kLanes> before = total;
    for (int lane = 0; lane < kLanes; ++lane) {
      total[lane] = 1e30F;
      for (int last = std::max(0, lane - 2); last <= std::min(kLanes - 1, lane + 2); ++last) {
        const float cost = before[last] + kSwerveCost * core::square(lane - last);
        if (cost >= total[lane]) continue;
        total[lane] = cost;
        came_from[i][lane] = static_cast<uint8_t>(last);
      }
      const float offset_m = (lane - kSideLanes) * kLaneM;
      const bool open = offset_m > corridor[i].low_m - kLaneM && offset_m < corridor[i].high_m + kLaneM;
      const float ground = open ? terrain.cost(spot(i, lane), fixes[i]) : kWallCost;
      total[lane] += (seek ? ground : std::max(ground, 1.0F)) - 1 + 0.001F * std::fabs(offset_m);
    }
  }
  std::vector<core::Vec2> best(count);
  for (int i = count - 1, lane = kSideLanes; i >= 0; lane = came_from[i--][lane]) best[i] = spot(i, lane);
  return best;
}

}  // namespace ai
