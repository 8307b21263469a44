#include "support/level_checks.hpp"

#include "game/match.hpp"

namespace support {

using core::Vec2;

std::vector<std::string> codes_of(const std::vector<level::Problem>& problems) {
  std::vector<std::string> codes(problems.size());
  std::transform(problems.begin(), problems.end(), codes.begin(), [](const level::Problem& each) { return each.code; });
  return codes;
}

bool bots_race(const level::Level& level) {
  if (!level.races()) return false;
  game::Match match({.track = level.track, .seats = game::bot_seats(6, ai::Skill::kHard), .laps = 3});
  match.run_to_flag();
  const std::vector<sim::Cart>& carts = match.race().carts();
  return std::all_of(carts.begin(), carts.end(),
                     [](const sim::Cart& cart) { return cart.finished && cart.resets == 0; });
}

Curve route_of(const level::Level& level, int path) {
  Curve curve;
  for (const track::RoutePoint& point : level.track->route.paths[path]) {
    curve.push_back(level.track->frame.to_picture(point.position));
  }
  return curve;
}

level::Start start_of(const level::Level& level) {
  const track::RoutePoint& first = level.track->route.main()[0];
  const track::PictureFrame& frame = level.track->frame;
  return {frame.to_picture(first.position), frame.heading_to_picture_deg(angle_of(first.direction))};
}

float furthest_from(const Curve& curve, const Curve& other) {
  float furthest = 0;
  for (const Vec2 point : curve) {
    float nearest = 1e9F;
    for (size_t i = 0; i < other.size(); ++i) {
      const Vec2 next = other[(i + 1) % other.size()];
      nearest = std::min(nearest, distance(point, lerp(other[i], next, nearest_fraction(point, other[i], next))));
    }
    furthest = std::max(furthest, nearest);
  }
  return furthest;
}

float room_at(const level::Level& level, Vec2 pixel) {
  return level.track->walls().distance(level.track->frame.to_world(pixel)) / level.track->frame.metres_per_pixel;
}

}  // namespace support
