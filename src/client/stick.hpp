// A stick, for a simulation that takes only keys. It taps a steering key so that the wheels' mean lock is the stick's
// lean, a few times a second: often enough to look smooth, and seldom enough to keep a replay small.
#pragma once

#include "sim/cart.hpp"
#include "sim/keys.hpp"

namespace client {

class Stick {
 public:
  // From -1, which is full left, to 1.
  void lean(float share);
  // Call once for each frame, with the cart that it steers.
  sim::Keys take(const sim::Cart& cart);

 private:
  float lean_ = 0;
  // How far the lock has fallen short of the lean, summed over frames.
  float owed_ = 0;
  bool pressed_ = false;
};

}  // namespace client
