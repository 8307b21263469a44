#include "replay/mode.hpp"

#include <algorithm>

namespace replay {
namespace {

size_t carts_out(const sim::Race& race) {
  return std::count_if(race.carts().begin(), race.carts().end(), [](const sim::Cart& cart) { return cart.retired; });
}

}  // namespace

bool mode_allows(Mode mode, int laps, int carts) {
  if (row_of(mode).eliminates) return carts > 1 && laps == elimination_laps(carts);
  return row_of(mode).carts != 1 || (carts == 1 && laps > 0);
}

std::optional<int> cart_in_danger(const sim::Race& race) {
  const size_t still_in = race.carts().size() - carts_out(race);
  if (still_in < 2) return std::nullopt;
  const int last = race.order()[still_in - 1];
  return race.carts()[last].finished ? std::nullopt : std::optional(last);
}

void retire_by_rule(Mode mode, sim::Race& race) {
  if (!row_of(mode).eliminates) return;
  while (const std::optional<int> last = cart_in_danger(race)) {
    const sim::Cart& last_but_one = race.carts()[race.order()[race.carts()[*last].place - 2]];
    if (last_but_one.lap_ends_s.size() <= carts_out(race)) return;
    race.retire(*last);
  }
}

}  // namespace replay
