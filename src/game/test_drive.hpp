// Trying a track out from any point of it.
#pragma once

#include "game/course.hpp"

namespace game {

// The same track with one place on its grid, facing the way of the route: at `point` if a cart has room there, and
// otherwise at the nearest point of the route where it has. Without lines, so it is driven alone.
Course test_drive_from(const track::Track& track, core::Vec2 point);

}  // namespace game
