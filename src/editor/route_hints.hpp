// The `route` and `fork` points that tell the level's reader which of a draft's curves is the lap, and which are
// side roads. The author never sees them.
#pragma once

#include "editor/canvas.hpp"

namespace editor {

struct RouteHints {
  std::vector<Vec2> route;
  std::vector<Vec2> forks;
};

// The draft must have a lap, and the canvas show the draft. Where the lap is shut, the way round takes its place.
RouteHints route_hints(const Draft& draft, const Canvas& canvas);

}  // namespace editor
