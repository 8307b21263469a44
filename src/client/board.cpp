#include "client/board.hpp"

#include <algorithm>
#include <limits>

#include "game/times.hpp"

namespace client {
namespace {

using game::format_gap;
using game::format_time;
using game::Hundredths;
using game::shown_laps;
using game::to_hundredths;

constexpr double kLapShownS = 4;
constexpr Hundredths kNoLap = std::numeric_limits<Hundredths>::max();

Hundredths best_of(std::span<const Hundredths> laps) {
  return laps.empty() ? kNoLap : *std::min_element(laps.begin(), laps.end());
}

}  // namespace

Dashboard dashboard(const sim::Race& race, const sim::Cart& cart) {
  const std::vector<Hundredths> laps = shown_laps(cart.lap_ends_s);
  const double lap_began_s = laps.empty() ? 0 : cart.lap_ends_s.back();
  const double time_s = race.setup().laps == 0 ? race.time_s() - lap_began_s : cart.total_s().value_or(race.time_s());
  Dashboard board = {cart.place, static_cast<int>(laps.size()) + (cart.finished ? 0 : 1),
                     format_time(to_hundredths(time_s))};
  if (const float in_hand_s = boost_in_hand_s(cart); in_hand_s > 0)
    board.boost = std::min(1.0F, in_hand_s / most_boost_s(cart.spec, race.setup().tuning));
  if (laps.empty()) return board;
  board.best_lap = format_time(best_of(laps));
  if (race.time_s() - lap_began_s >= kLapShownS) return board;
  board.last_lap = format_time(laps.back());
  if (laps.size() > 1) board.last_lap_gap = format_gap(laps.back() - best_of(std::span(laps).first(laps.size() - 1)));
  return board;
}

std::vector<Result> results(const sim::Race& race) {
  Hundredths fastest = kNoLap;
  for (const sim::Cart& cart : race.carts()) fastest = std::min(fastest, best_of(shown_laps(cart.lap_ends_s)));
  const Hundredths winner = to_hundredths(race.carts()[race.order().front()].total_s().value_or(0));
  std::vector<Result> rows;
  for (const int index : race.order()) {
    const sim::Cart& cart = race.carts()[index];
    const std::vector<Hundredths> laps = shown_laps(cart.lap_ends_s);
    Result& row = rows.emplace_back(Result{.cart = index, .out = cart.retired});
    for (const Hundredths lap : laps) row.laps.push_back(format_time(lap));
    if (laps.empty()) continue;
    row.best_lap = format_time(best_of(laps));
    row.fastest_lap = best_of(laps) == fastest;
    if (!cart.finished) continue;
    const Hundredths total = to_hundredths(cart.lap_ends_s.back());
    row.total = format_time(total);
    if (rows.size() > 1) row.gap = format_gap(total - winner);
  }
  return rows;
}

}  // namespace client
