#include "support/generated.hpp"

#include "editor/level_files.hpp"
#include "game/match.hpp"
#include "inspect/inspect.hpp"

namespace support {

std::string fault_of(const editor::Draft& draft) {
  editor::Canvas canvas;
  canvas.show(draft);
  const level::Level level =
      level::build_level({editor::export_png(draft, canvas), "track.png", editor::level_ini(draft, canvas), ""});
  const std::vector<level::Problem> problems =
      level.problems.empty() ? inspect::inspect_track(level.track) : level.problems;
  if (!problems.empty()) return problems[0].message;
  for (const sim::RuleSet rules : sim::kRuleSets) {
    game::Match match({.track = level.track,
                       .seats = game::bot_seats(6, ai::Skill::kNormal, sim::default_cart(rules)),
                       .laps = 3,
                       .tuning = sim::default_tuning(rules)});
    match.run_to_flag();
    if (match.bots_racing()) return "A bot did not finish under " + std::string(sim::rule_set_name(rules)) + " rules.";
  }
  return "";
}

}  // namespace support
