// Ways to cover the inside of outlines, which may be concave and have holes.
#pragma once

#include <map>
#include <span>
#include <vector>

#include "track/walls.hpp"
#include "view/draw/mesh.hpp"

namespace view {

struct Run {
  float from = 0;
  float to = 0;
};

// Line n runs along the unit vector `along`, n * `spacing_m` to the right of the origin. For each that meets the
// inside, the runs of it that are inside, in order.
std::map<int, std::vector<Run>> runs_inside(std::span<const track::Outline> outlines, core::Vec2 along,
                                            float spacing_m);

// Exactly the inside, with hard edges.
void fill_inside(Layer& layer, std::span<const track::Outline> outlines, Colour colour);

Box bounds_of(std::span<const track::Outline> outlines);
bool encloses(const track::Outline& outline, core::Vec2 point);

}  // namespace view
