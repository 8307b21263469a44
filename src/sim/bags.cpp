#include "sim/bags.hpp"

#include "sim/walls.hpp"

namespace sim {
namespace {

using core::Vec2;

constexpr float kBagRadiusM = 0.4F;

void add_bag(LooseBags& loose, Bag bag) {
  if (loose.all.size() == kMaxBags) loose.all.erase(loose.all.begin());
  bag.id = loose.next_id++;
  loose.all.push_back(bag);
}

void drop(Cart& cart, int index, Vec2 toss_mps, LooseBags& loose, const BagTuning& tuning) {
  --cart.rack.bags;
  add_bag(loose, {.pose = cart.pose(),
                  .velocity_mps = cart.velocity() * tuning.kept_speed + toss_mps,
                  .deck = cart.deck,
                  .owner = index,
                  .life_s = tuning.life_s});
}

void slide(Bag& bag, const track::Walls& walls, const BagTuning& tuning) {
  const float speed_mps = length(bag.velocity_mps);
  if (speed_mps == 0) return;
  // No step is long enough to pass through a wall.
  const float step_m = std::min(speed_mps * kFrameS, kBagRadiusM / 2);
  const Vec2 next = bag.pose.position + bag.velocity_mps * (step_m / speed_mps);
  if (walls.surely_clear(next, kBagRadiusM) || walls.distance(next) >= kBagRadiusM) {
    bag.pose.position = next;
  } else {
    const Vec2 normal = walls.normal(next);
    bag.velocity_mps -= normal * (1.5F * std::min(0.0F, dot(bag.velocity_mps, normal)));
  }
  bag.velocity_mps *= core::approach(speed_mps, 0, tuning.drag_mps2 * kFrameS) / speed_mps;
  bag.pose.heading += bag.id % 2 == 0 ? step_m : -step_m;
}

}  // namespace

int load_bags(Cart& cart, float count) {
  const int fitted = std::clamp(cart.spec.rack_size() - cart.rack.bags, 0, core::nearest_int(count));
  cart.rack.bags += fitted;
  return fitted;
}

bool throw_bag(Cart& cart, int index, LooseBags& loose, const BagTuning& tuning) {
  if (cart.rack.bags == 0 || !cart.racing() || (cart.keys & kDown) != 0) return false;
  drop(cart, index, {}, loose, tuning);
  cart.effects.burst_s += cart.spec.burst_s;
  return true;
}

bool spill_bag(Cart& cart, int index, Vec2 push, LooseBags& loose, const BagTuning& tuning) {
  if (cart.rack.bags == 0 || !cart.racing() || cart.rack.guard_s > 0) return false;
  drop(cart, index, push * tuning.toss_mps, loose, tuning);
  cart.rack.guard_s = tuning.guard_s;
  cart.rack.scrape_s = 0;
  return true;
}

bool scraped_too_long(Cart& cart, const BagTuning& tuning) {
  Rack& rack = cart.rack;
  rack.guard_s = std::max(0.0F, rack.guard_s - kFrameS);
  const bool scraping = touching_wall(cart) && cart.speed_mps > tuning.scrape_mps;
  rack.scrape_s = std::max(0.0F, rack.scrape_s + (scraping ? kFrameS : -kFrameS));
  return scraping && rack.scrape_s > tuning.scrape_s * cart.spec.hold;
}

void feed_belts(LooseBags& loose, const track::Track& track, int frame) {
  const std::vector<track::Traffic>& traffic = track.features.traffic;
  for (size_t i = 0; i < traffic.size(); ++i) {
    const track::Traffic& belt = traffic[i];
    if (belt.kind != track::TrafficKind::kBelt) continue;
    // At the green light a belt has long been running.
    const float life_s = run_length_s(belt);
    const float since_s = frame == 0 ? -life_s : (frame - 1) * kFrameS;
    const float now_s = frame * kFrameS;
    for (int slot = slot_at(belt, since_s); slot <= slot_at(belt, now_s); ++slot) {
      const float start_s = run_start_s(belt, slot);
      if (start_s <= since_s || start_s > now_s) continue;
      add_bag(loose, {.pose = pose_along(belt, (now_s - start_s) * belt.speed_mps),
                      .deck = belt.deck,
                      .belt = static_cast<int>(i),
                      .age_s = now_s - start_s,
                      .life_s = life_s});
    }
  }
}

void move_bags(LooseBags& loose, const track::Track& track, const BagTuning& tuning) {
  for (Bag& bag : loose.all) {
    bag.age_s += kFrameS;
    if (bag.belt < 0) {
      slide(bag, track.tall_walls(bag.deck), tuning);
      continue;
    }
    const track::Traffic& belt = track.features.traffic[bag.belt];
    bag.pose = pose_along(belt, bag.age_s * belt.speed_mps);
  }
  std::erase_if(loose.all, [](const Bag& bag) { return bag.age_s >= bag.life_s; });
}

void scoop_bags(LooseBags& loose, std::span<Cart> carts, const ItemTuning& tuning, std::vector<Event>& events) {
  for (size_t place = 0; place < loose.all.size();) {
    const Bag& bag = loose.all[place];
    int nearest = -1;
    float least = 0;
    for (int i = 0; i < static_cast<int>(carts.size()); ++i) {
      const Cart& cart = carts[i];
      const float squared = length_squared(cart.position - bag.pose.position);
      if (squared > core::square(cart.spec.reach_m) || (nearest >= 0 && squared >= least)) continue;
      const bool able = cart.racing() && cart.rack.bags < cart.spec.rack_size() && cart.deck == bag.deck &&
                        cart.flight.height_m <= tuning.height_m;
      if (i == bag.owner || !able) continue;
      nearest = i;
      least = squared;
    }
    if (nearest < 0) {
      ++place;
      continue;
    }
    ++carts[nearest].rack.bags;
    events.push_back({EventKind::kScoop, nearest, bag.id, bag.pose.position});
    loose.all.erase(loose.all.begin() + static_cast<std::ptrdiff_t>(place));
  }
}

float boost_in_hand_s(const Cart& cart) {
  return cart.effects.tank_s + cart.effects.burst_s + cart.rack.bags * cart.spec.burst_s;
}

float most_boost_s(const CartSpec& spec, const Tuning& tuning) {
  return tuning.rush() ? spec.rack_size() * spec.burst_s : tuning.boost.tank_s;
}

}  // namespace sim
