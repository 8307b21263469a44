#include "game/career.hpp"

#include "game/times.hpp"

namespace game {
namespace {

float measured(Measure measure, const Match& match) {
  const sim::Race& race = match.race();
  const sim::Cart& cart = race.carts()[match.people().front()];
  const Deeds& deeds = match.state().deeds.front();
  const auto seconds = [](Hundredths time) { return static_cast<float>(time) / 100; };
  if (measure == Measure::kTime) return seconds(to_hundredths(cart.total_s().value_or(race.time_s())));
  if (measure == Measure::kLap) return seconds(best_lap(cart.lap_ends_s).value_or(360'000));
  if (measure == Measure::kMargin) return winning_margin_s(race, match.people().front());
  // In the order of Measure.
  const std::array<int, kMeasureNames.size()> counts = {cart.place,
                                                        0,
                                                        0,
                                                        deeds.walls,
                                                        deeds.spills,
                                                        deeds.knocks,
                                                        0,
                                                        0,
                                                        deeds.throws,
                                                        deeds.scoops,
                                                        deeds.delivered,
                                                        deeds.tow_frames / sim::kFramesPerSecond,
                                                        deeds.jumps,
                                                        deeds.jets};
  return static_cast<float>(counts[static_cast<size_t>(measure)]);
}

bool meets(const Goal& goal, float value) {
  return goal.measure < Measure::kFinish ? value <= goal.amount : value >= goal.amount;
}

}  // namespace

const Shift* shift_named(std::string_view id) {
  const std::vector<Shift>& shifts = career().shifts;
  const auto found = std::find_if(shifts.begin(), shifts.end(), [&](const Shift& shift) { return shift.id == id; });
  return found == shifts.end() ? nullptr : &*found;
}

int rank_for(int stars) {
  const std::vector<Rank>& ranks = career().ranks;
  return static_cast<int>(
             std::count_if(ranks.begin(), ranks.end(), [&](const Rank& rank) { return rank.stars <= stars; })) -
         1;
}

RaceRequest request_for(const Shift& shift) {
  constexpr sim::RuleSet kRules = sim::RuleSet::kRush;
  RaceRequest request = {.mode = shift.mode,
                         .skill = shift.skill,
                         .carts = shift.carts,
                         .laps = shift.laps,
                         .beginner = shift.rank == 0,
                         .rivals_cart = sim::cart_named(shift.rivals_cart, kRules),
                         .shift = shift.id};
  request.bench.choose_cart(sim::cart_named(shift.cart, kRules).value());
  if (shift.rival >= 0) request.rival = shift.rival;
  return request;
}

std::array<StarState, kStarsInAShift> judge(const Shift& shift, const Match& match) {
  const sim::Cart& cart = match.race().carts()[match.people().front()];
  // An elimination is judged by the place that the cart went out in.
  const bool over = !cart.racing();
  std::array<StarState, kStarsInAShift> states;
  for (size_t star = 0; star < states.size(); ++star) {
    StarState& state = states[star];
    state.won = over;
    state.lost = !match.race().standard();
    for (const Goal& goal : shift.stars[star]) {
      const float value = measured(goal.measure, match);
      if (&goal == shift.stars[star].data()) state.count = static_cast<int>(value);
      const bool only_rises =
          goal.measure == Measure::kTime || (goal.measure >= Measure::kWalls && goal.measure < Measure::kFinish);
      const bool met = meets(goal, value) && (!cart.retired || goal.measure == Measure::kPlace);
      state.won = state.won && met;
      state.lost = state.lost || (!met && (only_rises || (over && goal.measure != Measure::kMargin)));
    }
    state.won = state.won && !state.lost;
  }
  return states;
}

int cup_stars(const Shift& shift, int place) {
  int stars = 0;
  for (int star = 0; star < kStarsInAShift; ++star)
    stars |= meets(shift.stars[star].front(), static_cast<float>(place)) ? 1 << star : 0;
  return stars;
}

}  // namespace game
