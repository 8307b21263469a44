// The `apron` command. docs/authors/command.md is its reference.
#include <cstdio>
#include <new>

#include "cli/program/commands.hpp"
#include "cli/program/progress.hpp"
#include "replay/file.hpp"

namespace cli {
namespace {

// A LEVEL that is not there may be the name of a shipped one.
void look_up_level(Request& request) {
  if (request.command == Command::kReplay || request.command == Command::kImport || request.input.empty()) return;
  std::error_code error;
  const std::string name = request.input.string();
  if (!replay::is_level_id(name) || std::filesystem::exists(request.input, error)) return;
  request.input = find_shipped_level(name, request.program).value_or(request.input);
}

Report run(const Request& request) {
  switch (request.command) {
    case Command::kCheck:
      return check(request);
    case Command::kRace:
      return race(request);
    case Command::kPilot:
      return pilot(request);
    case Command::kDrive:
      return drive(request);
    case Command::kReplay:
      return verify_replay(request);
    case Command::kPreview:
      return request.look ? preview_look(request) : preview(request);
    case Command::kImport:
      return import_level(request);
    case Command::kGenerate:
      return generate_level(request);
    case Command::kNone:
      break;
  }
  if (request.usage_error.empty()) return {};
  return {Status::kWrongUsage, {{level::Severity::kError, "usage", request.usage_error}}};
}

bool print(std::FILE* stream, const std::string& text) {
  return std::fwrite(text.data(), 1, text.size(), stream) == text.size() && std::fflush(stream) == 0;
}

}  // namespace
}  // namespace cli

int main(int argc, char** argv) {
  cli::Request request = cli::parse_arguments(argc, argv);
  cli::look_up_level(request);
  request.level.progress = cli::progress_printer();
  cli::Report report;
  try {
    report = cli::run(request);
  } catch (const std::bad_alloc&) {
    report.fail("out_of_memory", {request.input.string() + " needs more memory than there is. Scale it down."});
  }

  const cli::Text text = request.json ? cli::Text{cli::as_json(request, report)} : cli::as_text(request, report);
  cli::print(stderr, text.err);
  return static_cast<int>(cli::print(stdout, text.out) ? report.status : cli::Status::kBadInput);
}
