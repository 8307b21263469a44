// Getting going again after a crash or a spin: turning round, and reversing where a turn does not fit. Reset is the
// last resort, for a missed gate or a long time without progress.
#pragma once

#include <optional>

#include "sim/cart.hpp"
#include "track/walls.hpp"

namespace ai {

struct Controls {
  float lock = 0;  // -1 to 1
  sim::Keys pedal = 0;
};

class Recovery {
 public:
  // Once a frame. What to do instead of racing, if anything, to head for `target`.
  std::optional<Controls> update(const sim::Cart& cart, const track::Walls& walls, core::Vec2 target);

 private:
  bool should_give_up(const sim::Cart& cart);
  bool blocked(const sim::Cart& cart);

  // The way that the nose is being turned: -1, 1, or 0 while racing.
  float turn_ = 0;
  bool reversing_ = false;
  float leg_s_ = 0;  // since the last change of gear
  float least_reverse_s_ = 0;
  float blocked_s_ = 0;
  std::optional<float> best_distance_m_;
  float stalled_s_ = 0;
};

}  // namespace ai
