#include "game/session.hpp"

#include "game/cup.hpp"
#include "game/elimination.hpp"

namespace game {
namespace {

constexpr uint32_t kPlayerOrange = 0xFF8A3D;

bool takes_bots(const Course& course) { return course.lines && !course.track->grid.empty(); }

bool has_flag(Mode mode) { return mode != Mode::kPractice && mode != Mode::kDemonstration; }

Rules possible_rules(const Course& course, Rules rules) {
  if (has_flag(rules.mode) && !takes_bots(course)) rules.mode = Mode::kPractice;
  if (rules.mode == Mode::kElimination && std::min<size_t>(rules.carts, course.track->grid.size()) < 2)
    rules.mode = Mode::kRace;
  if (rules.mode == Mode::kTimeTrial) rules.items = true;
  if (rules.mode == Mode::kCup) rules.carts = kCupCarts;
  return rules;
}

ContestSetup contest_for(Course course, const Rules& rules) {
  const track::Track& track = *course.track;
  const int room = std::clamp(static_cast<int>(track.grid.size()), 1, kMostCarts);
  const bool alone = rules.mode == Mode::kPractice || rules.mode == Mode::kTimeTrial || !takes_bots(course);
  std::vector<Seat> seats = bot_seats(alone ? 1 : std::clamp(rules.carts, 1, room), rules.skill, rules.bench.cart());
  for (size_t i = 0; rules.mixed_field && i + 1 < seats.size(); ++i)
    seats[i].entrant.spec = sim::shipped_carts()[(i + 1) % sim::shipped_carts().size()].spec;
  if (alone || has_flag(rules.mode)) seats.back() = {.entrant = {rules.bench.cart()}};
  if (track.grid.empty()) {
    const track::RoutePoint& start = track.route.main().front();
    seats[0].entrant.at = {start.position, angle_of(start.direction)};
  }
  int laps = rules.laps > 0 ? rules.laps : track.laps;
  if (!has_flag(rules.mode)) laps = 0;
  if (rules.mode == Mode::kElimination) laps = elimination_laps(static_cast<int>(seats.size()));
  // The course's lines are for the shipped tuning.
  if (rules.bench.changed()) course.lines = nullptr;
  return {std::move(course.track),
          std::move(course.lines),
          std::move(seats),
          laps,
          rules.seed,
          rules.bench.tuning(),
          rules.items,
          has_flag(rules.mode)};
}

}  // namespace

ai::Persona player_livery() { return {"", 1, kPlayerOrange, "plain"}; }

Session::Session(Contest contest, int seat, Mode mode, std::vector<ai::Persona> liveries)
    : rules_{.mode = mode, .carts = static_cast<int>(liveries.size())},
      contest_(std::move(contest)),
      phase_(Phase::kCountdown),
      seat_(seat),
      liveries_(std::move(liveries)),
      assisted_(true) {}

Session::Session(Rules rules, ContestSetup setup, Phase phase)
    : rules_(std::move(rules)), contest_(std::move(setup)), phase_(phase), assisted_(true) {}

Session::Session(Course course, Rules rules)
    : rules_(possible_rules(course, std::move(rules))),
      contest_(contest_for(std::move(course), rules_)),
      phase_(has_flag(rules_.mode) ? Phase::kCountdown : Phase::kDriving),
      splits_(rules_.lap_to_beat) {}

Session Session::moved_to(Course course) const {
  const Rules rules = possible_rules(course, rules_);
  ContestSetup setup = contest_for(std::move(course), rules);
  // From the back, where the player is, in case the field has changed in size.
  auto cart = race().carts().rbegin();
  for (auto seat = setup.seats.rbegin(); seat != setup.seats.rend() && cart != race().carts().rend(); ++seat, ++cart) {
    seat->entrant.at = {setup.track->frame.to_world(race().track().frame.to_picture(cart->position)), cart->heading};
    seat->entrant.speed_mps = cart->speed_mps;
  }
  Session moved(rules, std::move(setup), Phase::kDriving);
  moved.paused_ = paused_;
  moved.speed_ = speed_;
  return moved;
}

void Session::advance(double seconds, KeyLatch& keys, const std::function<void()>& after_frame) {
  if (paused_) {
    keys.take();
    return;
  }
  owed_frames_ += std::clamp(seconds, 0.0, kLongestStepS) * speed_ * sim::kFramesPerSecond;
  while (owed_frames_ >= 1) {
    --owed_frames_;
    assisted_ = assisted_ || (speed_ < 1 && phase_ == Phase::kDriving);
    step(keys.take(), after_frame);
  }
}

void Session::single_step(KeyLatch& keys, const std::function<void()>& after_frame) {
  assisted_ = assisted_ || phase_ == Phase::kDriving;
  // So that the picture shows this frame, and not the one before.
  owed_frames_ = 1;
  step(keys.take(), after_frame);
}

void Session::retune(const Bench& bench) {
  rules_.bench = bench;
  contest_.retune(bench.tuning(), bench.cart());
}

void Session::race_frame(sim::Keys keys) {
  contest_.step(std::span(&keys, rules_.mode == Mode::kDemonstration ? 0 : 1));
  if (rules_.mode == Mode::kElimination) eliminate(contest_);
  // A lap that was joined on the way has no splits.
  if (!seat_) splits_.follow(race(), player());
}

void Session::step(sim::Keys keys, const std::function<void()>& after_frame) {
  const auto enter = [&](Phase phase) {
    phase_ = phase;
    frames_in_phase_ = 0;
  };
  ++frames_in_phase_;
  if (phase_ == Phase::kCountdown) {
    if (frames_in_phase_ == kCountdownFrames) enter(Phase::kDriving);
    return;
  }
  race_frame(keys);
  if (phase_ == Phase::kDriving && !race().carts()[player()].racing()) enter(Phase::kFlag);
  if (phase_ == Phase::kFlag && frames_in_phase_ == kFlagFrames) {
    while (!race().all_finished() && !contest_.timed_out()) race_frame(0);
    enter(Phase::kResults);
  }
  after_frame();
}

int Session::countdown() const {
  return phase_ == Phase::kCountdown ? (kCountdownFrames - frames_in_phase_ - 1) / sim::kFramesPerSecond + 1 : 0;
}

std::vector<ai::Persona> Session::liveries() const {
  if (seat_) return liveries_;
  std::vector<ai::Persona> liveries;
  for (const Seat& seat : contest_.setup().seats) {
    liveries.push_back(seat.bot ? ai::personas()[seat.persona] : player_livery());
  }
  return liveries;
}

}  // namespace game
