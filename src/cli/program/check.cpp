// `apron check` and `apron preview`.
#include "ai/line.hpp"
#include "cli/program/commands.hpp"
#include "core/text.hpp"
#include "inspect/inspect.hpp"
#include "inspect/preview.hpp"

namespace cli {

std::optional<LevelFiles> open_level(const Request& request, Report& report) {
  const core::Result<LevelFiles> files = find_level(request.input);
  if (!files) {
    report.fail("bad_file", files.error());
    return std::nullopt;
  }
  level::Level level = load_level(*files, request.level);
  report.track = level.track;
  report.problems = std::move(level.problems);
  for (const Path& path : files->all) {
    if (!files->ini.empty() || core::lower(path.filename().string()) != "level.ini") continue;
    report.notes.push_back("A picture is read on its own. Give its folder to use " + path.string() + " too.");
  }
  return *files;
}

void inspect_level(const Request& request, Report& report) {
  if (report.track && !level::has_error(report.problems)) {
    const auto found = inspect::inspect_track(report.track, nullptr, request.level.progress);
    report.problems.insert(report.problems.end(), found.begin(), found.end());
  }
  if (level::has_error(report.problems)) report.status = Status::kBadInput;
}

Report check(const Request& request) {
  Report report;
  open_level(request, report);
  inspect_level(request, report);
  return report;
}

Report preview(const Request& request) {
  Report report;
  const std::optional<LevelFiles> files = open_level(request, report);
  if (!files) return report;
  const auto output = OutputFile::create(request.output, files->all);
  if (!output) return report.fail("bad_output", output.error());
  inspect_level(request, report);

  // A picture that cannot be read is among the problems already, and leaves nothing to draw on.
  const auto bytes = read_picture_file(files->picture);
  const auto picture = bytes ? level::decode_picture(*bytes, files->picture.string()) : bytes.error();
  if (!picture) return report.status == Status::kFine ? report.fail("bad_file", picture.error()) : report;

  request.level.progress("Drawing the preview", 0.95F);
  (*output)->write(level::encode_png(inspect::draw_preview(*picture, report.track.get(), report.problems)));
  if (const auto error = (*output)->commit()) return report.fail("bad_output", *error);
  report.written.push_back(request.output);
  return report;
}

}  // namespace cli
