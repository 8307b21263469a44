// What the tuning bench can draw over a race. The app calls Scene::set_overlays at any time; the choice shows in the
// next picture, and lasts from race to race.
#pragma once

namespace view {

struct Overlays {
  bool bodies = false;        // each cart's physics circle and hull, and each prop's body
  bool wall_samples = false;  // the discs that are tested against the walls, with the normals of near walls
  bool tyre_forces = false;   // at each axle
  bool gates = false;
  bool bot_targets = false;  // the point that each bot steers for
};

}  // namespace view
