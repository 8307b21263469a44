// Shaping the lines that become a route. Here they are in metres, with points about 1 m apart.
#pragma once

#include <vector>

#include "level/lap/road_grid.hpp"
#include "track/walls.hpp"

namespace level {

// Evenly spaced and without kinks, and never much nearer to a wall than it was. An open line keeps its ends.
Line smooth_line(const Line& line, bool closed, const track::Walls& walls);

// The point of a line that belongs to a place on the road. With `ahead`, it prefers a part that runs along it.
int index_for(const Line& line, const track::Walls& walls, core::Vec2 place, core::Vec2 ahead = {});

// The unit direction of a closed line at one of its points.
core::Vec2 direction_at(const Line& line, int index);

// Where a closed line has the straightest run up to it and away from it, among the points that are `allowed`.
int best_start(const Line& line, const track::Walls& walls, const std::vector<bool>& allowed);

// Moves the points of a closed line along it, by up to one step, so that the first is level with `place`.
void slide_abreast(Line& line, core::Vec2 place);

// Bends a closed line so that it begins at `place`, heading `ahead`, as nearly as the walls and a gentle curve allow.
void bend_through(Line& line, const track::Walls& walls, core::Vec2 place, core::Vec2 ahead);

}  // namespace level
