// Which runs a leaderboard lists, and how a copy of one is known.
#pragma once

#include <string>
#include <vector>

#include "core/result.hpp"
#include "game/course.hpp"
#include "game/times.hpp"
#include "replay/replay.hpp"

namespace game {

constexpr int kMostListedLaps = 10;
constexpr int kMostListedFrames = 10 * 60 * sim::kFramesPerSecond;

// Why no board could take it, as far as can be told without its track.
std::optional<core::Error> refuse_run(const replay::Replay& replay);

struct ListedRun {
  double time_s = 0;  // from running its keys again
  std::string ghost;  // a replay file with its path and times, and no keys
};

// The one test of a run: it is alone, fair and finished, and its keys give all that it claims.
core::Result<ListedRun> list_run(const replay::Replay& replay, std::shared_ptr<const track::Track> track);

// A sample of the stretches of steering in a run, as numbers. They do not depend on when a stretch began, and a changed
// key spoils only those round it, so a copy shares most of its original's.
std::vector<int> prints_of(const std::vector<sim::Keys>& keys);
// With so many in common, a run is a copy.
size_t prints_of_a_copy(size_t prints);

// Every stretch, and not a sample, of the shipped bots' time trials in that cart. In order.
std::vector<int> prints_of_bots(const Course& course, const sim::CartSpec& cart, int laps);
bool is_a_bots(const std::vector<int>& prints, const std::vector<int>& bots);

}  // namespace game
