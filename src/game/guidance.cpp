#include "game/guidance.hpp"

namespace game {

bool is_off_the_road(const track::Track& track, core::Vec2 place, core::Vec2 middle) {
  constexpr float kVergeM = 4;
  const auto is_rough = [&](core::Vec2 point) {
    const track::Surface surface = surface_at(track.features, point);
    return surface == track::Surface::kGrass || surface == track::Surface::kGravel;
  };
  // Where the lap itself fords rough ground, all of it is the way.
  return is_rough(place) && is_rough(place + normalized(middle - place) * kVergeM) && !is_rough(middle);
}

bool is_off_the_road(const sim::Cart& cart, const track::Track& track) {
  return cart.racing() && !cart.flying() &&
         is_off_the_road(track, cart.position, track.route.point(cart.progress.fix).position);
}

std::optional<core::Vec2> way_back(const sim::Cart& cart, const track::Track& track) {
  constexpr float kLookM = 8;
  const sim::Progress& progress = cart.progress;
  if (cart.finished || !(progress.missed_gate || progress.wrong_way || is_off_the_road(cart, track)))
    return std::nullopt;
  const auto towards = [&](core::Vec2 point) { return normalized(point - cart.position); };
  if (!progress.missed_gate) return towards(track::point_ahead(track.route, progress.fix, kLookM).position);
  // Back through the gap that it came by, while that is in sight; else back along the road to the gate.
  const core::Vec2 left_at = track.route.point(progress.last_fair).position;
  if (track.walls(cart.deck).in_sight(cart.position, left_at)) return towards(left_at);
  return towards(track::point_ahead(track.route, progress.fix, -kLookM).position);
}

}  // namespace game
