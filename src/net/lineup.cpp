#include "net/lineup.hpp"

#include "game/race_request.hpp"

namespace net {

game::MatchSetup setup_for(game::Course course, const Lineup& lineup) {
  constexpr int kLastCallFrames = 45 * sim::kFramesPerSecond;
  const bool eliminates = row_of(lineup.mode).eliminates && course.track->grid.size() > 1;
  game::RaceRequest request = {.mode = eliminates ? game::Mode::kElimination : game::Mode::kRace,
                               .skill = lineup.skill,
                               .carts = std::max(2, lineup.carts),
                               .seed = lineup.seed,
                               .laps = lineup.laps,
                               .races_before = lineup.races_before};
  const sim::CartSpec standard = sim::default_cart(lineup.rules);
  request.bench.choose_cart(standard);
  for (const Person& person : lineup.people)
    request.party.push_back(sim::cart_named(person.cart, lineup.rules).value_or(standard));
  game::MatchSetup setup = game::setup_for(std::move(course), request);
  for (game::Seat& seat : setup.seats) {
    if (seat.bot) continue;
    seat.name = lineup.people[seat.player - 1].name;
    seat.looks = lineup.people[seat.player - 1].looks;
  }
  setup.contact = lineup.contact ? sim::Contact::kUnlessBlocking : sim::Contact::kNone;
  setup.last_call_frames = kLastCallFrames;
  return setup;
}

}  // namespace net
