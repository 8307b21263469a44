// A bot: it reads a Race and returns Keys, and can do nothing else. It tracks its skill's line by pure pursuit and
// brakes for the bends of the path that it is really on.
#pragma once

#include <memory>
#include <vector>

#include "ai/hands.hpp"
#include "ai/line.hpp"
#include "ai/mistakes.hpp"
#include "ai/persona.hpp"
#include "ai/racecraft.hpp"
#include "ai/recovery.hpp"
#include "sim/race.hpp"

namespace ai {

class Driver {
 public:
  // Drives cart number `seat`.
  Driver(std::shared_ptr<const Lines> lines, int seat, Skill skill, const Persona& persona, uint64_t seed);

  // Once a frame, before Race::step.
  sim::Keys decide(const sim::Race& race);

  std::vector<core::Vec2> intended_path(float length_m) const;
  const Racecraft& racecraft() const { return racecraft_; }

 private:
  void find_self(const sim::Race& race);
  core::Vec2 path_point(float ahead_m) const;
  float path_speed(const sim::Cart& cart) const;
  Controls follow_path(const sim::Cart& cart, const track::Walls& walls, float lookahead_m) const;
  Controls head_for(const sim::Cart& cart, core::Vec2 target, float most_mps) const;
  sim::Keys pedal_for(const sim::Cart& cart, float wanted_mps) const;
  sim::Keys with_reactions(sim::Keys pedal, const sim::Cart& cart);

  std::shared_ptr<const Lines> lines_;
  const Line* line_;
  int seat_;
  float reaction_s_;
  Hands hands_;
  Mistakes mistakes_;
  Racecraft racecraft_;
  Recovery recovery_;

  bool placed_ = false;
  float along_m_ = 0;
  float lane_m_ = 0;  // follows the lane that racecraft chooses
  float throttle_wait_s_;
  float braking_s_ = 0;
};

}  // namespace ai
