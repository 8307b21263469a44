#include "game/test_drive.hpp"

#include <limits>

namespace game {

Course test_drive_from(const track::Track& track, core::Vec2 point) {
  constexpr float kRoomM = 1.3F;
  const auto has_room = [&](core::Vec2 place, int deck) { return track.walls(deck).distance(place) >= kRoomM; };
  auto moved = std::make_shared<track::Track>(track);
  float nearest_m = std::numeric_limits<float>::infinity();
  for (const track::Path& path : track.route.paths) {
    for (const track::RoutePoint& on_route : path) {
      const int deck = &path == &track.route.main() ? track.deck_at(on_route.progress_m) : 0;
      const float gap_m = distance(on_route.position, point);
      if (gap_m >= nearest_m || !has_room(on_route.position, deck)) continue;
      nearest_m = gap_m;
      moved->grid = {{has_room(point, deck) ? point : on_route.position, angle_of(on_route.direction)}};
    }
  }
  return {moved};
}

}  // namespace game
