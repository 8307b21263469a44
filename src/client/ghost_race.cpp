#include "client/ghost_race.hpp"

#include <algorithm>

namespace client {

void GhostRace::follow(const sim::Race& race, int cart) {
  if (race.frame() > replay::kMaxFrames || race.frame() < std::ssize(own_.frames)) return;
  const sim::Cart& own = race.carts()[cart];
  own_.follow(own);
  lap_ends_s_ = own.lap_ends_s;
  finished_ = own.finished;
  route_m_ = race.track().route.length_m;
}

std::optional<game::Hundredths> GhostRace::split(size_t ghost) const {
  if (own_.frames.empty()) return std::nullopt;
  const replay::Ghost& other = *ghosts_[ghost];
  const int laps = static_cast<int>(lap_ends_s_.size());
  const int passed = static_cast<int>(own_.frames.back().distance_m / route_m_ * kSectors);
  // A lap's last sector ends when the lap is counted.
  const int sectors = finished_ ? laps * kSectors : std::clamp(passed, laps * kSectors, (laps + 1) * kSectors - 1);
  if (sectors == 0) return std::nullopt;
  if (sectors == laps * kSectors) {
    if (other.lap_ends_s.size() < lap_ends_s_.size()) return std::nullopt;
    return game::to_hundredths(lap_ends_s_.back()) - game::to_hundredths(other.lap_ends_s[laps - 1]);
  }
  const float distance_m = std::min(route_m_ * sectors / kSectors, own_.frames.back().distance_m);
  const std::optional<double> own_s = own_.time_at(distance_m);
  const std::optional<double> theirs_s = other.trail.time_at(distance_m);
  return own_s && theirs_s ? std::optional(game::to_hundredths(*own_s) - game::to_hundredths(*theirs_s)) : std::nullopt;
}

std::vector<game::Hundredths> GhostRace::time_lost(size_t ghost) const {
  std::vector<game::Hundredths> lost;
  for (const float lost_s : replay::time_lost_by_stretch(own_, ghosts_[ghost]->trail, route_m_, kStretches))
    lost.push_back(lost_s < 0 ? -game::to_hundredths(-lost_s) : game::to_hundredths(lost_s));
  return lost;
}

replay::Ghost paced(const replay::Ghost& ghost, game::Hundredths best_lap) {
  const std::vector<game::Hundredths> laps = game::shown_laps(ghost.lap_ends_s);
  const game::Hundredths driven = game::best_lap(ghost.lap_ends_s).value_or(0);
  if (driven <= 0 || best_lap <= 0 || driven == best_lap) return ghost;
  const double stretch = static_cast<double>(best_lap) / static_cast<double>(driven);
  replay::Ghost slowed = ghost;
  // From the times as they are shown, and lap by lap, so that rounding cannot move the best one.
  game::Hundredths total = 0;
  for (size_t i = 0; i < laps.size(); ++i) {
    total += laps[i] * best_lap / driven;
    slowed.lap_ends_s[i] = static_cast<double>(total) / 100;
  }
  slowed.trail.frames.resize(static_cast<size_t>(static_cast<double>(ghost.trail.frames.size()) * stretch) + 1);
  for (size_t i = 0; i < slowed.trail.frames.size(); ++i)
    slowed.trail.frames[i] = ghost.trail.at(static_cast<double>(i) / stretch);
  return slowed;
}

}  // namespace client
