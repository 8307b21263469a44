// Carries the choice that was made at each crossing over to where that crossing is after an edit.
#pragma once

#include "editor/road.hpp"

namespace editor {

// It also remembers a crossing that has gone, in case the same drag brings it back.
class BridgeTracker {
 public:
  BridgeTracker(const Draft& draft, const std::vector<Road>& roads);

  // Gives the draft's `overs`. `same_knots` says that the knots have kept their numbers.
  std::vector<Over> follow(const Draft& draft, const std::vector<Road>& roads, bool same_knots);

 private:
  struct Known {
    Crossing crossing;
    Over over;
  };

  std::vector<Known> known_;
};

}  // namespace editor
