// `apron race` and `apron drive`.
#include <cmath>
#include <cstdio>

#include "cli/keys_file.hpp"
#include "cli/program/commands.hpp"
#include "core/ini.hpp"
#include "core/text.hpp"
#include "game/contest.hpp"
#include "replay/file.hpp"

namespace cli {
namespace {

constexpr std::string_view kTraceHeader = "frame,cart,x,y,heading_deg,speed_mps,keys,laps_done,place\n";

// To the trace's four decimals, and never -0.
double rounded(float number) { return std::round(static_cast<double>(number) * 1e4) / 1e4 + 0.0; }

void write_trace_rows(OutputFile& trace, const sim::Race& race) {
  const track::PictureFrame& frame = race.track().frame;
  for (size_t i = 0; i < race.carts().size(); ++i) {
    const sim::Cart& cart = race.carts()[i];
    const core::Vec2 pixel = frame.to_picture(cart.position);
    const double heading_deg = rounded(frame.heading_to_picture_deg(cart.heading));
    char row[200];
    std::snprintf(row, sizeof row, "%d,%zu,%.4f,%.4f,%.4f,%.4f,%s,%d,%d\n", race.frame(), i, rounded(pixel.x),
                  rounded(pixel.y), heading_deg < 360 ? heading_deg : 0, rounded(cart.speed_mps),
                  sim::key_letters(cart.keys).c_str(), cart.progress.laps_done, cart.place);
    trace.write(row);
  }
}

core::Result<core::Pose> pose_on_road(const track::Track& track, level::Start at) {
  const track::PictureFrame& frame = track.frame;
  const std::string place = "--at " + core::format_number(at.pixel.x) + "," + core::format_number(at.pixel.y);
  if (at.pixel.x < 0 || at.pixel.y < 0 || at.pixel.x > frame.width_px || at.pixel.y > frame.height_px) {
    return core::Error{place + " is outside the picture, which is " + std::to_string(frame.width_px) + " x " +
                       std::to_string(frame.height_px) + " pixels. Choose a point on the road."};
  }
  const core::Pose pose{frame.to_world(at.pixel), frame.heading_to_world(at.heading_deg)};
  if (track.walls().distance(pose.position) > 0) return pose;
  return core::Error{place + " is inside a wall. Choose a point on the road."};
}

// Gives the setup its carts, tuning and items, and returns the tuning file's warnings.
core::Result<std::vector<std::string>> equip(game::ContestSetup& setup, const Request& request) {
  sim::CartSpec cart = request.cart;
  core::Result<std::vector<std::string>> warnings = std::vector<std::string>{};
  if (!request.tuning.empty()) {
    const core::Result<std::string> bytes = read_file(request.tuning, core::kMaxIniBytes);
    warnings = bytes ? sim::apply_tuning(*bytes, request.tuning.string(), setup.tuning, cart) : bytes.error();
  }
  for (game::Seat& seat : setup.seats) seat.entrant.spec = cart;
  setup.items = !request.no_items;
  return warnings;
}

// Whether the race is to go on. It is given the contest after each frame, and steps it if so.
using Step = std::function<bool(game::Contest&)>;

// What the two commands share: the carts, the first one's place, the trace and the report.
Report run(const Request& request, game::ContestSetup setup, std::vector<Path> inputs, Report report,
           const Step& step) {
  const auto warnings = equip(setup, request);
  if (!warnings) return report.fail("bad_tuning", warnings.error());
  for (const std::string& warning : *warnings)
    report.problems.push_back({level::Severity::kWarning, "ignored_line", warning});
  if (!request.tuning.empty()) inputs.push_back(request.tuning);

  sim::Entrant& first = setup.seats[0].entrant;
  first.speed_mps = request.speed_mps;
  if (request.at) {
    const core::Result<core::Pose> pose = pose_on_road(*setup.track, *request.at);
    if (!pose) return report.fail("bad_at", pose.error(), request.at->pixel);
    first.at = *pose;
  }

  std::unique_ptr<OutputFile> trace;
  std::unique_ptr<OutputFile> record;
  for (const auto& [path, file] : {std::pair(request.trace, &trace), std::pair(request.record, &record)}) {
    if (path.empty()) continue;
    auto created = OutputFile::create(path, inputs);
    if (!created) return report.fail("bad_output", created.error());
    *file = std::move(*created);
  }
  if (trace && request.trace.lexically_normal() == request.record.lexically_normal()) {
    return report.fail("bad_output",
                       {"--trace and --record both name " + request.trace.string() + ". Give each its own file."});
  }
  if (trace) trace->write(kTraceHeader);
  setup.record = record != nullptr;

  game::Contest contest(std::move(setup));
  const sim::Race& race = contest.race();
  do {
    if (trace) write_trace_rows(*trace, race);
  } while (step(contest));
  report.race = report_of(race);
  if (!race.standard()) report.notes.emplace_back("The tuning is not the shipped one, so these times are not records.");

  if (trace) {
    if (const auto error = trace->commit()) return report.fail("bad_output", *error);
    report.written.push_back(request.trace);
  }
  if (!record) return report;
  core::Result<replay::Replay> recorded = contest.replay();
  if (!recorded) return report.fail("bad_output", recorded.error());
  const level::Options& options = request.level;
  std::error_code ignored;
  const std::string id = std::filesystem::is_directory(request.input, ignored) ? folder_name(request.input) : "";
  recorded->level = {
      replay::is_level_id(id) ? id : "", options.reverse, options.mirror, options.start, options.road_pixel,
      options.metres_per_pixel};
  record->write(replay::encode(*recorded));
  if (const auto error = record->commit()) return report.fail("bad_output", *error);
  report.written.push_back(request.record);
  return report;
}

float share_done(const sim::Race& race) {
  const float last_m = race.carts()[race.order().back()].progress.distance_m;
  return core::ramp(last_m, 0, race.setup().laps * race.track().route.length_m);
}

}  // namespace

Report race(const Request& request) {
  Report report;
  const std::optional<LevelFiles> files = open_level(request, report);
  if (!files || !report.track || level::has_error(report.problems)) {
    report.status = Status::kBadInput;
    return report;
  }
  const track::Track& track = *report.track;
  if (static_cast<size_t>(request.bots) > std::max<size_t>(track.grid.size(), request.at ? 1 : 0)) {
    return report.fail("field_too_large",
                       {"The grid has room for " + std::to_string(track.grid.size()) + " carts, not " +
                        std::to_string(request.bots) + ". Race fewer bots, or make more room behind the start line."},
                       start_of(track).pixel);
  }

  const game::ContestSetup setup{report.track, nullptr, game::bot_seats(request.bots, request.skill),
                                 request.laps.value_or(track.laps), request.seed};
  request.level.progress("Planning racing lines", 0);
  bool timed_out = false;
  report = run(request, setup, files->all, report, [&](game::Contest& contest) {
    if (contest.race().all_finished()) return false;
    timed_out = contest.timed_out();
    if (timed_out) return false;
    if (contest.race().frame() % sim::kFramesPerSecond == 0)
      request.level.progress("Racing", share_done(contest.race()));
    contest.step();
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
  std::optional<LevelFiles> files = open_level(request, report);
  for (const std::string& warning : script->warnings) {
    report.problems.push_back({level::Severity::kWarning, "ignored_line", warning});
  }
  if (!files || !report.track) {
    report.status = Status::kBadInput;
    return report;
  }

  game::ContestSetup setup{report.track, nullptr, {game::Seat{}}};
  if (report.track->grid.empty()) {
    // An unfinished road may have nothing behind its start line.
    const track::RoutePoint& first = report.track->route.main()[0];
    setup.seats[0].entrant.at = core::Pose{first.position, angle_of(first.direction)};
  }
  files->all.push_back(request.keys);
  const std::vector<sim::Keys>& frames = script->frames;
  return run(request, setup, files->all, report, [&](game::Contest& contest) {
    const size_t frame = contest.race().frame();
    if (frame == frames.size()) return false;
    if (frame % sim::kFramesPerSecond == 0)
      request.level.progress("Driving", static_cast<float>(frame) / frames.size());
    contest.step({&frames[frame], 1});
    return true;
  });
}

}  // namespace cli
