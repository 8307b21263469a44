#include "view/moving/ghost_cart.hpp"

namespace view {

float GhostCart::presence() const {
  constexpr float kFadeFrames = 30;
  return 1 - core::ramp(static_cast<float>(frame - static_cast<double>(run->trail.frames.size())), 0, kFadeFrames);
}

void draw_ghost(const CartPainter& paint, const GhostCart& ghost) {
  constexpr float kOpacity = 0.42F;
  const replay::GhostFrame place = ghost.place();
  sim::Cart cart;
  cart.spec = ghost.run->spec;
  CartSprite sprite;
  sprite.chassis.position = sprite.load.position = place.pose.position;
  sprite.nose.position = core::direction(place.pose.heading);
  sprite.height_m = place.height_m;
  sprite.opacity = kOpacity * ghost.presence();
  if (sprite.opacity > 0) paint.cart(sprite, cart, ghost.livery);
}

Camera camera_on(const GhostCart& ghost, const CameraTuning& tuning) {
  // The velocity over the last second and a half stands in for the damping.
  constexpr int kFrames = 90;
  const core::Vec2 now = ghost.place().pose.position;
  const core::Vec2 before = ghost.run->trail.at(ghost.frame - kFrames).pose.position;
  const core::Vec2 nose = core::direction(ghost.place().pose.heading);
  // A cart that stands has no course but its nose.
  return camera_on({now, angle_of(now - before + nose * 4)}, (now - before) / (kFrames * sim::kFrameS), tuning);
}

}  // namespace view
