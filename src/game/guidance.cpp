#include "game/guidance.hpp"

namespace game {

std::optional<core::Vec2> way_back(const sim::Cart& cart, const track::Track& track) {
  constexpr float kLookM = 8;
  const sim::Progress& progress = cart.progress;
  if (cart.finished || !(progress.missed_gate || progress.wrong_way)) return std::nullopt;
  const auto towards = [&](core::Vec2 point) { return normalized(point - cart.position); };
  if (!progress.missed_gate) return towards(track::point_ahead(track.route, progress.fix, kLookM).position);
  // Back through the gap that it came by, while that is in sight; else back along the road to the gate.
  const core::Vec2 left_at = track.route.point(progress.last_fair).position;
  if (track.walls(cart.deck).in_sight(cart.position, left_at)) return towards(left_at);
  return towards(track::point_ahead(track.route, progress.fix, -kLookM).position);
}

}  // namespace game
