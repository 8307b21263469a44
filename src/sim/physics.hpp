// The rule sets, and the version of the physics that each runs. A released version never changes: a replay is simulated
// under its own, so new behaviour needs a new one.
#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace sim {

// Classic is the race of 1.0.0. Rush adds bags, a slipstream and traffic, and has its own tuning.
enum class RuleSet { kClassic, kRush };

constexpr std::array<RuleSet, 2> kRuleSets = {RuleSet::kClassic, RuleSet::kRush};

constexpr std::string_view rule_set_name(RuleSet rules) { return rules == RuleSet::kRush ? "rush" : "classic"; }
constexpr int physics_version(RuleSet rules) { return rules == RuleSet::kRush ? 2 : 1; }

constexpr std::optional<RuleSet> rule_set_named(std::string_view name) {
  for (const RuleSet rules : kRuleSets) {
    if (rule_set_name(rules) == name) return rules;
  }
  return std::nullopt;
}

// Nothing for a version that this game does not have.
constexpr std::optional<RuleSet> rule_set_of_physics(int version) {
  for (const RuleSet rules : kRuleSets) {
    if (physics_version(rules) == version) return rules;
  }
  return std::nullopt;
}

}  // namespace sim
