// Plans the lines that line.hpp declares: minimum curvature first, then lap time, then each skill's faults.
#include <numeric>

#include "ai/line.hpp"
#include "ai/optimiser.hpp"
#include "ai/pace.hpp"
#include "ai/tuning.hpp"
#include "core/random.hpp"
#include "core/sort.hpp"

namespace ai {
namespace {

using core::Vec2;
using Points = std::vector<Vec2>;

constexpr float kCoarseSpacingM = 2;
constexpr float kSpacingM = 1.25F;
// How far one round may move the path, and how far a bot may leave it.
constexpr float kRoundReachM = 6;
constexpr float kLaneReachM = 8;
// Enough to keep the steering calm where that costs next to no time.
constexpr float kRacingSmoothness = 0.3F;

// Evenly spaced points of a smooth curve through the path: straight chords would add kinks of their own.
Points respace(const Points& path, float spacing_m) {
  constexpr int kParts = 10;
  const int count = static_cast<int>(path.size());
  Points fine;
  fine.reserve(path.size() * kParts);
  for (int i = 0; i < count; ++i) {
    const Vec2 before = path[core::wrap(i - 1, count)];
    const Vec2 to = path[core::wrap(i + 1, count)];
    const Vec2 chord = to - path[i];
    const float bend_from = curvature(before, path[i], to);
    const float bend_to = curvature(path[i], to, path[core::wrap(i + 2, count)]);
    for (int part = 0; part < kParts; ++part) {
      const float t = static_cast<float>(part) / kParts;
      const float bulge = t * (1 - t) * ((2 - t) * bend_from + (1 + t) * bend_to) / 6 * length(chord);
      fine.push_back(path[i] + (chord * t - right_of(chord) * bulge));
    }
  }
  double length_m = 0;
  for (int i = 0; i < count; ++i) length_m += distance(path[i], path[core::wrap(i + 1, count)]);
  constexpr float kFewestPoints = 16;
  return track::resample(fine, true, std::min(spacing_m, static_cast<float>(length_m) / kFewestPoints));
}

Line make_line(const Points& rough, const Terrain& terrain, float clearance_m) {
  const Points path = respace(rough, kSpacingM);
  const int count = static_cast<int>(path.size());
  const Corridor corridor = corridor_round(path, terrain, clearance_m, kLaneReachM, Ground::kNoWorseThanRoad);
  const std::vector<track::RouteFix> fixes = terrain.fixes(path);
  const std::vector<sim::CartSpec> able = terrain.abilities(path);
  const Pace pace = ideal_pace(path, able);
  Line line;
  line.ideal_lap_s = pace.lap_s;
  double length_m = 0;
  for (int i = 0; i < count; ++i) {
    const Vec2 after = path[core::wrap(i + 1, count)];
    length_m += distance(path[i], after);
    const track::RouteFix& fix = fixes[i];
    // The road's own edges hold where a crossing or fork leaves no wall.
    const track::RoutePoint& road = terrain.way().point(fix);
    const float left_m = std::min(-corridor[i].low_m, road.left_m + fix.offset_m - clearance_m);
    const float right_m = std::min(corridor[i].high_m, road.right_m - fix.offset_m - clearance_m);
    line.points.push_back({path[i], -right_of(corridor[i].right),
                           curvature(path[core::wrap(i - 1, count)], path[i], after), pace.speed_mps[i], fix.progress_m,
                           std::max(0.0F, left_m), std::max(0.0F, right_m), able[i].grip_mps2, able[i].braking_mps2});
  }
  line.spacing_m = static_cast<float>(length_m / count);
  return line;
}

// Lets the room beside the line open and close only gradually, so that a path which uses it has no sharp kink.
void taper_room(Line& line) {
  constexpr float kSlope = 0.22F;
  const int count = static_cast<int>(line.points.size());
  for (const int way : {1, -1}) {
    for (int step = 0; step < 2 * count; ++step) {
      LinePoint& point = line.points[core::wrap(way * step, count)];
      const LinePoint& last = line.points[core::wrap(way * (step - 1), count)];
      point.left_m = std::min(point.left_m, last.left_m + kSlope * line.spacing_m);
      point.right_m = std::min(point.right_m, last.right_m + kSlope * line.spacing_m);
    }
  }
}

// A smooth signal from -1 to 1 that repeats after a lap.
class Wander {
 public:
  Wander(float length_m, Skill skill) {
    core::Random random(0, static_cast<uint64_t>(skill));
    constexpr float kWavelengthsM[] = {97, 61, 43};
    for (size_t i = 0; i < waves_.size(); ++i) {
      waves_[i] = {core::kTau / length_m * std::ceil(length_m / kWavelengthsM[i]), random.between(0, core::kTau)};
    }
  }

  float at(float along_m) const {
    float sum = 0;
    for (const Wave& wave : waves_) sum += core::sin(wave.per_m * along_m + wave.phase);
    return std::clamp(sum / 2, -1.0F, 1.0F);
  }

