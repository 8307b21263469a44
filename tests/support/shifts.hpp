// Drives a career's shift from the player's seat, by keys alone.
#pragma once

#include <functional>

#include "game/career.hpp"

namespace support {

// With its lines for the rivals' cart. Each is built once.
const game::Course& course_of(const game::Shift& shift);

// To the results. `keys` is asked once a frame.
game::Match drive_shift(const game::Shift& shift, const std::function<sim::Keys(const sim::Race&)>& keys);

// A bot at the wheel. One that `hoards` throws no bag.
game::Match drive_shift(const game::Shift& shift, ai::Skill skill, uint64_t seed, bool hoards = false);

}  // namespace support
