#include "ai/thrower.hpp"

namespace ai {

void Thrower::update(const sim::Race& race, int seat) {
  const sim::Cart& cart = race.carts()[seat];
  const sim::RaceSetup& setup = race.setup();
  const float left_m = setup.laps * race.track().route.length_m - cart.progress.distance_m;
  // Those that the line's bags would not push off the rack.
  const float spare = cart.spec.rack - setup.tuning.bags.each_lap;
  const float share = core::ramp(left_m / race.track().route.length_m, 0.15F, 0.9F);
  const bool races = setup.laps > 0 && race.carts().size() > 1;
  kept_ = races ? core::nearest_int(std::min(spare, 3.0F) * (1 - boldness_) * share) : 0;
  last_chance_ = setup.laps > 0 && left_m < 1.5F * cart.speed_mps * boost_in_hand_s(cart);
}

bool Thrower::throws(const sim::Cart& cart, float free_mps, float reserve_s) const {
  if (!ready(cart) || cart.effects.strip_s > 0 || cart.flying()) return false;
  if (last_chance_) return free_mps > cart.speed_mps + 1;
  const bool spare = cart.rack.bags > kept_ && (cart.rack.bags - 1) * cart.spec.burst_s >= reserve_s;
  return spare && cart.speed_mps > cart.spec.top_speed_mps / 3 && free_mps > cart.speed_mps + room_mps_;
}

}  // namespace ai
