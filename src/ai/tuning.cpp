#include "ai/tuning.hpp"

#include "core/settings.hpp"

namespace ai {

const Tuning& tuning() {
  static const Tuning shipped = [] {
    Tuning t;
    std::vector<core::Binding> bindings = {
        {"driving", "wall_margin", &t.wall_margin_m},   {"driving", "lookahead", &t.lookahead_m},
        {"driving", "lookahead_time", &t.lookahead_s},  {"driving", "lock_share", &t.lock_share},
        {"driving", "give_up_time", &t.give_up_s},      {"traffic", "side_gap", &t.side_gap_m},
        {"traffic", "horizon", &t.horizon_s},           {"traffic", "lane_change", &t.lane_change_mps},
        {"traffic", "attack_range", &t.attack_range_m}, {"traffic", "lean_interval", &t.lean_interval_s}};
    for (const Skill skill : kSkills) {
      SkillTuning& s = t.skills[static_cast<size_t>(skill)];
      const std::string_view name = skill_name(skill);
      bindings.insert(bindings.end(), {{name, "wide", &s.wide},
                                       {name, "wander", &s.wander_m},
                                       {name, "drift", &s.drift_m},
                                       {name, "reaction", &s.reaction_s},
                                       {name, "key_hold", &s.key_hold_s},
                                       {name, "misjudging", &s.misjudging},
                                       {name, "overshooting", &s.overshooting},
                                       {name, "hesitating", &s.hesitating_per_s},
                                       {name, "fork_doubt", &s.fork_doubt_s}});
    }
    core::load_settings("bots.ini", bindings);
    return t;
  }();
  return shipped;
}

}  // namespace ai
