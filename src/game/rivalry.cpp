#include "game/rivalry.hpp"

#include <algorithm>

namespace game {

void Rivalry::follow(const sim::Race& race, int cart) {
  if (race.frame() > replay::kMaxFrames) return;
  const sim::Cart& own = race.carts()[cart];
  own_.follow(own);
  lap_ends_s_ = own.lap_ends_s;
  finished_ = own.finished;
  route_m_ = race.track().route.length_m;
}

std::optional<Hundredths> Rivalry::split(size_t ghost) const {
  if (own_.frames.empty()) return std::nullopt;
  const replay::Ghost& other = *ghosts_[ghost];
  const int laps = static_cast<int>(lap_ends_s_.size());
  const int passed = static_cast<int>(own_.frames.back().distance_m / route_m_ * kSectors);
  // A lap's last sector ends when the lap is counted.
  const int sectors = finished_ ? laps * kSectors : std::clamp(passed, laps * kSectors, (laps + 1) * kSectors - 1);
  if (sectors == 0) return std::nullopt;
  if (sectors == laps * kSectors) {
    if (other.lap_ends_s.size() < lap_ends_s_.size()) return std::nullopt;
    return to_hundredths(lap_ends_s_.back()) - to_hundredths(other.lap_ends_s[laps - 1]);
  }
  const float distance_m = std::min(route_m_ * sectors / kSectors, own_.frames.back().distance_m);
  const std::optional<double> own_s = own_.time_at(distance_m);
  const std::optional<double> theirs_s = other.trail.time_at(distance_m);
  return own_s && theirs_s ? std::optional(to_hundredths(*own_s) - to_hundredths(*theirs_s)) : std::nullopt;
}

std::vector<Hundredths> Rivalry::time_lost(size_t ghost) const {
  std::vector<Hundredths> lost;
  for (const float lost_s : replay::time_lost_by_stretch(own_, ghosts_[ghost]->trail, route_m_, kStretches))
    lost.push_back(lost_s < 0 ? -to_hundredths(-lost_s) : to_hundredths(lost_s));
  return lost;
}

replay::Ghost paced(const replay::Ghost& ghost, Hundredths best_lap) {
  const std::vector<Hundredths> laps = shown_laps(ghost.lap_ends_s);
  const Hundredths driven = laps.empty() ? 0 : *std::min_element(laps.begin(), laps.end());
  if (driven <= 0 || best_lap <= 0 || driven == best_lap) return ghost;
  const double stretch = static_cast<double>(best_lap) / static_cast<double>(driven);
  replay::Ghost slowed = ghost;
  // From the times as they are shown, and lap by lap, so that rounding cannot move the best one.
  Hundredths total = 0;
  for (size_t i = 0; i < laps.size(); ++i) {
    total += laps[i] * best_lap / driven;
    slowed.lap_ends_s[i] = static_cast<double>(total) / 100;
  }
  slowed.trail.frames.resize(static_cast<size_t>(static_cast<double>(ghost.trail.frames.size()) * stretch) + 1);
  for (size_t i = 0; i < slowed.trail.frames.size(); ++i)
    slowed.trail.frames[i] = ghost.trail.at(static_cast<double>(i) / stretch);
  return slowed;
}

}  // namespace game
