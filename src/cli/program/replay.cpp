// `apron replay`.
#include "cli/program/commands.hpp"
#include "core/text.hpp"
#include "editor/file.hpp"
#include "editor/level_files.hpp"
#include "replay/fairness.hpp"
#include "replay/file.hpp"
#include "replay/link.hpp"
#include "replay/verify.hpp"

namespace cli {
namespace {

struct Input {
  replay::Replay replay;
  std::string track_document;  // of a link from a track that was made in the editor
  editor::Draft draft;         // the same, decoded
};

core::Result<Input> read_link(const std::string& text) {
  Input input;
  // The track comes first in a link, so its faults do too.
  if (std::optional<std::string> document = replay::track_document_in(text)) {
    core::Result<editor::Draft> draft = editor::decode(*document);
    if (!draft) return draft.error();
    input = {{}, std::move(*document), std::move(*draft)};
  }
  core::Result<replay::Replay> replay = replay::decode_link(text);
  if (!replay) return replay.error();
  input.replay = std::move(*replay);
  return input;
}

core::Result<Input> read_input(const Path& path) {
  if (replay::looks_like_link(path.string())) return read_link(path.string());
  if (const std::optional<core::Error> zip = refuse_zip(path)) return *zip;
  const core::Result<std::string> bytes = read_file(path, replay::kMaxFileBytes);
  if (!bytes) return bytes.error();
  constexpr size_t kLongestAddress = 4096;
  const bool is_link = !replay::looks_like_replay(*bytes) &&
                       replay::looks_like_link(core::decode_text(bytes->substr(0, kLongestAddress)));
  if (is_link) return read_link(core::decode_text(*bytes));
  core::Result<replay::Replay> replay = replay::decode(*bytes, path.string());
  if (!replay) return replay.error();
  return Input{std::move(*replay)};
}

// As the level was built for the race, except where the command line says otherwise.
level::Options level_options(const level::Options& asked, const replay::Replay& recorded) {
  level::Options options = recorded.level.options();
  options.recorded_hash = recorded.track_hash;
  if (!asked.route.empty()) options.route = asked.route;
  options.progress = asked.progress;
  if (asked.start) options.start = asked.start;
  if (asked.metres_per_pixel) options.metres_per_pixel = asked.metres_per_pixel;
  options.reverse |= asked.reverse;
  options.mirror |= asked.mirror;
  return options;
}

level::Level build_level(const Request& request, const Input& input, const level::Options& options) {
  const replay::Replay& replay = input.replay;
  const auto failure = [](const char* code, const std::string& message) {
    return level::Level{nullptr, {{level::Severity::kError, code, message}}};
  };
  if (request.replay_level.empty() && !input.track_document.empty()) {
    editor::Canvas canvas;
    canvas.show(input.draft);
    return level::build_level({editor::picture_png(canvas.picture()), "The link's track",
                               editor::level_ini(input.draft, canvas), replay.track_name},
                              options);
  }
  if (request.replay_level.empty() && !replay.level.picture.empty())
    return level::build_level({replay.level.picture, "The replay's picture", replay.level.ini, replay.track_name},
                              options);
  const std::optional<Path> path =
      request.replay_level.empty() ? find_shipped_level(replay.level.id, request.program) : request.replay_level;
  if (!path) {
    return failure("level_needed", "The replay is of " + core::quoted(replay.track_name) +
                                       ", which is not a shipped level. Give its folder or picture with --level.");
  }
  const core::Result<LevelFiles> files = find_level(*path);
  return files ? load_level(*files, options) : failure("bad_file", files.error().message);
}

}  // namespace

Report verify_replay(const Request& request) {
  Report report = {.replay = ReplayReport{}};
  core::Result<Input> input = read_input(request.input);
  if (!input) return report.fail("bad_replay", input.error());
  replay::Replay& replay = input->replay;
  const auto build = [&](const level::Options& options) { return build_level(request, *input, options); };
  const level::Options options = level_options(request.level, replay);
  level::Level level = build(options);
  report.track = level.track;
  report.problems = std::move(level.problems);
  if (!report.track) {
    report.status = Status::kBadInput;
    return report;
  }

  const replay::Verdict verdict = replay::verify(replay, report.track, [&](const sim::Race& race) {
    if (race.frame() % sim::kFramesPerSecond == 1)
      request.level.progress("Verifying", static_cast<float>(race.frame()) / replay.frames);
  });
  if (verdict.verified()) {
    report.race = report_of(*verdict.race);
    // What counts is the scale that the track has, whether the file or the command line set it.
    replay.level.set_options(without_idle_scale(options, *report.track, build));
    const core::Result<std::string> link = replay::encode_link(replay, input->track_document);
    report.replay = {true, replay.mode, replay::why_unfair(replay), link ? *link : ""};
    return report;
  }
  // The cause comes first, before anything that is wrong with the level.
  const bool refused = verdict.standing == replay::Standing::kRefused;
  const bool wrong_level = verdict.standing == replay::Standing::kOtherTrack && request.replay_level.empty();
  report.fail(refused ? "false_replay" : "other_version",
              {verdict.message + (wrong_level ? " If you have that track, give it with --level." : "")});
  std::rotate(report.problems.begin(), report.problems.end() - 1, report.problems.end());
  for (size_t i = 0; i < replay.runs.size() && !refused; ++i) {
    const replay::Run& run = replay.runs[i];
    if (run.finished)
      report.notes.push_back("Cart " + std::to_string(i) + " is recorded at " +
                             game::format_time(game::to_hundredths(run.lap_ends_s.back())) + ", unverified.");
  }
  return report;
}

}  // namespace cli
