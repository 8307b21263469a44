// Ramps and flight. Nothing here depends on weight. A cart has a height and a passing tilt but no attitude, so it
// always lands upright, and it keeps its speed from take-off to landing.
#pragma once

#include "sim/cart.hpp"
#include "track/track.hpp"

namespace sim {

// Once a frame, after find_footing: tilts a cart that clips a ramp and launches one that leaves it. True at take-off.
bool ride_ramps(Cart& cart, const FlightTuning& tuning);

// One tick of rising and falling. A cart that comes down on a low wall rides along its top. Returns the speed at which
// it met the ground, or 0.
float fly(Cart& cart, const track::Track& track, const FlightTuning& tuning);

// The walls that a cart can hit at its height.
const track::Walls& walls_for(const Cart& cart, const track::Track& track, const FlightTuning& tuning);

// How far from the ramp's end a cart at that speed is back down to `height_m`. 0 if it never gets that high.
float jump_length(float speed_mps, float height_m, const FlightTuning& tuning);

}  // namespace sim
