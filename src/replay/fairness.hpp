// Whether a run's time can be set beside other people's: shipped tuning and carts, a standing start from the grid, and
// the level's own scale. Only a verified replay's answer means anything.
#pragma once

#include <string>
#include <vector>

#include "replay/replay.hpp"

namespace replay {

// Each reason as a sentence, and none for a fair run. It reads the setup and the LevelRef alone, so describe_setup()
// of a race that is still to be run will do.
std::vector<std::string> why_unfair(const Replay& replay);

}  // namespace replay
