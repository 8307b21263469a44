// Replays as a front end handles them: always as the bytes of their files.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client/levels.hpp"
#include "client/playback.hpp"
#include "client/readout.hpp"

namespace client {

// Either the folder of a shipped level, or the files of another. The other is empty.
struct LevelOrigin {
  std::string id;
  ReadOptions options;
  core::Blob picture;
  core::Blob ini;
};

// `name`, `cart` and `total` are those of the last cart on the grid. All of it is a claim until it is verified.
struct ReplaySummary {
  core::Blob file;
  LevelOrigin origin;
  std::string track_name;
  std::string track_hash;
  sim::RuleSet rules = sim::RuleSet::kClassic;
  int laps = 0;
  bool items = true;
  int carts = 0;
  std::string name;
  std::string cart;
  std::vector<std::string> unfair;  // see replay::why_unfair
  game::Hundredths total = 0;       // 0 if it did not finish
};

core::Result<ReplaySummary> summarise(const core::Result<replay::Replay>& replay);
// The match so far. `name` is given to a person who raced alone.
core::Result<ReplaySummary> recording_of(const game::Match& match, const LevelOrigin& origin, const std::string& name);
// The fragment of a link, or nothing for a replay of several carts.
std::string link_of(const core::Blob& file);

enum class Standing { kVerified, kUnverified, kRefused };

struct Verdict {
  Standing standing = Standing::kRefused;
  std::string message;
  core::Blob ghosts;  // packed; a verified race of several carts needs none
};

Verdict verify_replay(const core::Blob& file, const core::Blob& packed_course, const level::Progress& report = {});

// What stays the same while a replay is watched.
struct PlaybackInfo {
  std::vector<Driver> drivers;
  bool verified = false;
  std::string message;  // why it is not verified
};

struct PlaybackCart {
  float x = 0;
  float y = 0;
  bool out = false;
  int lap = 0;
  // Of the whole race.
  std::string best_lap;
  std::string total;
};

struct PlaybackState {
  int frame = 0;
  int frames = 0;
  std::string time;
  std::string length;
  bool paused = false;
  double speed = 1;
  int followed = 0;
  int keys = 0;  // of the followed cart
  bool can_take_over = false;
  std::vector<int> order;
  std::vector<PlaybackCart> carts;
  std::vector<TrafficMark> traffic;
};

PlaybackInfo info_of(const Playback& playback);
PlaybackState state_of(const Playback& playback);

// Both are empty where there is no such time.
std::string best_lap_text(const std::vector<double>& lap_ends_s);
std::string total_text(const std::vector<double>& lap_ends_s, bool finished);

}  // namespace client
