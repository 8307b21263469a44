// A surveyed road becomes the lines of a route: where it starts, which way it goes, and which side roads may be taken.
// Lines are in metres, in the picture's own orientation.
#pragma once

#include <vector>

#include "level/lap/survey.hpp"
#include "level/level_ini.hpp"
#include "level/road/reading.hpp"
#include "track/walls.hpp"

namespace level {

struct RouteLines {
  Line line;
  std::vector<Line> branches;
  std::vector<Line> jumps;  // branches that go over a low wall
};

// The start is the one in `ini`, else the painted one, else on the best straight. The direction is that of the start
// in `ini`, else of its route points, else towards the direction mark, else clockwise. Appends to `problems`.
// Lines keep within `walls`, which leave out run-off, and jumps within `tall_walls`.
RouteLines plan_route_lines(const Survey& survey, const Reading& reading, const LevelIni& ini,
                            const track::Walls& walls, const track::Walls& tall_walls, float metres_per_pixel,
                            Reader reader, std::vector<Problem>& problems);

// The other way round, from the same start line.
void reverse_route_lines(RouteLines& lines, bool closed);

}  // namespace level
