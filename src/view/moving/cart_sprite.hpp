// How a cart is shown: a sprite that follows its body on a stiff damped spring, with a load that follows the sprite on
// a soft one. Sprites move once for each frame of the simulation and are interpolated for drawing, so they behave the
// same at every refresh rate.
#pragma once

#include "sim/cart.hpp"
#include "sim/event.hpp"
#include "view/tuning.hpp"

namespace view {

// Its damper acts on the speed relative to the anchor, so it does not trail an anchor that moves steadily.
struct Spring {
  core::Vec2 position;
  core::Vec2 velocity;

  // One frame, in which the anchor moves from one point to the other.
  void follow(core::Vec2 from, core::Vec2 to, const SpringTuning& tuning);
};

struct CartSprite {
  core::Pose body;
  Spring chassis;
  Spring nose;  // follows the unit vector of the heading
  Spring load;
  core::Vec2 squash;  // along the last hit; its length is the share that the cart is shortened by
  float steer = 0;
  float brake_light = 0;
  float opacity = 1;
  float height_m = 0;
  float tilt_rad = 0;
  float flame = 0;  // 0 to 1
  int resets = 0;
};

CartSprite sprite_of(const sim::Cart& cart);
// One frame later. It is shown `error` away from where the cart is.
CartSprite followed(CartSprite sprite, const sim::Cart& cart, const SpriteTuning& tuning, core::Pose error = {});
void take_hit(CartSprite& sprite, const sim::Event& hit, const SpriteTuning& tuning);
CartSprite between(const CartSprite& from, const CartSprite& to, float share);

// Whether the keys are working against the way that the cart rolls.
bool braking(const sim::Cart& cart);

}  // namespace view
