// The exports for the career, its rewards and the days' flights. src/game describes them.
#include "app/engine/shapes.hpp"
#include "game/flights.hpp"
#include "game/rewards.hpp"

namespace app {

// As game::Shift, with its rival as a driver.
struct Shift {
  std::string id;
  std::string title;
  int rank = 0;
  std::string track;
  int cup = 0;
  game::Mode mode = game::Mode::kRace;
  ai::Skill skill = ai::Skill::kNormal;
  int carts = 0;
  int laps = 0;
  bool reverse = false;
  bool mirror = false;
  std::string cart;
  std::optional<client::Driver> rival;
  std::array<std::vector<game::Goal>, game::kStarsInAShift> stars;
};

struct Reward {
  game::RewardKind kind;
  std::string name;
  int stars = 0;
  uint32_t value = 0;
};

struct Itinerary {
  std::string name;
  std::string code;
  view::Theme theme = view::Theme::kApron;
  std::string cart;
};

APRON_WORDS(game::Measure, Measure, {game::kMeasureNames.begin(), game::kMeasureNames.end()});
APRON_WORDS(game::RewardKind, RewardKind, {"livery", "beacon", "horn"});
APRON_SHAPE(game::Goal, Goal, measure, amount);
APRON_SHAPE(game::Rank, Rank, name, stars);
APRON_SHAPE(Shift, Shift, id, title, rank, track, cup, mode, skill, carts, laps, reverse, mirror, cart, rival, stars);
APRON_SHAPE(Reward, Reward, kind, name, stars, value);
APRON_SHAPE(Itinerary, Itinerary, name, code, theme, cart);

namespace {

std::vector<Shift> shifts() {
  std::vector<Shift> all;
  for (const game::Shift& each : game::career().shifts) {
    Shift& shift = all.emplace_back(Shift{each.id,
                                          each.title,
                                          each.rank,
                                          each.track,
                                          each.cup,
                                          each.mode,
                                          each.skill,
                                          each.carts,
                                          each.laps,
                                          each.reverse,
                                          each.mirror,
                                          each.cart,
                                          {},
                                          each.stars});
    if (each.rival < 0) continue;
    shift.rival = client::driver_of(ai::personas()[each.rival], 0);
    shift.rival->temperament = temperament_of(ai::personas()[each.rival]);
  }
  return all;
}

std::vector<Reward> rewards() {
  std::vector<Reward> all;
  all.reserve(game::kRewards.size());
  for (const game::Reward& each : game::kRewards)
    all.push_back({each.kind, std::string(each.name), each.stars, each.value});
  return all;
}

Itinerary shown(const game::Itinerary& plan) {
  return {plan.name, plan.code, static_cast<view::Theme>(plan.theme), plan.cart};
}

}  // namespace

APRON_EXPORTS(career) {
  Module("Engine")
      .add<&shifts>("shifts()")
      .add("ranks()", [] { return game::career().ranks; })
      .add<&game::rank_for>("rankFor(stars)")
      .add("cupStars(shift, place)",
           [](const std::string& id, int place) { return cup_stars(*game::shift_named(id), place); })
      .add<&rewards>("rewards()")
      .add("wearing(looks)",
           [](const replay::Looks& looks) { return client::driver_of(game::wearing(game::player_livery(), looks), 0); })
      .add("itineraryOfSeed(seed)", [](uint32_t seed) { return shown(game::itinerary_of_seed(seed)); })
      .add("itineraryOfDay(day)", [](int day) { return shown(game::itinerary_of_day(day)); })
      .add<&game::streak>("streak(days, today)");
}

}  // namespace app
