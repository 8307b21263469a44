#include "game/rewards.hpp"

namespace game {

ai::Persona wearing(ai::Persona livery, const replay::Looks& looks) {
  for (const Reward& reward : kRewards) {
    if (reward.kind == RewardKind::kBeacon && reward.name == looks.beacon) livery.beacon = reward.value;
    if (reward.kind == RewardKind::kHorn && reward.name == looks.horn) livery.horn = static_cast<int>(reward.value);
    if (reward.kind != RewardKind::kLivery || reward.name != looks.livery) continue;
    livery.colour = reward.value;
    livery.pattern = reward.pattern;
  }
  return livery;
}

}  // namespace game
