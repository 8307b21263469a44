// A replay being watched. A verified one is raced again from its keys. One of another version cannot be, so its carts
// are only ghosts on their coarse paths, and the match is an empty stage for them.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "client/session.hpp"
#include "replay/ghost.hpp"

namespace client {

class Playback {
 public:
  static constexpr double kFastest = 8;
  // Of one catch_up(), so that a long way through a long race takes several pictures and does not stall the page.
  static constexpr int kMostCartFrames = 5'000;

  // An error if the replay is refused. A driver without a name is called `unnamed`. Of a verified replay's `ghosts`,
  // only the standing is needed.
  static core::Result<Playback> open(const game::Course& course, replay::Replay replay, const std::string& unnamed,
                                     replay::GhostSet ghosts);

  // These move the playhead only. It pauses at the end, and playing from there starts again.
  void advance(double seconds);
  void seek(int frame);
  void set_paused(bool paused);
  void set_speed(double speed);
  void follow(int cart);

  // Brings the race towards the playhead, and says whether it got there. It goes back by starting again, so that
  // whatever follows the race, as rubber does, sees every frame in order.
  bool catch_up(const std::function<void()>& after_rewind, const std::function<void()>& after_frame);

  // Only while the followed cart of a verified replay is still racing.
  bool can_take_over() const;
  // The player drives the followed cart on from here, after a countdown, and bots the others. Nothing in it counts.
  Session take_over() &&;

  bool verified() const { return ghosts_.standing == replay::Standing::kVerified; }
  bool seeking() const { return verified() && match_.race().frame() != frame(); }
  const replay::GhostSet& ghosts() const { return ghosts_; }
  const replay::Replay& replay() const { return *replay_; }
  const game::Match& match() const { return match_; }
  const std::vector<ai::Persona>& liveries() const { return liveries_; }
  double playhead() const { return playhead_; }
  // The first whole frame that is not before the playhead.
  int frame() const;
  float frame_share() const { return static_cast<float>(1 - (frame() - playhead_)); }
  bool paused() const { return paused_; }
  double speed() const { return speed_; }
  int followed() const { return followed_; }
  // What the followed cart holds.
  sim::Keys keys() const;
  // The laps that a cart has done by now.
  std::vector<game::Hundredths> laps_done(int cart) const;
  // The leader first.
  std::vector<int> order() const;

 private:
  Playback(std::shared_ptr<const replay::Replay> replay, replay::GhostSet ghosts, game::MatchSetup setup);

  std::shared_ptr<const replay::Replay> replay_;
  replay::GhostSet ghosts_;
  game::Match match_;
  std::vector<ai::Persona> liveries_;
  double playhead_ = 0;
  double speed_ = 1;
  bool paused_ = false;
  int followed_ = 0;
};

}  // namespace client
