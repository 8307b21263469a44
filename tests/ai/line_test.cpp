#include "ai/line.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "ai/optimiser.hpp"
#include "ai/pace.hpp"
#include "ai/ring_system.hpp"
#include "ai/tuning.hpp"
#include "sim/driving.hpp"
#include "support/drawn_tracks.hpp"
#include "support/files.hpp"
#include "support/published_lines.hpp"
#include "support/trials.hpp"

namespace {

using namespace ai;
using core::Vec2;

std::vector<Vec2> circle(float radius_m, int points) {
  std::vector<Vec2> path(points);
  for (int i = 0; i < points; ++i) path[i] = core::direction(core::kTau * i / points) * radius_m;
  return path;
}

std::vector<Vec2> middle_of(const track::Track& track) {
  std::vector<Vec2> path;
  for (const track::RoutePoint& point : track.route.main()) path.push_back(point.position);
  return path;
}

RC_GTEST_PROP(RingSystem, FindsTheSolutionThatItWasBuiltFrom, (uint64_t seed)) {
  const int count = *rc::gen::inRange(5, 40);
  core::Random random(seed);
  std::vector<double> truth(count);
  for (double& value : truth) value = random.between(-1, 1);
  RingSystem system(count);
  for (int i = 0; i < count; ++i) {
    system.add(i, i, 5);
    system.value(i) += 5 * truth[i];
    for (const int j : {(i + 1) % count, (i + 2) % count}) {
      const double tie = random.between(-1, 1);
      system.add(i, j, tie);
      system.value(i) += tie * truth[j];
      system.value(j) += tie * truth[i];
    }
  }
  system.solve();
  for (int i = 0; i < count; ++i) RC_ASSERT(std::fabs(system.value(i) - truth[i]) < 1e-9);
}

TEST(Pace, ACircleIsLappedAtItsCorneringSpeedOrFlatOut) {
  const sim::CartSpec& spec = sim::default_cart();
  EXPECT_NEAR(ideal_pace(circle(10, 200), spec).lap_s, core::kTau * 10 / sim::cornering_speed(spec, 0.1F), 0.01F);
  EXPECT_NEAR(ideal_pace(circle(100, 400), spec).lap_s, core::kTau * 100 / spec.top_speed_mps, 0.01F);
}

TEST(Pace, TheProfileNeverAsksMoreOfMotorOrBrakesThanTheCartHas) {
  const sim::CartSpec& spec = sim::default_cart();
  const std::vector<Vec2> path = middle_of(*support::oval_track(100, 7));
  const std::vector<float> speeds = ideal_pace(path, spec).speed_mps;
  float hardest_braking = 0;
  for (size_t i = 0; i < path.size(); ++i) {
    const size_t next = (i + 1) % path.size();
    const float change = (core::square(speeds[next]) - core::square(speeds[i])) / (2 * distance(path[i], path[next]));
    ASSERT_LE(change, sim::throttle_acceleration(spec, speeds[i]) + 0.01F);
    hardest_braking = std::max(hardest_braking, -change);
  }
  EXPECT_NEAR(hardest_braking, spec.braking_mps2, 0.01F);
}

TEST(Line, IsFasterThanMinimumCurvatureAndThanTheMiddleOfTheRoad) {
  float mean_share = 0;
  const sim::CartSpec& spec = sim::default_cart();
  for (const support::NamedCourse& course : support::shipped_courses()) {
    const std::vector<Vec2> middle = middle_of(*course.track);
    const float clearance_m = spec.width_m / 2 + tuning().wall_margin_m;
    const Terrain terrain(*course.track, spec, sim::default_tuning());
    const auto lap_s = [&](const std::vector<Vec2>& path) { return ideal_pace(path, terrain.abilities(path)).lap_s; };
    const Corridor corridor = corridor_round(middle, terrain, clearance_m, 8, Ground::kAny);
    const float ours_s = course.lines->of(Skill::kAce).ideal_lap_s;
    const float share = ours_s / lap_s(best_path(corridor, {.smoothness = 20}, 40));
    mean_share += share / support::shipped_courses().size();
    EXPECT_LT(share, 1.001F) << course.id;
    EXPECT_LT(ours_s, 0.97F * lap_s(middle)) << course.id;
  }
  EXPECT_LT(mean_share, 0.97F);
}

TEST(Line, KeepsClearOfTheWallsAtEverySkill) {
  for (const support::NamedCourse& course : support::shipped_courses()) {
    for (const Line& line : course.lines->by_skill) {
      for (const LinePoint& point : line.points) {
        ASSERT_GT(course.track->walls(course.track->deck_at(point.progress_m)).distance(point.position),
                  sim::default_cart().width_m / 2 + tuning().wall_margin_m / 2);
      }
    }
  }
}

TEST(Line, TheWeakerTheBotTheWiderItTakesBends) {
  for (const support::NamedCourse& course : support::shipped_courses()) {
    float last_m = 1e9F;
    for (const Line& line : course.lines->by_skill) {
      float inside_m = 0;
      int count = 0;
      for (const LinePoint& point : line.points) {
        const float bend = track::point_at(course.track->route, point.progress_m).curvature;
        if (std::fabs(bend) < 1 / 30.0F) continue;
        inside_m += bend > 0 ? point.right_m : point.left_m;
        ++count;
      }
      EXPECT_LT(inside_m / count, last_m - 0.2F) << course.id;
      last_m = inside_m / count;
    }
  }
}

TEST(Line, TheWeakerTheBotTheMoreItWandersOnAStraight) {
  const auto lines = plan_lines(*support::oval_track(600));
  float last_m = 1e9F;
  for (const Line& line : lines->by_skill) {
    float sideways_m = 0;
    for (const LinePoint& point : line.points) {
      if (std::fabs(point.position.x) < 250) sideways_m += std::fabs(point.direction.y) * line.spacing_m;
    }
    EXPECT_LT(sideways_m, 0.9F * last_m);
    last_m = sideways_m;
  }
}

TEST(Line, IsNoSlowerThanThePublishedLinesOfRealCircuits) {
  const auto corpus = support::corpus();
  if (!corpus) GTEST_SKIP() << "APRON_CORPUS is not set";
  const auto rows = support::compare_published_lines(*corpus);
  ASSERT_FALSE(rows.empty());
  for (const support::LineComparison& row : rows) {
    EXPECT_GE(row.our_clearance_m, row.published_clearance_m) << row.circuit;
    EXPECT_LE(row.our_lap_s, row.published_lap_s) << row.circuit;
  }
}

}  // namespace
