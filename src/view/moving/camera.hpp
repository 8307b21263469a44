// A camera that leads its cart. It moves once for each frame of the simulation and is interpolated for drawing, so the
// refresh rate cannot change how it behaves. It knows nothing of a view's shape, or which way up it is, until drawn.
#pragma once

#include "view/draw/projection.hpp"
#include "view/tuning.hpp"

namespace view {

struct Camera {
  core::Vec2 subject;
  core::Vec2 lead_m;
  float span_m = 0;  // across the view's shorter side
  // The heading that is up, in a view that turns with its cart.
  float bearing = 0;
  float turn_radps = 0;
  core::Vec2 kick_m;  // what is left of a jolt
};

// Already settled on a subject that has that velocity.
Camera camera_on(core::Pose subject, core::Vec2 velocity, const CameraTuning& tuning);
// One frame later.
Camera followed(Camera camera, core::Pose subject, core::Vec2 velocity, const CameraTuning& tuning);
// A hit or a landing of its cart, which pushed it along a unit vector.
void kick(Camera& camera, core::Vec2 way, float impact_mps, const CameraTuning& tuning);
// For reduced motion: no jolt, and always the span that the cart's top speed needs.
Camera calmed(Camera camera, float top_speed_mps, const CameraTuning& tuning);
Camera between(const Camera& from, const Camera& to, float share);
Projection project(const Camera& camera, int width_px, int height_px, bool heading_up = false);

}  // namespace view
