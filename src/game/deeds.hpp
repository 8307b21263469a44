// What one person has done in a race so far. A shift's goals and a beginner's prompts are judged from it.
#pragma once

#include "sim/race.hpp"

namespace game {

struct Deeds {
  int walls = 0;
  int throws = 0;
  int scoops = 0;
  int spills = 0;
  int delivered = 0;  // the bags aboard at the end of each lap, added up
  int jumps = 0;
  int knocks = 0;  // by traffic
  int jets = 0;    // that were on their way, and that it crossed in front of
  int tow_frames = 0;
  int throttle_frames = 0;
  int steer_frames = 0;
  int brake_frames = 0;

  // Call after every frame.
  void follow(const sim::Race& race, int cart);

 private:
  int bags_ = 0;
  int knock_frame_ = -1000;
  int jet_frame_ = -1000;
};

// By how many seconds a cart has won, as far as that is known yet. 0 for any other.
float winning_margin_s(const sim::Race& race, int cart);

}  // namespace game
