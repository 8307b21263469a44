// The exports that the page plays with. It calls them from its own frame loop.
#include <emscripten/bind.h>

#include <optional>

#include "app/js.hpp"
#include "app/replays.hpp"
#include "game/board.hpp"
#include "game/elimination.hpp"
#include "game/hearing.hpp"
#include "game/session.hpp"
#include "replay/file.hpp"
#include "view/renderer.hpp"

namespace app {
namespace {

std::string phase_name(game::Phase phase) {
  constexpr const char* kNames[] = {"countdown", "driving", "flag", "results"};
  return kNames[static_cast<int>(phase)];
}

constexpr std::array<std::string_view, 6> kModeNames = {"race",  "practice",    "demonstration",
                                                        "trial", "elimination", "cup"};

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
    ghosts_.forget_track();
    look_ = view::make_look(*course_.track, art.isNull() ? level::Picture{} : from_image(art));
  }

  void start(const val& rules, const game::Bench& bench) {
    const auto mode = std::find(kModeNames.begin(), kModeNames.end(), rules["mode"].as<std::string>());
    const std::optional<ai::Skill> skill = ai::parse_skill(rules["skill"].as<std::string>());
    assert(course_.track && mode != kModeNames.end() && skill);
    const auto lap_to_beat = emscripten::vecFromJSArray<int>(rules["lapToBeat"]);
    begin({course_,
           {static_cast<game::Mode>(mode - kModeNames.begin()), skill.value_or(ai::Skill::kNormal),
            rules["carts"].as<int>(), rules["seed"].as<uint32_t>(), rules["items"].as<bool>(),
            rules["mixedField"].as<bool>(), bench, game::LapTrace(lap_to_beat.begin(), lap_to_beat.end()),
            rules["laps"].as<int>()}});
    // The next race in this cart need not plan again.
    if (const auto& lines = session_->contest().setup().lines; lines && course_.lines && !bench.changed())
      course_.lines = lines;
  }

  void carry_over() { begin(session_->moved_to(course_)); }
  void hold(int keys) { keys_.hold(static_cast<sim::Keys>(keys)); }
  void set_paused(bool paused) { session_->set_paused(paused); }
  void set_speed(double share) { session_->set_speed(share); }
  void single_step() {
    session_->single_step(keys_, [this] { follow(); });
  }
  void retune(const game::Bench& bench) { session_->retune(bench); }

  void set_overlays(const val& shown) {
    scene_.set_overlays({.bodies = shown["bodies"].as<bool>(),
                         .wall_samples = shown["wallSamples"].as<bool>(),
                         .tyre_forces = shown["tyreForces"].as<bool>(),
                         .gates = shown["gates"].as<bool>(),
                         .bot_targets = shown["botTargets"].as<bool>()});
  }

  void advance(double seconds) {
    if (theatre_) {
      theatre_->advance(seconds);
      catch_up();
      return;
    }
    if (!session_->paused()) time_s_ += std::clamp(seconds, 0.0, game::Session::kLongestStepS);
    session_->advance(seconds, keys_, [this] { follow(); });
  }

  // A view of the engine's memory, good until the next call into it.
  val hear() {
    const std::span<const float> floats = hearing_.take();
    return val(emscripten::typed_memory_view(floats.size(), floats.data()));
  }

  // Returns where the ghosts are.
  val draw(int width_px, int height_px, bool show_rivals_driving) {
    view::View whole = {{0, 0, width_px, height_px}, session_->player()};
    view::Shot shot = {width_px,           height_px, {&whole, 1}, session_->frame_share(), static_cast<float>(time_s_),
                       show_rivals_driving};
    std::vector<view::Phantom> phantoms;
    if (theatre_) {
      whole.cart = theatre_->followed();
      shot.share = theatre_->frame_share();
      shot.time_s = static_cast<float>(theatre_->playhead() * sim::kFrameS);
      shot.show_rivals_driving = false;
      shot.only_phantoms = !theatre_->verified();
      phantoms = phantoms_of(*theatre_);
    } else {
      phantoms = ghosts_.phantoms(session_->race().frame() - 1.0 + shot.share);
    }
    shot.phantoms = phantoms;
    if (renderer_) renderer_->draw(theatre_ ? theatre_->contest() : session_->contest(), shot);
    return phantom_marks(phantoms, view::projection_of(scene_, shot, whole));
  }

  val replay(const val& origin, const std::string& name) const { return recorded(session_->contest(), origin, name); }
  val add_ghost(const std::string& bytes, int best_lap, uint32_t colour) {
    return ghosts_.add(bytes, session_->contest().setup().track, best_lap, colour);
  }
  val time_lost(int ghost) const { return ghosts_.time_lost(ghost); }

  // On the course that was last set. The session waits until stop_watching().
  val watch(const std::string& bytes, const std::string& unnamed) {
    auto read = replay::decode(bytes, "The replay");
    auto opened = read ? game::Theatre::open(course_, std::move(*read), unnamed) : read.error();
    if (!opened) return object({{"drivers", val::null()}, {"error", opened.error().message}});
    theatre_ = std::make_unique<game::Theatre>(std::move(*opened));
    rewind_scene();
    return object({{"drivers", array(theatre_->liveries(), to_driver)},
                   {"verified", theatre_->verified()},
                   {"message", theatre_->haunting().message}});
  }

  void direct(const val& changes) {
    if (const val frame = changes["frame"]; frame.isNumber()) theatre_->seek(frame.as<int>());
    if (const val speed = changes["speed"]; speed.isNumber()) theatre_->set_speed(speed.as<double>());
    if (const val cart = changes["followed"]; cart.isNumber()) theatre_->follow(cart.as<int>());
    if (const val paused = changes["paused"]; !paused.isUndefined()) theatre_->set_paused(paused.as<bool>());
  }

