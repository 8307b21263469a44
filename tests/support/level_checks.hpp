// Questions that tests ask of a level that was read from a picture. Positions are picture pixels.
#pragma once

#include <string>
#include <vector>

#include "level/level.hpp"
#include "support/painting.hpp"

namespace support {

std::vector<std::string> codes_of(const std::vector<level::Problem>& problems);
// Whether six hard bots finish three laps without a reset.
bool bots_race(const level::Level& level);

Curve route_of(const level::Level& level, int path = 0);
level::Start start_of(const level::Level& level);
// How far the furthest point of `curve` is from the loop `other`.
float furthest_from(const Curve& curve, const Curve& other);
// To the nearest wall, negative inside one.
float room_at(const level::Level& level, core::Vec2 pixel);

}  // namespace support
