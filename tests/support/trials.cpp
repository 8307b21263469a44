#include "support/trials.hpp"

#include "support/novice.hpp"

namespace support {
namespace {

constexpr int kLaps = 3;
constexpr int kField = 6;

}  // namespace

NamedCourse course_of(std::string id, TrackPtr track) {
  auto lines = ai::plan_lines(*track);
  return {std::move(id), std::move(track), std::move(lines)};
}

const std::vector<NamedCourse>& shipped_courses() {
  static const std::vector<NamedCourse> courses = [] {
    std::vector<NamedCourse> all;
    for (const std::string& id : shipped_level_ids()) all.push_back(course_of(id, shipped_track(id)));
    return all;
  }();
  return courses;
}

game::Match match_on(const NamedCourse& course, std::vector<game::Seat> seats, int laps, uint64_t seed) {
  return game::Match({course.track, course.lines, std::move(seats), laps, seed});
}

Tally race_bots(const NamedCourse& course, ai::Skill skill, int bots, int seeds, const sim::CartSpec& spec) {
  Tally tally;
  int flying_laps = 0;
  double sum_of_squares = 0;
  for (int seed = 1; seed <= seeds; ++seed) {
    game::Match match =
        match_on(course, game::bot_seats(bots, skill, spec), kLaps, static_cast<int>(skill) * seeds + seed);
    match.run_to_flag();
    for (const sim::Cart& cart : match.race().carts()) {
      tally.unfinished += cart.finished ? 0 : 1;
      tally.laps += cart.progress.laps_done;
      tally.resets += cart.resets;
      tally.wall_hits += cart.wall_hits;
      for (size_t lap = 1; lap < cart.lap_ends_s.size(); ++lap, ++flying_laps) {
        tally.mean_lap_s += cart.lap_s(lap);
        sum_of_squares += cart.lap_s(lap) * cart.lap_s(lap);
      }
    }
  }
  tally.mean_lap_s /= flying_laps;
  tally.lap_deviation_s = std::sqrt(std::max(0.0, sum_of_squares / flying_laps - tally.mean_lap_s * tally.mean_lap_s));
  return tally;
}

FlyingLap ace_flying_lap(const NamedCourse& course, const sim::CartSpec& spec) {
  game::Match match({.track = course.track,
                         .lines = course.lines,
                         .seats = game::bot_seats(1, ai::Skill::kAce, spec),
                         .laps = 2,
                         .items = false});
  const sim::Cart& cart = match.race().carts()[0];
  std::vector<int> frames_on_path(course.track->route.paths.size());
  while (!cart.finished && !match.timed_out()) {
    match.step();
    frames_on_path[cart.progress.fix.path] += cart.progress.laps_done;
  }
  const ai::Lines& lines = *match.setup().lines;
  double ideal_s = lines.of(ai::Skill::kAce).ideal_lap_s;
  for (const ai::Way& way : lines.detours) {
    if (frames_on_path[way.path] > sim::kFramesPerSecond / 2)
      ideal_s += way.of(ai::Skill::kAce).ideal_lap_s - lines.of(ai::Skill::kAce).ideal_lap_s;
  }
  return {cart.finished ? cart.lap_s(1) / ideal_s : 0, cart.wall_hits};
}

std::vector<std::vector<double>> ace_laps_by_course_and_cart() {
  std::vector<std::vector<double>> laps_s;
  for (const NamedCourse& course : shipped_courses()) {
    laps_s.emplace_back();
    for (const sim::NamedCart& cart : sim::shipped_carts()) {
      laps_s.back().push_back(race_bots(course, ai::Skill::kAce, 1, 1, cart.spec).mean_lap_s);
    }
  }
  return laps_s;
}

double ace_wins_from_last(const NamedCourse& course, int seeds) {
  int wins = 0;
  for (int seed = 1; seed <= seeds; ++seed) {
    std::vector<game::Seat> seats = game::bot_seats(kField, ai::Skill::kEasy);
    seats.back().bot = ai::Skill::kAce;
    game::Match match = match_on(course, seats, kLaps, seed);
    match.run_to_flag();
    wins += match.race().carts().back().place == 1 ? 1 : 0;
  }
  return static_cast<double>(wins) / seeds;
}

std::vector<int> novice_places(const NamedCourse& course, ai::Skill rivals, int seeds) {
  std::vector<int> places;
  for (int seed = 1; seed <= seeds; ++seed) {
    std::vector<game::Seat> seats = game::bot_seats(kField, rivals);
    seats.back().bot.reset();
    game::Match match = match_on(course, seats, kLaps, seed);
    Novice novice(kField - 1, seed);
    while (!match.race().carts().back().finished && !match.timed_out()) {
      const sim::Keys keys[] = {novice.decide(match.race())};
      match.step(keys);
    }
    places.push_back(match.race().carts().back().place);
  }
  return places;
}

}  // namespace support
