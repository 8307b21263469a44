// The gate that shuts in front of a cart that has been eliminated. It is only seen.
#pragma once

#include "sim/cart.hpp"
#include "track/track.hpp"
#include "view/draw/pen.hpp"

namespace view {

// Just beyond where the cart will have braked to a stop.
track::RoutePoint gate_for(const sim::Cart& cart, const track::Track& track);
// It is gone again before the next cart can come round.
void draw_closing_gate(Sketch& sketch, const track::RoutePoint& place, float age_s);

}  // namespace view
