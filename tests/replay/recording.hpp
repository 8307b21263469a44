// Replays for tests to take apart.
#pragma once

#include "replay/replay.hpp"
#include "support/trials.hpp"

namespace recording {

inline const support::Course& taxiway() {
  static const support::Course course = support::course_of("taxiway", support::shipped_track("taxiway"));
  return course;
}

inline game::Contest contest(const support::Course& course, std::vector<game::Seat> seats, int laps) {
  return game::Contest(
      {.track = course.track, .lines = course.lines, .seats = std::move(seats), .laps = laps, .record = true});
}

inline replay::Replay race(const support::Course& course, int bots, int laps, ai::Skill skill = ai::Skill::kNormal) {
  game::Contest recorded = contest(course, game::bot_seats(bots, skill), laps);
  recorded.run_to_flag();
  replay::Replay replay = *recorded.replay();
  replay.level.id = course.id;
  return replay;
}

}  // namespace recording
