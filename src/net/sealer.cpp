#include "net/sealer.hpp"

#include "game/cup.hpp"

namespace net {
namespace {

// No honest client is further ahead.
constexpr int kMostLeadSteps = 2 * sim::kFramesPerSecond;
// Once the people are done, the bots are run to the flag this many times as fast.
constexpr int kHaste = 30;

game::MatchSetup unrecorded(game::MatchSetup setup) {
  setup.record = false;
  return setup;
}

}  // namespace

Sealer::Sealer(game::Course course, const Lineup& lineup)
    : match_(unrecorded(setup_for(std::move(course), lineup))), hands_(lineup.people.size()) {}

std::optional<std::string> Sealer::receive(std::span<const int> people, std::string_view bytes, double now_s) {
  const std::optional<FromClient> message = decode_from_client(bytes);
  if (!message) return std::nullopt;
  const int open = static_cast<int>(sealed_.size());
  for (size_t own = 0; own < std::min(people.size(), kMostOwnSeats); ++own) {
    Hand& hand = hands_[people[own]];
    for (const Change& change : message->changes) {
      hand.heard_s = now_s;
      const Early last = hand.coming.empty() ? Early{0, open, hand.held} : hand.coming.back();
      if (change.keys[own] == last.keys ||
          std::max(hand.coming.size(), unrelayed_.size() / hands_.size()) >= kMostChanges)
        continue;
      const Early early = {match_.people()[people[own]], std::clamp(change.step, last.step, open + kMostLeadSteps),
                           change.keys[own]};
      hand.coming.push_back(early);
      unrelayed_.push_back(early);
    }
  }
  if (!message->ping_ms) return "";
  return encode(FromServer{.pong = Pong{*message->ping_ms, static_cast<uint32_t>(1000 * now_s)}});
}

std::string Sealer::seal(double now_s, size_t least_steps) {
  for (; !over_ && next_deadline_s() <= now_s; ++paced_steps_) {
    const int steps = match_.state().phase == game::Phase::kResults ? kHaste : 1;
    for (int i = 0; i < steps && !over_; ++i) seal_step(now_s);
  }
  if (untold_.sealed.size() < (over_ ? 1 : least_steps)) return "";
  FromServer news = std::exchange(untold_, {.first_step = static_cast<int>(sealed_.size())});
  std::erase_if(unrelayed_, [&](const Early& early) { return early.step < std::ssize(sealed_); });
  news.early = std::exchange(unrelayed_, {});
  news.over = over_;
  return encode(news);
}

// Keys that come late fall on one step together. The last of them hold, and a throw or a reset among them is not lost.
sim::Keys Sealer::take_keys(Hand& hand) const {
  sim::Keys tapped = 0;
  for (; !hand.coming.empty() && hand.coming.front().step <= std::ssize(sealed_); hand.coming.pop_front()) {
    tapped |= hand.coming.front().keys & ~hand.held & (sim::kBoost | sim::kReset);
    hand.held = hand.coming.front().keys;
  }
  return hand.held | tapped;
}

void Sealer::seal_step(double now_s) {
  Row row = {};
  for (size_t person = 0; person < hands_.size(); ++person) {
    const int seat = match_.people()[person];
    row[seat] = take_keys(hands_[person]);
    match_.set_away(seat, now_s - hands_[person].heard_s > kSilenceS);
  }
  const bool counting_down = match_.state().phase == game::Phase::kCountdown;
  match_.step(row);
  const sim::Race& race = match_.race();
  for (size_t seat = 0; seat < race.carts().size() && !counting_down; ++seat) row[seat] = race.carts()[seat].keys;
  sealed_.push_back(row);
  untold_.sealed.push_back(row);
  const int steps = static_cast<int>(sealed_.size());
  const bool done = match_.state().phase == game::Phase::kResults && (!match_.bots_racing() || match_.timed_out());
  over_ = done || steps == kMostSteps;
  if (steps % sim::kFramesPerSecond == 0 || over_) untold_.check = check_ = Check{steps, race.whole_hash()};
}

std::string Sealer::history() const { return encode(FromServer{.sealed = sealed_, .check = check_, .over = over_}); }

std::vector<Placing> Sealer::placings() const {
  std::vector<Placing> placings;
  for (const int seat : match_.people()) {
    const int place = match_.race().carts()[seat].place;
    placings.push_back({place, game::points_for(place)});
  }
  return placings;
}

}  // namespace net
