// Pedals and steering. On sticky tyres, the usual case, a cart goes exactly where it points. The tightest turn widens
// with speed, which is why it must brake. Bots learn what a cart can do from these same functions.
#pragma once

#include "sim/cart.hpp"

namespace sim {

// Of the path at full lock, in 1/m.
float tightest_curvature(const CartSpec& spec, float speed_mps);
// The inverse: the highest speed at which full lock follows a bend. 0 for one tighter than the cart can turn.
inline float cornering_speed(const CartSpec& spec, float curvature) {
  const float radius_squared = 1 / std::max(core::square(curvature), 1e-12F);
  return std::sqrt(spec.grip_mps2 * std::sqrt(std::max(0.0F, radius_squared - core::square(spec.tightest_radius_m))));
}
// At full throttle, in m/s2.
float throttle_acceleration(const CartSpec& spec, float speed_mps);

// The speed and the steering after holding `keys` for `seconds`.
float next_speed(const CartSpec& spec, float speed_mps, Keys keys, float seconds);
float next_steer(const CartSpec& spec, float steer, Keys keys, float seconds);

// One tick of pedals and steering. It changes speed and heading; the world then moves the cart.
void drive(Cart& cart, const Tuning& tuning);

}  // namespace sim
