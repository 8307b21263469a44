#include "sim/slipstream.hpp"

namespace sim {
namespace {

// 0 to 1. The wake is at full strength over its inner half and its first two thirds.
float wake_at(const Cart& leader, const Cart& cart, const SlipstreamTuning& tuning) {
  const core::Vec2 to = leader.position - cart.position;
  const float behind_m = dot(to, leader.ahead);
  if (behind_m < 1 || behind_m > tuning.length_m || !leader.solid || leader.deck != cart.deck) return 0;
  if (leader.speed_mps < tuning.from_mps || dot(leader.ahead, cart.ahead) < 0.7F) return 0;
  return core::ramp(std::fabs(cross(leader.ahead, to)), tuning.half_width_m, tuning.half_width_m / 2) *
         core::ramp(behind_m, tuning.length_m, tuning.length_m * 2 / 3);
}

}  // namespace

void update_tows(std::span<Cart> carts, const SlipstreamTuning& tuning) {
  for (Cart& cart : carts) {
    float wake = 0;
    if (cart.solid && cart.speed_mps >= tuning.from_mps) {
      for (const Cart& leader : carts) wake = std::max(wake, wake_at(leader, cart, tuning));
    }
    // It lingers, so that a cart can pull out and still pass.
    cart.tow = core::approach(cart.tow, wake, kFrameS / (wake > cart.tow ? tuning.build_s : tuning.linger_s));
  }
}

}  // namespace sim
