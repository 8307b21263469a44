// Loose suitcases and cones. Box2D knocks them about; the ground and the walls, which it does not know, act here.
#pragma once

#include "sim/tuning.hpp"
#include "track/track.hpp"

namespace sim {

struct Prop {
  track::PropKind kind = track::PropKind::kSuitcase;
  core::Pose pose;
  int deck = 0;
  core::Vec2 velocity_mps;
  float spin_radps = 0;
};

// After a tick that began at `before`: slides the prop towards a stop, and bounces it off walls, which it never enters.
void settle_prop(Prop& prop, core::Pose before, const track::Walls& walls, const PropTuning& tuning);

}  // namespace sim
