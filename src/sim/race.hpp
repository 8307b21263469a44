// A race from the green light: keys in, state and events out. It cannot tell a bot from a person, and the same setup
// and keys give the same bits on every platform.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "sim/bags.hpp"
#include "sim/cart.hpp"
#include "sim/event.hpp"
#include "sim/keys.hpp"
#include "sim/props.hpp"
#include "sim/tuning.hpp"
#include "track/track.hpp"

namespace sim {

class World;

struct Entrant {
  CartSpec spec = default_cart();  // of the same rule set as the tuning
  // Instead of its place on the grid. It grants no progress, and is moved clear of walls that it overlaps.
  std::optional<core::Pose> at;
  float speed_mps = 0;
};

// Which carts touch. A replay stores the number.
enum class Contact {
  kAll,
  kUnlessBlocking,  // one that goes the wrong way or gains no ground is not solid
  kNone,
};

struct RaceSetup {
  std::shared_ptr<const track::Track> track;
  // In grid order. Each one without `at` must have a place in track->grid.
  std::vector<Entrant> entrants;
  int laps = 0;  // 0 for no limit
  Tuning tuning = default_tuning();
  bool items = true;  // false leaves out pickups, hazards and loose props
  Contact contact = Contact::kAll;
};

class Race {
 public:
  // All that a step changes, but for the physics world.
  struct State {
    int frame = 0;
    std::vector<Cart> carts;
    std::vector<int> order;
    std::vector<Prop> props;
    std::vector<int> item_back_frames;
    LooseBags bags;
  };

  // Valid only for the Race that made it: the physics world is copied back to the same address.
  struct Snapshot {
    const World* owner = nullptr;
    State state;
    std::vector<uint8_t> world;
  };

  explicit Race(RaceSetup setup);
  Race(Race&&) noexcept;
  Race& operator=(Race&&) noexcept;
  ~Race();

  // One frame, with one Keys for each cart.
  void step(std::span<const Keys> keys);

  const RaceSetup& setup() const { return setup_; }
  const track::Track& track() const { return *setup_.track; }
  int frame() const { return state_.frame; }
  double time_s() const { return static_cast<double>(state_.frame) / kFramesPerSecond; }
  const std::vector<Cart>& carts() const { return state_.carts; }
  // Cart numbers, leader first.
  const std::vector<int>& order() const { return state_.order; }
  const std::vector<Prop>& props() const { return state_.props; }
  // Empty under Classic rules, as is the traffic.
  const std::vector<Bag>& bags() const { return state_.bags.all; }
  // One for each of track().features.traffic, at this frame.
  const std::vector<track::TrafficState>& traffic() const { return traffic_; }
  // Whether that one of track().features.items is there now.
  bool item_present(size_t item) const { return setup_.items && state_.frame >= state_.item_back_frames[item]; }
  // Of the last step.
  const std::vector<Event>& events() const { return events_; }
  // Whether every cart has finished or retired.
  bool all_finished() const;
  uint64_t hash() const;
  // Also of what hash() leaves out, and may change from one version to the next.
  uint64_t whole_hash() const;

  // Takes a cart that is still racing out. It ranks behind the others, and ahead of those that retired earlier.
  void retire(int cart);

  // Changes the numbers in mid-race, with one spec for each cart. Earlier snapshots no longer apply.
  void retune(const Tuning& tuning, std::span<const CartSpec> specs);
  // Whether the whole race has run on shipped tuning and carts. If not, its times are not records.
  bool standard() const { return standard_ && !retuned_; }
  bool retuned() const { return retuned_; }

  Snapshot save() const;
  // Allocates nothing when `snapshot` has been saved into before.
  void save(Snapshot& snapshot) const;
  void restore(const Snapshot& snapshot);

  // For tests that need to see between frames: called after every tick.
  using TickObserver = void (*)(const Race& race, void* context);
  void observe_ticks(TickObserver observer, void* context) {
    observer_ = observer;
    observer_context_ = context;
  }

 private:
  void take_keys(int index, Keys keys);
  void tick(int tick_of_frame);
  void meet_carts(int first, int second);
  void meet_walls(int index);
  void meet_items(int index);
  void count_gates(int index, int tick_of_frame);
  void update_solid(int index);
  void rank();
  // Rush rules, in race_rush.cpp.
  void take_rush_keys(int index, Keys pressed);
  void end_rush_frame();
  void meet_traffic(int index, int tick_of_frame);
  void spill_if_hard(int index, core::Vec2 push, float impact_mps, float limit_mps);
  void spill(int index, core::Vec2 push);
  void place_traffic();
  bool clear_for_reset(core::Pose pose, int deck) const;

  RaceSetup setup_;
  std::unique_ptr<World> world_;
  State state_;
  std::vector<core::Pose> before_;  // each cart at the start of the tick
  std::vector<core::Pose> props_before_;
  std::vector<track::TrafficState> traffic_;
  std::vector<Event> events_;
  bool standard_ = true;
  bool retuned_ = false;
  TickObserver observer_ = nullptr;
  void* observer_context_ = nullptr;
};

}  // namespace sim
