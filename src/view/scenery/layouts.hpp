// What each district has along its walls, over its road and beyond both.
#pragma once

#include <vector>

#include "view/scenery/models.hpp"

namespace view {

enum class Terrain { kAny, kPaved, kLawn };
// Its front to the road: exactly, or to the nearest point of the compass, so that like things share an alignment. Or
// likewise with its tail to the road, which is its way out. Or any way at all.
enum class Stance { kAlong, kSquare, kNoseIn, kLoose };

struct Rule {
  const Model* model = nullptr;
  float every_m = 0;    // a square of that size has one row of them at most
  float setback_m = 0;  // the most ground that may lie between it and the wall's fittings
  int in_a_row = 1;
  Terrain terrain = Terrain::kAny;
  Stance stance = Stance::kSquare;
  float scale = 1;
  bool in_groves = false;  // it keeps to some patches of ground, and varies in size
};

struct Layout {
  // The first is for the outside of bends. In both lists the last is the smallest, and stands in where another does not
  // fit.
  std::vector<const Model*> fittings;
  std::vector<const Model*> spans;
  std::vector<Rule> rules;  // in the order that they take their pick of the free space
};

const Layout& layout_of(const Style& style);

}  // namespace view
