// The commands. Each returns its report; only progress is printed while it runs.
#pragma once

#include <optional>

#include "cli/level_files.hpp"
#include "cli/program/report.hpp"
#include "cli/program/request.hpp"

namespace cli {

Report check(const Request& request);
Report preview(const Request& request);
Report preview_look(const Request& request);
Report race(const Request& request);
// It talks to the other program on standard input and output.
Report pilot(const Request& request);
Report drive(const Request& request);
Report verify_replay(const Request& request);
Report import_level(const Request& request);
Report generate_level(const Request& request);

// Builds the request's LEVEL into the report's track and problems, leaving the status to the caller. Returns the
// level's files, if they were found.
std::optional<LevelFiles> open_level(const Request& request, Report& report);

// Adds the problems that only racing the report's track shows, and sets the status from them all.
void inspect_level(const Request& request, Report& report);

}  // namespace cli
