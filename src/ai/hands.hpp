// A bot's fingers. They turn a wanted bend and pedal into keys, and change none faster than a person could.
#pragma once

#include "sim/cart.hpp"

namespace ai {

class Hands {
 public:
  explicit Hands(float key_hold_s);

  // Once a frame. `lock` is the steering wanted, -1 to 1, which the keys give on average. `pedal` is kUp, kDown, kReset
  // or none, with or without kBoost.
  sim::Keys press(const sim::Cart& cart, float lock, sim::Keys pedal);

  float hold_s() const { return hold_frames_ * sim::kFrameS; }

 private:
  struct Finger {
    sim::Keys keys = 0;
    int frames = 1 << 20;  // since they changed
  };

  sim::Keys hold(Finger& finger, sim::Keys wanted) const;

  int hold_frames_;
  Finger steering_;
  Finger pedal_;
  Finger boost_;
  float owed_lock_s_ = 0;
};

}  // namespace ai
