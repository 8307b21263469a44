// `apron replay`.
#include "cli/program/commands.hpp"
#include "core/text.hpp"
#include "replay/file.hpp"
#include "replay/link.hpp"
#include "replay/verify.hpp"

namespace cli {
namespace {

core::Result<replay::Replay> read_replay(const Path& input) {
  if (replay::looks_like_link(input.string())) return replay::decode_link(input.string());
  const core::Result<std::string> bytes = read_file(input, replay::kMaxFileBytes);
  if (!bytes) return bytes.error();
  constexpr size_t kLongestAddress = 4096;
  const bool is_link = !replay::looks_like_replay(*bytes) &&
                       replay::looks_like_link(core::decode_text(bytes->substr(0, kLongestAddress)));
  return is_link ? replay::decode_link(core::decode_text(*bytes)) : replay::decode(*bytes, input.string());
}

// The level is built as it was for the race, except where the command line says otherwise.
void open_track(const Request& request, const replay::Replay& replay, Report& report) {
  Request level = request;
  level.level = replay.level.options();
  level.level.progress = request.level.progress;
  if (request.level.start) level.level.start = request.level.start;
  if (request.level.metres_per_pixel) level.level.metres_per_pixel = request.level.metres_per_pixel;
  level.level.reverse |= request.level.reverse;
  level.level.mirror |= request.level.mirror;

  if (request.replay_level.empty() && !replay.level.picture.empty()) {
    level::Level carried = level::build_level(
        {replay.level.picture, "The replay's picture", replay.level.ini, replay.track_name}, level.level);
    report.track = carried.track;
    report.problems = std::move(carried.problems);
    return;
  }
  const std::optional<Path> folder =
      request.replay_level.empty() ? find_shipped_level(replay.level.id, request.program) : request.replay_level;
  if (!folder) {
    report.fail("level_needed", {"The replay is of " + core::quoted(replay.track_name) +
                                 ", which is not a shipped level. Give its folder or picture with --level."});
    return;
  }
  level.input = *folder;
  open_level(level, report);
}

}  // namespace

Report verify_replay(const Request& request) {
  Report report = {.verified = false};
  const core::Result<replay::Replay> replay = read_replay(request.input);
  if (!replay) return report.fail("bad_replay", replay.error());
  open_track(request, *replay, report);
  if (!report.track) {
    report.status = Status::kBadInput;
    return report;
  }

  const replay::Verdict verdict = replay::verify(*replay, report.track, [&](const sim::Race& race) {
    if (race.frame() % sim::kFramesPerSecond == 1)
      request.level.progress("Verifying", static_cast<float>(race.frame()) / replay->frames);
  });
  report.verified = verdict.verified();
  if (verdict.verified()) {
    report.race = report_of(*verdict.race);
    if (const auto link = replay::encode_link(*replay)) report.link = *link;
    return report;
  }
  // The cause comes first, before anything that is wrong with the level.
  const bool refused = verdict.standing == replay::Standing::kRefused;
  const bool wrong_level = verdict.standing == replay::Standing::kOtherTrack && request.replay_level.empty();
  report.fail(refused ? "false_replay" : "other_version",
              {verdict.message + (wrong_level ? " If you have that track, give it with --level." : "")});
  std::rotate(report.problems.begin(), report.problems.end() - 1, report.problems.end());
  for (size_t i = 0; i < replay->runs.size() && !refused; ++i) {
    const replay::Run& run = replay->runs[i];
    if (run.finished)
      report.notes.push_back("Cart " + std::to_string(i) + " is recorded at " +
                             core::format_number(run.lap_ends_s.back()) + " s, unverified.");
  }
  return report;
}

}  // namespace cli
