// A short race of hard bots, watched for the places where it goes wrong.
#pragma once

#include <memory>
#include <vector>

#include "ai/line.hpp"
#include "level/level.hpp"

namespace inspect {

// A place, in world metres, and what happened within a few cart lengths of it.
struct Spot {
  core::Vec2 position;
  int crashes = 0;   // hard hits on a wall that no other cart caused
  int resets = 0;    // bots that gave up and were put back on the road
  int stranded = 0;  // bots that were here when time ran out
};

constexpr int kTrialBots = 6;
constexpr int kTrialLaps = 2;

// The worst spot comes first. The route must be closed.
std::vector<Spot> run_trial(const std::shared_ptr<const track::Track>& track, std::shared_ptr<const ai::Lines> lines,
                            const level::Progress& progress);

}  // namespace inspect
