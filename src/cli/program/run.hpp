// What the commands that run a race share: setting it up from a request, and reporting it.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "cli/program/report.hpp"
#include "game/match.hpp"

namespace cli {

struct RacePlan {
  game::MatchSetup setup;
  std::vector<Path> inputs;  // which no output may replace
  int frames = 0;            // its length, where that is known beforehand
};

// Opens the request's level, and seats its bots with `people` behind them. Nothing if the report has failed.
std::optional<RacePlan> plan_race(const Request& request, int people, Report& report);

// Steps the race by one frame, or returns false to end it.
using Step = std::function<bool(game::Match&)>;

// Gives the plan the request's rules, carts, tuning and start, and runs it. Adds the result to the report, and writes
// the trace and the replay.
Report run_race(const Request& request, RacePlan plan, Report report, const Step& step);

}  // namespace cli
