// The object that the page plays with, from its own frame loop. play.cpp drives and draws a session, watching.cpp does
// the same for a replay, and readout.cpp reports on a session.
#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/js.hpp"
#include "app/replays.hpp"
#include "game/hearing.hpp"
#include "game/session.hpp"
#include "view/renderer.hpp"
#include "view/split_screen.hpp"

namespace app {

// In the order of game::Mode.
constexpr std::array<std::string_view, 6> kModeNames = {"race",  "practice",    "demonstration",
                                                        "trial", "elimination", "cup"};

class Game {
 public:
  // Empty, or why nothing can be drawn. Called again when a lost context comes back.
  std::string open_canvas();
  void close_canvas();

  // The course of the next start() or carry_over().
  void set_course(const std::string& packed, const val& art);
  void start(const val& rules, const game::Bench& bench);
  void carry_over() { begin(session_->moved_to(course_)); }
  void hold(int person, int keys);
  void lean(int person, float share);
  // The hardest hit or landing of that person's cart since the last call, in m/s.
  float take_jolt(int person);
  void set_heading_up(bool turning) { heading_up_ = turning; }
  void set_calm(bool calm) { calm_ = calm; }
  void set_paused(bool paused) { session_->set_paused(paused); }
  void set_speed(double share) { session_->set_speed(share); }
  void single_step();
  void retune(const game::Bench& bench) { session_->retune(bench); }
  void set_overlays(const val& shown);
  void advance(double seconds);
  // A view of the engine's memory, good until the next call into it.
  val hear();
  // Returns where the ghosts are.
  val draw(int width_px, int height_px, bool show_rivals_driving);

  val replay(const val& origin, const std::string& name) const { return recorded(session_->contest(), origin, name); }
  val add_ghost(const std::string& bytes, int best_lap, uint32_t colour);
  val time_lost(int ghost) const { return ghosts_.time_lost(ghost); }
  // On the course that was last set. The session waits until stop_watching().
  val watch(const std::string& bytes, const std::string& unnamed);
  void direct(const val& changes);
  val viewer() const { return viewer_state(*theatre_); }
  void stop_watching();
  bool take_over();

  // What stays the same for the whole session.
  val field() const;
  // What changes, as a view of the engine's memory and lines of text, which web/engine/readout.ts reads. Building objects
  // through Embind would decode every key on every frame.
  val readout_numbers();
  // Of the last readout_numbers().
  std::string readout_words() const { return words_; }
  val last_lap() const;
  val results() const;

 private:
  void begin(game::Session session);
  void follow();
  void listen();
  void feel();
  void follow_rivalry();
  void rewind_scene();
  bool catch_up();

  game::Course course_;
  std::shared_ptr<const view::TrackLook> look_;
  std::unique_ptr<game::Session> session_;
  std::unique_ptr<game::Theatre> theatre_;
  Ghosts ghosts_;
  std::array<game::KeyLatch, game::kMostPeople> keys_;
  game::Hearing hearing_;
  std::array<float, game::kMostPeople> jolts_mps_ = {};
  bool heading_up_ = false;
  bool calm_ = false;
  double time_s_ = 0;
  view::Scene scene_;
  view::Split split_;  // as last drawn
  std::unique_ptr<view::Canvas> canvas_;
  std::optional<view::Renderer> renderer_;
  std::vector<double> numbers_;
  std::string words_;
};

}  // namespace app
