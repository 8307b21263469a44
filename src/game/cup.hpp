// A cup's points and standings. A driver is any number that stands for the same one in every race.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "replay/mode.hpp"

namespace game {

using replay::kCupCarts;

struct CupStanding {
  int driver = 0;
  int points = 0;
  int gained = 0;  // in the last race
};

// `place` counts from 1.
int points_for(int place);
// Each race is its drivers in the order of Race::order(). Level points go to more wins, then more second places and so
// on, and then to the better place in the latest race.
std::vector<CupStanding> cup_standings(std::span<const std::vector<int>> races);

// The seed of a cup's race, counted from 0, so that a race which is driven again has the same rivals.
constexpr uint32_t cup_race_seed(uint32_t cup_seed, int race) { return cup_seed + race; }

struct CupSoFar {
  // For each race, every driver's place from 1. The player is the last driver.
  std::vector<std::vector<int>> places;
  int rounds = 0;
  int people = 1;
  bool assisted = false;  // one of its races could not have been a record
};

std::vector<CupStanding> cup_standings(const CupSoFar& cup);
// The place that goes into the player's cabinet. None before the last race, after an assisted one, or for a party.
std::optional<int> trophy_place(const CupSoFar& cup);

}  // namespace game
