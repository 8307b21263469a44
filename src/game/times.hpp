// Times as they are shown: whole hundredths of a second.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace game {

using Hundredths = int64_t;

Hundredths to_hundredths(double seconds);
// The ends of the laps are rounded and then subtracted, so the laps that are shown add up to the total that is shown.
std::vector<Hundredths> shown_laps(std::span<const double> lap_ends_s);
// The least of shown_laps, which may be 0.01 s from the exact lap once that is rounded.
std::optional<Hundredths> best_lap(std::span<const double> lap_ends_s);
// "0:41.28"; the minutes go on past 59.
std::string format_time(Hundredths time);
// "+0.31", "-0.31", or "+1:02.50" from a minute up.
std::string format_gap(Hundredths gap);

}  // namespace game
