#include "ai/tuning.hpp"

#include "core/settings.hpp"

namespace ai {
namespace {

constexpr std::string_view kFile = "bots.ini";

std::vector<core::Binding> bind(Tuning& t) {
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
                                     {name, "fork_doubt", &s.fork_doubt_s},
                                     {name, "foresight", &s.foresight_s},
                                     {name, "greed", &s.greed},
                                     {name, "barging", &s.barging_mps},
                                     {name, "courtesy", &s.courtesy},
                                     {name, "throw_room", &s.throw_room_mps}});
  }
  return bindings;
}

}  // namespace

const Tuning& tuning(sim::RuleSet rules) {
  static const std::array<Tuning, 2> shipped = [] {
    Tuning classic;
    core::load_settings(kFile, bind(classic));
    Tuning rush = classic;
    core::load_changes("rush/bots.ini", core::current_settings(kFile, {}), bind(rush));
    return std::array{classic, rush};
  }();
  return shipped[static_cast<size_t>(rules)];
}

}  // namespace ai
