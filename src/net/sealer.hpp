// The server's side of a race. It seals each step at its deadline with the keys that have come, never waits and never
// goes back. It runs the bots, and its result is the result. Times are seconds since the race began.
#pragma once

#include <deque>

#include "net/lineup.hpp"
#include "net/messages.hpp"

namespace net {

struct Placing {
  int place = 0;
  int points = 0;
};

class Sealer {
 public:
  // After this long without a word, a bot drives a person's cart until they are back.
  static constexpr double kSilenceS = 1;

  Sealer(game::Course course, const Lineup& lineup);

  // From the screen that has these people of the lineup. Gives the answer for that screen, which may be empty, or
  // nothing if the bytes are no message.
  std::optional<std::string> receive(std::span<const int> people, std::string_view bytes, double now_s);
  // Seals all that is due. Gives the message for every screen once it has so many steps, and until then an empty one.
  std::string seal(double now_s, size_t least_steps = 1);
  double next_deadline_s() const { return static_cast<double>(paced_steps_ + 1) / sim::kFramesPerSecond; }
  // The race so far, for a screen that has just come.
  std::string history() const;

  bool over() const { return over_; }
  // For each person.
  std::vector<Placing> placings() const;
  const game::Match& match() const { return match_; }

 private:
  struct Hand {
    std::deque<Early> coming;  // in the order of their steps
    sim::Keys held = 0;
    double heard_s = 0;
  };

  void seal_step(double now_s);
  sim::Keys take_keys(Hand& hand) const;

  game::Match match_;
  std::vector<Hand> hands_;  // for each person
  std::vector<Row> sealed_;
  FromServer untold_;
  std::vector<Early> unrelayed_;
  std::optional<Check> check_;
  int paced_steps_ = 0;
  bool over_ = false;
};

}  // namespace net
