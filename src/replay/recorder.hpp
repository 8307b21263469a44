// Follows a race from the green light and makes its replay.
#pragma once

#include "core/result.hpp"
#include "replay/replay.hpp"

namespace replay {

class Recorder {
 public:
  Recorder(const sim::Race& race, Mode mode);

  // After every Race::step, and before retire_by_rule.
  void note(const sim::Race& race);
  // Forgets what came after that frame, for a race that has been restored to it. Neither this nor note() allocates.
  void rewind(int frame);

  // The race so far, without its LevelRef and its drivers' names. An error if it has outgrown the limits of replay.hpp,
  // or its tuning has changed since the start.
  core::Result<Replay> replay(const sim::Race& race) const;

 private:
  Replay replay_;
};

}  // namespace replay
