#include "sim/props.hpp"

#include "sim/keys.hpp"

namespace sim {
namespace {

using core::Vec2;

// Bounces the point at `arm` from the centre, which also sets the prop spinning.
void bounce(Prop& prop, Vec2 arm, Vec2 normal, const PropTuning& tuning) {
  const float impact = -dot(prop.velocity_mps + right_of(arm) * prop.spin_radps, normal);
  if (impact <= 0) return;
  const float inertia = length_squared(track::prop_half_size(prop.kind)) / 3;
  const float impulse = (1 + tuning.bounce) * impact / (1 + core::square(cross(arm, normal)) / inertia);
  prop.velocity_mps += normal * impulse;
  prop.spin_radps += cross(arm, normal) * impulse / inertia;
}

// A prop is a disc at each end, as wide as it is. True if either had to be pushed out.
bool push_out(Prop& prop, const track::Walls& walls, const PropTuning& tuning) {
  const Vec2 half = track::prop_half_size(prop.kind);
  const Vec2 end = core::direction(prop.pose.heading) * (half.x - half.y);
  bool pushed = false;
  for (const Vec2 arm : {end, -end}) {
    const float depth_m = half.y - walls.distance(prop.pose.position + arm);
    if (depth_m <= 0) continue;
    const Vec2 normal = walls.normal(prop.pose.position + arm);
    prop.pose.position += normal * (depth_m + 0.001F);
    bounce(prop, arm - normal * half.y, normal, tuning);
    pushed = true;
  }
  return pushed;
}

}  // namespace

void settle_prop(Prop& prop, core::Pose before, const track::Walls& walls, const PropTuning& tuning) {
  const Vec2 half = track::prop_half_size(prop.kind);
  const float speed_mps = length(prop.velocity_mps);
  if (speed_mps > 0) prop.velocity_mps *= core::approach(speed_mps, 0, tuning.drag_mps2 * kTickS) / speed_mps;
  prop.spin_radps = core::approach(prop.spin_radps, 0, tuning.drag_mps2 / half.x / 2 * kTickS);
  if (prop.pose.position == before.position && prop.pose.heading == before.heading) return;

  // However hard it was hit, no disc's centre reaches a wall in one tick.
  const Vec2 travel = prop.pose.position - before.position;
  const float longest_m =
      std::max(0.7F * half.y, std::min(walls.distance(before.position), track::Walls::kExactRangeM) - half.x);
  if (length(travel) > longest_m) prop.pose.position = before.position + normalized(travel) * longest_m;
  for (int attempt = 0; attempt < 4; ++attempt) {
    if (!push_out(prop, walls, tuning)) return;
  }
  prop = {prop.kind, before, prop.deck};
}

}  // namespace sim
