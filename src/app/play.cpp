// The exports that the page plays with. It calls them from its own frame loop.
#include <emscripten/bind.h>

#include <optional>

#include "app/js.hpp"
#include "game/board.hpp"
#include "game/session.hpp"
#include "view/renderer.hpp"

namespace app {
namespace {

std::string phase_name(game::Phase phase) {
  constexpr const char* kNames[] = {"countdown", "driving", "flag", "results"};
  return kNames[static_cast<int>(phase)];
}

constexpr std::array<std::string_view, 3> kModeNames = {"race", "practice", "demonstration"};

class Game {
 public:
  // Empty, or why nothing can be drawn. Called again when a lost context comes back.
  std::string open_canvas() {
    close_canvas();
    auto canvas = view::open_sdl_canvas();
    if (!canvas) return canvas.error().message;
    canvas_ = std::move(*canvas);
    renderer_.emplace(*canvas_, scene_);
    return "";
  }

  void close_canvas() {
    renderer_.reset();
    canvas_.reset();
  }

  // The course of the next start() or carry_over().
  void set_course(const std::string& packed, const val& art) {
    course_ = game::unpack_course(packed);
    look_ = view::make_look(*course_.track, art.isNull() ? level::Picture{} : from_image(art));
  }

  void start(const val& rules) {
    const auto mode = std::find(kModeNames.begin(), kModeNames.end(), rules["mode"].as<std::string>());
    const std::optional<ai::Skill> skill = ai::parse_skill(rules["skill"].as<std::string>());
    assert(course_.track && mode != kModeNames.end() && skill);
    begin({course_,
           {static_cast<game::Mode>(mode - kModeNames.begin()), skill.value_or(ai::Skill::kNormal),
            rules["carts"].as<int>(), rules["seed"].as<uint32_t>()}});
  }

  void carry_over() { begin(session_->moved_to(course_)); }
  void hold(int keys) { keys_.hold(static_cast<sim::Keys>(keys)); }
  void set_paused(bool paused) { session_->set_paused(paused); }

  void advance(double seconds) {
    if (!session_->paused()) time_s_ += std::clamp(seconds, 0.0, game::Session::kLongestStepS);
    session_->advance(seconds, keys_, [this] { scene_.follow(session_->race()); });
  }

  void draw(int width_px, int height_px, bool show_rivals_driving) {
    if (!renderer_) return;
    const view::View whole = {{0, 0, width_px, height_px}, session_->player()};
    renderer_->draw(
        session_->contest(),
        {width_px, height_px, {&whole, 1}, session_->frame_share(), static_cast<float>(time_s_), show_rivals_driving});
  }

  // What stays the same for the whole session.
  val field() const {
    const val drivers = array(session_->liveries(), [](const ai::Persona& livery) {
      return object(
          {{"name", livery.name}, {"number", livery.number}, {"colour", livery.colour}, {"pattern", livery.pattern}});
    });
    return object({{"mode", std::string(kModeNames[static_cast<int>(session_->rules().mode)])},
                   {"laps", session_->race().setup().laps},
                   {"player", session_->player()},
                   {"drivers", drivers}});
  }

  val state() const {
    const sim::Race& race = session_->race();
    const sim::Cart& player = race.carts()[session_->player()];
    const game::Dashboard board = game::dashboard(race, session_->player());
    const val carts = array(race.carts(), [&](const sim::Cart& cart) {
      const core::Vec2 at = cart.position;
      return object(
          {{"x", at.x}, {"y", at.y}, {"heading", cart.heading}, {"speed", cart.speed_mps}, {"keys", cart.keys}});
    });
    return object({{"phase", phase_name(session_->phase())},
                   {"frame", race.frame()},
                   {"countdown", session_->countdown()},
                   {"place", board.place},
                   {"lap", board.lap},
                   {"time", board.time},
                   {"bestLap", board.best_lap},
                   {"lastLap", board.last_lap},
                   {"lastLapGap", board.last_lap_gap},
                   {"wrongWay", player.progress.wrong_way},
                   {"missedGate", player.progress.missed_gate},
                   {"order", array(race.order(), [](int cart) { return cart; })},
                   {"carts", carts}});
  }

  val results() const {
    return array(game::results(session_->race()), [](const game::Result& row) {
      return object({{"cart", row.cart},
                     {"total", row.total},
                     {"gap", row.gap},
                     {"laps", array(row.laps, [](const std::string& lap) { return lap; })},
                     {"bestLap", row.best_lap},
                     {"fastestLap", row.fastest_lap}});
    });
  }

 private:
  void begin(game::Session session) {
    session_ = std::make_unique<game::Session>(std::move(session));
    scene_.begin(look_, session_->race(), session_->liveries());
    time_s_ = 0;
  }

  game::Course course_;
  std::shared_ptr<const view::Look> look_;
  std::unique_ptr<game::Session> session_;
  game::KeyLatch keys_;
  double time_s_ = 0;
  view::Scene scene_;
  std::unique_ptr<view::Canvas> canvas_;
  std::optional<view::Renderer> renderer_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(play) {
  emscripten::class_<Game>("Game")
      .constructor()
      .function("openCanvas", &Game::open_canvas)
      .function("closeCanvas", &Game::close_canvas)
      .function("setCourse", &Game::set_course)
      .function("start", &Game::start)
      .function("carryOver", &Game::carry_over)
      .function("hold", &Game::hold)
      .function("setPaused", &Game::set_paused)
      .function("advance", &Game::advance)
      .function("draw", &Game::draw)
      .function("field", &Game::field)
      .function("state", &Game::state)
      .function("results", &Game::results);
}

}  // namespace app
