#include "ai/handling.hpp"

#include "ai/terrain.hpp"
#include "sim/driving.hpp"
#include "sim/tyres.hpp"

namespace ai {

float Handling::lock_for(float wanted_curvature) const {
  if (travel_lag_s == 0) return wanted_curvature / tightest;
  // The nose is swung to the lead that gives this bend, and then turned with it.
  constexpr float kSwingPerS = 7;
  const float turn_radps = std::clamp(wanted_curvature, -1.3F * tightest, 1.3F * tightest) * speed_mps;
  return (turn_radps + kSwingPerS * (turn_radps * travel_lag_s - lead_rad) + righting_per_s * lead_rad) /
         full_lock_radps;
}

Handling handling_of(const sim::Cart& cart, const sim::Tuning& tuning) {
  constexpr float kSlidesAboveMps = 4;
  const float grip_share = (cart.footing.axle_grip[0] + cart.footing.axle_grip[1]) / 2;
  const float forward_mps = std::max(cart.speed_mps, 0.0F);
  // A knock soon passes, so it is left out.
  const core::Vec2 motion = rotated(core::Vec2{forward_mps, cart.slide_mps}, cart.ahead) + cart.carry_mps;
  Handling handling = {with_grip(cart.spec, grip_share)};
  handling.travel = forward_mps > kSlidesAboveMps && dot(motion, cart.ahead) > 1 ? normalized(motion) : cart.ahead;
  handling.speed_mps = std::max(0.0F, dot(motion, handling.travel));
  handling.tightest = sim::tightest_curvature(handling.able, forward_mps) *
                      (cart.flying() ? std::max(0.1F, tuning.flight.air_steering) : 1);
  handling.curvature = cart.steer * handling.tightest;
  if (forward_mps < kSlidesAboveMps || (!cart.slipping() && cart.spec.gear() != sim::Gear::kHover)) return handling;

  handling.lead_rad = -core::atan2(cart.slide_mps, forward_mps);
  if (cart.slipping()) {
    // Short of its peak a tyre's force grows about twice as fast as a straight line to it.
    handling.travel_lag_s = forward_mps * cart.spec.peak_slip_rad / (2 * cart.spec.grip_mps2 * grip_share);
    handling.full_lock_radps = sim::sliding_turn_rate(cart.spec, forward_mps, tuning.tyres);
    handling.righting_per_s = tuning.tyres.self_righting_per_s;
  } else {
    handling.travel_lag_s = cart.spec.glide_s;
    handling.full_lock_radps = forward_mps * handling.tightest;
  }
  handling.curvature = std::clamp(handling.lead_rad / handling.travel_lag_s / handling.speed_mps,
                                  -1.2F * handling.tightest, 1.2F * handling.tightest);
  return handling;
}

}  // namespace ai
