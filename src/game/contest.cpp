#include "game/contest.hpp"

#include <cassert>

#include "ai/driver.hpp"
#include "core/say.hpp"
#include "replay/setup.hpp"

namespace game {
namespace {

sim::RaceSetup race_setup(const ContestSetup& setup) {
  sim::RaceSetup race = {setup.track, {}, setup.laps, setup.tuning, setup.items};
  for (const Seat& seat : setup.seats) race.entrants.push_back(seat.entrant);
  return race;
}

}  // namespace

std::vector<Seat> bot_seats(int count, ai::Skill skill, const sim::CartSpec& spec) {
  std::vector<Seat> seats;
  seats.reserve(count);
  for (int i = 0; i < count; ++i) seats.push_back({skill, i % static_cast<int>(ai::personas().size()), {spec}});
  return seats;
}

core::Result<ContestSetup> script_setup(std::shared_ptr<const replay::Replay> script,
                                        std::shared_ptr<const track::Track> track, ai::Skill skill) {
  const core::Result<sim::RaceSetup> race = replay::restore_setup(*script, track);
  if (!race) return race.error();
  const std::optional<ai::Skill> bot = track->route.closed ? std::optional(skill) : std::nullopt;
  ContestSetup setup = {.track = std::move(track), .laps = race->laps, .tuning = race->tuning, .items = race->items};
  for (size_t i = 0; i < script->runs.size(); ++i) {
    setup.seats.push_back({bot, std::max(0, script->runs[i].persona) % static_cast<int>(ai::personas().size()),
                           race->entrants[i], script->runs[i].player});
  }
  setup.mode = script->mode;
  setup.script = std::move(script);
  return setup;
}

Contest::Contest(ContestSetup setup)
    : setup_(std::move(setup)), race_(race_setup(setup_)), drivers_(setup_.seats.size()), keys_(setup_.seats.size()) {
  if (setup_.script) {
    player_.emplace(setup_.script, race_);
    return;
  }
  if (setup_.record) recorder_.emplace(race_, setup_.mode);
  seat_drivers();
}

void Contest::take_over(int seat) {
  assert(scripted());
  player_.reset();
  setup_.seats[seat].bot.reset();
  setup_.seats[seat].player = 0;
  seat_drivers();
}

core::Result<replay::Replay> Contest::replay() const {
  if (!recorder_) return core::Error{core::say("replay.not_recorded", "This race was not recorded.")};
  core::Result<replay::Replay> recorded = recorder_->replay(race_);
  for (size_t i = 0; recorded && i < setup_.seats.size(); ++i) {
    recorded->runs[i].player = setup_.seats[i].player;
    if (!setup_.seats[i].bot) continue;
    recorded->runs[i].persona = setup_.seats[i].persona;
    recorded->runs[i].name = ai::personas()[setup_.seats[i].persona].name;
  }
  return recorded;
}

void Contest::seat_drivers() {
  const auto plans = plan_bots();
  for (int i = 0; i < static_cast<int>(plans.size()); ++i) {
    const Seat& seat = setup_.seats[i];
    if (seat.bot)
      drivers_[i] = std::make_unique<ai::Driver>(plans[i], i, *seat.bot, ai::personas()[seat.persona], setup_.seed);
  }
}

// A plan for each bot's seat, and null for a person's. Bots with the same cart share one.
std::vector<std::shared_ptr<const ai::Lines>> Contest::plan_bots() {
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

// Past the flag there is no hurry, so a person's cart makes do with any cart's plan.
ai::Driver& Contest::driver_of(int seat) {
  if (!drivers_[seat]) {
    const sim::CartSpec& spec = setup_.seats[seat].entrant.spec;
    if (!setup_.lines) setup_.lines = ai::plan_lines(*setup_.track, spec, setup_.tuning);
    const ai::Skill skill = setup_.lines->spec == spec ? ai::Skill::kHard : ai::Skill::kEasy;
    drivers_[seat] = std::make_unique<ai::Driver>(setup_.lines, seat, skill, ai::personas()[0], setup_.seed);
  }
  return *drivers_[seat];
}

void Contest::retune(const sim::Tuning& tuning, const sim::CartSpec& spec) {
  assert(!scripted());
  setup_.tuning = tuning;
  setup_.lines = nullptr;
  for (Seat& seat : setup_.seats) seat.entrant.spec = spec;
  race_.retune(tuning, std::vector(setup_.seats.size(), spec));
  const auto plans = plan_bots();
  for (size_t i = 0; i < plans.size(); ++i) {
    if (plans[i]) {
      drivers_[i]->replan(plans[i]);
    } else {
      drivers_[i].reset();
    }
  }
}

Contest::Contest(Contest&&) noexcept = default;
Contest& Contest::operator=(Contest&&) noexcept = default;
Contest::~Contest() = default;

void Contest::step(std::span<const sim::Keys> people) {
  if (player_) return player_->step(race_);
  size_t person = 0;
  for (size_t i = 0; i < keys_.size(); ++i) {
    const bool is_bot = setup_.seats[i].bot.has_value();
    if (is_bot || race_.carts()[i].finished) {
      keys_[i] = driver_of(static_cast<int>(i)).decide(race_);
    } else {
      keys_[i] = person < people.size() ? people[person] : 0;
    }
    if (!is_bot) ++person;
  }
  race_.step(keys_);
  if (recorder_) recorder_->note(race_);
  replay::retire_by_rule(setup_.mode, race_);
}

bool Contest::bots_racing() const {
  for (size_t i = 0; i < keys_.size(); ++i) {
    if (setup_.seats[i].bot && race_.carts()[i].racing()) return true;
  }
  return false;
}

void Contest::run_to_flag() {
  while (!scripted() && setup_.laps > 0 && bots_racing() && !timed_out()) step();
}

bool Contest::timed_out() const {
  constexpr double kPatience = 4;
  constexpr double kSpareS = 60;
  if (setup_.laps == 0 || !setup_.lines) return false;
  // One lap more than the race, for a cart that begins far from the line.
  return race_.time_s() > kSpareS + kPatience * (setup_.laps + 1) * setup_.lines->of(ai::Skill::kEasy).ideal_lap_s;
}

std::vector<core::Vec2> Contest::intended_path(int seat, float length_m) const {
  return setup_.seats[seat].bot && !scripted() ? drivers_[seat]->intended_path(length_m) : std::vector<core::Vec2>{};
}

std::optional<core::Vec2> Contest::target(int seat) const {
  return setup_.seats[seat].bot && !scripted() ? std::optional(drivers_[seat]->target()) : std::nullopt;
}

}  // namespace game
