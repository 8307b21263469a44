// What the page is told about a session.
#include "app/game.hpp"
#include "game/board.hpp"

namespace app {

val Game::field() const {
  size_t seat = 0;
  const val drivers = array(session_->liveries(), [&](const ai::Persona& livery) {
    return to_driver(livery, session_->contest().setup().seats[seat++].player);
  });
  return object({{"mode", std::string(kModeNames[static_cast<int>(session_->rules().mode)])},
                 {"laps", session_->race().setup().laps},
                 {"player", session_->player()},
                 {"people", array(session_->people(), [](int cart) { return cart; })},
                 {"recorded", session_->contest().setup().record},
                 {"takenOver", session_->contest().setup().script != nullptr},
                 {"drivers", drivers}});
}

val Game::readout_numbers() {
  const auto numbers = [this](auto... values) { (numbers_.push_back(static_cast<double>(values)), ...); };
  const auto words = [this](const auto&... lines) { (words_.append(lines).push_back('\n'), ...); };
  const sim::Race& race = session_->race();
  const bool eliminates = session_->rules().mode == game::Mode::kElimination;
  const std::optional<game::Hundredths> split = session_->splits().gap();
  const std::vector<std::string> ghost_splits = ghosts_.splits();
  numbers_.clear();
  words_.clear();

  numbers(session_->phase(), race.frame(), session_->countdown(), session_->counts(),
          eliminates ? replay::cart_in_danger(race).value_or(-1) : -1);
  words(split ? game::format_gap(*split) : std::string());
  numbers(ghost_splits.size());
  for (const std::string& gap : ghost_splits) words(gap);

  numbers(session_->people().size());
  int person = 0;
  for (const int index : session_->people()) {
    const sim::Cart& cart = race.carts()[index];
    const game::Dashboard board = game::dashboard(race, index);
    numbers(board.place, board.lap, cart.lap_ends_s.size(), board.boost, cart.effects.boosting, cart.progress.wrong_way,
            cart.progress.missed_gate, cart.finished, session_->patience().seconds_left(person++).value_or(-1));
    words(board.time, board.best_lap, board.last_lap, board.last_lap_gap);
  }

  numbers(race.order().size());
  for (const int cart : race.order()) numbers(cart);
  numbers(race.carts().size());
  for (const sim::Cart& cart : race.carts())
    numbers(cart.position.x, cart.position.y, cart.heading, cart.speed_mps, cart.keys, cart.retired);
  return val(emscripten::typed_memory_view(numbers_.size(), numbers_.data()));
}

val Game::last_lap() const {
  const std::vector<double>& ends_s = session_->race().carts()[session_->player()].lap_ends_s;
  const auto whole = [](game::Hundredths time) { return static_cast<int>(time); };
  return object({{"trace", array(session_->splits().last_lap(), whole)},
                 {"total", whole(game::to_hundredths(ends_s.empty() ? 0 : ends_s.back()))}});
}

val Game::results() const {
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

}  // namespace app
