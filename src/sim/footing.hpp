// What is under a cart's wheels, and what that and boost let the cart do.
#pragma once

#include "sim/cart.hpp"
#include "track/track.hpp"

namespace sim {

// Front left, front right, rear left, rear right.
std::array<core::Vec2, 4> wheel_positions(const Cart& cart);

// Once a frame: reads the surface under each wheel, and sets the cart's footing.
void find_footing(Cart& cart, const track::Track& track, const Tuning& tuning);

// A surface's top speed and grip as shares of the road's. Neither touches a hover cart.
float speed_share(const CartSpec& spec, track::Surface surface, const SurfaceTuning& tuning);
float grip_share(const CartSpec& spec, track::Surface surface, const SurfaceTuning& tuning);
// The velocity of a belt for a cart on it whose route runs along `route_direction`; nothing for any other patch.
core::Vec2 belt_velocity(const CartSpec& spec, const track::SurfacePatch& patch, core::Vec2 route_direction,
                         const SurfaceTuning& tuning);

// The cart's own numbers with its motor boosted.
CartSpec boosted(CartSpec spec, const BoostTuning& tuning);

// One tick of boost being spent, timers running down, and the cart taking up a belt's speed.
void run_effects(Cart& cart, const Tuning& tuning);

}  // namespace sim
