// An outline prepared for drawing bands beside it. Each post knows how far its normal runs before another piece of
// wall is nearer, and a band stops there: so bands never cross, on a thin wall, a tiny island or in a sharp corner.
#pragma once

#include <vector>

#include "track/walls.hpp"
#include "view/draw/mesh.hpp"

namespace view {

struct Post {
  core::Vec2 position;
  core::Vec2 normal;  // unit, towards the road
  float along_m = 0;
  float road_reach_m = 0;
  float wall_reach_m = 0;

  // Offsets are positive on the road. In a thin wall they are scaled down too, so that it is not all outline.
  float within_reach(float offset_m) const {
    const float scale = offset_m < 0 ? std::clamp(wall_reach_m / 0.4F, 0.4F, 1.0F) : 1;
    return std::clamp(offset_m * scale, -wall_reach_m, road_reach_m);
  }
  core::Vec2 at(float offset_m) const { return position + normal * within_reach(offset_m); }
};

class Edge {
 public:
  // No band reaches further than this to either side.
  static constexpr float kReachM = 1.9F;

  Edge(const track::Outline& outline, const track::Walls& walls);

  float length_m() const { return posts_.back().along_m; }
  Post post_at(float along_m) const;
  // The band from one offset up to another, over a stretch of the outline within 0 to length_m().
  std::vector<Rib> band(float from_m, float to_m, float low_offset_m, float high_offset_m) const;

 private:
  std::vector<Post> posts_;  // the last is the first again
};

}  // namespace view
