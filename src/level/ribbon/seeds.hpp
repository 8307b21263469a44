// Places where two edges run side by side for a little way, from which a ribbon might be followed.
#pragma once

#include "level/ribbon/ribbon.hpp"

namespace level {

struct Seed {
  Station station;
  core::Vec2 ahead;
};

// They lie on a grid of scans, so their number is in proportion to the length of what they lie on. Clearest first.
std::vector<Seed> find_seeds(const EdgeMap& edges);

}  // namespace level
