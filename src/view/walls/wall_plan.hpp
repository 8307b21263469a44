// A track's outlines, made ready for drawing: what each stretch is made of, and which side of a bend it is on.
#pragma once

#include <optional>
#include <vector>

#include "track/track.hpp"
#include "view/walls/edge.hpp"

namespace view {

enum class Side { kStraight, kInside, kOutside };

// A stretch of an outline that is all of one material, or all beneath a bridge.
struct WallStretch {
  float from_m = 0;
  float to_m = 0;
  std::optional<track::Material> material;
};

struct WallPlan {
  Edge edge;
  std::vector<WallStretch> stretches;
  std::vector<Side> sides;  // of each of the even blocks that the outline divides into

  Side side_at(float along_m) const {
    return sides[static_cast<size_t>(along_m / edge.length_m() * sides.size()) % sides.size()];
  }
};

std::vector<WallPlan> plan_walls(const track::Track& track);

}  // namespace view
