// Showing a lost driver the way.
#pragma once

#include <optional>

#include "sim/cart.hpp"
#include "track/track.hpp"

namespace game {

// Whether a place is far out on grass or gravel, as against a wheel or a cart's width on it. `middle` is the lap's.
bool is_off_the_road(const track::Track& track, core::Vec2 place, core::Vec2 middle);
bool is_off_the_road(const sim::Cart& cart, const track::Track& track);

// For a cart that has missed a gate, is going the wrong way or is off the road, the unit vector that it should drive
// along.
std::optional<core::Vec2> way_back(const sim::Cart& cart, const track::Track& track);

}  // namespace game
