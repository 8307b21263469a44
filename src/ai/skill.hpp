// How well a bot drives. Skill is the quality of its path, its reaction time and its mistakes, and nothing else.
#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace ai {

enum class Skill { kEasy, kNormal, kHard, kAce };

constexpr std::array<Skill, 4> kSkills = {Skill::kEasy, Skill::kNormal, Skill::kHard, Skill::kAce};

// "easy", "normal", "hard" or "ace".
std::string_view skill_name(Skill skill);
std::optional<Skill> parse_skill(std::string_view name);

}  // namespace ai
