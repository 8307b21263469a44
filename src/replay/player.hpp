// Plays a replay's keys into a race that has the replay's setup.
#pragma once

#include <memory>
#include <vector>

#include "replay/replay.hpp"

namespace replay {

// The recorded keys of the frame that comes next, which must be within the replay.
void recorded_keys(const Replay& replay, int frame, std::vector<sim::Keys>& keys);

// Its place in the replay is the race's frame, so it follows a race that has been restored.
class Player {
 public:
  // `race` is at frame 0. Every later call must be given the same race.
  Player(std::shared_ptr<const Replay> replay, const sim::Race& race);

  // One frame; nothing at the end.
  void step(sim::Race& race);
  // Steps on to `frame`, from the start if the race is past it.
  void seek(sim::Race& race, int frame);

 private:
  std::shared_ptr<const Replay> replay_;
  sim::Race::Snapshot start_;
  std::vector<sim::Keys> keys_;
};

}  // namespace replay
