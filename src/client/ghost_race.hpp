// The ghosts of a time trial, and how the player's drive compares with each. It only ever reads the race.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "game/times.hpp"
#include "replay/ghost.hpp"

namespace client {

class GhostRace {
 public:
  static constexpr int kSectors = 6;     // of a lap, for the live splits
  static constexpr int kStretches = 24;  // of a lap, for the map

  // Call when the race begins and after each of its frames.
  void follow(const sim::Race& race, int cart);
  // At any time: the comparison is from the green light.
  void add(std::shared_ptr<const replay::Ghost> ghost) { ghosts_.push_back(std::move(ghost)); }

  const std::vector<std::shared_ptr<const replay::Ghost>>& ghosts() const { return ghosts_; }
  // At the end of the last sector driven; negative when the player is ahead. Nothing where the ghost never came.
  std::optional<game::Hundredths> split(size_t ghost) const;
  // What the player lost on each stretch, over all the laps that both drove. A gain is negative.
  std::vector<game::Hundredths> time_lost(size_t ghost) const;

 private:
  std::vector<std::shared_ptr<const replay::Ghost>> ghosts_;
  replay::Trail own_;
  std::vector<double> lap_ends_s_;
  bool finished_ = false;
  float route_m_ = 1;
};

// The same drive, evenly slowed or quickened until its best lap takes that long.
replay::Ghost paced(const replay::Ghost& ghost, game::Hundredths best_lap);

}  // namespace client
