// When a bot throws a bag, under Rush rules: where the road has room for the burst. The bolder it is the sooner it
// spends them, so a field's speed comes and goes, and the meek have theirs on the last lap.
#pragma once

#include "ai/tuning.hpp"
#include "sim/race.hpp"

namespace ai {

class Thrower {
 public:
  Thrower(const SkillTuning& skill, float boldness) : room_mps_(skill.throw_room_mps), boldness_(boldness) {}

  // Once a frame.
  void update(const sim::Race& race, int seat);
  // `free_mps` is the speed that the road ahead allows, and `reserve_s` the boost to keep for a jump.
  bool throws(const sim::Cart& cart, float free_mps, float reserve_s) const;
  // Whether the last burst is nearly over, and the key has been let go.
  static bool ready(const sim::Cart& cart) { return cart.rack.bags > 0 && cart.effects.burst_s < 0.1F; }

 private:
  float room_mps_;
  float boldness_;
  int kept_ = 0;
  bool last_chance_ = false;
};

}  // namespace ai
