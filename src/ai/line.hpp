// Paths round a track and the speeds that a cart can hold on them.
#pragma once

#include <array>
#include <memory>
#include <vector>

#include "ai/skill.hpp"
#include "ai/terrain.hpp"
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
  // What the cart can count on here.
  float grip_mps2 = 0;
  float braking_mps2 = 0;
};

// A closed path with evenly spaced points, starting near the start line.
struct Line {
  std::vector<LinePoint> points;
  float spacing_m = 0;
  float ideal_lap_s = 0;

  float length_m() const { return spacing_m * static_cast<float>(points.size()); }
};

// Every skill's path for one way round.
struct Way {
  std::array<Line, kSkills.size()> by_skill;
  int path = 0;  // the route's branch that it takes, or 0
  std::optional<Jump> jump;

  const Line& of(Skill skill) const { return by_skill[static_cast<size_t>(skill)]; }
};

// The plan for one track and one cart: the main line's way, and one for each of the longest branches.
struct Lines : Way {
  sim::CartSpec spec;
  sim::RuleSet rule_set = sim::RuleSet::kClassic;
  std::vector<Way> detours;
};

// The point at any distance along the line, which wraps. Inlined, it costs only the fields that are used.
[[gnu::always_inline]] inline LinePoint point_along(const Line& line, float along_m) {
  const int count = static_cast<int>(line.points.size());
  const float place = along_m / line.spacing_m;
  const float whole = std::floor(place);
  const float t = place - whole;
  const int index = core::wrap(static_cast<int>(whole), count);
  const LinePoint& a = line.points[index];
  const LinePoint& b = line.points[index + 1 < count ? index + 1 : 0];
  return {lerp(a.position, b.position, t),
          lerp(a.direction, b.direction, t),
          core::lerp(a.curvature, b.curvature, t),
          core::lerp(a.speed_mps, b.speed_mps, t),
          a.progress_m,
          core::lerp(a.left_m, b.left_m, t),
          core::lerp(a.right_m, b.right_m, t),
          std::min(a.grip_mps2, b.grip_mps2),
          std::min(a.braking_mps2, b.braking_mps2)};
}

// How far along the line `point` lies, given where it was a moment ago.
float follow_line(const Line& line, float last_along_m, core::Vec2 point);
// How far along the line that progress of the route is reached.
float along_at_progress(const Line& line, float progress_m, float route_length_m);

// The fastest path that keeps the cart's centre `clearance_m` from the walls.
std::vector<core::Vec2> racing_path(const Terrain& terrain, float clearance_m);
// The racing line for the ace, and for each other skill a path that is wider in bends and wanders. The track's
// route must be closed.
std::shared_ptr<const Lines> plan_lines(const track::Track& track, const sim::CartSpec& spec = sim::default_cart(),
                                        const sim::Tuning& physics = sim::default_tuning());

}  // namespace ai
