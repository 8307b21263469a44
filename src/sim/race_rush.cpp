// Where the rules of bags, slipstream and traffic enter a frame of the race.
#include "sim/items.hpp"
#include "sim/race.hpp"
#include "sim/slipstream.hpp"
#include "sim/traffic.hpp"

namespace sim {

void Race::take_rush_keys(int index, Keys pressed) {
  const Tuning& tuning = setup_.tuning;
  Cart& cart = state_.carts[index];
  if ((pressed & kBoost) != 0 && throw_bag(cart, index, state_.bags, tuning.bags))
    events_.push_back({EventKind::kThrow, index, bags().back().id, cart.position});
  cart.footing.speed_share *= 1 + tuning.slipstream.gain * cart.tow;
  cart.footing.belt_mps += blast_velocity(cart, track(), traffic_, tuning.traffic);
}

void Race::end_rush_frame() {
  const Tuning& tuning = setup_.tuning;
  place_traffic();
  update_tows(state_.carts, tuning.slipstream);
  for (int i = 0; i < static_cast<int>(state_.carts.size()); ++i) {
    Cart& cart = state_.carts[i];
    if (scraped_too_long(cart, tuning.bags)) spill(i, track().walls(cart.deck).normal(cart.position));
  }
  move_bags(state_.bags, track(), tuning.bags);
  if (setup_.items) feed_belts(state_.bags, track(), state_.frame);
  scoop_bags(state_.bags, state_.carts, tuning.items, events_);
}

void Race::meet_traffic(int index, int tick_of_frame) {
  const Tuning& tuning = setup_.tuning;
  const auto hit = resolve_traffic(state_.carts[index], track(), traffic_, (tick_of_frame + 1) * kTickS, tuning);
  if (!hit || hit->touch.impact_mps <= tuning.contact.touch_mps) return;
  const WallTouch& touch = hit->touch;
  events_.push_back({EventKind::kTrafficHit, index, hit->traffic, touch.point, touch.normal, touch.impact_mps});
  spill_if_hard(index, touch.normal, touch.impact_mps, tuning.bags.wall_spill_mps);
}

void Race::spill_if_hard(int index, core::Vec2 push, float impact_mps, float limit_mps) {
  if (impact_mps > limit_mps * state_.carts[index].spec.hold) spill(index, push);
}

void Race::spill(int index, core::Vec2 push) {
  Cart& cart = state_.carts[index];
  if (spill_bag(cart, index, push, state_.bags, setup_.tuning.bags))
    events_.push_back({EventKind::kSpill, index, bags().back().id, cart.position, push});
}

void Race::place_traffic() {
  if (!setup_.tuning.rush()) return;
  traffic_.clear();
  for (const track::Traffic& each : track().features.traffic) traffic_.push_back(traffic_at(each, frame() * kFrameS));
}

// Whether a cart that sets off from there meets no hazard, oil or traffic straight ahead.
bool Race::clear_for_reset(core::Pose pose, int deck) const {
  constexpr float kRoomM = 1.5F;
  constexpr float kSettingOffS = 2;
  const track::Features& features = track().features;
  for (float ahead_m = 0; ahead_m <= setup_.tuning.traffic.reset_clear_m; ++ahead_m) {
    const core::Vec2 point = pose.position + core::direction(pose.heading) * ahead_m;
    if (surface_at(features, point) == track::Surface::kOil) return false;
    for (const track::Item& item : features.items) {
      const track::ItemShape shape = track::item_shape(item.kind);
      if (setup_.items && !is_pickup(item.kind) && item.deck == deck &&
          distance(point, item.pose.position) < kRoomM + shape.half_line_m + shape.radius_m)
        return false;
    }
    for (const track::Traffic& traffic : features.traffic) {
      for (float later_s = 0; traffic.deck == deck && later_s <= kSettingOffS; later_s += 0.25F) {
        const track::TrafficState state = traffic_at(traffic, frame() * kFrameS + later_s);
        if (blast_at(traffic, state, point) != core::Vec2{}) return false;
        for (const track::TrafficPart& part : state.parts) {
          if (part.distance_m(point) < kRoomM) return false;
        }
      }
    }
  }
  return true;
}

}  // namespace sim
