// What the people at one screen can hear of a race, as plain floats for the page's synthesiser. It only reads the race.
//
// Call follow() when a race begins and after each of its frames, and take() once for each drawn frame. The floats are
// the listener's own values, then the motors, then any number of events. Unless its name gives a unit, a value is
// from 0 to 1. Pan is from -1 at the left of the screen to 1 at the right.
#pragma once

#include <array>
#include <span>
#include <string_view>
#include <vector>

#include "sim/race.hpp"

namespace client {

enum class MotorKind { kStandard, kLight, kHeavy, kHover };
constexpr std::array<std::string_view, 4> kMotorNames = {"standard", "light", "heavy", "hover"};

enum class NoiseKind {
  kWall,
  kRubber,
  kSteel,
  kCart,
  kTakeOff,
  kLanding,
  kSuitcase,
  kCone,
  kSmallCan,
  kLargeCan,
  kBanana,
  kGum,
  kBoost,
  kRescue,
  kThrow,
  kScoop,
  kSpill,
  kLoad,
  kPass,  // its strength tells the horn: see hear_pass
  // The signals of traffic, and a blast as it begins to blow.
  kHorn,
  kBell,
  kSiren,
  kJet
};
constexpr std::array<std::string_view, static_cast<size_t>(NoiseKind::kJet) + 1> kNoiseNames = {
    "wall",     "rubber",   "steel",  "cart", "takeOff", "landing", "suitcase", "cone",
    "smallCan", "largeCan", "banana", "gum",  "boost",   "rescue",  "throw",    "scoop",
    "spill",    "load",     "pass",   "horn", "bell",    "siren",   "jet"};

struct HeardOwn {
  float speed_mps = 0;  // over the ground, and never negative
  float squeal = 0;     // of tyres near their limit on a hard surface
  float slide = 0;      // sideways
  float scrape = 0;     // along a wall
  float reversing = 0;
  float flying = 0;
  // The share of the wheels that are on each surface.
  float grass = 0;
  float gravel = 0;
  float ice = 0;
  float oil = 0;
  float strip = 0;
  float ramp = 0;
  float belt = 0;
  float tow = 0;  // of a slipstream
};

struct HeardMotor {
  float running = 0;  // 0 where the place is empty
  float kind = 0;     // a MotorKind
  float distance_m = 0;
  float pan = 0;
  float speed_mps = 0;
  float closing_mps = 0;  // towards the listener
  float throttle = 0;
  float boost = 0;
};

struct HeardEvent {
  float kind = 0;  // a NoiseKind
  float strength = 0;
  float distance_m = 0;  // 0 for what happens to the listener
  float pan = 0;
};

// With several listeners, `own` has the most of each value among them, and all else is heard by the nearest one.
// The first motors are the listeners'. The others are the nearest rivals', and each keeps its place while it is heard.
constexpr size_t kHeardMotors = 4;

struct Heard {
  HeardOwn own;
  std::array<HeardMotor, kHeardMotors> motors;
  std::vector<HeardEvent> events;  // the loudest since the last take
};

struct Listener {
  int cart = 0;
  float pan = 0;  // where its own sounds are

  friend bool operator==(Listener, Listener) = default;
};

class Hearing {
 public:
  static constexpr float kEarshotM = 60;
  static constexpr size_t kMostEvents = 6;

  // A new race, a new listener and a jump in a replay need no other call.
  void follow(const sim::Race& race, int listener) { follow(race, std::array{Listener{listener}}); }
  // From one listener to kHeardMotors of them.
  void follow(const sim::Race& race, std::span<const Listener> listeners) { follow(race, listeners, race.events()); }
  void follow(const sim::Race& race, std::span<const Listener> listeners, std::span<const sim::Event> events);
  // After follow(), for an event that it was not given.
  void notice(const sim::Race& race, const sim::Event& event);
  // After follow(), for a listener that has just gained a place. The strength is the horn's number, in tenths.
  void hear_pass(const Listener& listener, int horn) {
    add({static_cast<float>(NoiseKind::kPass), horn / 10.0F, 0, listener.pan});
  }
  // What the next take() will give.
  const Heard& heard() const { return heard_; }
  // Forgets the events. The floats are valid until the next take().
  std::span<const float> take();

 private:
  struct Memory {
    int fresh_boost_frame = 0;  // a boost from then on is a new one
    int hit_frame = 0;
    float hit_strength = 0;
  };

  const Listener* listener_in(int cart) const;
  const sim::Cart& nearest_listener(const sim::Race& race, core::Vec2 point) const;
  HeardEvent event_at(const sim::Race& race, NoiseKind kind, float strength, core::Vec2 point,
                      const Listener* own) const;
  void choose_rivals(const sim::Race& race);
  void notice_traffic(const sim::Race& race);
  void add(const HeardEvent& event);

  int frame_ = -1;
  std::vector<Listener> listeners_;
  std::vector<Memory> memories_;  // one for each cart
  std::vector<int> rivals_;       // the cart of each motor after the listeners', or -1
  // Of each of the traffic: whether its signal is on and has been heard, and whether it was there in the last frame.
  std::array<bool, track::kMaxTraffic> warned_ = {};
  std::array<bool, track::kMaxTraffic> present_ = {};
  Heard heard_;
  std::vector<float> floats_;
};

}  // namespace client
