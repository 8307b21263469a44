#include "sim/driving.hpp"

#include "sim/walls.hpp"

namespace sim {

using core::square;

float tightest_curvature(const CartSpec& spec, float speed_mps) {
  return 1 / std::sqrt(square(spec.tightest_radius_m) + square(square(speed_mps) / spec.grip_mps2));
}

float cornering_speed(const CartSpec& spec, float curvature) {
  const float radius_squared = 1 / std::max(square(curvature), 1e-12F);
  return std::sqrt(spec.grip_mps2 * std::sqrt(std::max(0.0F, radius_squared - square(spec.tightest_radius_m))));
}

float throttle_acceleration(const CartSpec& spec, float speed_mps) {
  return spec.acceleration_mps2 * (1 - square(speed_mps / spec.top_speed_mps));
}

float next_speed(const CartSpec& spec, float speed_mps, Keys keys, float seconds) {
  const bool up = (keys & kUp) != 0;
  const bool down = (keys & kDown) != 0;
  const bool braking = (down && (up || speed_mps > 0)) || (up && speed_mps < 0);
  if (braking) return core::approach(speed_mps, 0, spec.braking_mps2 * seconds);
  if (up)
    return core::approach(speed_mps, spec.top_speed_mps, std::fabs(throttle_acceleration(spec, speed_mps)) * seconds);
  if (down) {
    const float pull = spec.reverse_acceleration_mps2 * (1 - square(speed_mps / spec.reverse_speed_mps));
    return core::approach(speed_mps, -spec.reverse_speed_mps, std::fabs(pull) * seconds);
  }
  return core::approach(speed_mps, 0, spec.coasting_mps2 * seconds);
}

float next_steer(const CartSpec& spec, float steer, Keys keys, float seconds) {
  const float wanted = ((keys & kRight) != 0 ? 1.0F : 0.0F) - ((keys & kLeft) != 0 ? 1.0F : 0.0F);
  const bool centring = steer != 0 && wanted * steer <= 0;
  return centring ? core::approach(steer, 0, seconds / spec.steer_out_s)
                  : core::approach(steer, wanted, seconds / spec.steer_in_s);
}

void drive(Cart& cart, const Tuning& tuning) {
  cart.speed_mps = next_speed(cart.spec, cart.speed_mps, cart.keys, kTickS);
  cart.steer = next_steer(cart.spec, cart.steer, cart.keys, kTickS);
  if (cart.steer != 0) {
    float turn_radps = cart.speed_mps * tightest_curvature(cart.spec, cart.speed_mps);
    // Stopped by a wall, a cart has no speed to turn with. Its spinning wheels swing it round instead.
    constexpr float kStalledMps = 2;
    const bool pushing_wall = touching_wall(cart) && (cart.keys & (kUp | kDown)) == kUp;
    if (pushing_wall && std::fabs(cart.speed_mps) < kStalledMps) {
      turn_radps = std::max(turn_radps, tuning.walls.pivot_radps);
    }
    cart.set_heading(cart.heading + cart.steer * turn_radps * kTickS);
  }
  ease_nose(cart, tuning.walls);
}

}  // namespace sim
