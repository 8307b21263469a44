// The walls of one deck, as a signed distance field in metres: positive on the road, negative inside a wall.
// Near a wall it is computed from the outlines themselves, so it is exact at any picture scale, and the outline that is
// drawn is the one that is hit. Further away it is interpolated from a coarse grid.
#pragma once

#include <cstdint>
#include <vector>

#include "core/vec2.hpp"

namespace track {

// A closed line with the road on its right-hand side; the last point joins the first. Outlines do not cross. The
// outermost one therefore runs clockwise on screen, and islands anticlockwise.
using Outline = std::vector<core::Vec2>;

class Walls {
 public:
  // Distances up to this are exact. Beyond it the error is below the grid's cell size, 2 m on all but huge tracks.
  static constexpr float kExactRangeM = 2;

  Walls() = default;
  explicit Walls(std::vector<Outline> outlines);

  const std::vector<Outline>& outlines() const { return outlines_; }

  float distance(core::Vec2 point) const;
  // True only if `point` is on the road and at least `clearance_m` from every wall. Cheaper than distance(), but may
  // say false when it is not sure.
  bool surely_clear(core::Vec2 point, float clearance_m) const;
  // The unit vector away from the nearest wall, from a ring of distances round `point`.
  core::Vec2 normal(core::Vec2 point) const;
  // How far a disc of `radius_m` can go from `from` along a unit `direction` before it meets a wall, at most `limit_m`.
  float free_run(core::Vec2 from, core::Vec2 direction, float limit_m, float radius_m = 0) const;
  // Whether a disc of `radius_m` can go straight from one point to the other.
  bool in_sight(core::Vec2 from, core::Vec2 to, float radius_m = 0) const;

 private:
  struct Segment {
    core::Vec2 from;
    core::Vec2 to;
    // The bisectors at its ends, towards the road: they give the sign where the nearest point is a corner.
    core::Vec2 from_normal;
    core::Vec2 to_normal;
  };

  struct Cell {
    int index;
    core::Vec2 centre;
  };

  void add_segments(const Outline& outline);
  void lay_out_grid();
  void index_segments();
  void measure_cells();
  void sign_cells();
  core::Vec2 centre(int column, int row) const;
  Cell cell_at(core::Vec2 point) const;
  float coarse_distance(core::Vec2 point) const;

  std::vector<Outline> outlines_;
  std::vector<Segment> segments_;
  core::Vec2 origin_;
  float cell_m_ = 0;
  int columns_ = 0;
  int rows_ = 0;
  std::vector<float> centre_distance_;
  // Cell c's candidates for the nearest segment are nearby_[first_nearby_[c]] up to nearby_[first_nearby_[c + 1]].
  std::vector<uint32_t> first_nearby_;
  std::vector<uint32_t> nearby_;
};

}  // namespace track
