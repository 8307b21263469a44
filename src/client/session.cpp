#include "client/session.hpp"

#include "game/rewards.hpp"

namespace client {
namespace {

using game::Phase;

std::vector<int> followed_in(const game::Match& match) {
  return match.people().empty() ? std::vector{static_cast<int>(match.setup().seats.size()) - 1} : match.people();
}

}  // namespace

Session::Session(game::Course course, game::RaceRequest request)
    : request_(possible_request(course, std::move(request))),
      match_(setup_for(std::move(course), request_)),
      people_(followed_in(match_)) {}

Session::Session(game::RaceRequest request, game::Match match)
    : request_(std::move(request)), match_(std::move(match)), people_(followed_in(match_)), assisted_(true) {}

Session::Session(game::Match match, game::Mode mode, std::vector<ai::Persona> liveries)
    : Session({.mode = mode, .carts = static_cast<int>(liveries.size())}, std::move(match)) {
  liveries_ = std::move(liveries);
}

Session::Session(game::Course course, const net::Lineup& lineup, const std::vector<int>& own)
    : Session({}, game::Match(net::setup_for(std::move(course), lineup))) {
  std::vector<int> seats;
  seats.reserve(own.size());
  for (const int person : own) seats.push_back(match_.people()[person]);
  people_ = seats.empty() ? std::vector{match_.people().front()} : seats;
  request_.mode = match_.setup().mode;
  in_room_ = true;
  predictor_ = std::make_unique<net::Predictor>(match_, std::move(seats));
}

Session Session::moved_to(game::Course course) const {
  game::RaceRequest request = possible_request(course, request_);
  request.shift.clear();
  game::MatchSetup setup = setup_for(std::move(course), request);
  setup.countdown = false;
  setup.lap_to_beat.clear();
  // From the back, where the people are, in case the field has changed in size.
  auto cart = race().carts().rbegin();
  for (auto seat = setup.seats.rbegin(); seat != setup.seats.rend() && cart != race().carts().rend(); ++seat, ++cart) {
    seat->entrant.at = {setup.track->frame.to_world(race().track().frame.to_picture(cart->position)), cart->heading};
    seat->entrant.speed_mps = cart->speed_mps;
  }
  Session moved(std::move(request), game::Match(std::move(setup)));
  moved.clock_ = clock_;
  return moved;
}

void Session::advance(double seconds, std::span<KeyLatch> keys, const AfterFrame& after_frame) {
  if (clock_.paused()) {
    for (KeyLatch& latch : keys) latch.take();
  }
  for (int due = clock_.frames_due(seconds); due > 0; --due) {
    assisted_ = assisted_ || (clock_.slowed() && phase() == Phase::kDriving);
    step(keys, after_frame);
  }
}

void Session::predict(double seconds, std::span<KeyLatch> keys, const net::Predictor::Watcher& watcher) {
  const auto hands = [this, &keys](size_t own) -> sim::Keys {
    return keys[own].take() | keys[own].stick().take(race().carts()[people_[own]]);
  };
  predictor_->advance(match_, seconds, clock_.paused() ? nullptr : net::Predictor::Hands(hands), watcher);
}

void Session::go_on_alone() {
  if (!predictor_ || predictor_->over()) return;
  const std::vector<int>& own = predictor_->own_seats();
  for (const int seat : match_.people()) match_.set_away(seat, std::find(own.begin(), own.end(), seat) == own.end());
  predictor_.reset();
  if (phase() == Phase::kResults) match_.run_to_flag();
}

Phase Session::phase() const {
  if (!predictor_) return match_.state().phase;
  if (predictor_->over()) return Phase::kResults;
  return predictor_->confirmed().state.phase >= Phase::kFlag ? Phase::kFlag
                                                             : std::min(match_.state().phase, Phase::kDriving);
}

float Session::frame_share() const {
  if (phase() == Phase::kCountdown) return 1;
  return predictor_ ? predictor_->frame_share() : clock_.frame_share();
}

void Session::single_step(std::span<KeyLatch> keys, const AfterFrame& after_frame) {
  if (predictor_) return;
  assisted_ = assisted_ || phase() == Phase::kDriving;
  clock_.skip_to_next_frame();
  step(keys, after_frame);
}

void Session::retune(const game::TuningBench& bench) {
  if (in_room_ || bench.rule_set() != race().setup().tuning.rule_set) return;
  request_.bench = bench;
  match_.retune(bench.tuning(), bench.cart());
}

void Session::step(std::span<KeyLatch> keys, const AfterFrame& after_frame) {
  std::array<sim::Keys, track::kMaxCarts> by_seat = {};
  for (size_t person = 0; person < keys.size(); ++person) {
    const sim::Keys held = keys[person].take();
    if (person >= people_.size()) continue;
    by_seat[people_[person]] = held | keys[person].stick().take(race().carts()[people_[person]]);
  }
  const Phase before = phase();
  match_.step(by_seat);
  if (before == Phase::kFlag && phase() == Phase::kResults) match_.run_to_flag();
  if (before != Phase::kCountdown) after_frame();
}

const game::Splits& Session::splits() const {
  static const game::Splits none;
  return match_.people().empty() ? none : match_.state().splits.front();
}

std::vector<ai::Persona> Session::liveries() const {
  if (match_.setup().script) return liveries_;
  std::vector<ai::Persona> liveries;
  for (const game::Seat& seat : match_.setup().seats) {
    liveries.push_back(seat.bot ? ai::personas()[seat.persona]
                                : game::wearing(game::player_livery(std::max(0, seat.player - 1)), seat.looks));
    if (!seat.bot) liveries.back().name = seat.name;
  }
  return liveries;
}

}  // namespace client
