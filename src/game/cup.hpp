// A cup's points and standings. A driver is any number that stands for the same one in every race.
#pragma once

#include <span>
#include <vector>

namespace game {

constexpr int kCupCarts = 6;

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

}  // namespace game
