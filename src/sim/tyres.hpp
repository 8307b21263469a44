// Tyres that slip: on ice and oil, after a banana skin, and on a loose-tyred cart everywhere. Each axle has a friction
// circle. Forces are given per unit of the cart's mass, in m/s2, with x along the wheel and y to its right.
#pragma once

#include "sim/cart.hpp"

namespace sim {

struct TyreLoad {
  float limit_mps2 = 0;      // the radius of the friction circle
  float demand_mps2 = 0;     // what the motor or brake asks for
  float slip_angle_rad = 0;  // of the wheel's motion, to its right
  float slip_speed_mps = 0;
  float peak_slip_rad = 0;
  bool braking = false;
};

// Along the editable curve, as a share of the grip at rest.
float grip_at_slip(float slip_speed_mps, const TyreTuning& tuning);
core::Vec2 tyre_force(const TyreLoad& load, const TyreTuning& tuning);

// The turn that full lock asks of a sliding cart, in rad/s.
float sliding_turn_rate(const CartSpec& spec, float speed_mps, const TyreTuning& tuning);

// One tick of a two-axle model: changes speed, slide, spin and heading. `pull_mps2` is the motor's or brake's demand.
void roll_on_slipping_tyres(Cart& cart, float pull_mps2, const TyreTuning& tuning);

}  // namespace sim
