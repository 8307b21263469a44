// What was read from a picture, drawn over it for its author.
#pragma once

#include <vector>

#include "level/picture.hpp"
#include "level/problem.hpp"
#include "track/track.hpp"

namespace inspect {

// The picture at its own size, opaque, with the walls, the route and its direction, the gates and the grid of `track`,
// which may be null. Each problem that has a position is ringed and numbered by its place in the list, from 1.
level::Picture draw_preview(const level::Picture& picture, const track::Track* track,
                            const std::vector<level::Problem>& problems);

}  // namespace inspect
