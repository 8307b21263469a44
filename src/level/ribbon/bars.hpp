// What lies right across a ribbon: start lines, banners and checkpoints, or the ground itself.
#pragma once

#include "level/ribbon/proposal.hpp"

namespace level {

struct Bar {
  core::Vec2 at;
  int station = 0;
  float thickness = 0;
  float boldness = 0;      // its contrast with the road, summed along the way
  bool is_ground = false;  // it has the colour of the land beside the road, so it may be a wall or a gap
};

std::vector<Bar> bars_across(const EdgeMap& edges, const Proposal& proposal);

}  // namespace level
