// The slipstream, under Rush rules: close behind another cart that is going fast, top speed is a little higher.
#pragma once

#include <span>

#include "sim/cart.hpp"

namespace sim {

// Once a frame: moves each cart's `tow` towards what the cart ahead of it gives.
void update_tows(std::span<Cart> carts, const SlipstreamTuning& tuning);

}  // namespace sim
