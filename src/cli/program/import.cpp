// `apron import` and `apron generate`, which both write a level's folder.
#include "cli/program/commands.hpp"
#include "core/text.hpp"
#include "editor/level_files.hpp"
#include "generate/generate.hpp"
#include "level/import/circuit_road.hpp"

namespace cli {
namespace {

namespace fs = std::filesystem;

struct Content {
  Path path;
  std::string bytes;
};

// Importing the same circuit again changes nothing, and so needs no permission.
std::optional<core::Error> refuse_to_replace(const Path& folder, const std::vector<Content>& contents, bool force) {
  for (const Path& path : level_files_in(folder)) {
    const auto ours = std::find_if(contents.begin(), contents.end(),
                                   [&](const Content& content) { return content.path.filename() == path.filename(); });
    if (ours == contents.end()) {
      if (force && core::lower(path.filename().string()) == "art.png") continue;
      return core::Error{path.string() + " belongs to another level. Move it away, or choose another folder."};
    }
    const core::Result<std::string> old = read_file(path, level::kMaxPictureBytes);
    if (force || (old && *old == ours->bytes)) continue;
    return core::Error{path.string() + " already exists. Choose another folder, or add --force to replace it."};
  }
  return std::nullopt;
}

// Every file is written in full before any takes its place.
std::optional<core::Error> write_all(const Path& folder, const std::vector<Content>& contents, const Path& input) {
  std::error_code ignored;
  fs::create_directories(folder, ignored);
  if (!fs::is_directory(folder, ignored)) {
    return core::Error{"Cannot make the folder " + folder.string() +
                       ": a file is in the way, or permission is denied."};
  }
  std::vector<std::unique_ptr<OutputFile>> files;
  for (const Content& content : contents) {
    auto file = OutputFile::create(content.path, {input});
    if (!file) return file.error();
    (*file)->write(content.bytes);
    files.push_back(std::move(*file));
  }
  for (const auto& file : files) {
    if (auto error = file->commit()) return error;
  }
  return std::nullopt;
}

Report write_level(const Request& request, std::string picture, std::string ini, std::vector<std::string> notes = {}) {
  Report report;
  const std::vector<Content> contents = {{request.output / "track.png", std::move(picture)},
                                         {request.output / "level.ini", std::move(ini)}};
  if (auto error = refuse_to_replace(request.output, contents, request.force)) return report.fail("bad_output", *error);
  if (auto error = write_all(request.output, contents, request.input)) return report.fail("bad_output", *error);
  report.notes = std::move(notes);
  for (const Content& content : contents) report.written.push_back(content.path);

  Request written = request;
  written.input = request.output;
  open_level(written, report);
  if (level::has_error(report.problems)) report.status = Status::kBadInput;
  return report;
}

}  // namespace

Report import_level(const Request& request) {
  Report report;
  const std::string file = request.input.string();
  const core::Result<std::string> bytes = read_file(request.input, level::kMaxCircuitBytes);
  const core::Result<level::Circuit> circuit = bytes ? level::read_circuit(*bytes, file) : bytes.error();
  if (!circuit) return report.fail("bad_circuit", circuit.error());
  const auto imported =
      level::import_circuit(request.racing_size ? level::at_racing_size(*circuit) : *circuit,
                            request.name.value_or(request.input.stem().string()), request.enlarge, file);
  if (!imported) return report.fail("bad_circuit", imported.error());

  request.level.progress("Writing the picture", 0);
  return write_level(request, level::encode_png(imported->picture), imported->ini, imported->notes);
}

// The picture carries the document, so the editor opens it with its curves.
Report generate_level(const Request& request) {
  const editor::Draft draft =
      request.day ? generate::generate_flight(*request.day, request.level.progress)
                  : generate::generate_track(game::itinerary_of_seed(request.seed), request.level.progress);
  editor::Canvas canvas;
  canvas.show(draft);
  return write_level(request, editor::export_png(draft, canvas), editor::level_ini(draft, canvas));
}

}  // namespace cli
