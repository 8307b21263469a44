// One visit to a track at one screen: a Match, the Clock that paces it, and what each person holds as that seat's keys.
#pragma once

#include <functional>
#include <span>
#include <utility>
#include <vector>

#include "client/stick.hpp"
#include "game/clock.hpp"
#include "game/race_request.hpp"
#include "net/lineup.hpp"
#include "net/predictor.hpp"

namespace client {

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
  using AfterFrame = std::function<void()>;

  // On a course without lines, any race becomes practice and a demonstration shows one parked cart.
  Session(game::Course course, game::RaceRequest request);
  // Carries on a match that has been taken over.
  Session(game::Match match, game::Mode mode, std::vector<ai::Persona> liveries);
  // A race in a room. `own` are the people of the lineup who are at this screen; with none, the first is watched.
  Session(game::Course course, const net::Lineup& lineup, const std::vector<int>& own);
  // The same request on a changed course, with no countdown. Carts keep their speed and their place in the picture.
  Session moved_to(game::Course course) const;

  // `keys` are each person's; a missing one holds none. `after_frame` is called after each frame of the race.
  void advance(double seconds, std::span<KeyLatch> keys, const AfterFrame& after_frame);
  void advance(double seconds, KeyLatch& keys, const AfterFrame& after_frame) {
    advance(seconds, {&keys, 1}, after_frame);
  }
  // In place of that while there is a predictor. A pause only takes the hands off the keys.
  void predict(double seconds, std::span<KeyLatch> keys, const net::Predictor::Watcher& watcher);
  // The server has gone, and bots drive the other people's carts.
  void go_on_alone();
  // One frame, paused or not.
  void single_step(std::span<KeyLatch> keys, const AfterFrame& after_frame);
  // At once. Every cart becomes the bench's.
  void retune(const game::TuningBench& bench);

  // Whether the times may be records: not after changed tuning, slow motion, a single step, a move to another course or
  // a take-over, and not in a party.
  bool counts() const { return !assisted_ && people_.size() == 1 && race().standard(); }
  // The first person's.
  const game::Splits& splits() const;
  const game::Patience& patience() const { return match_.state().patience; }

  game::Clock& clock() { return clock_; }
  // Null unless a server is sealing the race.
  net::Predictor* predictor() const { return predictor_.get(); }
  game::Phase phase() const;
  // As far as its laps and its result go: in a room, as it was in the last sealed frame.
  const sim::Cart& certain_cart(int seat) const {
    return predictor_ ? predictor_->confirmed().race.state.carts[seat] : race().carts()[seat];
  }
  bool in_room() const { return in_room_; }
  const game::RaceRequest& request() const { return request_; }
  const game::Match& match() const { return match_; }
  const sim::Race& race() const { return match_.race(); }
  // Each person's cart, or the one that a demonstration follows.
  const std::vector<int>& people() const { return people_; }
  int player() const { return people_.front(); }
  float frame_share() const;
  // The look of each cart, in grid order. A person's has a name only in a room.
  std::vector<ai::Persona> liveries() const;

 private:
  Session(game::RaceRequest request, game::Match match);
  void step(std::span<KeyLatch> keys, const AfterFrame& after_frame);

  game::RaceRequest request_;
  game::Match match_;
  game::Clock clock_;
  std::vector<int> people_;
  std::vector<ai::Persona> liveries_;  // of a match that was taken over
  bool assisted_ = false;
  bool in_room_ = false;
  std::unique_ptr<net::Predictor> predictor_;
};

}  // namespace client
