// The signs that a lap is not the one that a picture's author meant.
#pragma once

#include <optional>

#include "level/ribbon/proposal.hpp"
#include "level/ribbon/seeds.hpp"
#include "level/road/reading.hpp"

namespace level {

// The gravest one, at a place in cells. `others` are the picture's other readings, best first.
std::optional<Doubt> doubt_about(const EdgeMap& edges, const Proposal& proposal, const std::vector<Seed>& seeds,
                                 const std::vector<Proposal>& others);

}  // namespace level
