// Follows ribbons of every width that the picture's seeds suggest.
#pragma once

#include <functional>
#include <span>

#include "level/ribbon/proposal.hpp"
#include "level/ribbon/seeds.hpp"

namespace level {

// Best first. With a `guide`, only those that pass its points in order. `progress` is told the share that is done.
std::vector<Proposal> propose_ribbons(const EdgeMap& edges, const std::vector<Seed>& seeds,
                                      std::span<const core::Vec2> guide, const std::function<void(float)>& progress);

// Scores down the mere sides of other proposals, and puts the best first.
void rank_proposals(std::vector<Proposal>& proposals);

}  // namespace level
