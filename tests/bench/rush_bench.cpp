// How the two rule sets race, over all the shipped tracks: the table of docs/contributors/rush.md. But for the last,
// the figures are counts, the same on every machine. --benchmark_filter=track/ gives them track by track.
#include <benchmark/benchmark.h>

#include <ctime>

#include "bench/counting.hpp"
#include "support/trials.hpp"

namespace {

using ai::Skill;
using benchmark::UserCounters;
using support::NamedCourse;
using Courses = std::span<const NamedCourse>;

constexpr int kSeeds = 10;

void suspense(Courses courses, Skill skill, UserCounters& counters) {
  for (const NamedCourse& course : courses) {
    const support::Suspense mean = support::suspense_of(course, skill, kSeeds);
    counters["leader_wins"].value += mean.early_leader_wins / courses.size();
    counters["swaps"].value += mean.last_lap_swaps / courses.size();
    counters["throws"].value += mean.throws / courses.size();
    counters["scoops"].value += mean.scoops / courses.size();
    counters["spills"].value += mean.spills / courses.size();
    counters["traffic_hits"].value += mean.traffic_hits / courses.size();
  }
}

void skill_pays(Courses courses, UserCounters& counters) {
  for (const NamedCourse& course : courses) {
    counters["ace_from_last"].value += support::ace_wins_from_last(course, kSeeds, Skill::kNormal) / courses.size();
    counters["flat_out_tracks"].value += share_at_most(support::flat_out_places(course, Skill::kNormal, kSeeds), 1);
  }
}

void novice(Courses courses, UserCounters& counters) {
  for (const NamedCourse& course : courses) {
    counters["easy_podiums"].value +=
        share_at_most(support::novice_places(course, Skill::kEasy, kSeeds), 3) / courses.size();
    counters["hard_wins"].value +=
        share_at_most(support::novice_places(course, Skill::kHard, kSeeds), 1) / courses.size();
  }
}

void twelve_bots(Courses courses, UserCounters& counters) {
  for (const NamedCourse& course : courses) {
    const NamedCourse reversed =
        support::course_of(course.id, support::shipped_track(course.id, true), course.lines->rule_set);
    for (const NamedCourse* way : {&course, &reversed}) {
      for (const Skill skill : ai::kSkills) {
        const support::Tally tally = support::race_bots(*way, skill, 12, 1);
        counters["unfinished"].value += tally.unfinished;
        counters["resets"].value += tally.resets;
        counters["laps"].value += tally.laps;
      }
    }
  }
}

void carts(sim::RuleSet rules, UserCounters& counters) {
  const std::vector<std::vector<double>> laps_s = support::ace_laps_by_course_and_cart(rules, 3);
  for (const std::vector<double>& course : laps_s) {
    const double best_s = *std::min_element(course.begin(), course.end());
    for (size_t cart = 0; cart < course.size(); ++cart) {
      const std::string& name = sim::shipped_carts(rules)[cart].name;
      counters[name + "_percent_off"].value += 100 * (course[cart] / best_s - 1) / laps_s.size();
      counters[name + "_best"].value += course[cart] == best_s ? 1 : 0;
    }
  }
}

// The race alone, from the recorded keys of twelve bots: the least processor time of five goes.
double seconds_for_a_frame(const NamedCourse& course) {
  game::Match match({.track = course.track,
                     .lines = course.lines,
                     .seats = game::bot_seats(12, Skill::kNormal, course.lines->spec),
                     .laps = 3,
                     .tuning = sim::default_tuning(course.lines->rule_set),
                     .record = true});
  match.run_to_flag();
  game::Match again(*game::script_setup(std::make_shared<replay::Replay>(*match.replay()), course.track));
  std::clock_t least = std::numeric_limits<std::clock_t>::max();
  for (int go = 0; go < 5; ++go) {
    again.seek(0);
    const std::clock_t began = std::clock();
    again.seek(match.race().frame());
    least = std::min(least, std::clock() - began);
  }
  return static_cast<double>(least) / CLOCKS_PER_SEC / match.race().frame();
}

void tick_cost(UserCounters& counters) {
  const std::vector<NamedCourse>& rush = support::shipped_courses(sim::RuleSet::kRush);
  for (size_t i = 0; i < rush.size(); ++i) {
    const double ratio = seconds_for_a_frame(rush[i]) / seconds_for_a_frame(support::shipped_courses()[i]);
    counters["mean_ratio"].value += ratio / rush.size();
    counters["worst_ratio"].value = std::max(counters["worst_ratio"].value, ratio);
  }
}

void report_courses(const std::string& name, Courses courses) {
  report(name + "/normal", [=](UserCounters& counters) { suspense(courses, Skill::kNormal, counters); });
  report(name + "/hard", [=](UserCounters& counters) { suspense(courses, Skill::kHard, counters); });
  report(name + "/skill", [=](UserCounters& counters) { skill_pays(courses, counters); });
  report(name + "/novice", [=](UserCounters& counters) { novice(courses, counters); });
  report(name + "/twelve", [=](UserCounters& counters) { twelve_bots(courses, counters); });
}

}  // namespace

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  for (const sim::RuleSet rules : sim::kRuleSets) {
    const std::string name(rule_set_name(rules));
    report_courses(name, support::shipped_courses(rules));
    report(name + "/carts", [=](UserCounters& counters) { carts(rules, counters); });
  }
  report("tick", tick_cost);
  if (benchmark::GetBenchmarkFilter().starts_with("track/")) {
    for (const NamedCourse& course : support::shipped_courses(sim::RuleSet::kRush))
      report_courses("track/" + course.id, {&course, 1});
  }
  benchmark::RunSpecifiedBenchmarks();
}
