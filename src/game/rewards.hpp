// The liveries, beacons and horns that stars open. None of them changes a race.
#pragma once

#include <array>
#include <string_view>

#include "ai/persona.hpp"
#include "replay/replay.hpp"

namespace game {

enum class RewardKind { kLivery, kBeacon, kHorn };

struct Reward {
  RewardKind kind;
  std::string_view name;  // replays store it
  int stars;
  uint32_t value;  // a colour, or the number of a horn
  std::string_view pattern;
};

// The first of each kind is what a cart has anyway.
constexpr std::array<Reward, 18> kRewards = {{
    {RewardKind::kLivery, "orange", 0, 0xFF8A3D, "plain"},
    {RewardKind::kLivery, "hiVis", 3, 0xD7F53B, "chevron"},
    {RewardKind::kLivery, "fireCrew", 14, 0xFF3B2F, "stripe"},
    {RewardKind::kLivery, "glacier", 28, 0xB8F4FF, "twin"},
    {RewardKind::kLivery, "followMe", 44, 0xFFC400, "check"},
    {RewardKind::kLivery, "flamingo", 62, 0xFF4FA8, "dots"},
    {RewardKind::kLivery, "nightShift", 84, 0x3A3FA8, "chevron"},
    {RewardKind::kLivery, "gold", 110, 0xE8B53A, "twin"},
    {RewardKind::kBeacon, "amber", 0, 0xFFA216},
    {RewardKind::kBeacon, "blue", 10, 0x3D8BFF},
    {RewardKind::kBeacon, "green", 36, 0x38E89A},
    {RewardKind::kBeacon, "red", 70, 0xFF3322},
    {RewardKind::kBeacon, "violet", 100, 0xC46BFF},
    {RewardKind::kHorn, "beep", 0, 0},
    {RewardKind::kHorn, "duck", 6, 1},
    {RewardKind::kHorn, "chime", 21, 2},
    {RewardKind::kHorn, "ship", 52, 3},
    {RewardKind::kHorn, "fanfare", 92, 4},
}};

// A name that this version does not know changes nothing.
ai::Persona wearing(ai::Persona livery, const replay::Looks& looks);

}  // namespace game
