// From what a player chooses in a menu to the setup of a match.
#pragma once

#include <vector>

#include "game/course.hpp"
#include "game/match.hpp"
#include "game/tuning_bench.hpp"

namespace game {

constexpr int kMostCarts = 12;

struct RaceRequest {
  Mode mode = Mode::kRace;
  ai::Skill skill = ai::Skill::kNormal;
  int carts = 6;  // as far as the grid allows
  uint64_t seed = 1;
  bool items = true;
  bool mixed_field = false;  // rivals take the shipped carts in turn, and not the player's
  TuningBench bench;         // the rule set, the player's cart and the tuning
  LapTrace lap_to_beat;
  int laps = 0;  // in place of the track's own, unless it is 0
  // The cart of each of several people, as far as the grid allows. Empty for one person in the bench's cart.
  std::vector<sim::CartSpec> party;
  int races_before = 0;  // that the party has had, which moves it round the grid
  replay::Looks looks;   // of one person alone
  bool beginner = false;
  std::optional<int> rival;  // the persona on pole
  std::optional<sim::CartSpec> rivals_cart;
  std::string shift;  // whose goals it is driven for
};

// The request as far as its mode and the course allow. Without lines, any race becomes practice.
RaceRequest possible_request(const Course& course, RaceRequest request);
// The people take the back of the grid. The request must be possible.
MatchSetup setup_for(Course course, const RaceRequest& request);

}  // namespace game
