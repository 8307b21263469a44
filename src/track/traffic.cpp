#include "track/traffic.hpp"

#include "track/track.hpp"

namespace track {
namespace {

using core::Vec2;

// A solid part of a vehicle, in metres ahead of its middle and to the right.
struct PartShape {
  Vec2 from;
  Vec2 to;
  float radius_m = 0;
};

struct KindRow {
  float speed_mps;  // 0 for what stays in one place
  float run_s;      // of what stays in one place
  float rest_s;     // the usual time between two runs
  std::array<PartShape, 3> parts;
};

constexpr std::array<KindRow, 8> kKinds = {{
    {9,
     0,
     2.5F,
     {{{{8.6F, 0}, {9.2F, 0}, 0.55F}, {{-2.4F, -3.3F}, {-0.8F, -3.3F}, 0.8F}, {{-2.4F, 3.3F}, {-0.8F, 3.3F}, 0.8F}}}},
    {7, 0, 2, {{{{2, 0}, {2.7F, 0}, 0.8F}, {{-0.35F, 0}, {0.35F, 0}, 0.8F}, {{-2.7F, 0}, {-2, 0}, 0.8F}}}},
    {8, 0, 2, {{{{-2.4F, 0}, {2.4F, 0}, 1.2F}}}},
    {8, 0, 2, {{{{-1.4F, 0}, {0.9F, 0}, 1.15F}, {{2, -1.2F}, {2.7F, 1.2F}, 0.4F}}}},
    {0, 2.8F, 3.4F},
    {0, 2.9F, 3.4F},
    {0, 1.2F, 3.2F},
    {4, 0, 5},
}};
constexpr float kLeafRadiusM = 0.3F;
// How long a vehicle takes to fade, a blast to build and a shutter to roll.
constexpr float kEdgeS = 0.6F;

const KindRow& row_of(TrafficKind kind) { return kKinds[static_cast<size_t>(kind)]; }

// Each corner becomes a curve that begins at most kTurnM before it.
std::vector<Vec2> rounded(const std::vector<Vec2>& points) {
  constexpr float kTurnM = 12;
  constexpr int kSteps = 12;
  std::vector<Vec2> line = {points.front()};
  for (size_t i = 1; i + 1 < points.size(); ++i) {
    const auto towards = [&](Vec2 other) {
      return points[i] + normalized(other - points[i]) * std::min(kTurnM, distance(points[i], other) / 2);
    };
    for (int step = 0; step <= kSteps; ++step) {
      const float t = static_cast<float>(step) / kSteps;
      line.push_back(lerp(lerp(towards(points[i - 1]), points[i], t), lerp(points[i], towards(points[i + 1]), t), t));
    }
  }
  line.push_back(points.back());
  return line;
}

void add_vehicle(TrafficState& state, const Traffic& traffic, float run_s) {
  const float along_m = run_s * traffic.speed_mps;
  state.pose = pose_along(traffic, along_m);
  for (const PartShape& shape : row_of(traffic.kind).parts) {
    if (shape.radius_m == 0) break;
    // Each wagon of a train follows the path by itself.
    const float own_m = traffic.kind == TrafficKind::kTrain ? (shape.from.x + shape.to.x) / 2 : 0;
    const core::Pose pose = own_m == 0 ? state.pose : pose_along(traffic, along_m + own_m);
    const Vec2 ahead = core::direction(pose.heading);
    const auto placed = [&](Vec2 local) { return pose.position + rotated(local - Vec2{own_m, 0}, ahead); };
    state.parts.push_back({placed(shape.from), placed(shape.to), shape.radius_m, ahead * traffic.speed_mps});
  }
}

// `run_s` is the time since the start of that slot's run, and may lie outside the run.
TrafficState state_in_run(const Traffic& traffic, int slot, float run_s) {
  const float length_s = run_length_s(traffic);
  const Vec2 first = traffic.path.front();
  const Vec2 last = traffic.path.back();
  TrafficState state = {.presence = core::ramp(std::min(run_s, length_s - run_s), 0, kEdgeS)};
  if (is_vehicle(traffic.kind) && state.presence > 0) {
    add_vehicle(state, traffic, run_s);
    return state;
  }
  state.pose = {first, angle_of(traffic.path[1] - first)};
  if (traffic.kind == TrafficKind::kShutter && state.presence > 0) {
    state.parts.push_back({first, lerp(first, last, state.presence), kLeafRadiusM});
  } else if (traffic.kind == TrafficKind::kDoors) {
    const float slid = core::smoothstep(run_s, 0, length_s);
    const float from = (slot % 2 == 0 ? slid : 1 - slid) / 2;
    state.presence = 1;
    state.parts.push_back({lerp(first, last, from), lerp(first, last, from + 0.5F), kLeafRadiusM});
  }
  return state;
}

void time_on_road(Traffic& traffic, const Walls& walls) {
  constexpr float kStepS = 0.1F;
  const float length_s = run_length_s(traffic);
  traffic.leaves_s = traffic.kind == TrafficKind::kBelt ? 0 : length_s;
  if (!is_vehicle(traffic.kind)) return;
  bool entered = false;
  traffic.leaves_s = 0;
  for (float run_s = 0; run_s < length_s; run_s += kStepS) {
    for (const TrafficPart& part : state_in_run(traffic, 0, run_s).parts) {
      if (std::max(walls.distance(part.from), walls.distance(part.to)) < -part.radius_m) continue;
      if (!entered) traffic.enters_s = std::max(0.0F, run_s - kStepS);
      entered = true;
      traffic.leaves_s = run_s + kStepS;
    }
  }
}

std::vector<core::Pose> wall_crossings(const std::vector<Vec2>& path, const Walls& walls) {
  std::vector<core::Pose> crossings;
  for (size_t i = 1; i < path.size(); ++i) {
    const float before = walls.distance(path[i - 1]);
    const float after = walls.distance(path[i]);
    if ((before > 0) == (after > 0)) continue;
    const Vec2 inwards = (path[i] - path[i - 1]) * core::sign(after - before);
    crossings.push_back({lerp(path[i - 1], path[i], before / (before - after)), angle_of(inwards)});
  }
  return crossings;
}

}  // namespace

Traffic make_traffic(const TrafficPlan& plan, const Track& track) {
  const KindRow& row = row_of(plan.kind);
  const bool moves = row.speed_mps > 0;
  const std::vector<Vec2> line = moves ? rounded(plan.points) : std::vector{plan.points.front(), plan.points.back()};
  Traffic traffic = {.kind = plan.kind, .deck = plan.deck, .after_s = plan.after_s};
  for (size_t i = 1; i < line.size(); ++i) traffic.length_m += distance(line[i - 1], line[i]);
  traffic.path = resample(line, false, std::min(1.0F, traffic.length_m / 4));
  traffic.speed_mps = moves && plan.speed_mps > 0 ? plan.speed_mps : row.speed_mps;
  // A belt carries many bags at once. Anything else finishes one run before the next.
  const float busy_s = plan.kind == TrafficKind::kBelt ? 0 : run_length_s(traffic);
  traffic.every_s = plan.every_s > 0 ? std::max(plan.every_s, busy_s + 1) : busy_s + row.rest_s;
  time_on_road(traffic, track.walls(plan.deck));
  traffic.crossings = wall_crossings(traffic.path, track.walls(plan.deck));
  return traffic;
}

core::Pose pose_along(const Traffic& traffic, float along_m) {
  const int pieces = static_cast<int>(traffic.path.size()) - 1;
  const auto at = [&](float metres) {
    const float place = metres / traffic.length_m * pieces;
    const int piece = std::clamp(static_cast<int>(place), 0, pieces - 1);
    return lerp(traffic.path[piece], traffic.path[piece + 1], place - piece);
  };
  return {at(along_m), angle_of(at(along_m + 1.5F) - at(along_m - 1.5F))};
}

float run_length_s(const Traffic& traffic) {
  return traffic.speed_mps > 0 ? traffic.length_m / traffic.speed_mps : row_of(traffic.kind).run_s;
}

int slot_at(const Traffic& traffic, float time_s) {
  return static_cast<int>(std::floor((time_s - traffic.after_s) / traffic.every_s));
}

float run_start_s(const Traffic& traffic, int slot) {
  // Multiples of the golden ratio never fall into a short pattern.
  const float lateness = static_cast<float>((static_cast<uint32_t>(slot) * 0x9E3779B9U) >> 16) / 65536;
  const float rest_s = traffic.every_s - (traffic.kind == TrafficKind::kBelt ? 0 : run_length_s(traffic));
  return traffic.after_s + slot * traffic.every_s + lateness * rest_s / 2;
}

TrafficState traffic_at(const Traffic& traffic, float time_s) {
  const int slot = slot_at(traffic, time_s);
  TrafficState state = state_in_run(traffic, slot, time_s - run_start_s(traffic, slot));
  for (const int each : {slot, slot + 1}) {
    const float run_s = time_s - run_start_s(traffic, each);
    state.signal = state.signal ||
                   (traffic.leaves_s > 0 && run_s >= traffic.enters_s - kTrafficWarningS && run_s < traffic.leaves_s);
  }
  return state;
}

Vec2 blast_at(const Traffic& traffic, const TrafficState& state, Vec2 point) {
  if (traffic.kind != TrafficKind::kBlast || state.presence == 0) return {};
  const Vec2 way = normalized(traffic.path.back() - traffic.path.front());
  const Vec2 from_nozzle = point - traffic.path.front();
  const float along_m = dot(from_nozzle, way);
  const float inside_m =
      std::min({along_m, traffic.length_m - along_m, kBlastHalfWidthM - std::fabs(cross(way, from_nozzle))});
  return way * (state.presence * core::ramp(inside_m, 0, 1));
}

}  // namespace track
