#include "support/wall_soak.hpp"

#include <cassert>

#include "level/level.hpp"
#include "sim/walls.hpp"
#include "support/racing.hpp"

namespace support {
namespace {

using core::Vec2;

constexpr float kMetresPerPixel = 0.2F;
constexpr level::Rgba kRoad = {0x45, 0x4B, 0x5E};
constexpr level::Rgba kWall = {0xC9, 0xC4, 0xB8};

level::Picture paint_yard() {
  level::Picture picture = {420, 300, std::vector<level::Rgba>(420 * 300, kWall)};
  for (int y = 10; y < 290; ++y) {
    for (int x = 10; x < 410; ++x) picture.at(x, y) = kRoad;
  }
  const auto line = [&](Vec2 from, Vec2 to) {
    const int steps = static_cast<int>(std::max({std::fabs(to.x - from.x), std::fabs(to.y - from.y), 1.0F}));
    for (int step = 0; step <= steps; ++step) {
      const Vec2 point = lerp(from, to, static_cast<float>(step) / steps) + Vec2{0.5F, 0.5F};
      picture.at(static_cast<int>(point.x), static_cast<int>(point.y)) = kWall;
    }
  };
  // The divider that makes it a loop, with a spur at each end.
  line({110, 150}, {310, 150});
  line({110, 150}, {80, 120});
  line({310, 150}, {340, 168});
  // Stubs from the outer wall: square, diagonal, and shallow enough to make wedges.
  line({300, 9}, {300, 60});
  line({409, 100}, {375, 134});
  line({330, 290}, {220, 262});
  line({120, 290}, {150, 235});
  line({9, 200}, {50, 200});
  line({9, 60}, {60, 9});
  // A slot about as wide as a cart.
  line({380, 290}, {380, 250});
  line({390, 290}, {390, 250});
  line({60, 250}, {60, 250});
  line({350, 50}, {350, 50});
  return picture;
}

struct Checker {
  const level::Picture& picture;
  float oversize_m;
  std::vector<Vec2> last;
  SoakResult result;

  bool over_wall(const sim::Cart& cart, const track::Walls& walls) const {
    const Vec2 half = {cart.spec.length_m / 2 - sim::kCornerRadiusM, cart.spec.width_m / 2 - sim::kCornerRadiusM};
    const float radius_m = sim::kCornerRadiusM + oversize_m;
    const int reach = static_cast<int>((length(half) + radius_m) / kMetresPerPixel) + 1;
    const Vec2 centre = cart.position / kMetresPerPixel;
    for (int y = std::max(0, static_cast<int>(centre.y) - reach); y <= centre.y + reach && y < picture.height; ++y) {
      for (int x = std::max(0, static_cast<int>(centre.x) - reach); x <= centre.x + reach && x < picture.width; ++x) {
        if (picture.at(x, y).r != kWall.r) continue;
        const Vec2 to = Vec2{x + 0.5F, y + 0.5F} * kMetresPerPixel - cart.position;
        const Vec2 outside = {std::max(0.0F, std::fabs(dot(to, cart.ahead)) - half.x),
                              std::max(0.0F, std::fabs(cross(to, cart.ahead)) - half.y)};
        if (length(outside) < radius_m) return true;
      }
    }
    return !sim::clear_of_walls(walls, cart.spec, cart.pose());
  }

  void check(const sim::Race& race) {
    ++result.ticks;
    for (size_t i = 0; i < last.size(); ++i) {
      const sim::Cart& cart = race.carts()[i];
      const bool jumped = cart.frames_since_reset > 0 && distance(last[i], cart.position) > cart.spec.width_m / 2;
      if (jumped || over_wall(cart, race.track().walls())) ++result.violations;
      last[i] = cart.position;
    }
  }
};

}  // namespace

SoakResult soak_walls(int64_t ticks, uint64_t seed, float oversize_m) {
  static const level::Picture picture = paint_yard();
  static const level::Level level =
      level::build_level(picture, {.metres_per_pixel = kMetresPerPixel, .start = level::Start{{220, 80}, 0}});
  assert(level.track && level.track->grid.size() >= 6);
  sim::Race race = race_of(level.track, std::vector<sim::Entrant>(6));
  Checker checker = {picture, oversize_m};
  for (const sim::Cart& cart : race.carts()) checker.last.push_back(cart.position);
  race.observe_ticks([](const sim::Race& observed, void* context) { static_cast<Checker*>(context)->check(observed); },
                     &checker);
  Monkey monkey(race.carts().size(), seed);
  while (checker.result.ticks < ticks) race.step(monkey.next());
  for (const sim::Cart& cart : race.carts()) checker.result.wall_hits += cart.wall_hits;
  return checker.result;
}

}  // namespace support
