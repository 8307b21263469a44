// Which of a track's records a drive has beaten. A tie stays with whoever set it first.
#pragma once

#include <optional>
#include <vector>

#include "game/times.hpp"

namespace game {

struct Times {
  int laps = 0;  // of the race
  std::optional<Hundredths> lap;
  std::optional<Hundredths> total;
};

struct Beaten {
  bool lap = false;
  bool total = false;
};

// `records` are those of every cart on the same track and terms. A total is only set against races of as many laps.
inline Beaten records_beaten(const Times& drive, const std::vector<Times>& records) {
  Beaten beaten = {drive.lap.has_value(), drive.total.has_value()};
  for (const Times& record : records) {
    if (record.lap && drive.lap >= record.lap) beaten.lap = false;
    if (record.total && record.laps == drive.laps && drive.total >= record.total) beaten.total = false;
  }
  return beaten;
}

}  // namespace game
