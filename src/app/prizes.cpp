// The exports for medals, cups and the times of records. Times are whole hundredths of a second.
#include <emscripten/bind.h>

#include "app/js.hpp"
#include "game/cup.hpp"
#include "game/medals.hpp"
#include "replay/file.hpp"
#include "sim/race.hpp"

namespace app {
namespace {

// It races bots, so the page calls it in a worker.
val medal_runs(const std::string& packed) {
  const auto runs = game::medal_runs(game::unpack_course(packed));
  if (!runs) return val::null();
  const val replays = array(runs->replays, [](const replay::Replay& run) {
    const std::string bytes = replay::encode(run);
    return copy_of(bytes.data(), bytes.size());
  });
  return object({{"times", array(runs->times, [](game::Hundredths time) { return static_cast<int>(time); })},
                 {"replays", replays}});
}

int medal_for(const val& given, int lap) {
  game::MedalTimes times = {};
  for (size_t i = 0; i < times.size(); ++i) times[i] = given[i].as<int>();
  return static_cast<int>(game::medal_for(times, lap));
}

val cup_standings(const val& given) {
  std::vector<std::vector<int>> races;
  for (const val& race : emscripten::vecFromJSArray<val>(given)) races.push_back(emscripten::vecFromJSArray<int>(race));
  return array(game::cup_standings(races), [](const game::CupStanding& row) {
    return object({{"driver", row.driver}, {"points", row.points}, {"gained", row.gained}});
  });
}

std::string format_time(int time) { return game::format_time(time); }
int physics_version() { return sim::kPhysicsVersion; }

}  // namespace

EMSCRIPTEN_BINDINGS(prizes) {
  emscripten::function("medalRuns", &medal_runs);
  emscripten::function("medalFor", &medal_for);
  emscripten::function("cupStandings", &cup_standings);
  emscripten::function("formatTime", &format_time);
  emscripten::function("physicsVersion", &physics_version);
}

}  // namespace app
