// The road of an imported circuit before it is painted: a smooth line, with widths that carts can race on.
#pragma once

#include "level/import/circuit.hpp"

namespace level {

constexpr float kRoadStepM = 2;

// A curve through the circuit's points, with a point about every kRoadStepM. The first point stays first.
Circuit smooth_evenly(const Circuit& circuit);

// Each point becomes a weighted mean of those within `reach` of it in the list. An open line keeps its ends.
std::vector<core::Vec2> smoothed(const std::vector<core::Vec2>& line, int reach, bool closed);

// With a lap of about a kilometre, a road of the usual width, and no bend that has shrunk to a kink.
Circuit at_racing_size(const Circuit& circuit);

// Narrows the road where two legs run side by side, so that `wall_m` of ground stays between them. Crossings stay open.
// Returns the metres of road that were narrowed.
float keep_legs_apart(Circuit& road, float wall_m);

// Widens the road to at least `width_m`, on the side that has more of it. Returns the metres of road that were widened.
float widen_to(Circuit& road, float width_m);

// The unit vector along the road at that point.
core::Vec2 ahead_at(const Circuit& road, size_t index);

}  // namespace level
