// The live gap between the lap being driven and the best one, taken at evenly spaced marks along the route.
#pragma once

#include <optional>
#include <vector>

#include "core/fixed_vector.hpp"
#include "game/times.hpp"
#include "sim/race.hpp"

namespace game {

// The time since a lap began at each mark. The last mark is the line, so the last value is the lap's time.
using LapTrace = std::vector<Hundredths>;

class Splits {
 public:
  static constexpr size_t kMarks = 60;

  // The lap to beat. A trace with another number of marks is passed over.
  explicit Splits(const LapTrace& best = {});

  // Call after every frame of the race.
  void follow(const sim::Race& race, int cart);

  // At the last mark passed; negative when ahead. Nothing without a lap to beat.
  std::optional<Hundredths> gap() const { return gap_; }
  // Empty before the first lap is done.
  LapTrace last_lap() const { return {last_.begin(), last_.end()}; }

 private:
  void mark(Hundredths time);

  using Marks = core::FixedVector<Hundredths, kMarks>;

  Marks best_;
  Marks last_;
  Marks current_;
  std::optional<Hundredths> gap_;
  size_t laps_done_ = 0;
  float along_before_m_ = 0;
};

}  // namespace game
