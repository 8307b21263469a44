// What happened during a frame, for the view, HUD and sound. Nothing in the simulation reads these.
#pragma once

#include "core/vec2.hpp"

namespace sim {

enum class EventKind {
  kWallHit,
  kCartHit,  // `other` is the second cart
  kRescue,
  kLap,
  kFinish,
  kTakeOff,
  kLanding,
  kItem,     // `other` is the item
  kPropHit,  // `other` is the prop
  kThrow,    // `other` is the bag's id, as for the next two
  kScoop,    // at the bag's position
  kSpill,
  kLoad,        // at the line; `other` is the number of bags
  kTrafficHit,  // `other` is the traffic
};

struct Event {
  EventKind kind = EventKind::kWallHit;
  int cart = 0;
  int other = -1;
  core::Vec2 position;
  core::Vec2 normal;     // of a hit: the way that `cart` was pushed
  float impact_mps = 0;  // of a hit or landing: the closing speed
  int frame = 0;         // Race::frame() before the step
};

}  // namespace sim
