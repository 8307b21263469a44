// A set of pixels, stored as runs along rows. Every operation costs in proportion to the runs, not the pixels, so a
// large picture is as cheap as its outlines are short. Coordinates may range from -8,192 to 24,575.
#pragma once

#include <cstdint>
#include <vector>

#include "core/vec2.hpp"

namespace level {

// Columns `from` up to but not including `to`.
struct Run {
  int y = 0;
  int from = 0;
  int to = 0;
};

// `right` and `bottom` are just outside.
struct Box {
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;

  int width() const { return right - left; }
  int height() const { return bottom - top; }
  int extent() const { return std::max(width(), height()); }
  bool holds(Box other) const {
    return left <= other.left && top <= other.top && right >= other.right && bottom >= other.bottom;
  }
  Box grown(int by) const { return {left - by, top - by, right + by, bottom + by}; }
};

inline int whole(float coordinate) { return static_cast<int>(std::floor(coordinate)); }

class Region {
 public:
  Region() = default;
  explicit Region(Box box);
  // From runs in any order, which may overlap.
  explicit Region(std::vector<Run> runs);

  // Runs must come in reading order; one that meets the last is joined to it.
  void append(Run run);

  bool empty() const { return edges_.empty(); }
  int run_count() const { return static_cast<int>(edges_.size() / 2); }
  Run run(int index) const;
  // The index of the run that holds the pixel, or -1.
  int run_at(int x, int y) const;
  bool contains(int x, int y) const { return run_at(x, y) >= 0; }
  bool contains(core::Vec2 point) const;
  int area() const;
  // The area that both have. Quick if this region is the small one.
  int overlap(const Region& other) const;
  Box bounds() const;
  core::Vec2 centre() const;
  // The middle of the run nearest to the centre: a point that is in the region, which must not be empty.
  core::Vec2 inner_point() const;

  template <typename Visit>
  void for_each_run(Visit visit) const {
    for (int i = 0; i < run_count(); ++i) visit(run(i));
  }

  friend Region operator|(const Region& a, const Region& b);
  friend Region operator&(const Region& a, const Region& b);
  friend Region operator-(const Region& a, const Region& b);

  // By a regular octagon, which stands in for a disc.
  Region grown(int radius) const;
  Region shrunk(int radius) const;
  // The parts that are more than twice `radius` across.
  Region opened(int radius) const { return shrunk(radius).grown(radius); }

 private:
  template <typename Keep>
  static Region combine(const Region& a, const Region& b, int32_t b_shift, Keep keep);
  template <typename Keep>
  Region swept(int radius, Keep keep) const;

  // Where runs begin and end in turn, as positions along all rows laid end to end.
  std::vector<int32_t> edges_;
};

Region unite(const std::vector<Region>& regions);

enum class Touch { kSides, kCornersToo };

// The connected parts of at least `least_area` pixels, largest first.
std::vector<Region> pieces(const Region& region, Touch touch, int least_area = 1);
// What the region encloses, largest first. Pixels that touch at a corner are one hole.
std::vector<Region> holes(const Region& region, int least_area = 1);
// With every hole of less than `least_area` pixels filled.
Region without_specks(const Region& region, int least_area);

// The width of the band that would lose area as fast as this region does when both are shrunk.
float typical_width(const Region& region);

// The pixels whose centres lie in the smallest convex shape round the points.
Region convex_hull(std::vector<core::Vec2> points);
Region convex_hull(const Region& region);

}  // namespace level
