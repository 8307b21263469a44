// Laps, places and being lost. A lap is every gate crossed forwards and in order. The next gate never steps back, so
// driving backwards gains nothing and owes nothing.
#pragma once

#include <functional>
#include <optional>

#include "sim/cart.hpp"
#include "track/track.hpp"

namespace sim {

// For a cart that begins at `pose`, with nothing to its credit.
Progress starting_progress(const track::Track& track, core::Pose pose);

// Counts the next gate if a move crosses it. If that ends a lap, returns how far through the move, 0 to 1.
std::optional<float> cross_gate(Progress& progress, const track::Track& track, core::Vec2 from, core::Vec2 to);

// Once a frame: finds the cart on the route, and updates its distance, its deck and the two warnings.
void update_progress(Cart& cart, const track::Track& track, const RuleTuning& tuning);

// Puts the cart at rest on the route, facing forward, no further on than it had come.
// With `suits`, it goes a little to one side or further back for a place that suits, if there is one nearby.
void reset_cart(Cart& cart, const track::Track& track, const std::function<bool(core::Pose, int deck)>& suits = {});

}  // namespace sim
