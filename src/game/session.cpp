#include "game/session.hpp"

#include "game/cup.hpp"

namespace game {
namespace {

static_assert(kMostPeople <= replay::kMaxPlayers);

bool takes_bots(const Course& course) { return course.lines && !course.track->grid.empty(); }

bool has_flag(Mode mode) { return mode != Mode::kPractice && mode != Mode::kDemonstration; }

Rules possible_rules(const Course& course, Rules rules) {
  const size_t people = std::min({rules.party.size(), course.track->grid.size(), size_t{kMostPeople}});
  rules.party.resize(people < 2 || rules.mode == Mode::kDemonstration ? 0 : people);
  if (!rules.party.empty() && rules.mode == Mode::kTimeTrial) rules.mode = Mode::kRace;
  rules.carts = std::max(rules.carts, static_cast<int>(rules.party.size()));
  if (has_flag(rules.mode) && !takes_bots(course)) rules.mode = Mode::kPractice;
  if (rules.mode == Mode::kElimination && std::min<size_t>(rules.carts, course.track->grid.size()) < 2)
    rules.mode = Mode::kRace;
  if (rules.mode == Mode::kTimeTrial) rules.items = true;
  if (rules.mode == Mode::kCup) rules.carts = kCupCarts;
  return rules;
}

std::vector<Seat> seats_for(const Course& course, const Rules& rules) {
  const int people = std::max(1, static_cast<int>(rules.party.size()));
  const int room = std::clamp(static_cast<int>(course.track->grid.size()), 1, kMostCarts);
  const bool no_bots = rules.mode == Mode::kPractice || rules.mode == Mode::kTimeTrial || !takes_bots(course);
  const int carts = no_bots ? people : std::clamp(rules.carts, people, room);
  const int bots = carts - people;
  const std::vector<int> rivals = rivals_for(people);
  std::vector<Seat> seats = bot_seats(carts, rules.skill, rules.bench.cart());
  for (int i = 0; i < bots; ++i) {
    seats[i].persona = rivals[i % rivals.size()];
    if (rules.mixed_field) seats[i].entrant.spec = sim::shipped_carts()[(i + 1) % sim::shipped_carts().size()].spec;
  }
  if (no_bots || has_flag(rules.mode)) seats.back() = {.entrant = {rules.bench.cart()}};
  for (int person = 0; person < static_cast<int>(rules.party.size()); ++person)
    seats[bots + grid_turn(person, people, rules.races_before)] = {.entrant = {rules.party[person]},
                                                                   .player = person + 1};
  return seats;
}

std::vector<int> people_in(const std::vector<Seat>& seats) {
  std::vector<int> people;
  for (int player = 1; player <= kMostPeople; ++player) {
    const auto seat = std::find_if(seats.begin(), seats.end(), [&](const Seat& each) { return each.player == player; });
    if (seat != seats.end()) people.push_back(static_cast<int>(seat - seats.begin()));
  }
  if (people.empty()) people.push_back(static_cast<int>(seats.size()) - 1);
  return people;
}

ContestSetup contest_for(Course course, const Rules& rules) {
  const track::Track& track = *course.track;
  std::vector<Seat> seats = seats_for(course, rules);
  if (track.grid.empty()) {
    const track::RoutePoint& start = track.route.main().front();
    seats[0].entrant.at = {start.position, angle_of(start.direction)};
  }
  int laps = rules.laps > 0 ? rules.laps : track.laps;
  if (!has_flag(rules.mode)) laps = 0;
  if (rules.mode == Mode::kElimination) laps = replay::elimination_laps(static_cast<int>(seats.size()));
  // The course's lines are for the shipped tuning.
  if (rules.bench.changed()) course.lines = nullptr;
  return {std::move(course.track),
          std::move(course.lines),
          std::move(seats),
          laps,
          rules.seed,
          rules.bench.tuning(),
          rules.items,
          has_flag(rules.mode),
          nullptr,
          rules.mode};
}

}  // namespace

Session::Session(Contest contest, int seat, Mode mode, std::vector<ai::Persona> liveries)
    : rules_{.mode = mode, .carts = static_cast<int>(liveries.size())},
      contest_(std::move(contest)),
      phase_(Phase::kCountdown),
      people_{seat},
      liveries_(std::move(liveries)),
      assisted_(true) {}

Session::Session(Rules rules, ContestSetup setup, Phase phase)
    : rules_(std::move(rules)),
      contest_(std::move(setup)),
      phase_(phase),
      people_(people_in(contest_.setup().seats)),
      assisted_(true) {}

Session::Session(Course course, Rules rules)
    : rules_(possible_rules(course, std::move(rules))),
      contest_(contest_for(std::move(course), rules_)),
      phase_(has_flag(rules_.mode) ? Phase::kCountdown : Phase::kDriving),
      people_(people_in(contest_.setup().seats)),
      splits_(rules_.lap_to_beat) {}

Session Session::moved_to(Course course) const {
  const Rules rules = possible_rules(course, rules_);
  ContestSetup setup = contest_for(std::move(course), rules);
  // From the back, where the people are, in case the field has changed in size.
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

void Session::advance(double seconds, std::span<KeyLatch> keys, const std::function<void()>& after_frame) {
  if (paused_) {
    for (KeyLatch& latch : keys) latch.take();
    return;
  }
  owed_frames_ += std::clamp(seconds, 0.0, kLongestStepS) * speed_ * sim::kFramesPerSecond;
  while (owed_frames_ >= 1) {
    --owed_frames_;
    assisted_ = assisted_ || (speed_ < 1 && phase_ == Phase::kDriving);
    step(keys, after_frame);
  }
}

void Session::single_step(std::span<KeyLatch> keys, const std::function<void()>& after_frame) {
  assisted_ = assisted_ || phase_ == Phase::kDriving;
  // So that the picture shows this frame, and not the one before.
  owed_frames_ = 1;
  step(keys, after_frame);
}

void Session::retune(const Bench& bench) {
  rules_.bench = bench;
  contest_.retune(bench.tuning(), bench.cart());
}

void Session::race_frame(std::span<const sim::Keys> keys) {
  contest_.step(keys);
  // A lap that was joined on the way has no splits.
  if (!contest_.setup().script) splits_.follow(race(), player());
  patience_.follow(race(), people_);
}

void Session::step(std::span<KeyLatch> keys, const std::function<void()>& after_frame) {
  const auto enter = [&](Phase phase) {
    phase_ = phase;
    frames_in_phase_ = 0;
  };
  std::array<sim::Keys, kMostPeople> in_grid_order = {};
  const int front = *std::min_element(people_.begin(), people_.end());
  for (size_t person = 0; person < keys.size(); ++person) {
    const sim::Keys held = keys[person].take();
    if (person >= people_.size()) continue;
    in_grid_order[people_[person] - front] = held | keys[person].stick().take(race().carts()[people_[person]]);
  }
  ++frames_in_phase_;
  if (phase_ == Phase::kCountdown) {
    if (frames_in_phase_ == kCountdownFrames) enter(Phase::kDriving);
    return;
  }
  race_frame(in_grid_order);
  if (phase_ == Phase::kDriving && (patience_.over() || (patience_.waiting() && contest_.timed_out())))
    enter(Phase::kFlag);
  if (phase_ == Phase::kFlag && frames_in_phase_ == kFlagFrames) {
    while (contest_.bots_racing() && !contest_.timed_out()) race_frame({});
    enter(Phase::kResults);
  }
  after_frame();
}

int Session::countdown() const {
  return phase_ == Phase::kCountdown ? (kCountdownFrames - frames_in_phase_ - 1) / sim::kFramesPerSecond + 1 : 0;
}

std::vector<ai::Persona> Session::liveries() const {
  if (contest_.setup().script) return liveries_;
  std::vector<ai::Persona> liveries;
  for (const Seat& seat : contest_.setup().seats) {
    liveries.push_back(seat.bot ? ai::personas()[seat.persona] : player_livery(std::max(0, seat.player - 1)));
  }
  return liveries;
}

}  // namespace game
