#include "cli/program/run.hpp"

#include <climits>
#include <cmath>
#include <cstdio>

#include "cli/program/commands.hpp"
#include "core/ini.hpp"
#include "core/text.hpp"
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
core::Result<std::vector<std::string>> equip(game::MatchSetup& setup, const Request& request) {
  sim::CartSpec cart = sim::cart_named(request.cart, request.rules).value_or(sim::default_cart(request.rules));
  setup.tuning = sim::default_tuning(request.rules);
  core::Result<std::vector<std::string>> warnings = std::vector<std::string>{};
  if (!request.tuning.empty()) {
    const core::Result<std::string> bytes = read_file(request.tuning, core::kMaxIniBytes);
    warnings = bytes ? sim::apply_tuning(*bytes, request.tuning.string(), setup.tuning, cart) : bytes.error();
  }
  for (game::Seat& seat : setup.seats) seat.entrant.spec = cart;
  setup.items = !request.no_items;
  // The race's time limit comes from a plan, which without bots nobody else would make.
  if (setup.laps > 0) setup.lines = ai::plan_lines(*setup.track, cart, setup.tuning);
  return warnings;
}

// No race is over sooner. Boosts and shortcuts take far less than this share off the ace's planned lap, but changed
// tuning can make a boost worth anything.
double least_frames(const game::Match& match) {
  constexpr double kLeastShare = 0.7;
  const game::MatchSetup& setup = match.setup();
  if (!setup.lines || !match.race().standard()) return 0;
  return kLeastShare * setup.laps * setup.lines->of(ai::Skill::kAce).ideal_lap_s * sim::kFramesPerSecond;
}

core::Error too_long_to_record(size_t carts) {
  const int minutes = replay::most_frames(carts) / (60 * sim::kFramesPerSecond);
  return {"The race is too long to record: a replay of " + std::to_string(carts) + (carts == 1 ? " cart" : " carts") +
          " holds " + std::to_string(minutes) + " minutes. Make it shorter, or leave out --record."};
}

// How to find the level and build it again.
replay::LevelRef level_ref(const Request& request, const track::Track& track) {
  std::error_code ignored;
  const std::string id = std::filesystem::is_directory(request.input, ignored) ? folder_name(request.input) : "";
  replay::LevelRef level = {replay::is_level_id(id) ? id : ""};
  level.set_options(without_idle_scale(request.level, track, [&](const level::Options& options) {
    const core::Result<LevelFiles> files = find_level(request.input);
    return files ? load_level(*files, options) : level::Level{};
  }));
  return level;
}

}  // namespace

std::optional<RacePlan> plan_race(const Request& request, int people, Report& report) {
  const std::optional<LevelFiles> files = open_level(request, report);
  if (!files || !report.track || level::has_error(report.problems)) {
    report.status = Status::kBadInput;
    return std::nullopt;
  }
  const track::Track& track = *report.track;
  const size_t carts = request.bots + people;
  if (carts > std::max<size_t>(track.grid.size(), request.at ? 1 : 0)) {
    report.fail("field_too_large",
                {"The grid has room for " + std::to_string(track.grid.size()) + " carts, not " + std::to_string(carts) +
                 ". Race fewer bots, or make more room behind the start line."},
                start_of(track).pixel);
    return std::nullopt;
  }
  std::vector<game::Seat> seats = game::bot_seats(request.bots, request.skills[0]);
  for (size_t i = 1; i < request.skills.size(); ++i) seats[i].bot = request.skills[i];
  seats.resize(carts);
  return RacePlan{{.track = report.track,
                   .seats = std::move(seats),
                   .laps = request.laps.value_or(track.laps),
                   .seed = request.seed,
                   .mode = carts == 1 ? replay::Mode::kTimeTrial : replay::Mode::kRace},
                  files->all};
}

Report run_race(const Request& request, RacePlan plan, Report report, const Step& step) {
  game::MatchSetup& setup = plan.setup;
  std::vector<Path>& inputs = plan.inputs;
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

  game::Match match(std::move(setup));
  const sim::Race& race = match.race();
  const int most_frames = record ? replay::most_frames(race.carts().size()) : INT_MAX;
  const double known_frames = std::max<double>(plan.frames, least_frames(match));
  do {
    if (std::max<double>(known_frames, race.frame()) > most_frames)
      return report.fail("bad_output", too_long_to_record(race.carts().size()));
    if (trace) write_trace_rows(*trace, race);
  } while (step(match));
  report.race = report_of(race);
  if (!race.standard()) report.notes.emplace_back("The tuning is not the shipped one, so these times are not records.");

  if (trace) {
    if (const auto error = trace->commit()) return report.fail("bad_output", *error);
    report.written.push_back(request.trace);
  }
  if (!record) return report;
  core::Result<replay::Replay> recorded = match.replay();
  if (!recorded) return report.fail("bad_output", recorded.error());
  recorded->level = level_ref(request, race.track());
  record->write(replay::encode(*recorded));
  if (const auto error = record->commit()) return report.fail("bad_output", *error);
  report.written.push_back(request.record);
  return report;
}

}  // namespace cli
