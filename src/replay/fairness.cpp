#include "replay/fairness.hpp"

#include "core/say.hpp"

namespace replay {

std::vector<std::string> why_unfair(const Replay& replay) {
  const auto any_run = [&](const auto& test) { return std::any_of(replay.runs.begin(), replay.runs.end(), test); };
  std::vector<std::string> reasons;
  if (!replay.tuning_changes.empty() || any_run([](const Run& run) { return !run.cart_changes.empty(); }))
    reasons.push_back(core::say("unfair.tuning", "The tuning is not the shipped one."));
  if (any_run([](const Run& run) { return run.at.has_value(); }))
    reasons.push_back(core::say("unfair.start", "A cart did not start from the grid."));
  if (any_run([](const Run& run) { return run.speed_mps != 0; }))
    reasons.push_back(core::say("unfair.speed", "A cart already had speed at the start."));
  if (replay.level.metres_per_pixel) reasons.push_back(core::say("unfair.scale", "The scale is not the level's own."));
  return reasons;
}

}  // namespace replay
