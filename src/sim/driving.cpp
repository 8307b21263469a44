#include "sim/driving.hpp"

#include "sim/footing.hpp"
#include "sim/tyres.hpp"
#include "sim/walls.hpp"

namespace sim {

using core::square;

namespace {

// The speed that the pedals, boost and the ground call for after one tick.
float pedalled_speed(const Cart& cart, const Tuning& tuning) {
  CartSpec able = cart.effects.boosting ? boosted(cart.spec, tuning.boost) : cart.spec;
  able.top_speed_mps *= cart.footing.speed_share;
  return next_speed(able, cart.speed_mps, cart.effects.boosting ? cart.keys | kUp : cart.keys, kTickS);
}

// Stopped by a wall, a cart has no speed to turn with. Its spinning wheels swing it round instead.
bool pivoting(const Cart& cart, const WallTuning& tuning) {
  return touching_wall(cart) && (cart.keys & (kUp | kDown)) == kUp &&
         std::fabs(cart.speed_mps) < tuning.pivot_below_mps;
}

// The nose turns as on sticky tyres, and the motion swings round after it, losing nothing.
void glide(Cart& cart) {
  cart.turn_on_the_spot(cart.spin_radps * kTickS);
  const float slide_mps = cart.slide_mps * (1 - kTickS / cart.spec.glide_s);
  const float kept = core::ramp(std::fabs(cart.speed_mps), 0, std::fabs(cart.slide_mps) + 1e-3F);
  cart.speed_mps = core::sign(cart.speed_mps) *
                   std::sqrt(square(cart.speed_mps) + kept * (square(cart.slide_mps) - square(slide_mps)));
  cart.slide_mps = slide_mps;
}

void steer_without_slip(Cart& cart, const Tuning& tuning) {
  float turn_radps = cart.speed_mps * tightest_curvature(cart.spec, cart.speed_mps);
  if (pivoting(cart, tuning.walls)) turn_radps = std::max(turn_radps, tuning.walls.pivot_radps);
  cart.spin_radps = cart.steer * turn_radps * (cart.flying() ? tuning.flight.air_steering : 1);
  if (cart.spec.gear() == Gear::kHover) return glide(cart);
  if (cart.spin_radps != 0) cart.set_heading(cart.heading + cart.spin_radps * kTickS);
  // What is left of a slide when the tyres bite again dies away like a knock.
  cart.knock_mps += right_of(cart.ahead) * cart.slide_mps;
  cart.slide_mps = 0;
}

}  // namespace

float tightest_curvature(const CartSpec& spec, float speed_mps) {
  return 1 / std::sqrt(square(spec.tightest_radius_m) + square(square(speed_mps) / spec.grip_mps2));
}

float throttle_acceleration(const CartSpec& spec, float speed_mps) {
  return spec.acceleration_mps2 * (1 - square(speed_mps / spec.top_speed_mps));
}

float next_speed(const CartSpec& spec, float speed_mps, Keys keys, float seconds) {
  const bool up = (keys & kUp) != 0;
  const bool down = (keys & kDown) != 0;
  // Above top speed, as after a boost or on running into grass, the cart is dragged back whatever is pressed.
  const float pull = throttle_acceleration(spec, speed_mps);
  const float drag = speed_mps > spec.top_speed_mps ? -pull : 0;
  const bool braking = (down && (up || speed_mps > 0)) || (up && speed_mps < 0);
  if (braking) return core::approach(speed_mps, 0, std::max(spec.braking_mps2, drag) * seconds);
  if (up) return core::approach(speed_mps, spec.top_speed_mps, std::fabs(pull) * seconds);
  if (!down) return core::approach(speed_mps, 0, std::max(spec.coasting_mps2, drag) * seconds);
  const float reverse_pull = spec.reverse_acceleration_mps2 * (1 - square(speed_mps / spec.reverse_speed_mps));
  return core::approach(speed_mps, -spec.reverse_speed_mps, std::fabs(reverse_pull) * seconds);
}

float next_steer(const CartSpec& spec, float steer, Keys keys, float seconds) {
  const float wanted = ((keys & kRight) != 0 ? 1.0F : 0.0F) - ((keys & kLeft) != 0 ? 1.0F : 0.0F);
  const bool centring = steer != 0 && wanted * steer <= 0;
  return centring ? core::approach(steer, 0, seconds / spec.steer_out_s)
                  : core::approach(steer, wanted, seconds / spec.steer_in_s);
}

void drive(Cart& cart, const Tuning& tuning) {
  cart.steer = next_steer(cart.spec, cart.steer, cart.keys, kTickS);
  const float speed_mps = cart.flying() ? cart.speed_mps : pedalled_speed(cart, tuning);
  const float pull_mps2 = (speed_mps - cart.speed_mps) / kTickS;
  if (cart.slipping() && !pivoting(cart, tuning.walls)) {
    roll_on_slipping_tyres(cart, pull_mps2, tuning.tyres);
  } else {
    cart.speed_mps = speed_mps;
    steer_without_slip(cart, tuning);
    cart.axle_force_mps2.fill(core::Vec2{pull_mps2, cart.speed_mps * cart.spin_radps} * (cart.flying() ? 0 : 0.5F));
  }
  ease_nose(cart, tuning.walls);
}

}  // namespace sim
