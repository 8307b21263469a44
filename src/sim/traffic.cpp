#include "sim/traffic.hpp"

#include "sim/flight.hpp"

namespace sim {
namespace {

using core::Vec2;

// More than a tick's travel can account for: the part has appeared or closed on top of the cart.
constexpr float kDeepestM = 0.35F;
// Contacts this close together are one hold-up, which bridges the rebound of a cart that keeps trying.
constexpr float kOneHoldUpS = 1.6F;

std::optional<WallTouch> meet_part(Cart& cart, const track::TrafficPart& part, float since_s, const track::Walls& walls,
                                   const Tuning& tuning) {
  const Vec2 relative = cart.position - part.velocity_mps * since_s;
  const Vec2 away = relative - part.nearest(relative);
  const float touching_m = part.radius_m + cart.spec.radius_m();
  if (length_squared(away) >= core::square(touching_m)) return std::nullopt;

  const float depth_m = touching_m - length(away);
  const Vec2 normal = normalized(away, -cart.ahead);
  const auto clear_after = [&](float push_m) {
    return clear_of_walls(walls, cart.spec, {cart.position + normal * push_m, cart.heading});
  };
  cart.hold_up.clear_s = 0;
  if (depth_m > kDeepestM || cart.hold_up.held_s > tuning.traffic.hold_s || !clear_after(depth_m) ||
      !clear_after(depth_m + tuning.traffic.wall_gap_m)) {
    cart.solid = false;
    return std::nullopt;
  }
  cart.position += normal * depth_m;
  // Only a part that is moving away counts as moving, so a cart that catches one up is slowed to its speed.
  const Vec2 receding_mps = normal * std::min(0.0F, dot(part.velocity_mps, normal));
  const Vec2 point = cart.position - normal * cart.spec.radius_m();
  if (dot(cart.velocity() - receding_mps, normal) >= 0) return WallTouch{point, normal};
  cart.set_velocity(cart.velocity() - receding_mps);
  const float easing_rad = cart.ease_rad;
  const float impact_mps = bounce(cart, normal, tuning.walls);
  // Only the first touch turns the nose, or a cart between two wagons would be turned right round.
  if (cart.hold_up.held_s > 0) cart.ease_rad = easing_rad;
  cart.set_velocity(cart.velocity() + receding_mps);
  return WallTouch{point, normal, impact_mps};
}

}  // namespace

std::optional<TrafficTouch> resolve_traffic(Cart& cart, const track::Track& track,
                                            std::span<const track::TrafficState> states, float since_s,
                                            const Tuning& tuning) {
  HoldUp& hold_up = cart.hold_up;
  if (hold_up.clear_s < kOneHoldUpS) {
    hold_up.clear_s += kTickS;
    hold_up.held_s = hold_up.clear_s < kOneHoldUpS ? hold_up.held_s + kTickS : 0;
  }
  std::optional<TrafficTouch> hardest;
  for (size_t i = 0; i < states.size(); ++i) {
    if (track.features.traffic[i].deck != cart.deck) continue;
    for (const track::TrafficPart& part : states[i].parts) {
      if (!cart.solid) break;
      const auto touch = meet_part(cart, part, since_s, walls_for(cart, track, tuning.flight), tuning);
      if (touch && (!hardest || touch->impact_mps > hardest->touch.impact_mps))
        hardest = TrafficTouch{static_cast<int>(i), *touch};
    }
  }
  return hardest;
}

float room_from_traffic(Vec2 point, int deck, const track::Track& track, std::span<const track::TrafficState> states) {
  float room_m = 1e9F;
  for (size_t i = 0; i < states.size(); ++i) {
    if (track.features.traffic[i].deck != deck) continue;
    for (const track::TrafficPart& part : states[i].parts) room_m = std::min(room_m, part.distance_m(point));
  }
  return room_m;
}

Vec2 blast_velocity(const Cart& cart, const track::Track& track, std::span<const track::TrafficState> states,
                    const TrafficTuning& tuning) {
  Vec2 blast;
  for (size_t i = 0; i < states.size(); ++i) {
    const track::Traffic& traffic = track.features.traffic[i];
    if (traffic.deck == cart.deck) blast += blast_at(traffic, states[i], cart.position);
  }
  if (blast == Vec2{}) return {};
  const float calm_m = cart.spec.length_m / 2 + tuning.wall_gap_m + tuning.blast_calm_m;
  const float run_m = track.walls(cart.deck).free_run(cart.position, normalized(blast), calm_m + 2);
  return blast * (tuning.blast_mps * core::ramp(run_m, calm_m, calm_m + 2));
}

}  // namespace sim
