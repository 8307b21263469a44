#include "sim/tyres.hpp"

#include "sim/driving.hpp"

namespace sim {
namespace {

using core::square;
using core::Vec2;

// Pacejka's magic formula, scaled so that it peaks at 1 where `slip` is 1.
float magic_formula(float slip, float shape) {
  const float peak_rad = core::kPi / (2 * shape);
  return core::sin(shape * core::atan2(slip * core::sin(peak_rad), core::cos(peak_rad)));
}

// `wanted` is in friction-circle radii.
Vec2 combine(Vec2 wanted, const TyreTuning& tuning) {
  const Vec2 each = {std::clamp(wanted.x, -1.0F, 1.0F), std::clamp(wanted.y, -1.0F, 1.0F)};
  switch (tuning.combining()) {
    case Combining::kNone:
      return each;
    case Combining::kEllipse:
      return {each.x, each.y * std::sqrt(1 - square(each.x))};
    case Combining::kTrim:
      return each / std::max(1.0F, length(each));
    case Combining::kCombined:
      break;
  }
  // A gentle pedal must give the force that it asks for, so its slip is taken along the curve's first slope.
  const float peak_rad = core::kPi / (2 * tuning.curve_shape);
  const Vec2 slip = {wanted.x * core::cos(peak_rad) / (tuning.curve_shape * core::sin(peak_rad)), wanted.y};
  return normalized(slip, {}) * magic_formula(length(slip), tuning.curve_shape);
}

}  // namespace

float grip_at_slip(float slip_speed_mps, const TyreTuning& tuning) {
  const float place = std::min(slip_speed_mps / tuning.slip_step_mps, tuning.grip_curve.size() - 1.0F);
  const size_t index = std::min(static_cast<size_t>(place), tuning.grip_curve.size() - 2);
  return core::lerp(tuning.grip_curve[index], tuning.grip_curve[index + 1], place - index);
}

Vec2 tyre_force(const TyreLoad& load, const TyreTuning& tuning) {
  const float limit = load.limit_mps2 * grip_at_slip(load.slip_speed_mps, tuning);
  Vec2 force = combine({load.demand_mps2 / limit, -load.slip_angle_rad / load.peak_slip_rad}, tuning) * limit;
  const bool locked = load.braking && std::fabs(load.demand_mps2) > limit;
  if (locked) force.y *= tuning.locked_steering;
  return force * std::min(1.0F, tuning.force_limit_mps2 / 2 / std::max(length(force), 1e-6F));
}

float sliding_turn_rate(const CartSpec& spec, float speed_mps, const TyreTuning& tuning) {
  // A loose cart turns faster than its tyres can follow, and that is its drift.
  return speed_mps * tightest_curvature(spec, speed_mps) * (spec.gear() == Gear::kLoose ? tuning.drift_turn : 1);
}

void roll_on_slipping_tyres(Cart& cart, float pull_mps2, const TyreTuning& tuning) {
  const float axle_m = kAxleShare * cart.spec.length_m;
  const float inertia = (square(cart.spec.length_m) + square(cart.spec.width_m)) / 12;
  const float rolling_mps = std::max(std::fabs(cart.speed_mps), tuning.crawl_mps);
  const float gear = core::sign(cart.speed_mps);

  // The driver steers for a rate of turn, and into the slide.
  const float slide_rad = core::atan2(cart.slide_mps, rolling_mps);
  const float wanted_radps =
      cart.steer * sliding_turn_rate(cart.spec, cart.speed_mps, tuning) + tuning.self_righting_per_s * slide_rad * gear;
  const float wheel_rad =
      std::clamp(2 * axle_m * wanted_radps * gear / rolling_mps, -tuning.wheel_angle_rad, tuning.wheel_angle_rad);

  Vec2 force;
  float torque = tuning.stability_per_s * (wanted_radps - cart.spin_radps);
  for (int axle = 0; axle < 2; ++axle) {
    const float arm_m = axle == 0 ? axle_m : -axle_m;
    const Vec2 wheel = axle == 0 ? core::direction(wheel_rad) : Vec2{1, 0};
    const float sideways_mps = cross(wheel, {cart.speed_mps, cart.slide_mps + cart.spin_radps * arm_m});
    Vec2 grip = tyre_force({.limit_mps2 = cart.spec.grip_mps2 * cart.footing.axle_grip[axle] / 2,
                            .demand_mps2 = pull_mps2 / 2,
                            .slip_angle_rad = core::atan2(sideways_mps, rolling_mps),
                            .slip_speed_mps = std::fabs(sideways_mps),
                            .peak_slip_rad = cart.spec.peak_slip_rad,
                            .braking = pull_mps2 * cart.speed_mps < 0},
                           tuning);
    // Friction can stop a slide within a tick, never reverse it.
    const float stopping_mps2 = std::fabs(sideways_mps) / kTickS / (2 + square(arm_m) / inertia);
    grip.y = std::clamp(grip.y, -stopping_mps2, stopping_mps2);
    cart.axle_force_mps2[axle] = rotated(grip, wheel);
    force += cart.axle_force_mps2[axle];
    torque += arm_m * cart.axle_force_mps2[axle].y / inertia;
  }

  torque = std::clamp(torque, -tuning.torque_limit_radps2, tuning.torque_limit_radps2);
  cart.spin_radps = std::clamp(cart.spin_radps + torque * kTickS, -tuning.spin_limit_radps, tuning.spin_limit_radps);
  cart.speed_mps += force.x * kTickS;
  cart.slide_mps += force.y * kTickS;
  cart.turn_on_the_spot(cart.spin_radps * kTickS);
}

}  // namespace sim
