#include "sim/race.hpp"

#include <cassert>
#include <numeric>

#include "core/hash.hpp"
#include "sim/contact.hpp"
#include "sim/driving.hpp"
#include "sim/laps.hpp"
#include "sim/walls.hpp"
#include "sim/world.hpp"

namespace sim {
namespace {

// A wall hit is a new contact after this long clear.
constexpr int kClearTicks = kTicksPerSecond / 4;
constexpr size_t kLapsReserved = 256;

Cart starting_cart(const track::Track& track, const Entrant& entrant, size_t grid_place) {
  assert(entrant.at || grid_place < track.grid.size());
  const core::Pose pose = entrant.at ? *entrant.at : track.grid[grid_place];
  const std::optional<core::Vec2> clear = pushed_clear(track.walls(), entrant.spec, pose);
  Cart cart;
  cart.spec = entrant.spec;
  cart.position = clear.value_or(pose.position);
  cart.set_heading(pose.heading);
  cart.progress = starting_progress(track, cart.pose());
  if (!clear) {
    // There is no room there: it starts on the route instead, which counts as no reset.
    reset_cart(cart, track);
    cart.resets = 0;
  }
  cart.speed_mps = entrant.speed_mps;
  cart.lap_ends_s.reserve(kLapsReserved);
  return cart;
}

// A total order, so that two carts which finish in one tick are ranked the same way everywhere.
bool ahead_of(const std::vector<Cart>& carts, int first, int second) {
  const Cart& a = carts[first];
  const Cart& b = carts[second];
  if (a.finished != b.finished) return a.finished;
  if (a.finished && a.lap_ends_s.back() != b.lap_ends_s.back()) return a.lap_ends_s.back() < b.lap_ends_s.back();
  if (!a.finished && a.progress.distance_m != b.progress.distance_m)
    return a.progress.distance_m > b.progress.distance_m;
  return first < second;
}

}  // namespace

Race::Race(RaceSetup setup) : setup_(std::move(setup)) {
  for (const Entrant& entrant : setup_.entrants) carts_.push_back(starting_cart(track(), entrant, carts_.size()));
  world_ = std::make_unique<World>(carts_);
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
  const bool pressed_reset = (keys & ~cart.keys & kReset) != 0;
  cart.keys = keys;
  ++cart.frames_since_reset;
  if (pressed_reset && cart.frames_since_reset >= setup_.tuning.rules.reset_wait_s * kFramesPerSecond) {
    reset_cart(cart, track());
    events_.push_back({EventKind::kRescue, index, -1, cart.position});
  }
}

void Race::tick(int tick_of_frame) {
  const Tuning& tuning = setup_.tuning;
  const int count = static_cast<int>(carts_.size());
  for (int i = 0; i < count; ++i) {
    before_[i] = carts_[i].pose();
    fade_pushes(carts_[i], tuning.contact);
    drive(carts_[i], tuning);
  }
  for (const CartPair pair : world_->advance(carts_, tuning.contact)) {
    Cart& a = carts_[pair.first];
    Cart& b = carts_[pair.second];
    if (!a.solid || !b.solid || a.deck != b.deck) continue;
    const float impact_mps = resolve_contact(a, b, tuning.contact);
    if (impact_mps <= tuning.contact.touch_mps) continue;
    events_.push_back({EventKind::kCartHit, pair.first, pair.second, lerp(a.position, b.position, 0.5F),
                       normalized(a.position - b.position), impact_mps});
  }
  for (int i = 0; i < count; ++i) {
    meet_walls(i);
    count_gates(i, tick_of_frame);
  }
  if (observer_ != nullptr) observer_(*this, observer_context_);
}

void Race::meet_walls(int index) {
  Cart& cart = carts_[index];
  const std::optional<WallTouch> touch =
      resolve_walls(cart, before_[index], track().walls(cart.deck), setup_.tuning.walls);
  if (!touch) {
    cart.ticks_since_wall = std::min(cart.ticks_since_wall + 1, kTicksPerSecond);
    return;
  }
  const bool new_contact = cart.ticks_since_wall >= kClearTicks;
  cart.ticks_since_wall = 0;
  if (new_contact && !cart.finished) ++cart.wall_hits;
  if (new_contact || touch->impact_mps > setup_.tuning.contact.touch_mps) {
    events_.push_back({EventKind::kWallHit, index, -1, touch->point, touch->normal, touch->impact_mps});
  }
}

void Race::count_gates(int index, int tick_of_frame) {
  Cart& cart = carts_[index];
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
  if (cart.solid || cart.finished || cart.frames_since_reset < setup_.tuning.rules.ghost_s * kFramesPerSecond) return;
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
  return std::all_of(carts_.begin(), carts_.end(), [](const Cart& cart) { return cart.finished; });
}

uint64_t Race::hash() const {
  core::Hasher hasher;
  hasher.add(frame_);
  for (const Cart& cart : carts_) {
    hasher.add(cart.pose(), cart.deck, cart.speed_mps, cart.knock_mps, cart.shove.stored_m, cart.shove.flowing_m);
    hasher.add(cart.steer, cart.ease_rad, cart.ticks_since_wall, cart.wall_hits, cart.resets, cart.solid);
    hasher.add(cart.progress.next_gate, cart.progress.laps_done, cart.progress.distance_m, cart.place, cart.finished);
    for (const double end_s : cart.lap_ends_s) hasher.add(static_cast<float>(end_s));
  }
  return hasher.value();
}

Race::Snapshot Race::save() const { return {world_.get(), frame_, carts_, order_, world_->save()}; }

void Race::restore(const Snapshot& snapshot) {
  assert(snapshot.owner == world_.get());
  frame_ = snapshot.frame;
  carts_ = snapshot.carts;
  order_ = snapshot.order;
  world_->restore(snapshot.world);
  events_.clear();
}

}  // namespace sim
