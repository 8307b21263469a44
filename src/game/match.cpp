#include "game/match.hpp"

#include <cassert>

#include "core/say.hpp"
#include "core/sort.hpp"
#include "replay/setup.hpp"

namespace game {
namespace {

sim::RaceSetup race_setup(const MatchSetup& setup) {
  sim::RaceSetup race = {setup.track, {}, setup.laps, setup.tuning, setup.items, setup.contact};
  for (const Seat& seat : setup.seats) race.entrants.push_back(seat.entrant);
  return race;
}

std::vector<int> people_in(const std::vector<Seat>& seats) {
  std::vector<int> people;
  for (int i = 0; i < static_cast<int>(seats.size()); ++i) {
    if (!seats[i].bot) people.push_back(i);
  }
  core::sort_stably(people, [&](int a, int b) { return seats[a].player < seats[b].player; });
  return people;
}

}  // namespace

std::vector<Seat> bot_seats(int count, ai::Skill skill, const sim::CartSpec& spec) {
  std::vector<Seat> seats;
  seats.reserve(count);
  for (int i = 0; i < count; ++i) seats.push_back({skill, i % static_cast<int>(ai::personas().size()), {spec}});
  return seats;
}

core::Result<MatchSetup> script_setup(std::shared_ptr<const replay::Replay> script,
                                      std::shared_ptr<const track::Track> track, ai::Skill skill) {
  const core::Result<sim::RaceSetup> race = replay::restore_setup(*script, track);
  if (!race) return race.error();
  const std::optional<ai::Skill> bot = track->route.closed ? std::optional(skill) : std::nullopt;
  MatchSetup setup = {.track = std::move(track), .laps = race->laps, .tuning = race->tuning, .items = race->items};
  for (size_t i = 0; i < script->runs.size(); ++i) {
    setup.seats.push_back({bot, std::max(0, script->runs[i].persona) % static_cast<int>(ai::personas().size()),
                           race->entrants[i], script->runs[i].player, script->runs[i].looks});
  }
  setup.mode = script->mode;
  setup.contact = script->contact;
  setup.script = std::move(script);
  return setup;
}

Match::Match(MatchSetup setup)
    : setup_(std::move(setup)), race_(race_setup(setup_)), keys_(setup_.seats.size()), away_(keys_.size()) {
  state_.drivers.resize(setup_.seats.size());
  if (setup_.script) {
    player_.emplace(setup_.script, race_);
    return;
  }
  if (setup_.record) recorder_.emplace(race_, setup_.mode);
  if (setup_.countdown) enter(Phase::kCountdown);
  fill_seats(people_in(setup_.seats));
}

void Match::take_over(int seat) {
  assert(scripted());
  player_.reset();
  setup_.seats[seat].bot.reset();
  setup_.seats[seat].player = 0;
  enter(Phase::kCountdown);
  fill_seats({seat});
}

void Match::save(Snapshot& snapshot) const {
  race_.save(snapshot.race);
  snapshot.state = state_;
}

void Match::restore(const Snapshot& snapshot) {
  assert(snapshot.race.state.frame <= race_.frame());
  race_.restore(snapshot.race);
  state_ = snapshot.state;
  if (recorder_) recorder_->rewind(race_.frame());
}

core::Result<replay::Replay> Match::replay() const {
  if (!recorder_) return core::Error{core::say("replay.not_recorded", "This race was not recorded.")};
  core::Result<replay::Replay> recorded = recorder_->replay(race_);
  for (size_t i = 0; recorded && i < setup_.seats.size(); ++i) {
    recorded->runs[i].player = setup_.seats[i].player;
    recorded->runs[i].looks = setup_.seats[i].looks;
    recorded->runs[i].name = setup_.seats[i].name;
    if (!setup_.seats[i].bot) continue;
    recorded->runs[i].persona = setup_.seats[i].persona;
    recorded->runs[i].name = ai::personas()[setup_.seats[i].persona].name;
  }
  return recorded;
}

void Match::fill_seats(std::vector<int> people) {
  assert(people.size() <= kMostPeople);
  people_ = std::move(people);
  state_.splits.assign(people_.size(), Splits(setup_.lap_to_beat));
  state_.deeds.assign(people_.size(), {});
  const auto plans = plan_bots();
  for (int i = 0; i < static_cast<int>(plans.size()); ++i) {
    const Seat& seat = setup_.seats[i];
    if (seat.bot) state_.drivers[i].emplace(plans[i], i, *seat.bot, ai::personas()[seat.persona], setup_.seed);
  }
}

// A plan for each bot's seat, and null for a person's. Bots with the same cart share one.
std::vector<std::shared_ptr<const ai::Lines>> Match::plan_bots() {
  std::vector<std::shared_ptr<const ai::Lines>> plans(setup_.seats.size());
  for (size_t i = 0; i < plans.size(); ++i) {
    const Seat& seat = setup_.seats[i];
    if (!seat.bot) continue;
    assert(setup_.track->route.closed);
    const auto suits = [&](const auto& lines) { return lines && lines->spec == seat.entrant.spec; };
    const auto known = std::find_if(plans.begin(), plans.end(), suits);
    plans[i] = known != plans.end()  ? *known
               : suits(setup_.lines) ? setup_.lines
                                     : ai::plan_lines(*setup_.track, seat.entrant.spec, setup_.tuning);
  }
  const auto first = std::find_if(plans.begin(), plans.end(), [](const auto& lines) { return lines != nullptr; });
  if (first != plans.end()) setup_.lines = *first;
  return plans;
}

// Planning would stall the race, so a person's cart makes do with any cart's plan.
ai::Driver& Match::driver_of(int seat) {
  std::optional<ai::Driver>& driver = state_.drivers[seat];
  if (driver) return *driver;
  const sim::CartSpec& spec = setup_.seats[seat].entrant.spec;
  if (!setup_.lines) setup_.lines = ai::plan_lines(*setup_.track, spec, setup_.tuning);
  const ai::Skill best = away_[seat] ? ai::Skill::kNormal : ai::Skill::kHard;
  const ai::Skill skill = setup_.lines->spec == spec ? best : ai::Skill::kEasy;
  return driver.emplace(setup_.lines, seat, skill, ai::personas()[0], setup_.seed);
}

void Match::retune(const sim::Tuning& tuning, const sim::CartSpec& spec) {
  assert(!scripted());
  setup_.tuning = tuning;
  setup_.lines = nullptr;
  for (Seat& seat : setup_.seats) seat.entrant.spec = spec;
  race_.retune(tuning, std::vector(setup_.seats.size(), spec));
  const auto plans = plan_bots();
  for (size_t i = 0; i < plans.size(); ++i) {
    if (plans[i]) {
      state_.drivers[i].value().replan(plans[i]);
    } else {
      state_.drivers[i].reset();
    }
  }
}

void Match::enter(Phase phase) {
  state_.phase = phase;
  state_.frames_in_phase = 0;
}

void Match::step(std::span<const sim::Keys> keys) {
  if (player_) return player_->step(race_);
  advance(keys, false);
}

void Match::step_as_told(std::span<const sim::Keys> keys) { advance(keys, true); }

void Match::set_away(int seat, bool away) {
  if (away != away_[seat]) state_.drivers[seat].reset();
  away_[seat] = away;
}

void Match::advance(std::span<const sim::Keys> keys, bool told) {
  ++state_.frames_in_phase;
  if (state_.phase == Phase::kCountdown) {
    if (state_.frames_in_phase == kCountdownFrames) enter(Phase::kDriving);
    return;
  }
  race_frame(keys, told);
  const Patience& patience = state_.patience;
  const bool waited_enough = patience.waiting() && (patience.over() || timed_out());
  if (state_.phase == Phase::kDriving && waited_enough) enter(Phase::kFlag);
  if (state_.phase == Phase::kFlag && state_.frames_in_phase == kFlagFrames) enter(Phase::kResults);
}

void Match::race_frame(std::span<const sim::Keys> keys, bool told) {
  for (size_t i = 0; i < keys_.size(); ++i) {
    if (!told && (setup_.seats[i].bot || away_[i] || race_.carts()[i].finished)) {
      keys_[i] = driver_of(static_cast<int>(i)).decide(race_);
    } else {
      keys_[i] = i < keys.size() ? keys[i] : 0;
    }
  }
  race_.step(keys_);
  if (recorder_) recorder_->note(race_);
  replay::retire_by_rule(setup_.mode, race_);
  // A lap that was joined on the way has no splits.
  for (size_t person = 0; person < people_.size() && !setup_.script; ++person)
    state_.splits[person].follow(race_, people_[person]);
  for (size_t person = 0; person < people_.size(); ++person) state_.deeds[person].follow(race_, people_[person]);
  state_.patience.follow(race_, people_, setup_.last_call_frames);
}

int Match::countdown() const {
  if (state_.phase != Phase::kCountdown) return 0;
  return (kCountdownFrames - state_.frames_in_phase - 1) / sim::kFramesPerSecond + 1;
}

bool Match::bots_racing() const {
  for (size_t i = 0; i < keys_.size(); ++i) {
    if ((setup_.seats[i].bot || away_[i]) && race_.carts()[i].racing()) return true;
  }
  return false;
}

void Match::run_to_flag() {
  while (!scripted() && setup_.laps > 0 && bots_racing() && !timed_out()) step();
}

bool Match::timed_out() const {
  constexpr double kPatience = 4;
  constexpr double kSpareS = 60;
  if (setup_.laps == 0 || !setup_.lines) return false;
  // One lap more than the race, for a cart that begins far from the line.
  return race_.time_s() > kSpareS + kPatience * (setup_.laps + 1) * setup_.lines->of(ai::Skill::kEasy).ideal_lap_s;
}

std::vector<core::Vec2> Match::intended_path(int seat, float length_m) const {
  const std::optional<ai::Driver>& driver = state_.drivers[seat];
  return setup_.seats[seat].bot && driver ? driver->intended_path(length_m) : std::vector<core::Vec2>{};
}

std::optional<core::Vec2> Match::target(int seat) const {
  const std::optional<ai::Driver>& driver = state_.drivers[seat];
  return setup_.seats[seat].bot && driver ? std::optional(driver->target()) : std::nullopt;
}

}  // namespace game
