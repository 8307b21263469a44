// Something that a level's author should know. An error stops the level from being raced; a warning does not.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "core/vec2.hpp"

namespace level {

enum class Severity { kWarning, kError };

struct Problem {
  Severity severity = Severity::kError;
  std::string code;                 // its kind, for scripts, such as "not_a_loop"
  std::string message;              // in plain words: what is wrong, then the remedy
  std::optional<core::Vec2> pixel;  // where in the picture; none for a fault of a whole file
};

inline bool has_error(const std::vector<Problem>& problems) {
  return std::any_of(problems.begin(), problems.end(),
                     [](const Problem& problem) { return problem.severity == Severity::kError; });
}

}  // namespace level
