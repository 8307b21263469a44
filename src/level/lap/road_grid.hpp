// The road on a grid of square cells, coarse enough to search quickly. A cell is road only if all its pixels are, so
// no wall is lost. A border of wall surrounds the grid.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "level/region.hpp"

namespace level {

// A line along the middle of a road, in pixels.
using Line = std::vector<core::Vec2>;

float length_of(const Line& line);

class RoadGrid {
 public:
  // The cells are larger than asked if there would be too many.
  RoadGrid(const Region& road, int cell_px);

  int cell_px() const { return cell_px_; }
  int size() const { return static_cast<int>(depth_.size()); }
  // From a cell to its eight neighbours, clockwise from the right; the even ones share a side with it.
  const std::array<int, 8>& steps() const { return steps_; }
  // The distance to the nearest wall in fifths of a cell; 0 in a wall.
  int depth(int cell) const { return depth_[cell]; }
  float room_px(int cell) const { return std::max(0.0F, depth_[cell] / 5.0F - 0.25F) * cell_px_; }
  core::Vec2 centre(int cell) const;
  int cell_at(core::Vec2 pixel) const;
  int deepest() const { return static_cast<int>(std::max_element(depth_.begin(), depth_.end()) - depth_.begin()); }
  // The cell of road nearest to a point, or -1 if the grid has none.
  int nearest_road(core::Vec2 pixel) const;

  // How many steps along the road each cell is from the nearest of `sources`; -1 where it cannot be reached.
  std::vector<int> steps_from(const std::vector<int>& sources) const;
  // The cell that is furthest along the road from all `sources`, among those that have `least_room_px`.
  struct Farthest {
    int cell = 0;
    float distance_px = 0;
  };
  Farthest farthest_from(const std::vector<int>& sources, float least_room_px) const;
  // The way between two connected cells that keeps furthest from the walls.
  Line middle_way(int from, int to) const;

 private:
  void measure_depths();

  int cell_px_ = 1;
  Box box_;
  int columns_ = 0;
  int rows_ = 0;
  std::array<int, 8> steps_{};
  std::vector<uint16_t> depth_;
};

}  // namespace level
