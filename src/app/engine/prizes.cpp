// The exports for medals, cups and records. Times are whole hundredths of a second.
#include "app/engine/shapes.hpp"
#include "game/cup.hpp"
#include "game/packing.hpp"
#include "game/records.hpp"
#include "replay/file.hpp"

namespace app {

// Bronze first.
struct MedalRuns {
  game::MedalTimes times = {};
  std::vector<core::Blob> replays;
};

APRON_SHAPE(MedalRuns, MedalRuns, times, replays);
APRON_SHAPE(game::CupSoFar, CupSoFar, places, rounds, people, assisted);
APRON_SHAPE(game::CupStanding, CupStanding, driver, points, gained);
APRON_SHAPE(game::Times, Times, laps, lap, total);
APRON_WORDS(game::Medal, MedalName, {"none", "bronze", "silver", "gold", "ace"});
APRON_SHAPE(game::NextMedal, NextMedal, medal, gap);
APRON_SHAPE(game::Beaten, Beaten, lap, total);

namespace {

// It races bots, so the page calls it in a worker.
std::optional<MedalRuns> medal_runs(const core::Blob& packed, const std::string& cart, sim::RuleSet rules) {
  const auto runs = game::medal_runs(game::unpack_course(packed.bytes), cart_or_standard(cart, rules));
  if (!runs) return std::nullopt;
  MedalRuns encoded = {runs->times};
  for (const replay::Replay& run : runs->replays) encoded.replays.push_back({replay::encode(run)});
  return encoded;
}

std::string medal_cart(const std::string& cart, sim::RuleSet rules) {
  const sim::CartSpec driven = cart_or_standard(cart, rules);
  return game::medal_cart(driven) == driven ? cart : sim::shipped_carts(rules)[0].name;
}

}  // namespace

APRON_EXPORTS(prizes) {
  Module("Engine")
      .add<&medal_runs>("medalRuns(packed, cart, rules)")
      .add<&medal_cart>("medalCart(cart, rules)")
      // 0 for none, 1 for bronze, and so on.
      .add("medalFor(times, lap)",
           [](game::MedalTimes times, int lap) { return static_cast<int>(game::medal_for(times, lap)); })
      .add<&game::next_medal>("nextMedal(times, lap)")
      .add("cupStandings(cup)", [](const game::CupSoFar& cup) { return cup_standings(cup); })
      .add<&game::trophy_place>("trophyPlace(cup)")
      .add<&game::cup_race_seed>("cupRaceSeed(cupSeed, race)")
      .add<&game::records_beaten>("recordsBeaten(drive, records)")
      .add<&game::format_time>("formatTime(hundredths)");
}

}  // namespace app
