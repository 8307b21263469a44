// How a cart answers the wheel at this moment. On sticky tyres it goes where it points; sliding or hovering, its travel
// follows its nose with a lag, and the bot steers the travel.
#pragma once

#include "sim/cart.hpp"

namespace ai {

struct Handling {
  sim::CartSpec able;   // the cart's numbers on this ground
  core::Vec2 travel;    // the unit vector of its motion over the ground
  float speed_mps = 0;  // over the ground, and 0 in reverse
  float curvature = 0;  // of its path now
  float tightest = 0;   // the curvature that it can count on
  float travel_lag_s = 0;
  float lead_rad = 0;         // how far the nose is to the right of the way that it slides
  float full_lock_radps = 0;  // the turn that full lock asks for
  float righting_per_s = 0;   // how strongly the cart undoes the lead by itself

  // The steering, -1 to 1 or beyond, that bends the path so.
  float lock_for(float wanted_curvature) const;
};

Handling handling_of(const sim::Cart& cart, const sim::Tuning& tuning);

}  // namespace ai
