#include "game/medals.hpp"

#include <algorithm>

#include "game/contest.hpp"

namespace game {
namespace {

constexpr int kMostLaps = 3;
// Where two bots drive alike, the lesser medal still allows this share more.
constexpr Hundredths kLeastStepPercent = 2;

std::optional<Hundredths> best_lap(const Course& course, ai::Skill skill) {
  Contest contest({course.track, course.lines, bot_seats(1, skill), std::min(course.track->laps, kMostLaps)});
  contest.run_to_flag();
  const std::vector<Hundredths> laps = shown_laps(contest.race().carts()[0].lap_ends_s);
  return laps.empty() ? std::nullopt : std::optional(*std::min_element(laps.begin(), laps.end()));
}

}  // namespace

std::optional<MedalTimes> medal_times(const Course& course) {
  const auto ace = course.lines && !course.track->grid.empty() ? best_lap(course, ai::Skill::kAce) : std::nullopt;
  if (!ace) return std::nullopt;
  MedalTimes times = {};
  times.back() = *ace;
  for (size_t i = times.size() - 1; i-- > 0;) {
    const Hundredths least = times[i + 1] + 1 + times[i + 1] * kLeastStepPercent / 100;
    times[i] = std::max(least, best_lap(course, ai::kSkills[i]).value_or(0));
  }
  return times;
}

Medal medal_for(const MedalTimes& times, Hundredths lap) {
  return static_cast<Medal>(std::count_if(times.begin(), times.end(), [&](Hundredths time) { return lap <= time; }));
}

}  // namespace game
