#include "sim/race.hpp"

#include <cassert>
#include <numeric>

#include "core/hash.hpp"
#include "sim/contact.hpp"
#include "sim/driving.hpp"
#include "sim/flight.hpp"
#include "sim/footing.hpp"
#include "sim/items.hpp"
#include "sim/laps.hpp"
#include "sim/traffic.hpp"
#include "sim/walls.hpp"
#include "sim/world.hpp"

namespace sim {
namespace {

// A wall hit is a new contact after this long clear.
constexpr int kClearTicks = kTicksPerSecond / 4;
// A cart that has not gained this much in so long is in the way.
constexpr float kBlockingGainM = 2;
constexpr int kBlockingFrames = 2 * kFramesPerSecond;

// So that neither a step nor a copy into this state allocates.
void reserve(Race::State& state, int laps) {
  constexpr int kUnlimitedLaps = 256;
  for (Cart& cart : state.carts) cart.lap_ends_s.reserve(laps > 0 ? laps : kUnlimitedLaps);
  state.bags.all.reserve(kMaxBags);
}

// Moves a cart clear of the walls or, where there is no room, onto the route, which counts as no reset.
void make_room(Cart& cart, const track::Track& track, const FlightTuning& tuning) {
  if (const std::optional<core::Vec2> clear = pushed_clear(walls_for(cart, track, tuning), cart.spec, cart.pose())) {
    cart.position = *clear;
    return;
  }
  reset_cart(cart, track);
  --cart.resets;
}

Cart starting_cart(const RaceSetup& setup, size_t grid_place) {
  const track::Track& track = *setup.track;
  const Entrant& entrant = setup.entrants[grid_place];
  assert(entrant.at || grid_place < track.grid.size());
  const core::Pose pose = entrant.at ? *entrant.at : track.grid[grid_place];
  Cart cart;
  cart.spec = entrant.spec;
  cart.position = pose.position;
  cart.set_heading(pose.heading);
  cart.progress = starting_progress(track, pose);
  cart.deck = track.deck_at(cart.progress.fix);
  make_room(cart, track, setup.tuning.flight);
  // Being moved may have carried it over the line.
  cart.progress = starting_progress(track, cart.pose());
  cart.speed_mps = entrant.speed_mps;
  assert(setup.tuning.rule_set == cart.spec.rule_set());
  load_bags(cart, setup.tuning.bags.at_start);
  return cart;
}

// Carts on two decks meet only at the foot of a flyover, where both are on one road.
bool can_meet(const Cart& a, const Cart& b, float route_m, const ContactTuning& tuning) {
  constexpr float kSameRoadM = 6;
  const bool one_road =
      a.deck == b.deck ||
      std::fabs(core::wrap_signed(a.progress.fix.progress_m - b.progress.fix.progress_m, route_m)) < kSameRoadM;
  return a.solid && b.solid && one_road && std::fabs(a.flight.height_m - b.flight.height_m) < tuning.cart_height_m;
}

// A total order, so that two carts which finish in one tick are ranked the same way everywhere.
bool ahead_of(const std::vector<Cart>& carts, int first, int second) {
  const Cart& a = carts[first];
  const Cart& b = carts[second];
  if (a.retired != b.retired) return b.retired;
  if (a.retired && a.retired_frame != b.retired_frame) return a.retired_frame > b.retired_frame;
  if (a.retired && a.place != b.place) return a.place < b.place;
  if (a.finished != b.finished) return a.finished;
  if (a.finished && a.lap_ends_s.back() != b.lap_ends_s.back()) return a.lap_ends_s.back() < b.lap_ends_s.back();
  if (!a.finished && a.progress.distance_m != b.progress.distance_m)
    return a.progress.distance_m > b.progress.distance_m;
  return first < second;
}

}  // namespace

Race::Race(RaceSetup setup) : setup_(std::move(setup)) {
  for (const Entrant& entrant : setup_.entrants) {
    state_.carts.push_back(starting_cart(setup_, state_.carts.size()));
    standard_ = standard_ && is_standard(setup_.tuning, entrant.spec);
  }
  if (setup_.items) {
    for (const track::Prop& prop : track().features.props) state_.props.push_back({prop.kind, prop.pose, prop.deck});
  }
  props_before_.resize(state_.props.size());
  state_.item_back_frames.resize(track().features.items.size());
  world_ = std::make_unique<World>(state_.carts, state_.props, setup_.tuning.props);
  before_.resize(state_.carts.size());
  state_.order.resize(state_.carts.size());
  std::iota(state_.order.begin(), state_.order.end(), 0);
  events_.reserve(16 * state_.carts.size());
  reserve(state_, setup_.laps);
  if (setup_.tuning.rush() && setup_.items) feed_belts(state_.bags, track(), 0);
  place_traffic();
  rank();
}

Race::Race(Race&&) noexcept = default;
Race& Race::operator=(Race&&) noexcept = default;
Race::~Race() = default;

void Race::step(std::span<const Keys> keys) {
  assert(keys.size() == state_.carts.size());
  const int count = static_cast<int>(state_.carts.size());
  events_.clear();
  for (int i = 0; i < count; ++i) take_keys(i, keys[i]);
  for (int tick_of_frame = 0; tick_of_frame < kTicksPerFrame; ++tick_of_frame) tick(tick_of_frame);
  ++state_.frame;
  if (setup_.tuning.rush()) end_rush_frame();
  for (int i = 0; i < count; ++i) {
    update_progress(state_.carts[i], track(), setup_.tuning.rules);
    update_solid(i);
  }
  for (Event& event : events_) event.frame = state_.frame - 1;
  rank();
}

void Race::take_keys(int index, Keys keys) {
  Cart& cart = state_.carts[index];
  if (cart.retired) keys = kUp | kDown;
  const Keys pressed = keys & ~cart.keys;
  cart.keys = keys;
  ++cart.frames_since_reset;
  if ((pressed & kReset) != 0 && cart.frames_since_reset >= setup_.tuning.rules.reset_wait_s * kFramesPerSecond) {
    const auto clear = [this](core::Pose pose, int deck) { return clear_for_reset(pose, deck); };
    setup_.tuning.rush() ? reset_cart(cart, track(), clear) : reset_cart(cart, track());
    events_.push_back({EventKind::kRescue, index, -1, cart.position});
  }
  find_footing(cart, track(), setup_.tuning);
  if (setup_.tuning.rush()) take_rush_keys(index, pressed);
  if (ride_ramps(cart, setup_.tuning.flight)) events_.push_back({EventKind::kTakeOff, index, -1, cart.position});
}

void Race::tick(int tick_of_frame) {
  const Tuning& tuning = setup_.tuning;
  const int count = static_cast<int>(state_.carts.size());
  for (int i = 0; i < count; ++i) {
    before_[i] = state_.carts[i].pose();
    fade_pushes(state_.carts[i], tuning.contact);
    run_effects(state_.carts[i], tuning);
    drive(state_.carts[i], tuning);
  }
  for (size_t i = 0; i < state_.props.size(); ++i) props_before_[i] = state_.props[i].pose;
  for (const CartPair pair : world_->advance(state_.carts, state_.props, tuning.contact, events_))
    meet_carts(pair.first, pair.second);
  for (size_t i = 0; i < state_.props.size(); ++i)
    settle_prop(state_.props[i], props_before_[i], track().walls(state_.props[i].deck), tuning.props);
  for (int i = 0; i < count; ++i) {
    meet_walls(i);
    if (!traffic_.empty()) meet_traffic(i, tick_of_frame);
    if (const float landing_mps = fly(state_.carts[i], track(), tuning.flight); landing_mps > 0) {
      events_.push_back({EventKind::kLanding, i, -1, state_.carts[i].position, {}, landing_mps});
    }
    meet_items(i);
    count_gates(i, tick_of_frame);
  }
  if (observer_ != nullptr) observer_(*this, observer_context_);
}

void Race::meet_carts(int first, int second) {
  Cart& a = state_.carts[first];
  Cart& b = state_.carts[second];
  if (setup_.contact == Contact::kNone || !can_meet(a, b, track().route.length_m, setup_.tuning.contact)) return;
  const core::Vec2 to_b = normalized(b.position - a.position);
  const float a_closing_mps = dot(a.velocity(), to_b);
  const float impact_mps = resolve_contact(a, b, setup_.tuning.contact);
  if (impact_mps <= setup_.tuning.contact.touch_mps) return;
  events_.push_back({EventKind::kCartHit, first, second, lerp(a.position, b.position, 0.5F),
                     normalized(a.position - b.position), impact_mps});
  // The one whose own motion did most to close the gap keeps its bags.
  const bool by_a = a_closing_mps > impact_mps / 2;
  spill_if_hard(by_a ? second : first, by_a ? to_b : -to_b, impact_mps, setup_.tuning.bags.shove_spill_mps);
}

void Race::meet_items(int index) {
  Cart& cart = state_.carts[index];
  const std::vector<track::Item>& items = track().features.items;
  for (size_t i = 0; i < items.size(); ++i) {
    if (!item_present(i) || !triggers(cart, items[i], setup_.tuning)) continue;
    if (used_up(items[i].kind) || cart.effects.gum_s == 0) {
      events_.push_back({EventKind::kItem, index, static_cast<int>(i), items[i].pose.position});
    }
    apply_item(cart, items[i], setup_.tuning);
    if (used_up(items[i].kind))
      state_.item_back_frames[i] = state_.frame + static_cast<int>(setup_.tuning.items.respawn_s * kFramesPerSecond);
  }
}

void Race::meet_walls(int index) {
  Cart& cart = state_.carts[index];
  const track::Walls& walls = walls_for(cart, track(), setup_.tuning.flight);
  const std::optional<WallTouch> touch =
      resolve_walls(cart, before_[index], walls, track().features, setup_.tuning.walls);
  if (!touch) {
    cart.ticks_since_wall = std::min(cart.ticks_since_wall + 1, kTicksPerSecond);
    return;
  }
  const bool new_contact = cart.ticks_since_wall >= kClearTicks;
  cart.ticks_since_wall = 0;
  if (new_contact && cart.racing()) ++cart.wall_hits;
  if (new_contact || touch->impact_mps > setup_.tuning.contact.touch_mps) {
    events_.push_back({EventKind::kWallHit, index, -1, touch->point, touch->normal, touch->impact_mps});
    spill_if_hard(index, touch->normal, touch->impact_mps, setup_.tuning.bags.wall_spill_mps);
  }
}

void Race::count_gates(int index, int tick_of_frame) {
  Cart& cart = state_.carts[index];
  if (cart.retired) return;
  const std::optional<float> fraction = cross_gate(cart.progress, track(), before_[index].position, cart.position);
  if (!fraction) return;
  if (cart.finished) {
    // It may drive on, but its result stands.
    cart.progress.laps_done = setup_.laps;
    return;
  }
  const double ticks = static_cast<double>(state_.frame) * kTicksPerFrame + tick_of_frame + *fraction;
  cart.lap_ends_s.push_back(ticks / kTicksPerSecond);
  cart.finished = cart.progress.laps_done == setup_.laps;
  if (cart.finished) cart.solid = false;
  events_.push_back({cart.finished ? EventKind::kFinish : EventKind::kLap, index, -1, cart.position});
  const int loaded = cart.finished ? 0 : load_bags(cart, setup_.tuning.bags.each_lap);
  if (loaded > 0) events_.push_back({EventKind::kLoad, index, loaded, cart.position});
}

void Race::update_solid(int index) {
  const float gap_m = setup_.tuning.rules.ghost_gap_m;
  Cart& cart = state_.carts[index];
  if (setup_.contact == Contact::kUnlessBlocking) {
    cart.idling.follow(cart.progress.distance_m, kBlockingGainM);
    if (cart.progress.wrong_way || cart.idling.frames > kBlockingFrames) {
      cart.solid = false;
      return;
    }
  }
  if (cart.solid || !cart.racing() || cart.frames_since_reset < setup_.tuning.rules.ghost_s * kFramesPerSecond) return;
  if (room_from_traffic(cart.position, cart.deck, track(), traffic_) < cart.spec.radius_m() + gap_m) return;
  cart.solid = std::none_of(state_.carts.begin(), state_.carts.end(), [&](const Cart& other) {
    return other.solid &&
           distance(cart.position, other.position) < cart.spec.radius_m() + other.spec.radius_m() + gap_m;
  });
}

// An insertion sort: the order hardly changes from one frame to the next.
void Race::rank() {
  for (size_t i = 1; i < state_.order.size(); ++i) {
    for (size_t j = i; j > 0 && ahead_of(state_.carts, state_.order[j], state_.order[j - 1]); --j)
      std::swap(state_.order[j], state_.order[j - 1]);
  }
  for (size_t i = 0; i < state_.order.size(); ++i) state_.carts[state_.order[i]].place = static_cast<int>(i) + 1;
}

bool Race::all_finished() const {
  return std::all_of(state_.carts.begin(), state_.carts.end(), [](const Cart& cart) { return !cart.racing(); });
}

uint64_t Race::hash() const {
  core::Hasher hasher;
  hasher.add(state_.frame);
  for (const Cart& cart : state_.carts) {
    hasher.add(cart.pose(), cart.deck, cart.speed_mps, cart.knock_mps, cart.shove.stored_m, cart.shove.flowing_m);
    hasher.add(cart.steer, cart.ease_rad, cart.ticks_since_wall, cart.wall_hits, cart.resets, cart.solid);
    hasher.add(cart.progress.next_gate, cart.progress.laps_done, cart.progress.distance_m, cart.place, cart.finished,
               cart.retired);
    hasher.add(cart.slide_mps, cart.spin_radps, cart.carry_mps, cart.flight.height_m, cart.flight.climb_mps);
    hasher.add(cart.effects.tank_s, cart.effects.strip_s, cart.effects.gum_s, cart.effects.banana_s);
    for (const double end_s : cart.lap_ends_s) hasher.add(static_cast<float>(end_s));
    if (!setup_.tuning.rush()) continue;
    hasher.add(cart.rack.bags, cart.rack.guard_s, cart.rack.scrape_s, cart.effects.burst_s, cart.tow,
               cart.hold_up.held_s);
  }
  for (const Bag& bag : bags()) hasher.add(bag.pose, bag.velocity_mps, bag.owner, bag.age_s);
  for (const Prop& prop : state_.props) hasher.add(prop.pose, prop.velocity_mps, prop.spin_radps);
  for (const int back_frame : state_.item_back_frames) hasher.add(back_frame);
  return hasher.value();
}

uint64_t Race::whole_hash() const {
  const uint64_t known = hash();
  core::Hasher hasher;
  hasher.add(static_cast<uint32_t>(known), static_cast<uint32_t>(known >> 32));
  for (const Cart& cart : state_.carts) {
    const Progress& progress = cart.progress;
    hasher.add(static_cast<uint32_t>(cart.keys), cart.frames_since_reset, cart.idling.mark_m, cart.idling.frames);
    hasher.add(progress.fix.progress_m, progress.last_fair.progress_m, progress.losing_frames, progress.lost_m);
    hasher.add(cart.flight.airborne, cart.flight.mounted, cart.flight.tilt_s, cart.hold_up.clear_s);
  }
  return hasher.value();
}

void Race::retire(int cart) {
  Cart& out = state_.carts[cart];
  if (!out.racing()) return;
  out.retired = true;
  out.retired_frame = state_.frame;
  out.solid = false;
  rank();
}

void Race::retune(const Tuning& tuning, std::span<const CartSpec> specs) {
  assert(specs.size() == state_.carts.size() && tuning.rule_set == setup_.tuning.rule_set);
  const bool height_changed = tuning.flight.low_wall_m != setup_.tuning.flight.low_wall_m;
  setup_.tuning = tuning;
  retuned_ = true;
  for (size_t i = 0; i < state_.carts.size(); ++i) {
    Cart& cart = state_.carts[i];
    cart.spec = setup_.entrants[i].spec = specs[i];
    cart.rack.bags = std::min(cart.rack.bags, cart.spec.rack_size());
    if (height_changed && cart.flight.height_m > 0)
      cart.flight.height_m = std::max(cart.flight.height_m, tuning.flight.low_wall_m);
    make_room(cart, track(), tuning.flight);
  }
  // The old world lives until the new one is made, so their addresses differ and restore() can tell them apart.
  world_ = std::make_unique<World>(state_.carts, state_.props, tuning.props);
}

Race::Snapshot Race::save() const {
  Snapshot snapshot;
  save(snapshot);
  return snapshot;
}

void Race::save(Snapshot& snapshot) const {
  snapshot.owner = world_.get();
  snapshot.state = state_;
  reserve(snapshot.state, setup_.laps);
  world_->save(snapshot.world);
}

void Race::restore(const Snapshot& snapshot) {
  assert(snapshot.owner == world_.get());
  state_ = snapshot.state;
  world_->restore(snapshot.world);
  place_traffic();
  events_.clear();
}

}  // namespace sim
