// A race's setup, to a replay and back.
#pragma once

#include <memory>

#include "core/result.hpp"
#include "replay/replay.hpp"

namespace replay {

// A replay of no frames yet, with its track, tuning and carts.
Replay describe_setup(const sim::RaceSetup& setup);

// An error if the replay names a cart or a value that this build refuses, or has more carts than the grid.
core::Result<sim::RaceSetup> restore_setup(const Replay& replay, std::shared_ptr<const track::Track> track);

}  // namespace replay
