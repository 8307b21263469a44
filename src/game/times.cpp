#include "game/times.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "core/say.hpp"

namespace game {
namespace {

constexpr Hundredths kMinute = 6000;

std::string two_digits(Hundredths number) { return (number < 10 ? "0" : "") + std::to_string(number); }

}  // namespace

Hundredths to_hundredths(double seconds) { return static_cast<Hundredths>(std::floor(seconds * 100 + 0.5)); }

std::vector<Hundredths> shown_laps(std::span<const double> lap_ends_s) {
  std::vector<Hundredths> laps;
  Hundredths start = 0;
  for (const double end_s : lap_ends_s) {
    laps.push_back(to_hundredths(end_s) - start);
    start += laps.back();
  }
  return laps;
}

std::optional<Hundredths> best_lap(std::span<const double> lap_ends_s) {
  const std::vector<Hundredths> laps = shown_laps(lap_ends_s);
  return laps.empty() ? std::nullopt : std::optional(*std::min_element(laps.begin(), laps.end()));
}

std::string format_time(Hundredths time) {
  return std::to_string(time / kMinute) + ":" + two_digits(time % kMinute / 100) + core::decimal_mark() +
         two_digits(time % 100);
}

std::string format_gap(Hundredths gap) {
  const Hundredths size = std::abs(gap);
  return (gap < 0 ? "-" : "+") + (size < kMinute
                                      ? std::to_string(size / 100) + core::decimal_mark() + two_digits(size % 100)
                                      : format_time(size));
}

}  // namespace game
