#include "game/medals.hpp"

#include <algorithm>

#include "game/contest.hpp"

namespace game {
namespace {

constexpr int kMostLaps = 3;
// Where two bots drive alike, the lesser medal still allows this share more.
constexpr Hundredths kLeastStepPercent = 2;

struct Trial {
  Hundredths best_lap = 0;
  replay::Replay replay;
};

std::optional<Trial> drive(const Course& course, ai::Skill skill) {
  Contest contest({.track = course.track,
                   .lines = course.lines,
                   .seats = bot_seats(1, skill),
                   .laps = std::min(course.track->laps, kMostLaps),
                   .record = true});
  contest.run_to_flag();
  const std::vector<Hundredths> laps = shown_laps(contest.race().carts()[0].lap_ends_s);
  core::Result<replay::Replay> replay = contest.replay();
  if (laps.empty() || !replay) return std::nullopt;
  return Trial{*std::min_element(laps.begin(), laps.end()), std::move(*replay)};
}

}  // namespace

std::optional<MedalRuns> medal_runs(const Course& course) {
  const auto ace = course.lines && !course.track->grid.empty() ? drive(course, ai::Skill::kAce) : std::nullopt;
  if (!ace) return std::nullopt;
  MedalRuns runs;
  runs.times.back() = ace->best_lap;
  runs.replays.back() = ace->replay;
  for (size_t i = runs.times.size() - 1; i-- > 0;) {
    const Hundredths least = runs.times[i + 1] + 1 + runs.times[i + 1] * kLeastStepPercent / 100;
    const std::optional<Trial> trial = drive(course, ai::kSkills[i]);
    runs.times[i] = std::max(least, trial ? trial->best_lap : 0);
    runs.replays[i] = trial ? trial->replay : runs.replays[i + 1];
  }
  return runs;
}

std::optional<MedalTimes> medal_times(const Course& course) {
  const std::optional<MedalRuns> runs = medal_runs(course);
  return runs ? std::optional(runs->times) : std::nullopt;
}

Medal medal_for(const MedalTimes& times, Hundredths lap) {
  return static_cast<Medal>(std::count_if(times.begin(), times.end(), [&](Hundredths time) { return lap <= time; }));
}

}  // namespace game
