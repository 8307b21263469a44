#include "inspect/blockages.hpp"

#include <optional>

#include "sim/tuning.hpp"

namespace inspect {
namespace {

using core::Vec2;

// Whether the parts leave no room for a cart anywhere across the road at that point.
bool closes(const track::TrafficState& state, const track::RoutePoint& point, const track::Walls& walls) {
  constexpr float kStepM = 0.25F;
  const float radius_m = sim::default_cart().width_m / 2;
  const auto in_the_way = [&](Vec2 place, float within_m) {
    return std::any_of(state.parts.begin(), state.parts.end(),
                       [&](const track::TrafficPart& part) { return part.distance_m(place) < within_m; });
  };
  if (!in_the_way(point.position, std::max(point.left_m, point.right_m))) return false;
  bool met = false;
  for (float aside_m = -point.left_m; aside_m <= point.right_m; aside_m += kStepM) {
    const Vec2 place = point.position + right_of(point.direction) * aside_m;
    if (walls.distance(place) < radius_m) continue;
    if (!in_the_way(place, radius_m)) return false;
    met = true;
  }
  return met;
}

std::optional<Vec2> closed_place(const track::Track& track, const track::Traffic& traffic, float time_s) {
  const track::TrafficState state = traffic_at(traffic, time_s);
  for (const track::RoutePoint& point : track.route.main()) {
    if (track.deck_at(point.progress_m) == traffic.deck && closes(state, point, track.walls(traffic.deck)))
      return point.position;
  }
  return std::nullopt;
}

}  // namespace

std::vector<Blockage> find_blockages(const track::Track& track) {
  constexpr int kSamples = 200;
  std::vector<Blockage> found;
  for (const track::Traffic& traffic : track.features.traffic) {
    Blockage worst;
    // Doors stand on one side in one slot, and on the other in the next.
    for (const int slot : {0, 1}) {
      Blockage blockage = {.every_s = traffic.every_s};
      const bool stays = traffic.kind == track::TrafficKind::kDoors;
      const float step_s = (stays ? traffic.every_s : run_length_s(traffic)) / kSamples;
      for (int sample = 0; sample < kSamples; ++sample) {
        const std::optional<Vec2> place = closed_place(track, traffic, run_start_s(traffic, slot) + sample * step_s);
        if (!place) continue;
        if (blockage.closed_s == 0) blockage.position = *place;
        blockage.closed_s += step_s;
      }
      if (blockage.closed_s > worst.closed_s) worst = blockage;
    }
    if (worst.closed_s > std::min(kLongestClosureS, kMostClosedShare * traffic.every_s)) found.push_back(worst);
  }
  return found;
}

}  // namespace inspect
