// Plays a replay's keys into a race that has the replay's setup, and seeks in both directions.
#pragma once

#include <memory>
#include <vector>

#include "replay/replay.hpp"

namespace replay {

// Takes out the carts that retired at the race's present frame.
void apply_retirements(const Replay& replay, sim::Race& race);
// The recorded keys of the frame that comes next, which must be within the replay.
void recorded_keys(const Replay& replay, int frame, std::vector<sim::Keys>& keys);

class Player {
 public:
  // `race` is at frame 0. Every later call must be given the same race.
  Player(std::shared_ptr<const Replay> replay, sim::Race& race);

  const Replay& replay() const { return *replay_; }
  bool at_end(const sim::Race& race) const { return race.frame() >= replay_->frames; }
  // One frame; nothing at the end.
  void step(sim::Race& race);
  // Goes back to the last snapshot that is not after `frame`, if that helps, and steps on from there.
  void seek(sim::Race& race, int frame);

 private:
  std::shared_ptr<const Replay> replay_;
  int frames_per_snapshot_;
  std::vector<sim::Race::Snapshot> snapshots_;
  std::vector<sim::Keys> keys_;
};

}  // namespace replay
