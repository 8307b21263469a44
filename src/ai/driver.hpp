// A bot: it reads a Race and returns Keys, and can do nothing else. It tracks its skill's line by pure pursuit and
// brakes for the bends of the path that it is really on.
// It is a plain value that is copied without allocating, which is how a match is saved: keep its members so.
#pragma once

#include <memory>
#include <type_traits>
#include <vector>

#include "ai/handling.hpp"
#include "ai/hands.hpp"
#include "ai/line.hpp"
#include "ai/mistakes.hpp"
#include "ai/navigator.hpp"
#include "ai/persona.hpp"
#include "ai/racecraft.hpp"
#include "ai/recovery.hpp"
#include "ai/thrower.hpp"
#include "sim/race.hpp"

namespace ai {

class Driver {
 public:
  // Drives cart number `seat`.
  Driver(std::shared_ptr<const Lines> lines, int seat, Skill skill, const Persona& persona, uint64_t seed);

  // Once a frame, before Race::step.
  sim::Keys decide(const sim::Race& race);

  // Carries on with a new plan, after the tuning has changed.
  void replan(std::shared_ptr<const Lines> lines);

  std::vector<core::Vec2> intended_path(float length_m) const;
  // The point that it is steering for.
  core::Vec2 target() const { return target_; }
  const Racecraft& racecraft() const { return racecraft_; }

 private:
  void find_self(const sim::Race& race);
  core::Vec2 path_point(float ahead_m) const;
  float path_speed(const sim::Cart& cart, const Handling& handling) const;
  Controls follow_path(const sim::Cart& cart, const track::Walls& walls, const Handling& handling,
                       float lookahead_m) const;
  bool worth_boosting(const sim::Cart& cart, float free_mps) const;
  Controls head_for(const sim::Cart& cart, const Handling& handling, float most_mps) const;
  sim::Keys pedal_for(const sim::Cart& cart, const Handling& handling, float wanted_mps) const;
  sim::Keys with_reactions(sim::Keys pedal, const sim::Cart& cart);

  const SkillTuning* flaws_;
  Navigator navigator_;
  const Line* line_ = nullptr;
  int seat_;
  Hands hands_;
  Mistakes mistakes_;
  Racecraft racecraft_;
  Thrower thrower_;
  Recovery recovery_;

  core::Vec2 target_;
  float along_m_ = 0;
  float lane_m_ = 0;  // follows the lane that racecraft chooses
  float throttle_wait_s_;
  float braking_s_ = 0;
};

static_assert(std::is_nothrow_copy_constructible_v<Driver> && std::is_nothrow_copy_assignable_v<Driver>,
              "A member of Driver allocates when it is copied");

}  // namespace ai
