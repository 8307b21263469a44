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
#include "sim/walls.hpp"
#include "sim/world.hpp"

namespace sim {
namespace {

// A wall hit is a new contact after this long clear.
constexpr int kClearTicks = kTicksPerSecond / 4;
constexpr size_t kLapsReserved = 256;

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
  cart.lap_ends_s.reserve(kLapsReserved);
  return cart;
}

// Carts on two decks meet only at the foot of a flyover, where both are on one road.
bool can_meet(const Cart& a, const Cart& b, float route_m) {
  constexpr float kSameRoadM = 6;
  constexpr float kCartHeightM = 0.7F;
  const bool one_road =
      a.deck == b.deck ||
      std::fabs(core::wrap_signed(a.progress.fix.progress_m - b.progress.fix.progress_m, route_m)) < kSameRoadM;
  return a.solid && b.solid && one_road && std::fabs(a.flight.height_m - b.flight.height_m) < kCartHeightM;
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
    carts_.push_back(starting_cart(setup_, carts_.size()));
    standard_ = standard_ && is_standard(setup_.tuning, entrant.spec);
  }
  if (setup_.items) {
    for (const track::Prop& prop : track().features.props) props_.push_back({prop.kind, prop.pose, prop.deck});
  }
  props_before_.resize(props_.size());
  item_back_frames_.resize(track().features.items.size());
  world_ = std::make_unique<World>(carts_, props_, setup_.tuning.props);
  before_.resize(carts_.size());
  order_.resize(carts_.size());
  std::iota(order_.begin(), order_.end(), 0);
  events_.reserve(16 * carts_.size());
  rank();
}

Race::Race(Race&&) noexcept = default;
Race& Race::operator=(Race&&) noexcept = default;
Race::~Race() = default;

void Race::step(std::span<const Keys> keys) {
  assert(keys.size() == carts_.size());
  const int count = static_cast<int>(carts_.size());
  events_.clear();
  for (int i = 0; i < count; ++i) take_keys(i, keys[i]);
  for (int tick_of_frame = 0; tick_of_frame < kTicksPerFrame; ++tick_of_frame) tick(tick_of_frame);
  ++frame_;
  for (int i = 0; i < count; ++i) {
    update_progress(carts_[i], track(), setup_.tuning.rules);
    update_solid(i);
  }
  rank();
}

void Race::take_keys(int index, Keys keys) {
  Cart& cart = carts_[index];
  if (cart.retired) keys = kUp | kDown;
  const bool pressed_reset = (keys & ~cart.keys & kReset) != 0;
  cart.keys = keys;
  ++cart.frames_since_reset;
  if (pressed_reset && cart.frames_since_reset >= setup_.tuning.rules.reset_wait_s * kFramesPerSecond) {
    reset_cart(cart, track());
    events_.push_back({EventKind::kRescue, index, -1, cart.position});
  }
  find_footing(cart, track(), setup_.tuning);
  if (ride_ramps(cart, setup_.tuning.flight)) events_.push_back({EventKind::kTakeOff, index, -1, cart.position});
}

void Race::tick(int tick_of_frame) {
  const Tuning& tuning = setup_.tuning;
  const int count = static_cast<int>(carts_.size());
  for (int i = 0; i < count; ++i) {
    before_[i] = carts_[i].pose();
    fade_pushes(carts_[i], tuning.contact);
    run_effects(carts_[i], tuning);
    drive(carts_[i], tuning);
  }
  for (size_t i = 0; i < props_.size(); ++i) props_before_[i] = props_[i].pose;
  for (const CartPair pair : world_->advance(carts_, props_, tuning.contact, events_))
    meet_carts(pair.first, pair.second);
  for (size_t i = 0; i < props_.size(); ++i)
    settle_prop(props_[i], props_before_[i], track().walls(props_[i].deck), tuning.props);
  for (int i = 0; i < count; ++i) {
    meet_walls(i);
    if (const float landing_mps = fly(carts_[i], track(), tuning.flight); landing_mps > 0) {
      events_.push_back({EventKind::kLanding, i, -1, carts_[i].position, {}, landing_mps});
    }
    meet_items(i);
    count_gates(i, tick_of_frame);
  }
  if (observer_ != nullptr) observer_(*this, observer_context_);
}

void Race::meet_carts(int first, int second) {
  Cart& a = carts_[first];
  Cart& b = carts_[second];
  if (!can_meet(a, b, track().route.length_m)) return;
  const float impact_mps = resolve_contact(a, b, setup_.tuning.contact);
  if (impact_mps <= setup_.tuning.contact.touch_mps) return;
  events_.push_back({EventKind::kCartHit, first, second, lerp(a.position, b.position, 0.5F),
                     normalized(a.position - b.position), impact_mps});
}

