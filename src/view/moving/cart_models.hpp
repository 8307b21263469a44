// The six kinds of cart that can be seen, and which one a set of numbers looks like.
#pragma once

#include <string_view>

#include "sim/tuning.hpp"
#include "view/sprites/atlas.hpp"

namespace view {

// Places are in the frame that the art is drawn in, a cart of 1.9 x 1.5 m.
struct CartModel {
  std::string_view name;  // of its file in assets/carts
  Sprite body;
  Sprite trim;
  int axles = 2;
  float tyre_width = 1;    // as a share of the sprite's
  float bonnet_width = 1;  // the same, for the livery's pattern
  float seat_m = 0;        // ahead of the middle
  Box rack;
  core::Vec2 beacon;
};

// A tuned cart looks like the shipped one of its running gear that is nearest in mass.
const CartModel& model_of(const sim::CartSpec& spec);

}  // namespace view
