// A race from the green light: keys in, state and events out. It cannot tell a bot from a person, and the same setup
// and keys give the same bits on every platform.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "sim/cart.hpp"
#include "sim/event.hpp"
#include "sim/keys.hpp"
#include "sim/props.hpp"
#include "sim/tuning.hpp"
#include "track/track.hpp"

namespace sim {

class World;

// Raised whenever the same keys would give a different race, so that older times can be told apart.
constexpr int kPhysicsVersion = 1;

struct Entrant {
  CartSpec spec = default_cart();
  // Instead of its place on the grid. It grants no progress, and is moved clear of walls that it overlaps.
  std::optional<core::Pose> at;
  float speed_mps = 0;
};

struct RaceSetup {
  std::shared_ptr<const track::Track> track;
  // In grid order. Each one without `at` must have a place in track->grid.
  std::vector<Entrant> entrants;
  int laps = 0;  // 0 for no limit
  Tuning tuning = default_tuning();
  bool items = true;  // false leaves out pickups, hazards and loose props
};

class Race {
 public:
  // Valid only for the Race that made it: the physics world is copied back to the same address.
  struct Snapshot {
    const World* owner = nullptr;
    int frame = 0;
    std::vector<Cart> carts;
    std::vector<int> order;
    std::vector<Prop> props;
    std::vector<int> item_back_frames;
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
  int frame() const { return frame_; }
  double time_s() const { return static_cast<double>(frame_) / kFramesPerSecond; }
  const std::vector<Cart>& carts() const { return carts_; }
  // Cart numbers, leader first.
  const std::vector<int>& order() const { return order_; }
  const std::vector<Prop>& props() const { return props_; }
  // Whether that one of track().features.items is there now.
  bool item_present(size_t item) const { return setup_.items && frame_ >= item_back_frames_[item]; }
  // Of the last step.
  const std::vector<Event>& events() const { return events_; }
  // Whether every cart has finished or retired.
  bool all_finished() const;
  uint64_t hash() const;

  // Takes a cart that is still racing out. It ranks behind the others, and ahead of those that retired earlier.
  void retire(int cart);

  // Changes the numbers in mid-race, with one spec for each cart. Earlier snapshots no longer apply.
  void retune(const Tuning& tuning, std::span<const CartSpec> specs);
  // Whether the whole race has run on shipped tuning and carts. If not, its times are not records.
  bool standard() const { return standard_ && !retuned_; }
  bool retuned() const { return retuned_; }

  Snapshot save() const;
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

  RaceSetup setup_;
  std::unique_ptr<World> world_;
  int frame_ = 0;
  std::vector<Cart> carts_;
  std::vector<core::Pose> before_;  // each cart at the start of the tick
  std::vector<int> order_;
  std::vector<Prop> props_;
  std::vector<core::Pose> props_before_;
  std::vector<int> item_back_frames_;
  std::vector<Event> events_;
  bool standard_ = true;
  bool retuned_ = false;
  TickObserver observer_ = nullptr;
  void* observer_context_ = nullptr;
};

}  // namespace sim
