#include "replay/player.hpp"

namespace replay {
namespace {

// A snapshot is about 300 KB.
constexpr int kMostSnapshots = 40;
constexpr int kLeastFramesPerSnapshot = 5 * sim::kFramesPerSecond;

}  // namespace

void apply_retirements(const Replay& replay, sim::Race& race) {
  // From the last place forwards, which is the order in which carts that leave together are ranked.
  for (int place = static_cast<int>(replay.runs.size()); place > 0; --place) {
    for (size_t i = 0; i < replay.runs.size(); ++i) {
      if (replay.runs[i].place == place && replay.runs[i].retired_frame == race.frame())
        race.retire(static_cast<int>(i));
    }
  }
}

void recorded_keys(const Replay& replay, int frame, std::vector<sim::Keys>& keys) {
  keys.resize(replay.runs.size());
  for (size_t i = 0; i < keys.size(); ++i) keys[i] = replay.runs[i].keys[frame];
}

Player::Player(std::shared_ptr<const Replay> replay, sim::Race& race)
    : replay_(std::move(replay)),
      frames_per_snapshot_(std::max(kLeastFramesPerSnapshot, replay_->frames / kMostSnapshots)) {
  apply_retirements(*replay_, race);
  snapshots_.push_back(race.save());
}

void Player::step(sim::Race& race) {
  if (at_end(race)) return;
  recorded_keys(*replay_, race.frame(), keys_);
  race.step(keys_);
  apply_retirements(*replay_, race);
  if (race.frame() == static_cast<int>(snapshots_.size()) * frames_per_snapshot_) snapshots_.push_back(race.save());
}

void Player::seek(sim::Race& race, int frame) {
  frame = std::clamp(frame, 0, replay_->frames);
  const sim::Race::Snapshot& nearest =
      snapshots_[std::min<size_t>(frame / frames_per_snapshot_, snapshots_.size() - 1)];
  if (frame < race.frame() || nearest.frame > race.frame()) race.restore(nearest);
  while (race.frame() < frame) step(race);
}

}  // namespace replay
