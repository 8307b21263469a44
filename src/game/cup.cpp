#include "game/cup.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <tuple>

#include "core/sort.hpp"

namespace game {
namespace {

constexpr std::array<int, kCupCarts> kPoints = {10, 7, 5, 3, 2, 1};

struct Tally {
  CupStanding standing;
  std::array<int, kCupCarts> times_placed = {};
};

}  // namespace

int points_for(int place) { return place >= 1 && place <= kCupCarts ? kPoints[place - 1] : 0; }

std::vector<CupStanding> cup_standings(std::span<const std::vector<int>> races) {
  // Counted from the latest race back, so that drivers are listed in the order that settles a complete tie.
  std::vector<Tally> tallies;
  for (auto race = races.rbegin(); race != races.rend(); ++race) {
    for (int place = 1; place <= static_cast<int>(race->size()); ++place) {
      const int driver = (*race)[place - 1];
      const auto known = std::find_if(tallies.begin(), tallies.end(),
                                      [&](const Tally& each) { return each.standing.driver == driver; });
      Tally& tally = known != tallies.end() ? *known : tallies.emplace_back(Tally{{driver}});
      tally.standing.points += points_for(place);
      if (race == races.rbegin()) tally.standing.gained = points_for(place);
      if (place <= kCupCarts) ++tally.times_placed[place - 1];
    }
  }
  core::sort_stably(tallies, [](const Tally& a, const Tally& b) {
    return std::tie(a.standing.points, a.times_placed) > std::tie(b.standing.points, b.times_placed);
  });
  std::vector<CupStanding> standings;
  standings.reserve(tallies.size());
  for (const Tally& tally : tallies) standings.push_back(tally.standing);
  return standings;
}

std::vector<CupStanding> cup_standings(const CupSoFar& cup) {
  std::vector<std::vector<int>> races;
  for (const std::vector<int>& places : cup.places) {
    std::vector<int>& order = races.emplace_back(places.size());
    std::iota(order.begin(), order.end(), 0);
    core::sort_stably(order, [&](int a, int b) { return places[a] < places[b]; });
  }
  return cup_standings(races);
}

std::optional<int> trophy_place(const CupSoFar& cup) {
  if (cup.places.empty() || std::ssize(cup.places) < cup.rounds || cup.assisted || cup.people > 1) return std::nullopt;
  const int player = static_cast<int>(cup.places.back().size()) - 1;
  const std::vector<CupStanding> standings = cup_standings(cup);
  const auto own =
      std::find_if(standings.begin(), standings.end(), [&](CupStanding row) { return row.driver == player; });
  return static_cast<int>(own - standings.begin()) + 1;
}

}  // namespace game
