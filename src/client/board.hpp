// What the HUD and the results say, ready to show.
#pragma once

#include <string>
#include <vector>

#include "sim/race.hpp"

namespace client {

// An empty string is a time that does not exist yet.
struct Dashboard {
  int place = 0;
  int lap = 0;  // the one being driven, from 1
  // Since the green light or, where there is no lap limit, since the lap began.
  std::string time;
  std::string best_lap;
  // For a few seconds after a lap: its time, and its gap to the best before it.
  std::string last_lap;
  std::string last_lap_gap;
  float boost = 0;  // the share of the tank or the rack that is full
};

struct Result {
  int cart = 0;
  std::string total;  // empty for a cart that did not finish
  bool out = false;
  std::string gap;  // to the winner
  std::vector<std::string> laps;
  std::string best_lap;
  bool fastest_lap = false;  // of the whole race
};

Dashboard dashboard(const sim::Race& race, const sim::Cart& cart);
inline Dashboard dashboard(const sim::Race& race, int cart) { return dashboard(race, race.carts()[cart]); }
// In the order of Race::order().
std::vector<Result> results(const sim::Race& race);

}  // namespace client
