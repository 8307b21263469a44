// Keeps a road clear of itself.
#pragma once

#include "editor/road.hpp"

namespace editor {

// Measures the line, and finds its crossings.
void survey(Road& road);

// Moves the line as little as it takes to stay in the picture, to leave a wall between any two stretches that do not
// cross, and to cross at a fair angle. The work is bounded, so a tangle with no room to open out is left as it gets.
void make_room(Road& road, Box picture, float wall_px);

}  // namespace editor
