// What happened during a frame, for the view, HUD and sound. Nothing in the simulation reads these.
#pragma once

#include "core/vec2.hpp"

namespace sim {

enum class EventKind { kWallHit, kCartHit, kRescue, kLap, kFinish, kTakeOff, kLanding, kItem, kPropHit };

struct Event {
  EventKind kind = EventKind::kWallHit;
  int cart = 0;
  int other = -1;  // the second cart of a kCartHit, the item of a kItem, the prop of a kPropHit
  core::Vec2 position;
  core::Vec2 normal;     // of a hit: the way that `cart` was pushed
  float impact_mps = 0;  // of a hit or landing: the closing speed
};

}  // namespace sim
