// The exports that drive and draw a session or a replay. client/game.hpp describes them.
#include <malloc.h>

#include "app/engine/shapes.hpp"
#include "game/packing.hpp"
#include "game/rewards.hpp"
#include "view/portrait.hpp"

namespace app {

using client::Game;

// Several people: the name of each one's cart, and how many races they have had.
struct Party {
  std::vector<std::string> carts;
  int races_before = 0;
};

// As game::RaceRequest, without the bench.
struct RaceRequest {
  game::Mode mode = game::Mode::kRace;
  ai::Skill skill = ai::Skill::kNormal;
  int carts = 0;
  uint32_t seed = 0;
  bool items = true;
  bool mixed_field = false;
  game::LapTrace lap_to_beat;
  int laps = 0;
  std::optional<Party> party;
  replay::Looks looks;
  bool beginner = false;
  std::string shift;  // which then decides all but the looks and the lap to beat
};

APRON_CLASS(Game, Game);
APRON_SHAPE(Party, PartyRequest, carts, racesBefore);
APRON_SHAPE(RaceRequest, RaceRequest, mode, skill, carts, seed, items, mixedField, lapToBeat, laps, party, looks,
            beginner, shift);
APRON_SHAPE(view::Overlays, Overlays, bodies, wallSamples, tyreForces, gates, botTargets);
APRON_SHAPE(view::Split, Split, columns, rows);
APRON_SHAPE(client::Field, Field, mode, rules, laps, people, player, boosts, takenOver, drivers, shift, inRoom,
            watching);
APRON_SHAPE(client::LastLap, LastLap, trace, total);
APRON_SHAPE(client::Result, Result, cart, total, out, gap, laps, bestLap, fastestLap);
APRON_SHAPE(client::GhostTimes, GhostTimes, verified, total, bestLap);
APRON_SHAPE(client::GhostMark, GhostMark, x, y, across, down, present);
APRON_SHAPE(client::Stretch, Stretch, lost, gap);
APRON_SHAPE(client::PlaybackInfo, PlaybackInfo, drivers, verified, message);
APRON_SHAPE(client::PlaybackCart, PlaybackCart, x, y, out, lap, bestLap, total);
APRON_SHAPE(client::PlaybackState, PlaybackState, frame, frames, time, length, paused, speed, followed, keys,
            canTakeOver, order, carts, traffic);

namespace {

// Empty, or why nothing can be drawn.
std::string open_canvas(Game& game) {
  game.set_canvas(nullptr);
  auto canvas = view::open_sdl_canvas();
  if (canvas) game.set_canvas(std::move(*canvas));
  return canvas.error().message;
}

void start(Game& game, const RaceRequest& given, const game::TuningBench& bench) {
  game::RaceRequest request = {given.mode,        given.skill, given.carts,       given.seed, given.items,
                               given.mixed_field, bench,       given.lap_to_beat, given.laps};
  if (given.party) {
    for (const std::string& cart : given.party->carts)
      request.party.push_back(cart_or_standard(cart, bench.rule_set()));
    request.races_before = given.party->races_before;
  }
  request.beginner = given.beginner;
  if (const game::Shift* shift = game::shift_named(given.shift)) request = request_for(*shift);
  request.lap_to_beat = given.lap_to_beat;
  request.looks = given.looks;
  game.start(std::move(request));
}

Flat& flat_readout() {
  static Flat flat;
  return flat;
}

std::span<const double> readout_numbers(Game& game) {
  Flat& flat = flat_readout();
  flat.numbers.clear();
  flat.lines.clear();
  flat.add(game.readout());
  return flat.numbers;
}

}  // namespace

APRON_EXPORTS(play) {
  Class<Game>("Engine")
      .add<&open_canvas>("openCanvas()")
      .add("closeCanvas()", [](Game& it) { it.set_canvas(nullptr); })
      .add("setCourse(packed, art)",
           [](Game& it, const core::Blob& packed, std::optional<level::Picture> art) {
             it.set_course(game::unpack_course(packed.bytes), std::move(art).value_or(level::Picture{}));
           })
      .add<&start>("start(request, bench)")
      .add<&Game::join>("join(lineup, own)")
      .add("receive(message)",
           [](Game& it, const core::Blob& message) {
             net::Predictor* predictor = it.session().predictor();
             return predictor != nullptr && predictor->receive(message.bytes);
           })
      .add("takeMessage()",
           [](Game& it) {
             net::Predictor* predictor = it.session().predictor();
             return core::Blob{predictor != nullptr ? predictor->take_message() : ""};
           })
      .add<&Game::go_on_alone>("goOnAlone()")
      .add<&Game::carry_over>("carryOver()")
      .add("hold(person, keys)", [](Game& it, int person, int keys) { it.hold(person, static_cast<sim::Keys>(keys)); })
      .add<&Game::lean>("lean(person, share)")
      .add("takeJolt(person)", [](Game& it, int person) { return it.presenter().take_jolt(person); })
      .add<&Game::set_heading_up>("setHeadingUp(turning)")
      .add<&Game::set_calm>("setCalm(calm)")
      .add<&Game::set_small_screen>("setSmallScreen(small)")
      .add("setPaused(paused)", [](Game& it, bool paused) { it.session().clock().set_paused(paused); })
      .add("setSpeed(share)", [](Game& it, double share) { it.session().clock().set_speed(share); })
      .add<&Game::single_step>("singleStep()")
      .add("retune(bench)", [](Game& it, const game::TuningBench& bench) { it.session().retune(bench); })
      .add("setOverlays(overlays)", [](Game& it, view::Overlays shown) { it.presenter().scene().set_overlays(shown); })
      .add<&Game::advance>("advance(seconds)")
      .add<&Game::draw>("draw(widthPx, heightPx, showRivalsDriving, plain)")
      .add("hear()", [](Game& it) { return it.presenter().hearing().take(); })
      .add("field()", [](Game& it) { return field_of(it.session()); })
      .add<&readout_numbers>("readoutNumbers()")
      // Of the last readoutNumbers().
      .add("readoutLines()", [](Game&) { return flat_readout().lines; })
      .add("lastLap()", [](Game& it) { return last_lap_of(it.session()); })
      .add("bestLap()",
           [](Game& it) { return game::best_lap(it.session().race().carts()[it.session().player()].lap_ends_s); })
      .add("harderRivals()", [](Game& it) { return harder_rivals(it.session().match(), it.session().player()); })
      .add("results()", [](Game& it) { return client::results(it.session().race()); })
      .add("replay(origin, name)",
           [](Game& it, const client::LevelOrigin& origin, const std::string& name) {
             return recording_of(it.session().match(), origin, name);
           })
      .add<&Game::add_ghost>("addGhost(bytes, bestLap, colour, ghosts)")
      .add("timeLost(ghost)", [](Game& it, int ghost) { return it.ghosts().time_lost(ghost); })
      .add<&Game::watch>("watch(bytes, unnamed, ghosts)")
      .add("seekPlayback(frame)", [](Game& it, int frame) { it.playback().seek(frame); })
      .add("setPlaybackSpeed(speed)", [](Game& it, double speed) { it.playback().set_speed(speed); })
      .add("setPlaybackPaused(paused)", [](Game& it, bool paused) { it.playback().set_paused(paused); })
      .add("followCart(cart)", [](Game& it, int cart) { it.playback().follow(cart); })
      .add("playbackState()", [](Game& it) { return state_of(it.playback()); })
      .add<&Game::stop_watching>("stopWatching()")
      .add<&Game::take_over>("takeOver()");
  Module("Engine")
      .add<&view::split_screen>("splitScreen(views, width, height)")
      .add("playerLook(person)", [](int person) { return client::driver_of(game::player_livery(person), person + 1); })
      .add("roomLook(person, looks)",
           [](int person, const replay::Looks& looks) {
             return client::driver_of(game::wearing(game::player_livery(person), looks), person + 1);
           })
      .add("cartPortrait(driver, rules, widthPx)",
           [](const client::Driver& driver, sim::RuleSet rules, int width_px) {
             const ai::Persona livery = {
                 .number = driver.number, .colour = driver.colour, .pattern = driver.pattern, .beacon = driver.beacon};
             return view::portrait_of(cart_or_standard(driver.cart, rules), livery, width_px);
           })
      // For finding leaks: the size of the memory itself only ever grows, and in large steps.
      .add("heapBytes()", [] { return static_cast<double>(mallinfo().uordblks); });
}

}  // namespace app
