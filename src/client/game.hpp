// What a front end plays with, from its own frame loop: a session, or a replay in front of it, on a canvas. The people
// at the screen are counted from 0. All from carry_over() on, but for input and the view's settings, need a session.
#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client/board.hpp"
#include "client/ghosts.hpp"
#include "client/presenter.hpp"
#include "client/replays.hpp"
#include "view/renderer.hpp"
#include "view/split_screen.hpp"

namespace client {

constexpr int kMostLocalPeople = 4;

class Game {
 public:
  // Null while there is none, as after a lost context. A new one shows the same scene.
  void set_canvas(std::unique_ptr<view::Canvas> canvas);
  // The course of the next start(), carry_over() or watch(). An empty picture asks for the generated art.
  void set_course(game::Course course, level::Picture art);
  void start(game::RaceRequest request);
  // See Session. Its predictor takes the server's messages.
  void join(const net::Lineup& lineup, const std::vector<int>& own) { begin({course_, lineup, own}); }
  void go_on_alone();
  // Moves the session to the course that was last set.
  void carry_over() { begin(session_->moved_to(course_)); }

  void hold(size_t person, sim::Keys keys);
  // A stick's steering, from -1 to 1.
  void lean(size_t person, float share);
  void set_heading_up(bool turning) { heading_up_ = turning; }
  // For reduced motion.
  void set_calm(bool calm) { calm_ = calm; }

  void set_small_screen(bool small) { presenter_.scene().set_small_screen(small); }

  void advance(double seconds);
  void single_step();
  std::vector<GhostMark> draw(int width_px, int height_px, bool show_rivals_driving, bool plain = false);
  // Good until the next call.
  const Readout& readout();

  // Until the next start. See Ghosts::add.
  std::optional<GhostTimes> add_ghost(const core::Blob& file, int best_lap, uint32_t colour, const core::Blob& ghosts);

  // The session waits until stop_watching(). A driver without a name is called `unnamed`. `ghosts` are a Verdict's, or
  // empty for a race that was driven here.
  core::Result<PlaybackInfo> watch(const core::Blob& file, const std::string& unnamed, const core::Blob& ghosts = {});
  void stop_watching();
  // Whether the followed cart could be taken over. If so, that is now the session.
  bool take_over();

  Session& session() { return *session_; }
  // Only while a replay is watched.
  Playback& playback() { return *playback_; }
  Presenter& presenter() { return presenter_; }
  const Ghosts& ghosts() const { return ghosts_; }

 private:
  using Listeners = core::FixedVector<Listener, kMostLocalPeople>;

  Listeners listeners() const;
  void begin(Session session);
  void present_from_start();
  void follow_session();
  bool catch_up();

  game::Course course_;
  std::shared_ptr<const view::TrackLook> look_;
  std::unique_ptr<Session> session_;
  std::unique_ptr<Playback> playback_;
  Ghosts ghosts_;
  std::array<KeyLatch, kMostLocalPeople> keys_;
  Presenter presenter_;
  Readout readout_;
  bool heading_up_ = false;
  bool calm_ = false;
  double time_s_ = 0;
  std::array<core::Vec2, kMostLocalPeople> spots_;  // of each view's cart, in shares of the canvas
  view::Split split_;                               // as last drawn
  std::unique_ptr<view::Canvas> canvas_;
  std::optional<view::Renderer> renderer_;
};

}  // namespace client