 private:
  struct Wave {
    float per_m;
    float phase;
  };
  std::array<Wave, 3> waves_{};
};

// The racing line drawn towards the middle of the road, and in bends beyond it to the outside.
Points flawed_path(const Line& ace, Skill skill, const sim::CartSpec& spec, const std::optional<Jump>& jump) {
  constexpr int kStride = 2;
  const SkillTuning& flaws = tuning(spec.rule_set()).of(skill);
  const Wander wander(ace.length_m(), skill);
  const float flat_out_curvature = spec.grip_mps2 / core::square(spec.top_speed_mps);
  Corridor corridor;
  Goal goal = {.smoothness = 1, .pull = 1.0F / 400};
  const int count = std::max(static_cast<int>(ace.points.size()) / kStride, 8);
  for (int i = 0; i < count; ++i) {
    const float along_m = ace.length_m() * i / count;
    const LinePoint point = point_along(ace, along_m);
    corridor.push_back({point.position, right_of(point.direction), -point.left_m - 0.02F, point.right_m + 0.02F});
    const float outside = -std::clamp(point.curvature / flat_out_curvature, -1.0F, 1.0F);
    const float wide_m = (point.right_m - point.left_m) / 2 + outside * (point.right_m + point.left_m) / 8;
    // Nobody wanders at a jump.
    const float freedom = jump ? core::ramp(distance(point.position, jump->take_off), 25, 45) : 1;
    goal.target_m.push_back(freedom * (flaws.wide * wide_m + flaws.wander_m * wander.at(along_m)));
  }
  return best_path(corridor, goal, 8);
}

// Each round lays fresh sliders square to the last one's result.
Points refine(Points path, const Terrain& terrain, float clearance_m, Ground ground) {
  const auto improve = [&](float spacing_m, bool timed, int steps) {
    path = respace(path, spacing_m);
    const Goal goal = timed ? Goal{kRacingSmoothness, terrain.abilities(path)} : Goal{20};
    path = best_path(corridor_round(path, terrain, clearance_m, kRoundReachM, ground), goal, steps);
  };
  improve(kCoarseSpacingM, false, 16);
  improve(kCoarseSpacingM, true, 25);
  improve(kSpacingM, true, 35);
  return path;
}

Way plan_way(const Terrain& terrain, int path) {
  const float clearance_m = terrain.spec().width_m / 2 + tuning().wall_margin_m;
  const Line ace = make_line(racing_path(terrain, clearance_m), terrain, clearance_m);
  Way way = {.path = path, .jump = terrain.jump()};
  for (const Skill skill : kSkills) {
    Line& line = way.by_skill[static_cast<size_t>(skill)];
    line =
        skill == Skill::kAce ? ace : make_line(flawed_path(ace, skill, terrain.spec(), way.jump), terrain, clearance_m);
    taper_room(line);
  }
  return way;
}

}  // namespace

Points racing_path(const Terrain& terrain, float clearance_m) {
  Points middle;
  for (const track::RoutePoint& point : terrain.way().main()) middle.push_back(point.position);
  if (!terrain.varied()) return refine(middle, terrain, clearance_m, Ground::kAny);

  // Whether a strip is worth the way to it, or a patch worth going round, shows only in the lap time.
  middle = respace(middle, kCoarseSpacingM);
  Points best =
      refine(path_over_best_ground(middle, terrain, clearance_m, true), terrain, clearance_m, Ground::kNoWorse);
  if (terrain.walled()) return best;
  const auto lap_s = [&](const Points& path) { return ideal_pace(path, terrain.abilities(path)).lap_s; };
  const Points avoiding = refine(path_over_best_ground(middle, terrain, clearance_m, false), terrain, clearance_m,
                                 Ground::kNoWorseThanRoad);
  return lap_s(avoiding) < lap_s(best) ? avoiding : best;
}

std::shared_ptr<const Lines> plan_lines(const track::Track& track, const sim::CartSpec& spec,
                                        const sim::Tuning& physics) {
  constexpr size_t kMostDetours = 4;
  auto lines = std::make_shared<Lines>(Lines{plan_way(Terrain(track, spec, physics), 0), spec, physics.rule_set});
  std::vector<int> branches(track.route.paths.size() - 1);
  std::iota(branches.begin(), branches.end(), 1);
  core::sort_stably(branches, [&](int a, int b) { return track.route.paths[a].size() > track.route.paths[b].size(); });
  for (const int path : branches) {
    // Bots have no business in a pit lane.
    if (track::index_at_start(track.route, track.route.paths[path])) continue;
    const Terrain terrain(track, spec, physics, path);
    if (lines->detours.size() < kMostDetours && (!terrain.walled() || terrain.jump()))
      lines->detours.push_back(plan_way(terrain, path));
  }
  return lines;
}

}  // namespace ai
