#include "support/trials.hpp"

#include "support/novice.hpp"

namespace support {
namespace {

constexpr int kLaps = 3;
constexpr int kField = 6;

sim::Keys flat_out_keys(const sim::Race& race, int seat) {
  const sim::Cart& cart = race.carts()[seat];
  const auto ahead = [&](float metres) { return track::point_ahead(race.track().route, cart.progress.fix, metres); };
  const bool beat = race.frame() % 20 < 10;
  const bool stuck =
      std::fabs(cart.speed_mps) < 1 && cart.frames_since_reset > 120 && race.frame() > 120 && race.frame() % 90 == 0;
  if (stuck || ((cart.progress.wrong_way || cart.progress.missed_gate) && beat)) return sim::kReset;
  const bool straight = dot(cart.ahead, ahead(15).direction) > 0.97F && dot(cart.ahead, ahead(35).direction) > 0.97F;
  const bool boosts = straight && (!race.setup().tuning.rush() || (beat && cart.effects.burst_s == 0));
  return keys_towards(cart, ahead(4 + 0.45F * cart.speed_mps).position, 1e3F) | (boosts ? sim::kBoost : 0);
}

// `make_driver` is given the seed, and what it returns is given the race on each frame.
std::vector<int> places_from_last(const NamedCourse& course, ai::Skill rivals, int seeds, const auto& make_driver) {
  std::vector<int> places;
  for (int seed = 1; seed <= seeds; ++seed) {
    std::vector<game::Seat> seats = game::bot_seats(kField, rivals, course.lines->spec);
    seats.back().bot.reset();
    game::Match match = match_on(course, seats, kLaps, seed);
    auto decide = make_driver(seed);
    std::array<sim::Keys, kField> keys = {};
    while (!match.race().carts().back().finished && !match.timed_out()) {
      keys.back() = decide(match.race());
      match.step(keys);
    }
    places.push_back(match.race().carts().back().place);
  }
  return places;
}

}  // namespace

NamedCourse course_of(std::string id, TrackPtr track, sim::RuleSet rules) {
  auto lines = ai::plan_lines(*track, sim::default_cart(rules), sim::default_tuning(rules));
  return {std::move(id), std::move(track), std::move(lines)};
}

const std::vector<NamedCourse>& shipped_courses(sim::RuleSet rules) {
  static std::array<std::vector<NamedCourse>, sim::kRuleSets.size()> by_rules;
  std::vector<NamedCourse>& courses = by_rules[static_cast<size_t>(rules)];
  if (!courses.empty()) return courses;
  for (const std::string& id : shipped_level_ids()) courses.push_back(course_of(id, shipped_track(id), rules));
  return courses;
}

game::Match match_on(const NamedCourse& course, std::vector<game::Seat> seats, int laps, uint64_t seed) {
  return game::Match(
      {course.track, course.lines, std::move(seats), laps, seed, sim::default_tuning(course.lines->rule_set)});
}

Tally race_bots(const NamedCourse& course, ai::Skill skill, int bots, int seeds,
                std::optional<sim::CartSpec> cart_spec) {
  const sim::CartSpec spec = cart_spec.value_or(course.lines->spec);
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

std::vector<std::vector<double>> ace_laps_by_course_and_cart(sim::RuleSet rules, int seeds) {
  std::vector<std::vector<double>> laps_s;
  for (const NamedCourse& course : shipped_courses(rules)) {
    laps_s.emplace_back();
    for (const sim::NamedCart& cart : sim::shipped_carts(rules)) {
      laps_s.back().push_back(race_bots(course, ai::Skill::kAce, 1, seeds, cart.spec).mean_lap_s);
    }
  }
  return laps_s;
}

double ace_wins_from_last(const NamedCourse& course, int seeds, ai::Skill rivals) {
  int wins = 0;
  for (int seed = 1; seed <= seeds; ++seed) {
    std::vector<game::Seat> seats = game::bot_seats(kField, rivals, course.lines->spec);
    seats.back().bot = ai::Skill::kAce;
    game::Match match = match_on(course, seats, kLaps, seed);
    match.run_to_flag();
    wins += match.race().carts().back().place == 1 ? 1 : 0;
  }
  return static_cast<double>(wins) / seeds;
}

std::vector<int> novice_places(const NamedCourse& course, ai::Skill rivals, int seeds) {
  return places_from_last(course, rivals, seeds, [](int seed) {
    return [novice = Novice(kField - 1, seed)](const sim::Race& race) mutable { return novice.decide(race); };
  });
}

std::vector<int> flat_out_places(const NamedCourse& course, ai::Skill rivals, int seeds) {
  return places_from_last(course, rivals, seeds, [](int /*seed*/) {
    return [](const sim::Race& race) { return flat_out_keys(race, kField - 1); };
  });
}

Suspense suspense_of(const NamedCourse& course, ai::Skill skill, int seeds) {
  Suspense mean;
  const double share = 1.0 / seeds;
  for (int seed = 1; seed <= seeds; ++seed) {
    game::Match match = match_on(course, game::bot_seats(kField, skill, course.lines->spec), kLaps, seed);
    while (match.bots_racing() && !match.timed_out()) {
      match.step();
      for (const sim::Event& event : match.race().events()) {
        mean.throws += event.kind == sim::EventKind::kThrow ? share : 0;
        mean.scoops += event.kind == sim::EventKind::kScoop ? share : 0;
        mean.spills += event.kind == sim::EventKind::kSpill ? share : 0;
        mean.traffic_hits += event.kind == sim::EventKind::kTrafficHit ? share : 0;
      }
    }
    const std::vector<sim::Cart>& carts = match.race().carts();
    const auto before = [](size_t lap) {
      return [lap](const sim::Cart& a, const sim::Cart& b) { return a.lap_ends_s.at(lap) < b.lap_ends_s.at(lap); };
    };
    mean.early_leader_wins += std::min_element(carts.begin(), carts.end(), before(0))->place == 1 ? share : 0;
    for (const sim::Cart& a : carts) {
      for (const sim::Cart& b : carts) mean.last_lap_swaps += before(kLaps - 2)(a, b) && a.place > b.place ? share : 0;
    }
  }
  return mean;
}

}  // namespace support
