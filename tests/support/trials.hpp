// Many races of bots, summed up. Tests assert on these figures and the benchmark prints them.
#pragma once

#include <string>
#include <vector>

#include "game/match.hpp"
#include "support/racing.hpp"

namespace support {

struct NamedCourse {
  std::string id;
  TrackPtr track;
  std::shared_ptr<const ai::Lines> lines;
};

NamedCourse course_of(std::string id, TrackPtr track, sim::RuleSet rules = sim::RuleSet::kClassic);
const std::vector<NamedCourse>& shipped_courses(sim::RuleSet rules = sim::RuleSet::kClassic);
// Under the rules that the course is planned for, as is all that follows.
game::Match match_on(const NamedCourse& course, std::vector<game::Seat> seats, int laps, uint64_t seed);

struct Tally {
  int unfinished = 0;
  int laps = 0;
  int resets = 0;
  int wall_hits = 0;
  // Of the laps after the first.
  double mean_lap_s = 0;
  double lap_deviation_s = 0;
};

// Three-lap races of `bots` bots, with that many seeds. Each skill has seeds of its own.
Tally race_bots(const NamedCourse& course, ai::Skill skill, int bots, int seeds,
                std::optional<sim::CartSpec> cart = {});
// An ace's second lap alone and without items, as a share of the ideal time of the ways that it took.
struct FlyingLap {
  double share_of_ideal = 0;
  int wall_hits = 0;  // in both laps
};
FlyingLap ace_flying_lap(const NamedCourse& course, const sim::CartSpec& cart = sim::default_cart());

// The mean flying lap of an ace alone, for each shipped course and then each shipped cart.
std::vector<std::vector<double>> ace_laps_by_course_and_cart(sim::RuleSet rules = sim::RuleSet::kClassic,
                                                             int seeds = 1);
// The share of three-lap races that an ace wins from behind five bots.
double ace_wins_from_last(const NamedCourse& course, int seeds, ai::Skill rivals = ai::Skill::kEasy);
// The scripted novice's place in each three-lap race, starting behind five bots.
std::vector<int> novice_places(const NamedCourse& course, ai::Skill rivals, int seeds);
// The same for a driver who follows the road's middle, never lifts, and boosts on straights.
std::vector<int> flat_out_places(const NamedCourse& course, ai::Skill rivals, int seeds);

// How open a three-lap race of six equal bots is, as means over the seeds.
struct Suspense {
  double early_leader_wins = 0;  // the first to end lap 1
  double last_lap_swaps = 0;     // pairs that finish in the other order than they began the last lap
  double throws = 0;
  double scoops = 0;
  double spills = 0;
  double traffic_hits = 0;
};
Suspense suspense_of(const NamedCourse& course, ai::Skill skill, int seeds);

}  // namespace support
