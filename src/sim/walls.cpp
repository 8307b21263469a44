#include "sim/walls.hpp"

#include <array>

namespace sim {
namespace {

using core::Vec2;

// Disc centres as shares of the half length and half width of the rectangle through the corners' centres.
constexpr float kThird = 1.0F / 3;
constexpr Vec2 kDiscs[] = {{1, -1},  {1, -kThird},  {1, kThird},  {1, 1},  {0.5F, 1},  {0, 1},  {-0.5F, 1},
                           {-1, -1}, {-1, -kThird}, {-1, kThird}, {-1, 1}, {0.5F, -1}, {0, -1}, {-0.5F, -1}};
// A push ends this far clear of the wall, so that rounding cannot leave it touching.
constexpr float kSlackM = 0.001F;
// A longer way out than this is no answer to one tick's travel: the cart is wedged.
constexpr float kLongestPushM = 0.5F;
constexpr float kStraightenRad = 0.005F;
constexpr int kMostPushes = 6;

struct Hull {
  Vec2 half;
  float disc_radius_m;
  float reach_m;
};

Hull hull_of(const CartSpec& spec) {
  const Vec2 half = {spec.length_m / 2 - kCornerRadiusM, spec.width_m / 2 - kCornerRadiusM};
  // Just large enough that the valleys between neighbouring discs lie outside the cart.
  const float half_spacing = std::max(half.x / 4, half.y / 3);
  const float radius = std::sqrt(core::square(kCornerRadiusM) + core::square(half_spacing));
  return {half, radius, length(half) + radius};
}

Vec2 disc_centre(const Hull& hull, Vec2 share, Vec2 position, Vec2 ahead) {
  return position + rotated({share.x * hull.half.x, share.y * hull.half.y}, ahead);
}

struct Overlap {
  Vec2 disc;
  float depth_m = 0;
};

// The disc that is deepest in a wall.
Overlap deepest_overlap(const track::Walls& walls, const Hull& hull, Vec2 position, Vec2 ahead) {
  Overlap deepest;
  if (walls.surely_clear(position, hull.reach_m) || walls.distance(position) >= hull.reach_m) return deepest;
  // A disc that has been measured shows that its neighbours are clear too, if it has room to spare.
  Vec2 measured;
  float spare_m = 0;
  for (const Vec2 share : kDiscs) {
    const Vec2 disc = disc_centre(hull, share, position, ahead);
    if (spare_m > 0 && length_squared(disc - measured) < core::square(spare_m)) continue;
    if (walls.surely_clear(disc, hull.disc_radius_m)) continue;
    const float room_m = walls.distance(disc);
    measured = disc;
    spare_m = std::min(room_m, track::Walls::kExactRangeM) - hull.disc_radius_m - 10 * kSlackM;
    const float depth = hull.disc_radius_m - room_m;
    if (depth > deepest.depth_m) deepest = {disc, depth};
  }
  return deepest;
}

// The walls met on the way out, the deepest first.
struct Touches {
  std::array<WallTouch, kMostPushes> each;
  int count = 0;
};

std::optional<Vec2> push_out(const track::Walls& walls, const Hull& hull, Vec2 position, Vec2 ahead, Touches& touches) {
  for (touches.count = 0;; ++touches.count) {
    const Overlap overlap = deepest_overlap(walls, hull, position, ahead);
    if (overlap.depth_m <= 0) return position;
    if (touches.count == kMostPushes) return std::nullopt;
    const Vec2 normal = walls.normal(overlap.disc);
    touches.each[touches.count] = {overlap.disc - normal * (hull.disc_radius_m - overlap.depth_m), normal};
    position += normal * (overlap.depth_m + kSlackM);
  }
}

Vec2 without_motion_into(Vec2 normal, Vec2 motion) { return motion - normal * std::min(0.0F, dot(motion, normal)); }

// Aims the nose along the wall and a little away from it. It is only ever turned away from the wall that it points at.
void aim_nose(Cart& cart, Vec2 normal, const WallTuning& tuning) {
  const float into = -dot(cart.ahead, normal);
  const float away = core::sign(cross(cart.ahead, normal));
  if (cart.ease_rad * away < 0) cart.ease_rad = 0;
  if (into <= 0) return;
  const float attack = core::atan2(into, std::fabs(cross(cart.ahead, normal)));
  const Vec2 velocity = cart.velocity();
  const float rebound = core::atan2(dot(velocity, normal), std::fabs(cross(velocity, normal)));
  const float share = 1 - core::smoothstep(attack, tuning.ease_full_rad, core::radians(88));
  cart.ease_rad = away * std::max(std::fabs(cart.ease_rad), share * (attack + std::min(rebound, tuning.ease_out_rad)));
}

// A soft wall: in front of the hard one, it soaks up motion towards it and eases the cart back out.
void cushion(Cart& cart, core::Pose before, const track::Walls& walls, Hull hull, const WallTuning& tuning) {
  hull.disc_radius_m += tuning.softness_m;
  hull.reach_m += tuning.softness_m;
  const Overlap overlap = deepest_overlap(walls, hull, before.position, core::direction(before.heading));
  if (overlap.depth_m <= 0) return;
  const Vec2 normal = walls.normal(overlap.disc);
  const float share = tuning.correction_per_s * kTickS;
  cart.position += normal * (overlap.depth_m * share);
  const Vec2 velocity = cart.velocity();
  if (dot(velocity, normal) >= 0) return;
  cart.set_velocity(lerp(velocity, without_motion_into(normal, velocity), share * overlap.depth_m / tuning.softness_m));
  aim_nose(cart, normal, tuning);
}

}  // namespace

float rebound_speed(float impact_mps, const WallTuning& tuning) {
  const float unlimited = tuning.bounce * impact_mps;
  return unlimited / std::sqrt(1 + core::square(unlimited / tuning.rebound_limit_mps));
}

float bounce(Cart& cart, Vec2 normal, const WallTuning& tuning) {
  cart.shove = {without_motion_into(normal, cart.shove.stored_m), without_motion_into(normal, cart.shove.flowing_m)};
  cart.carry_mps = without_motion_into(normal, cart.carry_mps);
  const Vec2 velocity = cart.velocity();
  const float impact = -dot(velocity, normal);
  if (impact <= 0) return 0;
  const Vec2 along = right_of(normal);
  const float friction =
      core::lerp(tuning.scrape_friction, tuning.friction, core::ramp(impact, 0, tuning.rebound_limit_mps)) +
      tuning.crash_friction * core::ramp(impact, tuning.crash_mps, 2 * tuning.crash_mps);
  const float sliding = core::approach(dot(velocity, along), 0, friction * impact);
  cart.set_velocity(along * sliding + normal * rebound_speed(impact, tuning));
  aim_nose(cart, normal, tuning);
  return impact;
}

bool clear_of_walls(const track::Walls& walls, const CartSpec& spec, core::Pose pose) {
  return walls.distance(pose.position) > 0 &&
         deepest_overlap(walls, hull_of(spec), pose.position, core::direction(pose.heading)).depth_m <= 0;
}

std::optional<Vec2> pushed_clear(const track::Walls& walls, const CartSpec& spec, core::Pose pose) {
  if (walls.distance(pose.position) <= 0) return std::nullopt;
  // The centre goes first, so that no disc starts on the far side of a thin wall.
  const float room = std::min(spec.length_m, spec.width_m) / 2;
  Vec2 position = pose.position;
  for (int i = 0; i < kMostPushes && walls.distance(position) < room; ++i) {
    position += walls.normal(position) * (room - walls.distance(position));
  }
  Touches touches;
  const std::optional<Vec2> clear = push_out(walls, hull_of(spec), position, core::direction(pose.heading), touches);
  return clear && walls.in_sight(*clear, lerp(pose.position, *clear, 0.1F)) ? clear : std::nullopt;
}

WallTuning tuning_for(track::Material material, WallTuning tuning) {
  if (material != track::Material::kRubber && material != track::Material::kSteel) return tuning;
  const bool rubber = material == track::Material::kRubber;
  const float friction = rubber ? tuning.rubber_friction : tuning.steel_friction;
  const float rebound = rubber ? tuning.rubber_bounce : tuning.steel_bounce;
  tuning.friction *= friction;
  tuning.scrape_friction *= friction;
  tuning.bounce = std::min(1.0F, tuning.bounce * rebound);
  tuning.rebound_limit_mps *= std::max(1.0F, rebound);
  return tuning;
}

WallProbes wall_probes(const Cart& cart) {
  const Hull hull = hull_of(cart.spec);
  WallProbes probes = {{}, hull.disc_radius_m};
  static_assert(std::size(kDiscs) == std::tuple_size_v<decltype(probes.centres)>);
  for (size_t i = 0; i < probes.centres.size(); ++i)
    probes.centres[i] = disc_centre(hull, kDiscs[i], cart.position, cart.ahead);
  return probes;
}

std::optional<WallTouch> resolve_walls(Cart& cart, core::Pose before, const track::Walls& walls,
                                       const track::Features& features, const WallTuning& tuning) {
  const Hull hull = hull_of(cart.spec);
  if (tuning.softness_m > 0) cushion(cart, before, walls, hull, tuning);
  if (walls.surely_clear(cart.position, hull.reach_m) && walls.surely_clear(before.position, hull.reach_m)) return {};

  // However hard the cart was pushed, no disc's centre reaches a wall in one tick.
  const Vec2 travel = cart.position - before.position;
  const float longest_m = 0.8F * hull.disc_radius_m;
  const Vec2 wanted = length(travel) > longest_m ? before.position + normalized(travel) * longest_m : cart.position;

  Touches touches;
  const auto way_out = [&] {
    const std::optional<Vec2> clear = push_out(walls, hull, wanted, cart.ahead, touches);
    return clear && distance(*clear, wanted) <= kLongestPushM ? clear : std::nullopt;
  };
  std::optional<Vec2> clear = way_out();
  const Touches first_touches = touches;
  // Pinched between two walls there is no room to turn. There may be room to go straight, or to straighten up.
  for (const float turn : {0.0F, kStraightenRad, -kStraightenRad}) {
    if (clear) break;
    cart.set_heading(before.heading + turn);
    cart.ease_rad = 0;
    clear = way_out();
    if (touches.count == 0) touches = first_touches;
  }
  if (!clear) cart.set_heading(before.heading);
  cart.position = clear.value_or(before.position);
  if (touches.count == 0) return std::nullopt;

  WallTouch hardest = touches.each[0];
  if (!clear) {
    hardest.impact_mps = length(cart.velocity());
    cart.stop();
    return hardest;
  }
  for (int i = 0; i < touches.count; ++i) {
    WallTouch& touch = touches.each[i];
    touch.impact_mps = bounce(cart, touch.normal, tuning_for(track::material_at(features, touch.point), tuning));
    if (touch.impact_mps > hardest.impact_mps) hardest = touch;
  }
  return hardest;
}

void ease_nose(Cart& cart, const WallTuning& tuning) {
  if (cart.ease_rad == 0) return;
  const float rate =
      std::clamp(std::fabs(cart.ease_rad) * tuning.ease_per_s, tuning.ease_floor_radps, tuning.ease_limit_radps);
  const float left = core::approach(cart.ease_rad, 0, rate * kTickS);
  // The nose swings into line with the motion, which itself does not change.
  const Vec2 velocity = cart.velocity();
  cart.set_heading(cart.heading + (cart.ease_rad - left));
  cart.set_velocity(velocity);
  cart.ease_rad = left;
}

}  // namespace sim
