// A track with its racing lines: all that is slow to work out before a race.
#pragma once

#include <memory>

#include "ai/line.hpp"
#include "track/track.hpp"

namespace game {

struct Course {
  std::shared_ptr<const track::Track> track;
  // None where the track has errors: it can then only be driven alone.
  std::shared_ptr<const ai::Lines> lines;
};

}  // namespace game