  val viewer() const { return viewer_state(*theatre_); }

  void stop_watching() {
    theatre_.reset();
    scene_.begin(look_, session_->race(), session_->liveries());
  }

  bool take_over() {
    while (!catch_up()) continue;
    if (!theatre_->can_take_over()) return false;
    // The scene goes on as it is, with its rubber.
    time_s_ = theatre_->playhead() * sim::kFrameS;
    session_ = std::make_unique<game::Session>(std::move(*theatre_).take_over());
    theatre_.reset();
    ghosts_.begin();
    return true;
  }

  // What stays the same for the whole session.
  val field() const {
    const val drivers = array(session_->liveries(), to_driver);
    return object({{"mode", std::string(kModeNames[static_cast<int>(session_->rules().mode)])},
                   {"laps", session_->race().setup().laps},
                   {"player", session_->player()},
                   {"recorded", session_->contest().setup().record},
                   {"takenOver", session_->contest().setup().script != nullptr},
                   {"drivers", drivers}});
  }

  val state() const {
    const sim::Race& race = session_->race();
    const sim::Cart& player = race.carts()[session_->player()];
    const game::Dashboard board = game::dashboard(race, session_->player());
    const val carts = array(race.carts(), [&](const sim::Cart& cart) {
      const core::Vec2 at = cart.position;
      return object({{"x", at.x},
                     {"y", at.y},
                     {"heading", cart.heading},
                     {"speed", cart.speed_mps},
                     {"keys", cart.keys},
                     {"out", cart.retired}});
    });
    const std::optional<game::Hundredths> split = session_->splits().gap();
    const bool eliminates = session_->rules().mode == game::Mode::kElimination;
    return object({{"phase", phase_name(session_->phase())},
                   {"frame", race.frame()},
                   {"countdown", session_->countdown()},
                   {"place", board.place},
                   {"lap", board.lap},
                   {"time", board.time},
                   {"bestLap", board.best_lap},
                   {"lastLap", board.last_lap},
                   {"lastLapGap", board.last_lap_gap},
                   {"lapsDone", player.lap_ends_s.size()},
                   {"split", split ? game::format_gap(*split) : std::string()},
                   {"ghostSplits", ghosts_.splits()},
                   {"boost", board.boost},
                   {"boosting", player.effects.boosting},
                   {"counts", session_->counts()},
                   {"inDanger", eliminates ? game::cart_in_danger(race).value_or(-1) : -1},
                   {"wrongWay", player.progress.wrong_way},
                   {"missedGate", player.progress.missed_gate},
                   {"order", array(race.order(), [](int cart) { return cart; })},
                   {"carts", carts}});
  }

  val last_lap() const {
    const std::vector<double>& ends_s = session_->race().carts()[session_->player()].lap_ends_s;
    const auto whole = [](game::Hundredths time) { return static_cast<int>(time); };
    return object({{"trace", array(session_->splits().last_lap(), whole)},
                   {"total", whole(game::to_hundredths(ends_s.empty() ? 0 : ends_s.back()))}});
  }

  val results() const {
    return array(game::results(session_->race()), [&](const game::Result& row) {
      return object({{"cart", row.cart},
                     {"total", row.total},
                     {"out", session_->race().carts()[row.cart].retired},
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
    hearing_.follow(session_->race(), session_->player());
    time_s_ = 0;
    theatre_.reset();
    ghosts_.begin();
    follow_rivalry();
  }

  void follow_rivalry() {
    if (session_->rules().mode == game::Mode::kTimeTrial)
      ghosts_.rivalry().follow(session_->race(), session_->player());
  }

  void rewind_scene() {
    const sim::Race& race = theatre_->contest().race();
    scene_.begin(look_, race, theatre_->verified() ? theatre_->liveries() : std::vector{game::player_livery()});
    hearing_.follow(race, theatre_->verified() ? theatre_->followed() : 0);
  }

  bool catch_up() {
    // Of a jump, only the end is heard.
    constexpr int kHeardFrames = 15;
    const sim::Race& race = theatre_->contest().race();
    return theatre_->catch_up([this] { rewind_scene(); },
                              [&] {
                                scene_.follow(race);
                                if (theatre_->frame() - race.frame() < kHeardFrames)
                                  hearing_.follow(race, theatre_->followed());
                              });
  }

  void follow() {
    scene_.follow(session_->race());
    hearing_.follow(session_->race(), session_->player());
    follow_rivalry();
  }

  game::Course course_;
  std::shared_ptr<const view::Look> look_;
  std::unique_ptr<game::Session> session_;
  std::unique_ptr<game::Theatre> theatre_;
  Ghosts ghosts_;
  game::KeyLatch keys_;
  game::Hearing hearing_;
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
      .function("setSpeed", &Game::set_speed)
      .function("singleStep", &Game::single_step)
      .function("retune", &Game::retune)
      .function("setOverlays", &Game::set_overlays)
      .function("hear", &Game::hear)
      .function("lastLap", &Game::last_lap)
      .function("advance", &Game::advance)
      .function("draw", &Game::draw)
      .function("replay", &Game::replay)
      .function("addGhost", &Game::add_ghost)
      .function("timeLost", &Game::time_lost)
      .function("watch", &Game::watch)
      .function("direct", &Game::direct)
      .function("viewer", &Game::viewer)
      .function("stopWatching", &Game::stop_watching)
      .function("takeOver", &Game::take_over)
      .function("field", &Game::field)
      .function("state", &Game::state)
      .function("results", &Game::results);
}

}  // namespace app
