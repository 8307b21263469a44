#include "game/session.hpp"

namespace game {
namespace {

constexpr uint32_t kPlayerOrange = 0xFF8A3D;

bool takes_bots(const Course& course) { return course.lines && !course.track->grid.empty(); }

Rules possible_rules(const Course& course, Rules rules) {
  if (rules.mode == Mode::kRace && !takes_bots(course)) rules.mode = Mode::kPractice;
  return rules;
}

ContestSetup contest_for(Course course, const Rules& rules) {
  const track::Track& track = *course.track;
  const int room = std::clamp(static_cast<int>(track.grid.size()), 1, kMostCarts);
  const bool alone = rules.mode == Mode::kPractice || !takes_bots(course);
  std::vector<Seat> seats = bot_seats(alone ? 1 : std::clamp(rules.carts, 1, room), rules.skill);
  if (alone || rules.mode == Mode::kRace) seats.back() = {};
  if (track.grid.empty()) {
    const track::RoutePoint& start = track.route.main().front();
    seats[0].entrant.at = {start.position, angle_of(start.direction)};
  }
  const int laps = rules.mode == Mode::kRace ? track.laps : 0;
  return {std::move(course.track), std::move(course.lines), std::move(seats), laps, rules.seed};
}

}  // namespace

Session::Session(Rules rules, ContestSetup setup, Phase phase)
    : rules_(rules), contest_(std::move(setup)), phase_(phase) {}

Session::Session(Course course, Rules rules)
    : rules_(possible_rules(course, rules)),
      contest_(contest_for(std::move(course), rules_)),
      phase_(rules_.mode == Mode::kRace ? Phase::kCountdown : Phase::kDriving) {}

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
  return moved;
}

void Session::advance(double seconds, KeyLatch& keys, const std::function<void()>& after_frame) {
  if (paused_) {
    keys.take();
    return;
  }
  owed_frames_ += std::clamp(seconds, 0.0, kLongestStepS) * sim::kFramesPerSecond;
  while (owed_frames_ >= 1) {
    --owed_frames_;
    const int before = race().frame();
    step(keys.take());
    if (race().frame() != before) after_frame();
  }
}

void Session::step(sim::Keys keys) {
  const auto enter = [&](Phase phase) {
    phase_ = phase;
    frames_in_phase_ = 0;
  };
  ++frames_in_phase_;
  if (phase_ == Phase::kCountdown) {
    if (frames_in_phase_ == kCountdownFrames) enter(Phase::kDriving);
    return;
  }
  contest_.step(std::span(&keys, rules_.mode == Mode::kDemonstration ? 0 : 1));
  if (phase_ == Phase::kDriving && race().carts()[player()].finished) enter(Phase::kFlag);
  if (phase_ == Phase::kFlag && frames_in_phase_ == kFlagFrames) {
    contest_.run_to_flag();
    enter(Phase::kResults);
  }
}

int Session::countdown() const {
  return phase_ == Phase::kCountdown ? (kCountdownFrames - frames_in_phase_ - 1) / sim::kFramesPerSecond + 1 : 0;
}

std::vector<ai::Persona> Session::liveries() const {
  std::vector<ai::Persona> liveries;
  for (const Seat& seat : contest_.setup().seats) {
    liveries.push_back(seat.bot ? ai::personas()[seat.persona] : ai::Persona{"", 1, kPlayerOrange, "plain"});
  }
  return liveries;
}

}  // namespace game
