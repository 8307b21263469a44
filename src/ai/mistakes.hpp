// The faults of a weaker bot, drawn afresh as it goes, so that no two laps are alike. An ace has none.
#pragma once

#include "ai/tuning.hpp"
#include "core/random.hpp"

namespace ai {

class Mistakes {
 public:
  Mistakes(const SkillTuning& skill, core::Random random) : skill_(skill), random_(random) {}

  // Once a frame.
  void update();

  // What the bot takes a bend's speed to be, as a share of the truth.
  float bend_judgement() const { return bend_judgement_; }
  // How far to the right of its path it is straying.
  float drift_m() const { return drift_m_; }
  bool hesitating() const { return hesitating_s_ > 0; }

 private:
  SkillTuning skill_;
  core::Random random_;
  float until_change_s_ = 0;
  float bend_judgement_ = 1;
  float drift_m_ = 0;
  float drift_goal_m_ = 0;
  float hesitating_s_ = 0;
};

}  // namespace ai
