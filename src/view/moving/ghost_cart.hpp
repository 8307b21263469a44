// Ghosts as they are drawn: see-through carts that cast no shadow and leave no mark.
#pragma once

#include "replay/ghost.hpp"
#include "view/moving/camera.hpp"
#include "view/moving/cart_art.hpp"

namespace view {

struct GhostCart {
  const replay::Ghost* run = nullptr;
  ai::Persona livery;
  double frame = 0;  // of its trail

  replay::GhostFrame place() const { return run->trail.at(frame); }
  // It fades away after the end of its trail.
  float presence() const;
};

void draw_ghost(const CartPainter& paint, const GhostCart& ghost);
// It depends on nothing but the frame, so that a replay can be entered anywhere.
Camera camera_on(const GhostCart& ghost, const CameraTuning& tuning);

}  // namespace view
