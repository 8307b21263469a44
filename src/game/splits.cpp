#include "game/splits.hpp"

namespace game {

Splits::Splits(const LapTrace& best) {
  if (best.size() != kMarks) return;
  for (const Hundredths time : best) best_.push_back(time);
}

void Splits::follow(const sim::Race& race, int cart_index) {
  const sim::Cart& cart = race.carts()[cart_index];
  if (cart.lap_ends_s.size() > laps_done_) {
    laps_done_ = cart.lap_ends_s.size();
    const double began_s = laps_done_ > 1 ? cart.lap_ends_s[laps_done_ - 2] : 0;
    while (current_.size() < kMarks) mark(to_hundredths(cart.lap_ends_s.back()) - to_hundredths(began_s));
    last_ = current_;
    current_.clear();
    if (best_.empty() || last_.back() < best_.back()) best_ = last_;
    along_before_m_ = 0;
  }
  if (cart.finished || !race.track().route.closed) return;
  const float lap_m = race.track().route.length_m;
  const float along_m = cart.progress.distance_m - lap_m * static_cast<float>(laps_done_);
  const double lap_s = race.time_s() - (laps_done_ > 0 ? cart.lap_ends_s.back() : 0);
  while (current_.size() + 1 < kMarks) {
    const float mark_m = lap_m * static_cast<float>(current_.size() + 1) / kMarks;
    if (along_m < mark_m) break;
    const float frames_ago = along_before_m_ < mark_m ? (along_m - mark_m) / (along_m - along_before_m_) : 0;
    mark(to_hundredths(lap_s - frames_ago * sim::kFrameS));
  }
  along_before_m_ = along_m;
}

void Splits::mark(Hundredths time) {
  if (!best_.empty()) gap_ = time - best_[current_.size()];
  current_.push_back(time);
}

}  // namespace game
