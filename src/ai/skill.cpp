#include "ai/skill.hpp"

namespace ai {

std::string_view skill_name(Skill skill) {
  constexpr std::array<std::string_view, kSkills.size()> kNames = {"easy", "normal", "hard", "ace"};
  return kNames[static_cast<size_t>(skill)];
}

std::optional<Skill> parse_skill(std::string_view name) {
  for (const Skill skill : kSkills) {
    if (skill_name(skill) == name) return skill;
  }
  return std::nullopt;
}

}  // namespace ai
