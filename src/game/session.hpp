// One visit to a track, from the countdown to the results: it turns the time that passes into whole frames of a
// Contest, and what each person holds into that seat's keys.
#pragma once

#include <algorithm>
#include <functional>
#include <span>
#include <utility>
#include <vector>

#include "game/bench.hpp"
#include "game/contest.hpp"
#include "game/course.hpp"
#include "game/party.hpp"
#include "game/splits.hpp"
#include "game/stick.hpp"

namespace game {

// A time trial always has its items. A cup's race is a race of kCupCarts.
using replay::Mode;
enum class Phase { kCountdown, kDriving, kFlag, kResults };

constexpr int kMostCarts = 12;

struct Rules {
  Mode mode = Mode::kRace;
  ai::Skill skill = ai::Skill::kNormal;
  int carts = 6;  // as far as the grid allows
  uint64_t seed = 1;
  bool items = true;
  bool mixed_field = false;  // rivals take the shipped carts in turn, and not the player's
  Bench bench;               // the player's cart, and the tuning
  LapTrace lap_to_beat;
  int laps = 0;  // in place of the track's own, unless it is 0
  // The cart of each of two to kMostPeople people, as far as the grid allows. Empty for one person in the bench's cart.
  std::vector<sim::CartSpec> party;
  int races_before = 0;  // that the party has had, which moves it round the grid
};

// The keys that are down, and those that have been down since the last frame, so that the shortest tap counts. A stick
// may add a steering key.
class KeyLatch {
 public:
  void hold(sim::Keys keys) {
    pressed_ |= keys & ~held_;
    held_ = keys;
  }
  sim::Keys take() { return held_ | std::exchange(pressed_, 0); }
  Stick& stick() { return stick_; }

 private:
  sim::Keys held_ = 0;
  sim::Keys pressed_ = 0;
  Stick stick_;
};

class Session {
 public:
  static constexpr int kCountdownFrames = 3 * sim::kFramesPerSecond;
  // How long the last person's cart is seen driving on before the results.
  static constexpr int kFlagFrames = 2 * sim::kFramesPerSecond;
  // A longer stall than this slows the race down, and does not make it jump.
  static constexpr double kLongestStepS = 0.25;

  // On a course without lines, any race becomes practice and a demonstration shows one parked cart.
  Session(Course course, Rules rules);
  // Carries on a race that has been taken over in that seat, after a countdown.
  Session(Contest contest, int seat, Mode mode, std::vector<ai::Persona> liveries);
  // The same rules on a changed course, with no countdown. Carts keep their speed and their place in the picture.
  Session moved_to(Course course) const;

  // `keys` are each person's; a missing one holds none. `after_frame` is called after each frame of the race. No time
  // passes while paused.
  void advance(double seconds, std::span<KeyLatch> keys, const std::function<void()>& after_frame);
  void advance(double seconds, KeyLatch& keys, const std::function<void()>& after_frame) {
    advance(seconds, {&keys, 1}, after_frame);
  }
  void set_paused(bool paused) { paused_ = paused; }
  // Slow motion: the share of real time that passes, up to 1.
  void set_speed(double share) { speed_ = std::clamp(share, 0.0, 1.0); }
  // One frame, paused or not.
  void single_step(std::span<KeyLatch> keys, const std::function<void()>& after_frame);
  void single_step(KeyLatch& keys, const std::function<void()>& after_frame) { single_step({&keys, 1}, after_frame); }
  // At once. Every cart becomes the bench's.
  void retune(const Bench& bench);

  // Whether the times may be records: not after changed tuning, slow motion, a single step, a move to another course or
  // a take-over, and not in a party.
  bool counts() const { return !assisted_ && people_.size() == 1 && race().standard(); }
  const Splits& splits() const { return splits_; }
  const Patience& patience() const { return patience_; }

  bool paused() const { return paused_; }
  Phase phase() const { return phase_; }
  const Rules& rules() const { return rules_; }
  const Contest& contest() const { return contest_; }
  const sim::Race& race() const { return contest_.race(); }
  // Each person's cart, or the one that a demonstration follows. They are the last on the grid, unless taken over.
  const std::vector<int>& people() const { return people_; }
  int player() const { return people_.front(); }
  // 3, 2, 1, then 0.
  int countdown() const;
  // How far the time is from the last frame to the next, 0 to 1.
  float frame_share() const { return phase_ == Phase::kCountdown ? 1 : static_cast<float>(owed_frames_); }
  // The look of each cart, in grid order. A person's has no name.
  std::vector<ai::Persona> liveries() const;

 private:
  Session(Rules rules, ContestSetup setup, Phase phase);
  void step(std::span<KeyLatch> keys, const std::function<void()>& after_frame);
  void race_frame(std::span<const sim::Keys> keys);

  Rules rules_;
  Contest contest_;
  Phase phase_;
  std::vector<int> people_;
  Splits splits_;
  Patience patience_;
  std::vector<ai::Persona> liveries_;  // of a race that was taken over
  int frames_in_phase_ = 0;
  double speed_ = 1;
  bool assisted_ = false;
  double owed_frames_ = 0;
  bool paused_ = false;
};

}  // namespace game
