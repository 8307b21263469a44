#include "inspect/hazards.hpp"

#include <algorithm>

#include "sim/items.hpp"

namespace inspect {
namespace {

// From rest, a cart is this far on before it can steer round anything.
constexpr int kBlindM = 3;

bool is_hazard(track::ItemKind kind) {
  return kind == track::ItemKind::kBanana || kind == track::ItemKind::kSmallGum || kind == track::ItemKind::kLargeGum;
}

bool met_from(const track::RoutePoint& reset, const track::Item& item) {
  const auto meets = [&](const sim::NamedCart& cart) {
    for (int ahead_m = 0; ahead_m <= kBlindM; ++ahead_m) {
      const core::Vec2 position = reset.position + reset.direction * static_cast<float>(ahead_m);
      if (sim::touches(cart.spec, {position, angle_of(reset.direction)}, item)) return true;
    }
    return false;
  };
  constexpr float kNearM = kBlindM + 5;
  return distance(reset.position, item.pose.position) < kNearM &&
         std::any_of(sim::shipped_carts().begin(), sim::shipped_carts().end(), meets);
}

}  // namespace

std::vector<core::Vec2> find_reset_hazards(const track::Track& track) {
  std::vector<core::Vec2> hazards;
  for (const track::Item& item : track.features.items) {
    const auto meets = [&](const track::RoutePoint& point) {
      return met_from(point, item) && track.deck_at(point.progress_m) == item.deck;
    };
    const auto passes = [&](const track::Path& path) { return std::any_of(path.begin(), path.end(), meets); };
    if (is_hazard(item.kind) && std::any_of(track.route.paths.begin(), track.route.paths.end(), passes))
      hazards.push_back(item.pose.position);
  }
  return hazards;
}

}  // namespace inspect
