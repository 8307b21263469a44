// What the command line asks for, already checked as far as that needs no file.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "ai/skill.hpp"
#include "cli/files.hpp"
#include "level/level.hpp"
#include "sim/tuning.hpp"

namespace cli {

enum class Command { kNone, kCheck, kRace, kPilot, kDrive, kReplay, kPreview, kImport, kGenerate };

struct Request {
  Command command = Command::kNone;
  bool json = false;
  // With kNone: what to print instead, which is help, the version or a complaint about usage.
  std::string help;
  std::string version;
  std::string usage_error;

  Path program;
  Path input;   // LEVEL, the replay or the CSV file
  Path output;  // -o
  level::Options level;

  int bots = 6;
  std::vector<ai::Skill> skills = {ai::Skill::kNormal};  // one for all bots, or one for each in grid order
  std::optional<int> laps;
  uint64_t seed = 1;
  Path keys;
  std::optional<level::Start> at;
  float speed_mps = 0;
  Path trace;
  Path record;
  Path replay_level;
  sim::RuleSet rules = sim::RuleSet::kClassic;
  std::string cart;  // empty for the standard one
  Path tuning;
  bool no_items = false;

  bool look = false;
  std::optional<float> lap_percent;
  std::optional<float> traffic_s;
  std::optional<int> width_px;
  std::optional<int> height_px;

  std::optional<std::string> name;
  std::optional<float> enlarge;
  bool racing_size = false;
  std::optional<int> day;
  bool force = false;
};

Request parse_arguments(int argc, const char* const* argv);

}  // namespace cli
