// A track while it is being composed: a polygon with rounded corners, and what has been put on it. All is in metres.
#pragma once

#include <vector>

#include "core/random.hpp"
#include "editor/draft.hpp"

namespace generate {

using core::Vec2;

struct Corner {
  Vec2 at;
  float radius_m = 0;  // as far as the sides leave room
  bool taken = false;  // an idea has the side that begins here
};

// The part of a side between its two bends.
struct Straight {
  Vec2 from;
  Vec2 way;
  float length_m = 0;

  Vec2 at(float along_m, float right_m = 0) const { return from + rotated({along_m, right_m}, way); }
};

struct Stroke {
  editor::Ink ink;
  float width_m = 0;
  std::vector<Vec2> points;
};

struct Plot {
  static constexpr float kSideRoadM = 7;
  // The grid stands on a straight of at least that length, which is also a place to pass.
  static constexpr float kStartStraightM = 58;

  std::vector<Corner> corners;  // in driving order
  float width_m = 10;
  std::vector<Straight> side_roads;
  std::optional<Vec2> crossing;
  editor::Over over = editor::Over::kFlat;
  std::vector<Stroke> strokes;
  std::vector<editor::Thing> things;
  std::vector<track::TrafficPlan> traffic;

  int count() const { return static_cast<int>(corners.size()); }
  const Corner& corner(int index) const { return corners[core::wrap(index, count())]; }
  Corner& corner(int index) { return corners[core::wrap(index, count())]; }
  // Of the side that begins at that corner.
  float side_m(int index) const { return distance(corner(index).at, corner(index + 1).at); }
  Vec2 way(int index) const { return normalized(corner(index + 1).at - corner(index).at); }
  // Positive to the right.
  float turn(int index) const { return angle_between(way(index - 1), way(index)); }
  // How far before and after the corner its bend reaches, and the radius that gives.
  float reach_m(int index) const;
  float radius_m(int index) const;
  Straight straight(int index) const;
  // Points along a bend, that far outside its middle.
  std::vector<Vec2> bend(int index, float outside_m = 0) const;
  // Whether the road keeps clear of itself, but for its crossing, and no bend is too tight to drive.
  bool is_sound() const;
};

// outline.cpp: a plain loop.
Plot draw_outline(core::Random& random);
// shapes.cpp: hairpins, esses, a flyover, a fork and a jump. Returns how many found room.
int add_shapes(Plot& plot, int theme, core::Random& random);
// dressing.cpp: the start, surfaces, bags and traffic. False if no straight will do for the start.
bool dress(Plot& plot, int theme, core::Random& random);
// drafting.cpp
editor::Draft draft_of(const Plot& plot);

}  // namespace generate
