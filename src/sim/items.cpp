#include "sim/items.hpp"

#include "sim/bags.hpp"
#include "sim/walls.hpp"

namespace sim {
namespace {

using core::Vec2;
using track::ItemKind;

float squared_gap_to_box(Vec2 point, Vec2 half) {
  return core::length_squared(
      {std::max(0.0F, std::fabs(point.x) - half.x), std::max(0.0F, std::fabs(point.y) - half.y)});
}

}  // namespace

bool touches(const CartSpec& spec, core::Pose pose, const track::Item& item) {
  // Both are a core grown by a radius: a box for the cart and a line for the item.
  const track::ItemShape shape = track::item_shape(item.kind);
  const Vec2 half = {spec.length_m / 2 - kCornerRadiusM, spec.width_m / 2 - kCornerRadiusM};
  const float reach_m = kCornerRadiusM + shape.radius_m;
  const Vec2 to = item.pose.position - pose.position;
  if (length_squared(to) > core::square(half.x + half.y + shape.half_line_m + reach_m)) return false;

  const Vec2 ahead = core::direction(pose.heading);
  const Vec2 centre = {dot(to, ahead), cross(ahead, to)};
  const Vec2 arm = core::direction(item.pose.heading - pose.heading) * shape.half_line_m;
  float least = std::min(squared_gap_to_box(centre - arm, half), squared_gap_to_box(centre + arm, half));
  for (const Vec2 corner : {half, -half, Vec2{half.x, -half.y}, Vec2{-half.x, half.y}}) {
    const Vec2 nearest = lerp(centre - arm, centre + arm, nearest_fraction(corner, centre - arm, centre + arm));
    least = std::min(least, length_squared(corner - nearest));
  }
  return least <= core::square(reach_m);
}

bool triggers(const Cart& cart, const track::Item& item, const Tuning& tuning) {
  if (tuning.rush() && is_pickup(item.kind) && cart.rack.bags >= cart.spec.rack_size()) return false;
  const bool grounded = cart.flight.height_m == 0 && !cart.flying() && cart.spec.gear() != Gear::kHover;
  const bool reachable = used_up(item.kind) ? cart.flight.height_m <= tuning.items.height_m : grounded;
  return reachable && cart.racing() && cart.deck == item.deck && touches(cart.spec, cart.pose(), item);
}

void apply_item(Cart& cart, const track::Item& item, const Tuning& tuning) {
  Effects& effects = cart.effects;
  switch (item.kind) {
    case ItemKind::kSmallCan:
    case ItemKind::kLargeCan:
      if (tuning.rush()) {
        load_bags(cart, item.kind == ItemKind::kSmallCan ? tuning.bags.small_pickup : tuning.bags.large_pickup);
        break;
      }
      effects.tank_s += item.kind == ItemKind::kSmallCan ? tuning.boost.small_can_s : tuning.boost.large_can_s;
      effects.tank_s = std::min(effects.tank_s, tuning.boost.tank_s);
      break;
    case ItemKind::kSmallGum:
    case ItemKind::kLargeGum:
      effects.gum_s = std::max(effects.gum_s,
                               item.kind == ItemKind::kSmallGum ? tuning.items.small_gum_s : tuning.items.large_gum_s);
      break;
    case ItemKind::kBanana:
      effects.banana_s = tuning.items.banana_s;
      cart.footing.axle_grip.fill(tuning.surfaces.oil_grip);
      // The wheel on the skin loses its hold, so the nose twitches to that side.
      cart.spin_radps += core::sign(cross(cart.ahead, item.pose.position - cart.position)) *
                         tuning.items.banana_spin_radps *
                         std::min(1.0F, std::fabs(cart.speed_mps) / cart.spec.top_speed_mps);
      cart.speed_mps *= tuning.items.banana_speed;
      break;
  }
}

}  // namespace sim
