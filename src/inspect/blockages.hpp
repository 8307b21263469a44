// Traffic that leaves a cart no way past for so long, or so often, that a good driver cannot time it.
#pragma once

#include <vector>

#include "track/track.hpp"

namespace inspect {

constexpr float kLongestClosureS = 3;
constexpr float kMostClosedShare = 0.4F;

struct Blockage {
  core::Vec2 position;  // in world metres
  float closed_s = 0;   // in one run
  float every_s = 0;
};

// At most one for each of the track's traffic.
std::vector<Blockage> find_blockages(const track::Track& track);

}  // namespace inspect
