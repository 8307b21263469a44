// One way round a track as it is for one cart: which walls apply where, what the ground lets the cart do, and which
// ground is worth seeking or avoiding. All of it is derived from the simulation's own tuning.
#pragma once

#include <optional>
#include <vector>

#include "sim/tuning.hpp"
#include "track/track.hpp"

namespace ai {

// What a plan can count on from tyres with that share of their grip.
sim::CartSpec with_grip(sim::CartSpec spec, float share);

// A low wall across a branch, which has to be jumped.
struct Jump {
  core::Vec2 take_off;
  float needed_mps = 0;
};

class Terrain {
 public:
  // `path` is 0 for the main line, or the branch that is taken instead of the stretch that it bypasses.
  Terrain(const track::Track& track, const sim::CartSpec& spec, const sim::Tuning& tuning, int path = 0);

  // A closed route of one path, whose points keep the track's progress.
  const track::Route& way() const { return way_; }
  const sim::CartSpec& spec() const { return spec_; }
  bool varied() const { return !track_.features.surfaces.empty(); }
  // Whether a low wall lies across the way. It can be passed only if jump() says how.
  bool walled() const { return wall_length_m_ > 0; }
  std::optional<Jump> jump() const;

  // Where each point of a closed path is on the way. The path begins near the start line.
  std::vector<track::RouteFix> fixes(const std::vector<core::Vec2>& path) const;
  const track::Walls& walls(const track::RouteFix& fix) const;
  // More room to leave beside walls at that point, where the cart slides.
  float slide_margin_m(core::Vec2 point) const;
  // The cart's numbers at each point, as the ground, boost strips and flight change them.
  std::vector<sim::CartSpec> abilities(const std::vector<core::Vec2>& path) const;
  // The time for a metre with the cart's centre at `point`, against 1 on plain road.
  float cost(core::Vec2 point, const track::RouteFix& fix) const;

 private:
  float wheel_cost(core::Vec2 point, const track::RouteFix& fix) const;
  bool near_wall(const track::RouteFix& fix, float before_m) const;

  const track::Track& track_;
  sim::CartSpec spec_;
  sim::Tuning tuning_;
  track::Route way_;
  // The branch's points in way_, and of those, the ones from the first that is in a low wall to the last.
  int branch_from_ = 0;
  int branch_to_ = 0;
  int wall_from_ = 0;
  int wall_length_m_ = 0;
};

}  // namespace ai
