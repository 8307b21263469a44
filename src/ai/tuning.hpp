// The numbers of the bots. Their values, units, ranges and meanings are in assets/bots.ini, and what differs under
// Rush rules in assets/rush/bots.ini.
#pragma once

#include <array>

#include "ai/skill.hpp"
#include "sim/physics.hpp"

namespace ai {

struct SkillTuning {
  float wide = 0;
  float wander_m = 0;
  float drift_m = 0;
  float reaction_s = 0;
  float key_hold_s = 0;
  float misjudging = 0;
  float overshooting = 0;
  float hesitating_per_s = 0;
  float fork_doubt_s = 0;
  float foresight_s = 0;
  float greed = 0;
  float barging_mps = 0;
  float courtesy = 0;
  float throw_room_mps = 0;
};

struct Tuning {
  float wall_margin_m = 0;
  float lookahead_m = 0;
  float lookahead_s = 0;
  float lock_share = 0;
  float give_up_s = 0;

  float side_gap_m = 0;
  float horizon_s = 0;
  float lane_change_mps = 0;
  float attack_range_m = 0;
  float lean_interval_s = 0;

  std::array<SkillTuning, kSkills.size()> skills;

  const SkillTuning& of(Skill skill) const { return skills[static_cast<size_t>(skill)]; }
};

const Tuning& tuning(sim::RuleSet rules = sim::RuleSet::kClassic);

}  // namespace ai
