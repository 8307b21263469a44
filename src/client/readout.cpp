#include "client/readout.hpp"

#include "client/board.hpp"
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
                 .shift = session.request().shift};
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
  for (const int index : session.people()) {
    const sim::Cart& cart = race.carts()[index];
    const Dashboard board = dashboard(race, index);
    readout.people.push_back({board.place, board.lap, static_cast<int>(cart.lap_ends_s.size()), board.boost,
                              cart.effects.boosting, cart.rack.bags, cart.spec.rack_size(), cart.tow > 0.5F,
                              cart.progress.wrong_way, cart.progress.missed_gate, cart.finished,
                              session.patience().seconds_left(static_cast<int>(readout.people.size())).value_or(-1),
                              board.time, board.best_lap, board.last_lap, board.last_lap_gap});
  }
  for (size_t person = 0; person < session.match().people().size(); ++person) {
    const sim::Cart& cart = race.carts()[session.match().people()[person]];
    readout.people[person].prompt = prompt_for(session.match(), static_cast<int>(person), session.request().beginner);
    readout.people[person].off_road = game::is_off_the_road(cart, race.track());
  }
  readout.stars.clear();
  if (const game::Shift* shift =
          session.request().shift.empty() ? nullptr : game::shift_named(session.request().shift)) {
    for (const game::StarState& star : judge(*shift, session.match())) readout.stars.push_back(star);
  }
  readout.order = race.order();
  readout.carts.clear();
  for (const sim::Cart& cart : race.carts())
    readout.carts.push_back({cart.position.x, cart.position.y, cart.heading, cart.speed_mps, cart.keys, cart.retired});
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
