// What a command found or did, before it is put as JSON or as text.
#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "cli/program/request.hpp"
#include "game/times.hpp"
#include "level/problem.hpp"
#include "replay/mode.hpp"
#include "sim/race.hpp"
#include "track/track.hpp"

namespace cli {

enum class Status { kFine = 0, kBadInput = 1, kWrongUsage = 2 };

struct RaceReport {
  int laps = 0;  // 0 for no limit
  int frames = 0;
  uint64_t hash = 0;
  std::vector<sim::Cart> carts;  // in grid order
  bool standard_tuning = true;
  bool items = true;
  sim::RuleSet rules = sim::RuleSet::kClassic;
};

inline RaceReport report_of(const sim::Race& race) {
  return {race.setup().laps,           race.frame(), race.hash(), race.carts(), race.standard(), race.setup().items,
          race.setup().tuning.rule_set};
}

struct ReplayReport {
  bool verified = false;
  // The rest is of a verified replay.
  replay::Mode mode = replay::Mode::kRace;
  std::vector<std::string> unfair;
  std::string link;  // the fragment of a challenge link, for a run of one cart
};

struct Report {
  Status status = Status::kFine;
  std::vector<level::Problem> problems;
  std::shared_ptr<const track::Track> track;
  std::optional<RaceReport> race;
  std::optional<ReplayReport> replay;
  std::vector<std::string> notes;
  std::vector<Path> written;

  // Returns the report, so that a command can end with it.
  Report& fail(const std::string& code, const core::Error& error, std::optional<core::Vec2> pixel = std::nullopt) {
    status = Status::kBadInput;
    problems.push_back({level::Severity::kError, code, error.message, pixel});
    return *this;
  }
};

// A point of the start line and the way to go, as --start would take them.
inline level::Start start_of(const track::Track& track) {
  const track::RoutePoint& first = track.route.main()[0];
  return {track.frame.to_picture(first.position), track.frame.heading_to_picture_deg(angle_of(first.direction))};
}

// What `pilot` prints before the race, and before each line of keys. Each is one object on one line.
std::string route_as_json(const track::Track& track);
std::string state_as_json(const sim::Race& race);

// One object on one line.
std::string as_json(const Request& request, const Report& report);

// Results for standard output, and complaints for standard error.
struct Text {
  std::string out;
  std::string err;
};
Text as_text(const Request& request, const Report& report);

}  // namespace cli
