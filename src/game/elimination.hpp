// Elimination: on each lap, the last cart is out as soon as all the others have crossed the line.
#pragma once

#include <optional>

#include "game/contest.hpp"

namespace game {

constexpr int elimination_laps(int carts) { return carts - 1; }

// The last of the carts that are still in. Nothing once the race is decided.
std::optional<int> cart_in_danger(const sim::Race& race);
// Call after every frame.
void eliminate(Contest& contest);

}  // namespace game
