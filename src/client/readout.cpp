#include "client/readout.hpp"

#include "client/board.hpp"
#include "core/hash.hpp"
#include "game/guidance.hpp"
#include "view/moving/cart_models.hpp"

namespace client {

Driver driver_of(const ai::Persona& livery, int player) {
  return {livery.name, livery.number, livery.colour, livery.pattern, player, livery.beacon};
}

Field field_of(const Session& session) {
  const game::MatchSetup& setup = session.match().setup();
  Field field = {.mode = session.request().mode,
                 .rules = setup.tuning.rule_set,
                 .laps = setup.laps,
                 .people = session.people(),
                 .player = session.player(),
                 .boosts = setup.tuning.rush() || (setup.items && !setup.track->features.items.empty()),
                 .taken_over = setup.script != nullptr,
                 .shift = session.request().shift,
                 .in_room = session.in_room(),
                 .watching = session.predictor() != nullptr && session.predictor()->own_seats().empty()};
  for (const ai::Persona& livery : session.liveries()) {
    const game::Seat& seat = setup.seats[field.drivers.size()];
    Driver& driver = field.drivers.emplace_back(driver_of(livery, seat.player));
    if (seat.bot && livery.number > 1) driver.temperament = temperament_of(livery);
    driver.cart = view::model_of(seat.entrant.spec).name;
  }
  return field;
}

void read_out(const Session& session, Readout& readout) {
  const sim::Race& race = session.race();
  const std::optional<game::Hundredths> split = session.splits().gap();
  readout.phase = session.phase();
  readout.frame = race.frame();
  readout.countdown = session.match().countdown();
  readout.counts = session.counts();
  readout.recorded =
      session.match().setup().record && !race.retuned() && race.frame() <= replay::most_frames(race.carts().size());
  readout.in_danger = row_of(session.request().mode).eliminates ? replay::cart_in_danger(race).value_or(-1) : -1;
  const auto laps_done = [&](int cart) { return race.carts()[cart].lap_ends_s.size(); };
  readout.final_call =
      readout.in_danger >= 0 && laps_done(race.order()[0]) > laps_done(readout.in_danger) ? readout.in_danger : -1;
  readout.split = split ? game::format_gap(*split) : "";
  readout.people.clear();
  const std::vector<int>& everyone = session.match().people();
  for (const int index : session.people()) {
    const sim::Cart& cart = race.carts()[index];
    const sim::Cart& certain = session.certain_cart(index);
    const Dashboard board = dashboard(race, certain);
    PersonState& shown = readout.people.emplace_back(PersonState{
        board.place, board.lap, static_cast<int>(certain.lap_ends_s.size()), board.boost, cart.effects.boosting,
        cart.rack.bags, cart.spec.rack_size(), cart.tow > 0.5F, cart.progress.wrong_way, cart.progress.missed_gate,
        certain.finished, -1, board.time, board.best_lap, board.last_lap, board.last_lap_gap});
    const auto person = static_cast<int>(std::find(everyone.begin(), everyone.end(), index) - everyone.begin());
    if (person == std::ssize(everyone)) continue;
    shown.seconds_left = session.patience().seconds_left(person).value_or(-1);
    shown.prompt = prompt_for(session.match(), person, session.request().beginner);
    shown.off_road = game::is_off_the_road(cart, race.track());
  }
  readout.confirmed = {};
  if (const net::Predictor* predictor = session.predictor()) {
    const net::Check check = predictor->checked();
    readout.confirmed = {std::max(0, check.steps - game::Match::kCountdownFrames), core::hex(check.hash),
                         predictor->desyncs()};
  }
  readout.stars.clear();
  if (const game::Shift* shift =
          session.request().shift.empty() ? nullptr : game::shift_named(session.request().shift)) {
    for (const game::StarState& star : judge(*shift, session.match())) readout.stars.push_back(star);
  }
  readout.order = session.predictor() != nullptr ? session.predictor()->confirmed().race.state.order : race.order();
  readout.carts.clear();
  for (const sim::Cart& cart : race.carts())
    readout.carts.push_back({cart.position.x, cart.position.y, cart.heading, cart.speed_mps, cart.keys,
                             session.certain_cart(static_cast<int>(readout.carts.size())).retired});
  mark_traffic(race, readout.traffic);
}

void mark_traffic(const sim::Race& race, std::vector<TrafficMark>& marks) {
  marks.clear();
  for (const track::TrafficState& state : race.traffic()) {
    const track::Traffic& traffic = race.track().features.traffic[marks.size()];
    const bool drives = is_vehicle(traffic.kind) && state.presence > 0;
    const core::Vec2 at =
        drives ? state.pose.position : traffic.path[is_vehicle(traffic.kind) ? 0 : traffic.path.size() / 2];
    marks.push_back({at.x, at.y, state.presence > 0, state.signal});
  }
}

LastLap last_lap_of(const Session& session) {
  const std::vector<double>& ends_s = session.race().carts()[session.player()].lap_ends_s;
  return {session.splits().last_lap(), game::to_hundredths(ends_s.empty() ? 0 : ends_s.back())};
}

}  // namespace client
