// A scripted beginner, the yardstick for difficulty: every key comes 250 ms late, the line is the middle of the road
// give or take two metres, and the brake is remembered for one bend in five. It shares no code with the bots and does
// not see other carts or traffic. Under Rush rules it throws each bag on the first straight that it comes to.
#pragma once

#include <deque>

#include "core/random.hpp"
#include "sim/race.hpp"

namespace support {

class Novice {
 public:
  Novice(int seat, uint64_t seed);
  sim::Keys decide(const sim::Race& race);

 private:
  sim::Keys intend(const sim::Race& race);

  int seat_;
  core::Random random_;
  std::deque<sim::Keys> on_their_way_;
  float aim_offset_m_ = 0;
  bool minds_the_brake_ = false;
  int slow_frames_ = 0;
  int reversing_frames_ = 0;
};

}  // namespace support
