#include "game/medals.hpp"

#include <algorithm>

#include "game/match.hpp"

namespace game {
namespace {

constexpr int kMostLaps = 3;
// Where two bots drive alike, the lesser medal still allows this share more.
constexpr Hundredths kLeastStepPercent = 2;

struct Trial {
  Hundredths best_lap = 0;
  replay::Replay replay;
};

std::optional<Trial> drive(const Course& course, ai::Skill skill, const sim::CartSpec& cart) {
  Match match({.track = course.track,
               .lines = course.lines,
               .seats = bot_seats(1, skill, cart),
               .laps = std::min(course.track->laps, kMostLaps),
               .tuning = sim::default_tuning(cart.rule_set()),
               .record = true,
               .mode = Mode::kTimeTrial});
  match.run_to_flag();
  const std::optional<Hundredths> best = best_lap(match.race().carts()[0].lap_ends_s);
  core::Result<replay::Replay> replay = match.replay();
  if (!best || !replay) return std::nullopt;
  return Trial{*best, std::move(*replay)};
}

}  // namespace

sim::CartSpec medal_cart(const sim::CartSpec& cart) {
  return cart.rule_set() == sim::RuleSet::kClassic ? sim::default_cart() : cart;
}

std::optional<MedalRuns> medal_runs(const Course& course, const sim::CartSpec& cart) {
  if (!course.lines || course.track->grid.empty()) return std::nullopt;
  const sim::CartSpec driven = medal_cart(cart);
  Course planned = course;
  if (course.lines->spec != driven)
    planned.lines = ai::plan_lines(*course.track, driven, sim::default_tuning(cart.rule_set()));
  const std::optional<Trial> ace = drive(planned, ai::Skill::kAce, driven);
  if (!ace) return std::nullopt;
  MedalRuns runs;
  runs.times.back() = ace->best_lap;
  runs.replays.back() = ace->replay;
  for (size_t i = runs.times.size() - 1; i-- > 0;) {
    const Hundredths least = runs.times[i + 1] + 1 + runs.times[i + 1] * kLeastStepPercent / 100;
    const std::optional<Trial> trial = drive(planned, ai::kSkills[i], driven);
    runs.times[i] = std::max(least, trial ? trial->best_lap : 0);
    runs.replays[i] = trial ? trial->replay : runs.replays[i + 1];
  }
  return runs;
}

std::optional<MedalTimes> medal_times(const Course& course, const sim::CartSpec& cart) {
  const std::optional<MedalRuns> runs = medal_runs(course, cart);
  return runs ? std::optional(runs->times) : std::nullopt;
}

Medal medal_for(const MedalTimes& times, Hundredths lap) {
  return static_cast<Medal>(std::count_if(times.begin(), times.end(), [&](Hundredths time) { return lap <= time; }));
}

std::optional<NextMedal> next_medal(const MedalTimes& times, Hundredths lap) {
  const auto won = static_cast<size_t>(medal_for(times, lap));
  if (won == times.size()) return std::nullopt;
  return NextMedal{static_cast<Medal>(won + 1), lap - times[won]};
}

}  // namespace game
