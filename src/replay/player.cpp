#include "replay/player.hpp"

namespace replay {

void recorded_keys(const Replay& replay, int frame, std::vector<sim::Keys>& keys) {
  keys.resize(replay.runs.size());
  for (size_t i = 0; i < keys.size(); ++i) keys[i] = replay.runs[i].keys[frame];
}

Player::Player(std::shared_ptr<const Replay> replay, const sim::Race& race)
    : replay_(std::move(replay)), start_(race.save()) {}

void Player::step(sim::Race& race) {
  if (race.frame() >= replay_->frames) return;
  recorded_keys(*replay_, race.frame(), keys_);
  race.step(keys_);
  retire_by_rule(replay_->mode, race);
}

void Player::seek(sim::Race& race, int frame) {
  if (frame < race.frame()) race.restore(start_);
  while (race.frame() < std::min(frame, replay_->frames)) step(race);
}

}  // namespace replay
