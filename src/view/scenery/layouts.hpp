// What each theme puts beside the road, as rules in the order that they take their pick of the free space.
#pragma once

#include <vector>

#include "view/scenery/models.hpp"

namespace view {

enum class Terrain { kAny, kPaved, kLawn };
// Along the road with its front to it, that or the nearest compass point if it is close, or any way at all.
enum class Stance { kAlong, kSquare, kLoose };

struct Rule {
  const Model* model = nullptr;
  float apart_m = 0;    // from any other of the same model
  float setback_m = 0;  // the most ground that may lie between it and the verge
  Terrain terrain = Terrain::kAny;
  Stance stance = Stance::kSquare;
  float scale = 1;
  bool in_groves = false;  // it keeps to some patches of ground, and varies in size
};

std::vector<Rule> layout_of(Theme theme);

}  // namespace view
