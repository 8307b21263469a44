#include "ai/traffic_plan.hpp"

#include "ai/tuning.hpp"

namespace ai {
namespace {

constexpr float kStepS = 0.08F;
// A lane that costs this much or more meets something.
constexpr float kBlocked = 2;
// The room that is wanted at first, and what is added for each second ahead, since the bot's own pace is a guess.
constexpr float kRoomM = 0.7F;
constexpr float kDoubtMps = 0.7F;

bool comes_near(const track::Traffic& traffic, const sim::Cart& cart, float reach_m) {
  constexpr float kVehicleM = 10;
  if (traffic.kind == track::TrafficKind::kBelt || traffic.kind == track::TrafficKind::kBlast) return false;
  const core::Vec2 middle = traffic.path[traffic.path.size() / 2];
  return distance(middle, cart.position) < reach_m + traffic.length_m / 2 + kVehicleM;
}

// Each lane costs by its nearest miss, for a bot that goes no faster than `limit_mps`.
TrafficPlan foresee(const sim::Race& race, const sim::Cart& cart, const Line& line, float along_m, float offset_m,
                    float foresight_s, float limit_mps) {
  TrafficPlan plan = {.speed_limit_mps = limit_mps};
  const float reach_m = foresight_s * 1.4F * cart.spec.top_speed_mps;
  for (const track::Traffic& traffic : race.track().features.traffic) {
    if (!comes_near(traffic, cart, reach_m)) continue;
    float speed_mps = std::max(cart.speed_mps, 0.0F);
    float ahead_m = 0;
    for (int step = 1; step * kStepS < foresight_s; ++step) {
      const float later_s = step * kStepS;
      const LinePoint there = point_along(line, along_m + ahead_m + speed_mps * kStepS);
      const float wanted_mps = std::min(limit_mps, later_s < cart.effects.burst_s ? speed_mps + 1 : there.speed_mps);
      const float rate_mps2 =
          wanted_mps > speed_mps || limit_mps > speed_mps ? cart.spec.acceleration_mps2 / 2 : there.braking_mps2;
      ahead_m += speed_mps * kStepS;
      speed_mps = core::approach(speed_mps, wanted_mps, rate_mps2 * kStepS);
      if (race.track().deck_at(there.progress_m) != traffic.deck) continue;
      const float moved_m = 0.3F + 0.7F * tuning().lane_change_mps * std::max(0.0F, later_s - 0.15F);
      const float room_m = kRoomM + kDoubtMps * later_s;
      for (const track::TrafficPart& part : traffic_at(traffic, race.frame() * sim::kFrameS + later_s).parts) {
        if (part.distance_m(there.position) > lane_at(plan.costs.size() - 1) + room_m + cart.spec.radius_m()) continue;
        plan.in_sight = true;
        for (size_t i = 0; i < plan.costs.size(); ++i) {
          const float lane_m = within_road(core::approach(offset_m, lane_at(i), moved_m), there);
          const float miss_m =
              part.distance_m(there.position + right_of(there.direction) * lane_m) - cart.spec.radius_m();
          plan.costs[i] = std::max(plan.costs[i], kBlocked * std::max(0.0F, 1 - miss_m / room_m));
        }
      }
    }
  }
  return plan;
}

float least_cost(const TrafficPlan& plan) { return *std::min_element(plan.costs.begin(), plan.costs.end()); }

}  // namespace

TrafficPlan plan_for_traffic(const sim::Race& race, const sim::Cart& cart, const Line& line, float along_m,
                             float offset_m, float foresight_s) {
  constexpr float kClear = 0.8F * kBlocked;
  // Too slow to steer, a cart would only wait to be run into.
  constexpr float kLeastMps = 5;
  if (!cart.solid) return {};
  TrafficPlan best = foresee(race, cart, line, along_m, offset_m, foresight_s, TrafficPlan().speed_limit_mps);
  for (const float share : {0.85F, 0.7F, 0.5F, 0.3F}) {
    if (least_cost(best) < kClear) break;
    const float limit_mps = std::max(kLeastMps, share * cart.spec.top_speed_mps);
    const TrafficPlan slower = foresee(race, cart, line, along_m, offset_m, foresight_s, limit_mps);
    if (least_cost(slower) < least_cost(best) - 0.1F) best = slower;
  }
  return best;
}

}  // namespace ai
