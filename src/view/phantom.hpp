// Ghosts as they are drawn: see-through carts that cast no shadow and leave no mark.
#pragma once

#include "replay/ghost.hpp"
#include "view/camera.hpp"
#include "view/cart_art.hpp"

namespace view {

struct Phantom {
  const replay::Ghost* ghost = nullptr;
  ai::Persona livery;
  double frame = 0;  // of its trail

  replay::GhostFrame place() const { return ghost->trail.at(frame); }
  // It fades away after the end of its trail.
  float presence() const;
};

void draw_phantom(const CartPainter& paint, const Phantom& phantom);
// It depends on nothing but the frame, so that a replay can be entered anywhere.
Camera camera_on(const Phantom& phantom, const CameraTuning& tuning);

}  // namespace view
