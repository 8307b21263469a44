#include "sim/footing.hpp"

namespace sim {

using core::Vec2;
using track::Surface;

std::array<Vec2, 4> wheel_positions(const Cart& cart) {
  const Vec2 ahead = cart.ahead * (kAxleShare * cart.spec.length_m);
  const Vec2 right = right_of(cart.ahead) * (0.45F * cart.spec.width_m);
  const Vec2 centre = cart.position;
  return {centre + ahead - right, centre + ahead + right, centre - ahead - right, centre - ahead + right};
}

float speed_share(const CartSpec& spec, Surface surface, const SurfaceTuning& tuning) {
  if (spec.gear() == Gear::kHover) return 1;
  return surface == Surface::kGrass ? tuning.grass_speed : surface == Surface::kGravel ? tuning.gravel_speed : 1;
}

float grip_share(const CartSpec& spec, Surface surface, const SurfaceTuning& tuning) {
  if (spec.gear() == Gear::kHover) return 1;
  return surface == Surface::kIce ? tuning.ice_grip : surface == Surface::kOil ? tuning.oil_grip : 1;
}

Vec2 belt_velocity(const CartSpec& spec, const track::SurfacePatch& patch, Vec2 route_direction,
                   const SurfaceTuning& tuning) {
  if (spec.gear() == Gear::kHover || (patch.surface != Surface::kBelt && patch.surface != Surface::kCounterBelt))
    return {};
  return patch.belt_direction.value_or(patch.surface == Surface::kBelt ? route_direction : -route_direction) *
         tuning.belt_mps;
}

CartSpec boosted(CartSpec spec, const BoostTuning& tuning) {
  spec.top_speed_mps *= tuning.speed;
  spec.acceleration_mps2 *= tuning.power;
  return spec;
}

void find_footing(Cart& cart, const track::Track& track, const Tuning& tuning) {
  Footing footing;
  if (!cart.flying() && !track.features.surfaces.empty()) {
    const std::array<Vec2, 4> wheels = wheel_positions(cart);
    const Vec2 route_direction = track.route.point(cart.progress.fix).direction;
    for (size_t i = 0; i < wheels.size(); ++i) {
      const track::SurfacePatch* patch = track::patch_at(track.features, wheels[i]);
      if (patch == nullptr) continue;
      footing.surfaces[i] = patch->surface;
      footing.speed_share -= (1 - speed_share(cart.spec, patch->surface, tuning.surfaces)) / 4;
      footing.axle_grip[i / 2] -= (1 - grip_share(cart.spec, patch->surface, tuning.surfaces)) / 2;
      footing.belt_mps += belt_velocity(cart.spec, *patch, route_direction, tuning.surfaces) / 4;
    }
  }
  if (cart.effects.gum_s > 0) footing.speed_share = std::min(footing.speed_share, tuning.items.gum_speed);
  if (cart.effects.banana_s > 0) footing.axle_grip.fill(tuning.surfaces.oil_grip);
  cart.footing = footing;
}

void run_effects(Cart& cart, const Tuning& tuning) {
  Effects& effects = cart.effects;
  for (float* timer : {&effects.strip_s, &effects.gum_s, &effects.banana_s}) *timer = std::max(0.0F, *timer - kTickS);
  if (cart.footing.touches(Surface::kBoost)) effects.strip_s = tuning.boost.strip_s;
  // No boost is spent where it could do nothing: in the air, on the brake, or on top of a strip's.
  const bool able = !cart.flying() && (cart.keys & kDown) == 0;
  const bool spending = able && effects.strip_s == 0 && (cart.keys & kBoost) != 0 && effects.tank_s > 0;
  if (spending) effects.tank_s = std::max(0.0F, effects.tank_s - kTickS);
  effects.boosting = spending || (able && (effects.strip_s > 0 || effects.burst_s > 0));
  // A burst does run out on the brake: it would be a nasty surprise afterwards.
  if (!cart.flying() && effects.strip_s == 0) effects.burst_s = std::max(0.0F, effects.burst_s - kTickS);

  if (cart.flying() || cart.carry_mps == cart.footing.belt_mps) return;
  const Vec2 gap = cart.footing.belt_mps - cart.carry_mps;
  cart.carry_mps = length_squared(gap) < 1e-6F ? cart.footing.belt_mps
                                               : cart.carry_mps + gap * (tuning.surfaces.belt_pickup_per_s * kTickS);
}

}  // namespace sim
