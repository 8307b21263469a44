// Cart against cart: billiard-ball separation, and on top of it a shove that fades in and out. Contact changes speed,
// knock and position, and never a heading.
#pragma once

#include "sim/cart.hpp"

namespace sim {

// Answers one tick's overlap of two carts. Returns the speed at which they were closing, or 0.
float resolve_contact(Cart& a, Cart& b, const ContactTuning& tuning);

inline core::Vec2 shove_velocity(const Shove& shove, const ContactTuning& tuning) {
  return shove.flowing_m / tuning.shove_peak_s;
}

// One tick of the knock dying away and the shove running its course.
void fade_pushes(Cart& cart, const ContactTuning& tuning);

}  // namespace sim
