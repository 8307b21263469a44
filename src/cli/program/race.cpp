// `apron race` and `apron drive`.
#include "cli/keys_file.hpp"
#include "cli/program/commands.hpp"
#include "cli/program/run.hpp"
#include "inspect/inspect.hpp"

namespace cli {
namespace {

float share_done(const sim::Race& race) {
  const float last_m = race.carts()[race.order().back()].progress.distance_m;
  return core::ramp(last_m, 0, race.setup().laps * race.track().route.length_m);
}

}  // namespace

Report race(const Request& request) {
  Report report;
  std::optional<RacePlan> plan = plan_race(request, 0, report);
  if (!plan) return report;
  // The race is run whatever the bots of a check make of the track, so all that they find is a warning.
  for (level::Problem problem : inspect::inspect_track(report.track, nullptr, request.level.progress)) {
    problem.severity = level::Severity::kWarning;
    report.problems.push_back(std::move(problem));
  }
  request.level.progress("Planning racing lines", 0);
  bool timed_out = false;
  report = run_race(request, std::move(*plan), report, [&](game::Match& match) {
    if (match.race().all_finished()) return false;
    timed_out = match.timed_out();
    if (timed_out) return false;
    if (match.race().frame() % sim::kFramesPerSecond == 0) request.level.progress("Racing", share_done(match.race()));
    match.step();
    return true;
  });
  if (timed_out) report.notes.emplace_back("The race timed out before every bot had finished.");
  return report;
}

Report drive(const Request& request) {
  Report report;
  const core::Result<std::string> bytes = read_file(request.keys, kMaxKeysBytes);
  const core::Result<KeysScript> script = bytes ? read_keys(*bytes, request.keys.string()) : bytes.error();
  if (!script) return report.fail("bad_keys", script.error());
  const std::optional<LevelFiles> files = open_level(request, report);
  for (const std::string& warning : script->warnings) {
    report.problems.push_back({level::Severity::kWarning, "ignored_line", warning});
  }
  if (!files || !report.track) {
    report.status = Status::kBadInput;
    return report;
  }

  const std::vector<sim::Keys>& frames = script->frames;
  RacePlan plan = {{.track = report.track, .seats = {game::Seat{}}, .mode = replay::Mode::kPractice},
                   files->all,
                   static_cast<int>(frames.size())};
  plan.inputs.push_back(request.keys);
  if (report.track->grid.empty()) {
    // An unfinished road may have nothing behind its start line.
    const track::RoutePoint& first = report.track->route.main()[0];
    plan.setup.seats[0].entrant.at = core::Pose{first.position, angle_of(first.direction)};
  }
  return run_race(request, std::move(plan), report, [&](game::Match& match) {
    const size_t frame = match.race().frame();
    if (frame == frames.size()) return false;
    if (frame % sim::kFramesPerSecond == 0)
      request.level.progress("Driving", static_cast<float>(frame) / frames.size());
    match.step({&frames[frame], 1});
    return true;
  });
}

}  // namespace cli
