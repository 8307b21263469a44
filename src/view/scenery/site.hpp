// The ground round a track, and what has been put on it so far.
#pragma once

#include <unordered_map>
#include <vector>

#include "view/scenery/placement.hpp"

namespace view {

// A rectangle of ground.
struct Footprint {
  core::Vec2 centre;
  core::Vec2 ahead = {1, 0};
  core::Vec2 half;

  float reach_along(core::Vec2 axis) const {
    return half.x * std::fabs(dot(ahead, axis)) + half.y * std::fabs(cross(ahead, axis));
  }
};

Footprint footprint_of(const Piece& piece);

// Chance that depends on a place alone, to within `grain_m`. An edit elsewhere on the track does not change it.
core::Random chance_at(core::Vec2 point, float grain_m, uint64_t stream = 0);

class Site {
 public:
  explicit Site(const track::Track& track) : track_(track) {}

  const track::Track& track() const { return track_; }
  // Whether all of it is that far inside a wall, on every deck.
  bool off_road(const Footprint& footprint, float clear_m) const;
  // Whether nothing that has been reserved is within `gap_m`. Below 0, they may overlap by that much.
  bool is_free(const Footprint& footprint, float gap_m) const;
  void reserve(const Footprint& footprint);
  // It is given a number that no neighbour has, unless it has one.
  void add(Piece piece);

  std::vector<Piece> take() { return std::move(pieces_); }

 private:
  const track::Track& track_;
  std::unordered_map<int64_t, std::vector<Footprint>> squares_;
  std::vector<Piece> pieces_;
  // Where each number has been used.
  std::array<std::vector<core::Vec2>, 100> numbered_;
};

// Each of these adds its own kind of piece. fittings.cpp and spans.cpp say how.
void span_road(Site& site);
void fit_walls(Site& site, const std::vector<WallPlan>& walls);

}  // namespace view
