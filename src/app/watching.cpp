// A replay on the canvas, in front of the session.
#include "app/game.hpp"
#include "replay/file.hpp"

namespace app {

val Game::watch(const std::string& bytes, const std::string& unnamed) {
  auto read = replay::decode(bytes, "The replay");
  auto opened = read ? game::Theatre::open(course_, std::move(*read), unnamed) : read.error();
  if (!opened) return object({{"drivers", val::null()}, {"error", opened.error().message}});
  theatre_ = std::make_unique<game::Theatre>(std::move(*opened));
  rewind_scene();
  size_t run = 0;
  const val drivers = array(theatre_->liveries(), [&](const ai::Persona& livery) {
    return to_driver(livery, theatre_->replay().runs[run++].player);
  });
  return object({{"drivers", drivers}, {"verified", theatre_->verified()}, {"message", theatre_->ghosts().message}});
}

void Game::direct(const val& changes) {
  if (const val frame = changes["frame"]; frame.isNumber()) theatre_->seek(frame.as<int>());
  if (const val speed = changes["speed"]; speed.isNumber()) theatre_->set_speed(speed.as<double>());
  if (const val cart = changes["followed"]; cart.isNumber()) theatre_->follow(cart.as<int>());
  if (const val paused = changes["paused"]; !paused.isUndefined()) theatre_->set_paused(paused.as<bool>());
}

void Game::stop_watching() {
  theatre_.reset();
  scene_.begin(look_, session_->race(), session_->liveries());
}

bool Game::take_over() {
  while (!catch_up()) continue;
  if (!theatre_->can_take_over()) return false;
  // The scene goes on as it is, with its rubber.
  time_s_ = theatre_->playhead() * sim::kFrameS;
  session_ = std::make_unique<game::Session>(std::move(*theatre_).take_over());
  theatre_.reset();
  ghosts_.begin();
  return true;
}

void Game::rewind_scene() {
  const sim::Race& race = theatre_->contest().race();
  scene_.begin(look_, race, theatre_->verified() ? theatre_->liveries() : std::vector{game::player_livery()});
  hearing_.follow(race, theatre_->verified() ? theatre_->followed() : 0);
}

bool Game::catch_up() {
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

}  // namespace app
