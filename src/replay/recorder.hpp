// Follows a race from the green light and makes its replay.
#pragma once

#include "core/result.hpp"
#include "replay/replay.hpp"

namespace replay {

class Recorder {
 public:
  explicit Recorder(const sim::Race& race);

  // After every Race::step.
  void note(const sim::Race& race);

  // The race so far, without its LevelRef and its drivers' names. An error if it has outgrown the limits of replay.hpp,
  // or its tuning has changed since the start.
  core::Result<Replay> replay(const sim::Race& race) const;

 private:
  Replay replay_;
};

}  // namespace replay
