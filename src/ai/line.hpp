// Paths round a track and the speeds that a cart can hold on them.
#pragma once

#include <array>
#include <memory>
#include <vector>

#include "ai/skill.hpp"
#include "sim/tuning.hpp"
#include "track/track.hpp"

namespace ai {

struct LinePoint {
  core::Vec2 position;
  core::Vec2 direction;
  float curvature = 0;   // 1/m, positive to the right
  float speed_mps = 0;   // the most that the cart can carry here on a flying lap
  float progress_m = 0;  // along the track's route
  // How far the cart's centre may move to each side.
  float left_m = 0;
  float right_m = 0;
};

// A closed path with evenly spaced points, starting near the start line.
struct Line {
  std::vector<LinePoint> points;
  float spacing_m = 0;
  float ideal_lap_s = 0;
};

// Every skill's path for one track and one cart.
struct Lines {
  std::array<Line, kSkills.size()> by_skill;

  const Line& of(Skill skill) const { return by_skill[static_cast<size_t>(skill)]; }
};

// The track's route must be closed.
std::shared_ptr<const Lines> plan_lines(const track::Track& track, const sim::CartSpec& spec = sim::default_cart());

}  // namespace ai
