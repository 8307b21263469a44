// Driving and drawing a session.
#include <emscripten/bind.h>

#include "app/game.hpp"

namespace app {
namespace {

game::Rules to_rules(const val& given, const game::Bench& bench) {
  const auto mode = std::find(kModeNames.begin(), kModeNames.end(), given["mode"].as<std::string>());
  const std::optional<ai::Skill> skill = ai::parse_skill(given["skill"].as<std::string>());
  assert(mode != kModeNames.end() && skill);
  const auto lap_to_beat = emscripten::vecFromJSArray<int>(given["lapToBeat"]);
  game::Rules rules = {static_cast<game::Mode>(mode - kModeNames.begin()),
                       skill.value_or(ai::Skill::kNormal),
                       given["carts"].as<int>(),
                       given["seed"].as<uint32_t>(),
                       given["items"].as<bool>(),
                       given["mixedField"].as<bool>(),
                       bench,
                       game::LapTrace(lap_to_beat.begin(), lap_to_beat.end()),
                       given["laps"].as<int>()};
  if (const val party = given["party"]; party.as<bool>()) {
    for (const std::string& cart : emscripten::vecFromJSArray<std::string>(party["carts"]))
      rules.party.push_back(sim::cart_named(cart).value_or(sim::default_cart()));
    rules.races_before = party["racesBefore"].as<int>();
  }
  return rules;
}

val split_screen(int views, int width_px, int height_px) {
  const view::Split split = view::split_screen(views, width_px, height_px);
  return object({{"columns", split.columns}, {"rows", split.rows}});
}

val player_look(int person) { return to_driver(game::player_livery(person), person + 1); }

}  // namespace

std::string Game::open_canvas() {
  close_canvas();
  auto canvas = view::open_sdl_canvas();
  if (!canvas) return canvas.error().message;
  canvas_ = std::move(*canvas);
  renderer_.emplace(*canvas_, scene_);
  return "";
}

void Game::close_canvas() {
  renderer_.reset();
  canvas_.reset();
}

void Game::set_course(const std::string& packed, const val& art) {
  course_ = game::unpack_course(packed);
  ghosts_.forget_track();
  look_ = view::make_look(*course_.track, art.isNull() ? level::Picture{} : from_image(art));
}

void Game::start(const val& rules, const game::Bench& bench) {
  assert(course_.track);
  begin({course_, to_rules(rules, bench)});
  // The next race in this cart need not plan again.
  if (const auto& lines = session_->contest().setup().lines; lines && course_.lines && !bench.changed())
    course_.lines = lines;
}

void Game::hold(int person, int keys) {
  if (person >= 0 && person < game::kMostPeople) keys_[person].hold(static_cast<sim::Keys>(keys));
}

void Game::lean(int person, float share) {
  if (person >= 0 && person < game::kMostPeople) keys_[person].stick().lean(share);
}

float Game::take_jolt(int person) {
  return person >= 0 && person < game::kMostPeople ? std::exchange(jolts_mps_[person], 0) : 0;
}

void Game::single_step() {
  session_->single_step(keys_, [this] { follow(); });
}

void Game::set_overlays(const val& shown) {
  scene_.set_overlays({.bodies = shown["bodies"].as<bool>(),
                       .wall_samples = shown["wallSamples"].as<bool>(),
                       .tyre_forces = shown["tyreForces"].as<bool>(),
                       .gates = shown["gates"].as<bool>(),
                       .bot_targets = shown["botTargets"].as<bool>()});
}

void Game::advance(double seconds) {
  if (theatre_) {
    theatre_->advance(seconds);
    catch_up();
    return;
  }
  if (!session_->paused()) time_s_ += std::clamp(seconds, 0.0, game::Session::kLongestStepS);
  session_->advance(seconds, keys_, [this] { follow(); });
}

val Game::hear() {
  const std::span<const float> floats = hearing_.take();
  return val(emscripten::typed_memory_view(floats.size(), floats.data()));
}

val Game::draw(int width_px, int height_px, bool show_rivals_driving) {
  const int count = theatre_ ? 1 : static_cast<int>(session_->people().size());
  split_ = view::split_screen(count, width_px, height_px);
  std::array<view::View, game::kMostPeople> views;
  for (int i = 0; i < count; ++i) {
    views[i] = {.viewport = split_.cell(i, width_px, height_px),
                .cart = theatre_ ? theatre_->followed() : session_->people()[i],
                .heading_up = heading_up_ && (theatre_ || session_->rules().mode != game::Mode::kDemonstration)};
  }
  view::DrawRequest shot = {width_px,
                            height_px,
                            std::span(views).first(count),
                            session_->frame_share(),
                            static_cast<float>(time_s_),
                            show_rivals_driving};
  std::vector<view::GhostCart> phantoms;
  if (theatre_) {
    shot.share = theatre_->frame_share();
    shot.time_s = static_cast<float>(theatre_->playhead() * sim::kFrameS);
    shot.show_rivals_driving = false;
    shot.only_ghosts = !theatre_->verified();
    phantoms = phantoms_of(*theatre_);
  } else {
    phantoms = ghosts_.phantoms(session_->race().frame() - 1.0 + shot.share);
  }
  shot.ghosts = phantoms;
  shot.calm = calm_;
  if (renderer_) renderer_->draw(theatre_ ? theatre_->contest() : session_->contest(), shot);
  return phantom_marks(phantoms, view::projection_of(scene_, shot, views[0]));
}

val Game::add_ghost(const std::string& bytes, int best_lap, uint32_t colour) {
  return ghosts_.add(bytes, session_->contest().setup().track, best_lap, colour);
}

void Game::begin(game::Session session) {
  session_ = std::make_unique<game::Session>(std::move(session));
  scene_.begin(look_, session_->race(), session_->liveries());
  time_s_ = 0;
  jolts_mps_ = {};
  theatre_.reset();
  ghosts_.begin();
  listen();
  follow_rivalry();
}

void Game::follow() {
  scene_.follow(session_->race());
  listen();
  feel();
  follow_rivalry();
}

void Game::feel() {
  // A suitcase or a cone gives way.
  constexpr float kPropShare = 0.25F;
  const std::vector<int>& people = session_->people();
  for (const sim::Event& event : session_->race().events()) {
    const float mps = event.impact_mps * (event.kind == sim::EventKind::kPropHit ? kPropShare : 1);
    for (size_t i = 0; i < people.size(); ++i) {
      if (event.cart == people[i] || (event.kind == sim::EventKind::kCartHit && event.other == people[i]))
        jolts_mps_[i] = std::max(jolts_mps_[i], mps);
    }
  }
}

// Each person's sounds lean to their side of the screen.
void Game::listen() {
  constexpr float kLean = 0.9F;
  const std::vector<int>& people = session_->people();
  std::array<game::Listener, game::kMostPeople> listeners;
  for (size_t i = 0; i < people.size(); ++i)
    listeners[i] = {people[i], people.size() > 1 ? kLean * split_.across(static_cast<int>(i)) : 0};
  hearing_.follow(session_->race(), std::span(listeners).first(people.size()));
}

void Game::follow_rivalry() {
  if (session_->rules().mode == game::Mode::kTimeTrial) ghosts_.rivalry().follow(session_->race(), session_->player());
}

EMSCRIPTEN_BINDINGS(play) {
  emscripten::class_<Game>("Game")
      .constructor()
      .function("openCanvas", &Game::open_canvas)
      .function("closeCanvas", &Game::close_canvas)
      .function("setCourse", &Game::set_course)
      .function("start", &Game::start)
      .function("carryOver", &Game::carry_over)
      .function("hold", &Game::hold)
      .function("lean", &Game::lean)
      .function("takeJolt", &Game::take_jolt)
      .function("setHeadingUp", &Game::set_heading_up)
      .function("setCalm", &Game::set_calm)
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
      .function("readoutNumbers", &Game::readout_numbers)
      .function("readoutWords", &Game::readout_words)
      .function("results", &Game::results);
  emscripten::function("splitScreen", &split_screen);
  emscripten::function("playerLook", &player_look);
}

}  // namespace app
