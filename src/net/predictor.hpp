// A client's side of a race. For each picture it goes back to the last sealed step, takes those that have been sealed
// since, and predicts on to the present with its own keys and the others' latest.
#pragma once

#include <functional>

#include "net/lead_clock.hpp"
#include "net/messages.hpp"

namespace net {

class Predictor {
 public:
  // With no word from the server, the race goes on for this long and then stands still.
  static constexpr int kMostAhead = 90;

  // Each is called with the match just after a step.
  struct Watcher {
    std::function<void()> confirmed;  // that has been sealed
    std::function<void()> corrected;  // that was the present, and has been simulated again
    std::function<void()> reached;    // that is new
  };
  // The keys of one of the own seats, for the step that comes next.
  using Hands = std::function<sim::Keys(size_t own)>;

  // `match` has not been stepped. Every later call must be given the same one. A spectator has no seats.
  Predictor(const game::Match& match, std::vector<int> own_seats);

  // False if the bytes are no message, or do not follow on from the last.
  bool receive(std::string_view bytes);
  // Without `hands`, nobody is at the keys and nothing is sent, so that the server's bot takes over.
  void advance(game::Match& match, double seconds, const Hands& hands, const Watcher& watcher);
  // For the server, or empty.
  std::string take_message();

  const std::vector<int>& own_seats() const { return own_seats_; }
  const game::Match::Snapshot& confirmed() const { return confirmed_; }
  // Of the last whole second.
  Check checked() const { return checked_; }
  // Whether the whole race has been sealed and simulated.
  bool over() const { return over_ && confirmed_steps_ == std::ssize(sealed_); }
  // How often a hash has differed from the server's.
  int desyncs() const { return desyncs_; }
  int steps_ahead() const { return present_steps_ - confirmed_steps_; }
  float frame_share() const { return static_cast<float>(std::clamp(clock_.steps() - present_steps_, 0.0, 1.0)); }

 private:
  void confirm(game::Match& match, const Watcher& watcher);
  void reach(game::Match& match, const Hands& hands);
  void predict(game::Match& match, int step) const;
  bool agrees(const sim::Race& race);

  std::vector<int> own_seats_;
  LeadClock clock_;
  std::vector<Row> sealed_;
  std::vector<Early> early_;
  std::optional<Check> check_;
  bool over_ = false;

  game::Match::Snapshot start_;
  game::Match::Snapshot confirmed_;
  int confirmed_steps_ = 0;
  int present_steps_ = 0;
  int watched_steps_ = 0;  // that the watcher knows to be confirmed
  Check checked_;
  int desyncs_ = 0;

  // A ring, for the steps that are not sealed yet. None where nobody was at the keys.
  std::array<std::optional<Change>, kMostAhead + 1> own_keys_;
  FromClient unsent_;
  std::optional<Change> last_sent_;
  uint32_t ping_due_ms_ = 0;
};

}  // namespace net
