// Showing a lost driver the way.
#pragma once

#include <optional>

#include "sim/cart.hpp"
#include "track/track.hpp"

namespace game {

// For a cart that has missed a gate or is going the wrong way, the unit vector that it should drive along.
std::optional<core::Vec2> way_back(const sim::Cart& cart, const track::Track& track);

}  // namespace game
