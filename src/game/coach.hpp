// What a driver is told as it is needed. Each lesson stops once it has been followed.
#pragma once

#include "game/match.hpp"

namespace game {

enum class Prompt { kNone, kAccelerate, kSteer, kBrake, kThrow, kScoop, kSlipstream, kJumpNeedsBoost };

// For that one of the match's people. Only a `beginner` has lessons, but everyone is warned of a jump.
Prompt prompt_for(const Match& match, int person, bool beginner);

// The next skill up, after a win that was easy.
std::optional<ai::Skill> harder_rivals(const Match& match, int cart);

}  // namespace game
