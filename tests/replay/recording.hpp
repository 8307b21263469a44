// Replays for tests to take apart.
#pragma once

#include "replay/replay.hpp"
#include "support/trials.hpp"

namespace recording {

inline const support::NamedCourse& taxiway() {
  static const support::NamedCourse course = support::course_of("taxiway", support::shipped_track("taxiway"));
  return course;
}

inline game::Match match(const support::NamedCourse& course, std::vector<game::Seat> seats, int laps) {
  return game::Match(
      {.track = course.track, .lines = course.lines, .seats = std::move(seats), .laps = laps, .record = true});
}

inline replay::Replay race(const support::NamedCourse& course, int bots, int laps,
                           ai::Skill skill = ai::Skill::kNormal) {
  game::Match recorded = match(course, game::bot_seats(bots, skill), laps);
  recorded.run_to_flag();
  replay::Replay replay = *recorded.replay();
  replay.level.id = course.id;
  return replay;
}

}  // namespace recording
