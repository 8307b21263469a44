// Drives along a ribbon from a seed until it comes round. Many ways are kept at once, and the one that costs least in
// the end is taken, so a banner or a gap in an outline is passed when the road is seen again beyond it.
#pragma once

#include <span>

#include "level/ribbon/seeds.hpp"

namespace level {

struct Trail {
  Ribbon driven;  // all of it, from the seed on
  Ribbon loop;    // empty if it never came round
};

struct Manner {
  // What it costs to turn where the edges are not seen. A stiff manner goes straight over a shallow crossing, and a
  // supple one round a sharp corner.
  float stiffness = 1;
  // Rough points to pass, in order, beginning with the one ahead of the seed.
  std::span<const core::Vec2> guide;
  // Junctions at which not to turn.
  std::vector<core::Vec2> crossings;
};

// How far from the road's edge a rough point may lie.
float guide_slack(const EdgeMap& edges);

Trail follow(const EdgeMap& edges, const Seed& seed, const Manner& manner);

}  // namespace level
