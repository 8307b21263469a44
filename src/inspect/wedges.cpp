#include "inspect/wedges.hpp"

namespace inspect {
namespace {

using core::Vec2;

constexpr float kStepM = 0.25F;
constexpr float kCartWidthM = 1.5F;
// A cart can turn away where the walls are this far apart.
constexpr float kRoomyM = 3.5F;
// Walls that take this long to open from a cart's width to roomy meet at less than 40 degrees.
constexpr float kLeastDepthM = 2.9F;
constexpr float kLongestM = 40;
constexpr float kApartM = 8;

// Follows both walls away from the point `tip` of an outline, and gives the place where a cart would stick.
std::optional<Vec2> wedge_from(const std::vector<Vec2>& wall, int tip, const track::Walls& walls) {
  const int count = static_cast<int>(wall.size());
  std::optional<Vec2> stuck;
  for (int k = 1; k < std::min(count / 2, static_cast<int>(kLongestM / kStepM)); ++k) {
    const Vec2 before = wall[core::wrap(tip - k, count)];
    const Vec2 after = wall[core::wrap(tip + k, count)];
    const Vec2 middle = lerp(before, after, 0.5F);
    const float width_m = distance(before, after);
    if (width_m < kCartWidthM) continue;
    if (walls.distance(middle) < 0.3F * std::min(width_m, kRoomyM)) break;
    if (!stuck) stuck = middle;
    if (distance(*stuck, middle) >= kLeastDepthM) return stuck;
    if (width_m > kRoomyM) break;
  }
  return std::nullopt;
}

void add_wedges(const track::Track& track, int deck, std::vector<Vec2>& wedges) {
  const track::Walls& walls = track.walls(deck);
  for (const track::Outline& outline : walls.outlines()) {
    const std::vector<Vec2> wall = track::resample(outline, true, kStepM);
    for (int tip = 0; tip < static_cast<int>(wall.size()); ++tip) {
      const std::optional<Vec2> stuck = wedge_from(wall, tip, walls);
      if (!stuck) continue;
      const auto is_near = [&](Vec2 known) { return distance(known, *stuck) < kApartM; };
      if (std::any_of(wedges.begin(), wedges.end(), is_near)) continue;
      // Behind a flyover's parapet is the other deck's road, where no cart of this one comes.
      if (track.deck_at(track::locate(track.route, walls, {*stuck})) == deck) wedges.push_back(*stuck);
    }
  }
}

}  // namespace

std::vector<Vec2> find_wedges(const track::Track& track) {
  std::vector<Vec2> wedges;
  for (int deck = 0; deck < static_cast<int>(track.decks.size()); ++deck) add_wedges(track, deck, wedges);
  return wedges;
}

}  // namespace inspect
