// Today's flight: what a UTC date stands for. Days are counted from 1 January 1970. A released day keeps its answer for
// good, so a change here must apply only from a later day.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace game {

// 1 December 2026. No earlier day has a flight in the passport.
constexpr int kFirstFlightDay = 20788;

// All that is known of a generated track before it is drawn.
struct Itinerary {
  uint64_t seed = 0;
  std::string name;
  std::string code;  // of its airport
  int theme = 0;     // in level::kThemes
  int district = 1;
  int laps = 3;
  std::string cart;
};

Itinerary itinerary_of_seed(uint64_t seed);
// Neighbouring days differ in destination, theme and cart.
Itinerary itinerary_of_day(int day);

// "YYYY-MM-DD", from 1970 to 9999.
std::optional<int> parse_day(std::string_view date);

// How many days in a row, up to today or yesterday, are among `days`.
int streak(const std::vector<int>& days, int today);

}  // namespace game
