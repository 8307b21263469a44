// A recorded race. The simulation is deterministic, so the keys are the race; the hashes prove it, and the coarse paths
// let it be shown after the physics or the track has changed. docs/formats/replay-file.md describes the file.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "level/level.hpp"
#include "replay/mode.hpp"
#include "sim/race.hpp"

namespace replay {

constexpr int kMaxFrames = 2 * 3600 * sim::kFramesPerSecond;
// Frames times carts.
constexpr int64_t kMaxCartFrames = 8'000'000;
constexpr int kMaxPlayers = 12;
constexpr int most_frames(size_t carts) {
  return static_cast<int>(std::min(int64_t{kMaxFrames}, kMaxCartFrames / static_cast<int64_t>(carts)));
}
constexpr int kFramesPerPathPoint = 15;
constexpr float kPathStepM = 0.25F;

// Which track was raced, and how to build it again.
struct LevelRef {
  std::string id;  // the folder of a shipped level, or empty
  bool reverse = false;
  bool mirror = false;
  std::optional<level::Start> start;
  std::optional<core::Vec2> road_pixel;
  std::optional<float> metres_per_pixel;
  // The level's own files, where the replay carries them.
  std::string picture;
  std::string ini;
  std::vector<core::Vec2> route;

  level::Options options() const { return {start, road_pixel, metres_per_pixel, reverse, mirror, route}; }
  void set_options(const level::Options& options) {
    start = options.start;
    road_pixel = options.road_pixel;
    metres_per_pixel = options.metres_per_pixel;
    reverse = options.reverse;
    mirror = options.mirror;
    route = options.route;
  }
};

// In steps of kPathStepM.
struct PathPoint {
  int32_t x = 0;
  int32_t y = 0;

  friend bool operator==(PathPoint, PathPoint) = default;
};

// How a cart looks and sounds, by name; empty for the usual. No hash covers it, and an unknown name is no fault.
struct Looks {
  std::string livery;
  std::string beacon;
  std::string horn;

  friend bool operator==(const Looks&, const Looks&) = default;
};

// One cart's race.
struct Run {
  std::string name;  // whatever its driver typed: always text, never markup
  int persona = -1;  // a bot's place in ai::personas(), for its look
  int player = 0;    // from 1, for one of several people in a race
  std::string cart;
  std::string cart_changes;  // INI: the values that differ from that shipped cart's
  std::optional<core::Pose> at;
  float speed_mps = 0;

  std::vector<sim::Keys> keys;  // one for each frame
  std::optional<int> retired_frame;
  std::vector<double> lap_ends_s;
  bool finished = false;
  int place = 0;
  std::vector<PathPoint> path;  // at frame 0, and then every kFramesPerPathPoint
  Looks looks;
};

struct Replay {
  int physics_version = sim::physics_version(sim::RuleSet::kClassic);  // which also says the rule set
  Mode mode = Mode::kRace;
  LevelRef level;
  std::string track_name;
  uint64_t track_hash = 0;
  float track_metres_per_pixel = 1;

  std::string tuning_changes;  // INI: the values that differ from the shipped ones
  uint64_t tuning_hash = 0;    // of every value, each cart's too
  int laps = 0;
  bool items = true;
  sim::Contact contact = sim::Contact::kAll;

  int frames = 0;
  std::vector<Run> runs;  // in grid order
  // The low half of Race::hash() after each whole second. A link leaves them out.
  std::vector<uint32_t> second_hashes;
  uint64_t final_hash = 0;

  // Classic for a version of the physics that this game does not have, whose runs can only be shown.
  sim::RuleSet rule_set() const { return sim::rule_set_of_physics(physics_version).value_or(sim::RuleSet::kClassic); }
};

}  // namespace replay