void Race::meet_items(int index) {
  Cart& cart = carts_[index];
  const std::vector<track::Item>& items = track().features.items;
  for (size_t i = 0; i < items.size(); ++i) {
    if (!item_present(i) || !triggers(cart, items[i])) continue;
    if (used_up(items[i].kind) || cart.effects.gum_s == 0) {
      events_.push_back({EventKind::kItem, index, static_cast<int>(i), items[i].pose.position});
    }
    apply_item(cart, items[i], setup_.tuning);
    if (used_up(items[i].kind))
      item_back_frames_[i] = frame_ + static_cast<int>(setup_.tuning.items.respawn_s * kFramesPerSecond);
  }
}

void Race::meet_walls(int index) {
  Cart& cart = carts_[index];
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
  }
}

void Race::count_gates(int index, int tick_of_frame) {
  Cart& cart = carts_[index];
  if (cart.retired) return;
  const std::optional<float> fraction = cross_gate(cart.progress, track(), before_[index].position, cart.position);
  if (!fraction) return;
  if (cart.finished) {
    // It may drive on, but its result stands.
    cart.progress.laps_done = setup_.laps;
    return;
  }
  const double ticks = static_cast<double>(frame_) * kTicksPerFrame + tick_of_frame + *fraction;
  cart.lap_ends_s.push_back(ticks / kTicksPerSecond);
  cart.finished = cart.progress.laps_done == setup_.laps;
  if (cart.finished) cart.solid = false;
  events_.push_back({cart.finished ? EventKind::kFinish : EventKind::kLap, index, -1, cart.position});
}

void Race::update_solid(int index) {
  constexpr float kGapM = 0.5F;
  Cart& cart = carts_[index];
  if (cart.solid || !cart.racing() || cart.frames_since_reset < setup_.tuning.rules.ghost_s * kFramesPerSecond) return;
  cart.solid = std::none_of(carts_.begin(), carts_.end(), [&](const Cart& other) {
    return other.solid &&
           distance(cart.position, other.position) < cart.spec.radius_m() + other.spec.radius_m() + kGapM;
  });
}

// An insertion sort: the order hardly changes from one frame to the next.
void Race::rank() {
  for (size_t i = 1; i < order_.size(); ++i) {
    for (size_t j = i; j > 0 && ahead_of(carts_, order_[j], order_[j - 1]); --j) std::swap(order_[j], order_[j - 1]);
  }
  for (size_t i = 0; i < order_.size(); ++i) carts_[order_[i]].place = static_cast<int>(i) + 1;
}

bool Race::all_finished() const {
  return std::all_of(carts_.begin(), carts_.end(), [](const Cart& cart) { return !cart.racing(); });
}

uint64_t Race::hash() const {
  core::Hasher hasher;
  hasher.add(frame_);
  for (const Cart& cart : carts_) {
    hasher.add(cart.pose(), cart.deck, cart.speed_mps, cart.knock_mps, cart.shove.stored_m, cart.shove.flowing_m);
    hasher.add(cart.steer, cart.ease_rad, cart.ticks_since_wall, cart.wall_hits, cart.resets, cart.solid);
    hasher.add(cart.progress.next_gate, cart.progress.laps_done, cart.progress.distance_m, cart.place, cart.finished,
               cart.retired);
    hasher.add(cart.slide_mps, cart.spin_radps, cart.carry_mps, cart.flight.height_m, cart.flight.climb_mps);
    hasher.add(cart.effects.tank_s, cart.effects.strip_s, cart.effects.gum_s, cart.effects.banana_s);
    for (const double end_s : cart.lap_ends_s) hasher.add(static_cast<float>(end_s));
  }
  for (const Prop& prop : props_) hasher.add(prop.pose, prop.velocity_mps, prop.spin_radps);
  for (const int back_frame : item_back_frames_) hasher.add(back_frame);
  return hasher.value();
}

void Race::retire(int cart) {
  Cart& out = carts_[cart];
  if (!out.racing()) return;
  out.retired = true;
  out.retired_frame = frame_;
  out.solid = false;
  rank();
}

void Race::retune(const Tuning& tuning, std::span<const CartSpec> specs) {
  assert(specs.size() == carts_.size());
  const bool height_changed = tuning.flight.low_wall_m != setup_.tuning.flight.low_wall_m;
  setup_.tuning = tuning;
  retuned_ = true;
  for (size_t i = 0; i < carts_.size(); ++i) {
    Cart& cart = carts_[i];
    cart.spec = setup_.entrants[i].spec = specs[i];
    if (height_changed && cart.flight.height_m > 0)
      cart.flight.height_m = std::max(cart.flight.height_m, tuning.flight.low_wall_m);
    make_room(cart, track(), tuning.flight);
  }
  // The old world lives until the new one is made, so their addresses differ and restore() can tell them apart.
  world_ = std::make_unique<World>(carts_, props_, tuning.props);
}

Race::Snapshot Race::save() const {
  return {world_.get(), frame_, carts_, order_, props_, item_back_frames_, world_->save()};
}

void Race::restore(const Snapshot& snapshot) {
  assert(snapshot.owner == world_.get());
  frame_ = snapshot.frame;
  carts_ = snapshot.carts;
  order_ = snapshot.order;
  props_ = snapshot.props;
  item_back_frames_ = snapshot.item_back_frames;
  world_->restore(snapshot.world);
  events_.clear();
}

}  // namespace sim
