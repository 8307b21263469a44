// The figures of docs/contributors/physics.md and docs/contributors/bots.md. They are counts and race times, the same
// on every machine, so each is run once and shown as counters.
#include <benchmark/benchmark.h>

#include "bench/counting.hpp"
#include "support/files.hpp"
#include "support/published_lines.hpp"
#include "support/trials.hpp"
#include "support/wall_soak.hpp"

namespace {

// Each skill has its own, which makes a hundred on every track.
constexpr int kSeeds = 25;
constexpr int kFewSeeds = 10;

void report_course(const support::NamedCourse& course) {
  for (const ai::Skill skill : ai::kSkills) {
    const std::string name = course.id + "/" + std::string(ai::skill_name(skill));
    report("alone/" + name, [&course, skill](benchmark::UserCounters& counters) {
      const support::Tally tally = support::race_bots(course, skill, 1, kFewSeeds);
      counters["lap_s"] = tally.mean_lap_s;
      counters["deviation_s"] = tally.lap_deviation_s;
      counters["wall_hits"] = tally.wall_hits;
      counters["laps"] = tally.laps;
    });
    report("six/" + name, [&course, skill](benchmark::UserCounters& counters) {
      const support::Tally tally = support::race_bots(course, skill, 6, kSeeds);
      counters["unfinished"] = tally.unfinished;
      counters["resets"] = tally.resets;
      counters["wall_hits"] = tally.wall_hits;
      counters["laps"] = tally.laps;
    });
  }
  report("difficulty/" + course.id, [&course](benchmark::UserCounters& counters) {
    counters["ace_share_of_ideal"] = support::ace_flying_lap(course).share_of_ideal;
    counters["ace_wins_from_last"] = support::ace_wins_from_last(course, kFewSeeds);
    counters["novice_easy_podiums"] = share_at_most(support::novice_places(course, ai::Skill::kEasy, kFewSeeds), 3);
    counters["novice_normal_wins"] = share_at_most(support::novice_places(course, ai::Skill::kNormal, kFewSeeds), 1);
    counters["novice_hard_wins"] = share_at_most(support::novice_places(course, ai::Skill::kHard, kFewSeeds), 1);
  });
}

}  // namespace

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  report("wall_soak", [](benchmark::UserCounters& counters) {
    const support::SoakResult result = support::soak_walls(10'000'000, 2);
    counters["ticks"] = result.ticks;
    counters["wall_hits"] = result.wall_hits;
    counters["violations"] = result.violations;
  });
  for (const support::NamedCourse& course : support::shipped_courses()) report_course(course);
  if (const auto corpus = support::corpus()) {
    for (const support::LineComparison& row : support::compare_published_lines(*corpus)) {
      report("published_line/" + row.circuit, [row](benchmark::UserCounters& counters) {
        counters["published_s"] = row.published_lap_s;
        counters["ours_s"] = row.our_lap_s;
        counters["published_clearance_m"] = row.published_clearance_m;
        counters["our_clearance_m"] = row.our_clearance_m;
      });
    }
  }
  benchmark::RunSpecifiedBenchmarks();
}
