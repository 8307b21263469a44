// A report as text for people.
#include <algorithm>
#include <cmath>
#include <cstdio>

#include "cli/program/report.hpp"
#include "core/hash.hpp"
#include "core/text.hpp"

namespace cli {
namespace {

std::string whole(float number) { return std::to_string(std::lround(number)); }
std::string counted(size_t count, const std::string& noun) {
  return std::to_string(count) + " " + noun + (count == 1 ? "" : "s");
}

std::string pose_text(level::Start pose) {
  return whole(pose.pixel.x) + "," + whole(pose.pixel.y) + "," + std::to_string(std::lround(pose.heading_deg) % 360);
}

std::string track_text(const track::Track& track) {
  const std::string length = whole(track.route.length_m) + " m";
  return track.name + "\n  lap    " +
         (track.route.closed ? length + ", " + counted(track.laps, "lap") : "not closed, " + length + " of road") +
         "\n  scale  " + core::format_number(track.frame.metres_per_pixel) + " m a pixel\n  start  " +
         pose_text(start_of(track)) + "\n  grid   " + counted(track.grid.size(), "place") + "\n  hash   " +
         core::hex(track.hash) + "\n";
}

std::string cart_row(const sim::Cart& cart, size_t number) {
  const std::optional<double> total_s = cart.total_s();
  const std::optional<game::Hundredths> best = game::best_lap(cart.lap_ends_s);
  char row[120];
  std::snprintf(row, sizeof row, "%5d %5zu %5zu %9s %9s %10d %7d\n", cart.place, number, cart.lap_ends_s.size(),
                total_s ? game::format_time(game::to_hundredths(*total_s)).c_str() : "-",
                best ? game::format_time(*best).c_str() : "-", cart.wall_hits, cart.resets);
  return row;
}

std::string race_text(const track::Track& track, const RaceReport& race) {
  std::string text = track.name + ": " + (race.laps > 0 ? counted(race.laps, "lap") + ", " : "") +
                     (race.rules == sim::RuleSet::kRush ? "Rush rules, " : "") + counted(race.frames, "frame") +
                     ", hash " + core::hex(race.hash) + "\nplace  cart  laps     total  best lap  wall hits  resets\n";
  std::vector<std::string> rows(race.carts.size());
  for (size_t i = 0; i < race.carts.size(); ++i) rows[race.carts[i].place - 1] = cart_row(race.carts[i], i);
  for (const std::string& row : rows) text += row;
  if (race.laps > 0) return text;

  const sim::Cart& cart = race.carts[0];
  const level::Start end{track.frame.to_picture(cart.position), track.frame.heading_to_picture_deg(cart.heading)};
  return text + "The cart ends at " + pose_text(end) + ", doing " +
         core::format_number(std::round(cart.speed_mps * 10) / 10 + 0.0F) + " m/s.\n";
}

std::string problem_text(const level::Problem& problem) {
  return (problem.severity == level::Severity::kError ? "error" : "warning") +
         (problem.pixel ? " at " + whole(problem.pixel->x) + "," + whole(problem.pixel->y) : "") + ": " +
         problem.message + "\n";
}

std::string verdict(const std::vector<level::Problem>& problems) {
  if (problems.empty()) return "No problems.\n";
  const size_t errors = std::count_if(problems.begin(), problems.end(), [](const level::Problem& problem) {
    return problem.severity == level::Severity::kError;
  });
  return counted(errors, "error") + ", " + counted(problems.size() - errors, "warning") + ".\n";
}

std::string replay_text(const ReplayReport& replay, bool items) {
  if (!replay.verified) return "Not verified.\n";
  if (replay.unfair.empty()) return items ? "Verified.\n" : "Verified, with items off.\n";
  std::string text = items ? "Verified, but not a fair run:\n" : "Verified, with items off, but not a fair run:\n";
  for (const std::string& reason : replay.unfair) text += "  " + reason + "\n";
  return text;
}

}  // namespace

Text as_text(const Request& request, const Report& report) {
  Text text{request.version.empty() ? request.help : "apron " + request.version + "\n"};
  const bool drives = request.command == Command::kRace || request.command == Command::kDrive || report.replay;
  if (report.track && !drives) text.out += track_text(*report.track);
  if (report.track && report.race) text.out += race_text(*report.track, *report.race);
  // Problems are what `check` is asked for; to the other commands they are complaints.
  const bool checks = request.command == Command::kCheck;
  for (size_t i = 0; i < report.problems.size(); ++i) {
    // The preview marks problems with these numbers.
    if (request.command == Command::kPreview) text.err += std::to_string(i + 1) + ". ";
    (checks ? text.out : text.err) += problem_text(report.problems[i]);
  }
  for (const std::string& note : report.notes) text.out += "note: " + note + "\n";
  if (report.replay) text.out += replay_text(*report.replay, report.race && report.race->items);
  if (checks) text.out += verdict(report.problems);
  for (const Path& path : report.written) text.out += "Wrote " + path.string() + "\n";
  return text;
}

}  // namespace cli
