#include "view/phantom.hpp"

namespace view {

float Phantom::presence() const {
  constexpr float kFadeFrames = 30;
  return 1 - core::ramp(static_cast<float>(frame - static_cast<double>(ghost->trail.frames.size())), 0, kFadeFrames);
}

void draw_phantom(const CartPainter& paint, const Phantom& phantom) {
  constexpr float kOpacity = 0.42F;
  const replay::GhostFrame place = phantom.place();
  sim::Cart cart;
  cart.spec = phantom.ghost->spec;
  Figure figure;
  figure.sprite.position = figure.load.position = place.pose.position;
  figure.nose.position = core::direction(place.pose.heading);
  figure.height_m = place.height_m;
  figure.opacity = kOpacity * phantom.presence();
  if (figure.opacity > 0) paint.cart(figure, cart, phantom.livery);
}

Camera camera_on(const Phantom& phantom, const CameraTuning& tuning) {
  // The velocity over the last second and a half stands in for the damping.
  constexpr int kFrames = 90;
  const core::Vec2 now = phantom.place().pose.position;
  const core::Vec2 before = phantom.ghost->trail.at(phantom.frame - kFrames).pose.position;
  const core::Vec2 nose = core::direction(phantom.place().pose.heading);
  // A cart that stands has no course but its nose.
  return camera_on({now, angle_of(now - before + nose * 4)}, (now - before) / (kFrames * sim::kFrameS), tuning);
}

}  // namespace view
