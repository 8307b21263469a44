#include "net/predictor.hpp"

namespace net {
namespace {

constexpr uint32_t kPingEveryMs = 100;
// For one picture, so that catching up with a long race does not stall the page.
constexpr int kMostConfirmed = 1000;
// Only the end of a long way is shown.
constexpr int kShownSteps = 4;

}  // namespace

Predictor::Predictor(const game::Match& match, std::vector<int> own_seats) : own_seats_(std::move(own_seats)) {
  assert(own_seats_.size() <= kMostOwnSeats);
  match.save(start_);
  match.save(confirmed_);
  unsent_.changes.reserve(kMostChanges);
}

bool Predictor::receive(std::string_view bytes) {
  const std::optional<FromServer> message = decode_from_server(bytes);
  const size_t known = sealed_.size();
  if (!message || static_cast<size_t>(message->first_step) > known) return false;
  // After a dropped line the whole race comes again.
  const size_t repeated = std::min(known - message->first_step, message->sealed.size());
  sealed_.insert(sealed_.end(), message->sealed.begin() + repeated, message->sealed.end());
  early_.insert(early_.end(), message->early.begin(), message->early.end());
  std::erase_if(early_, [&](const Early& early) { return early.step < std::ssize(sealed_); });
  if (message->pong) clock_.hear(*message->pong);
  if (message->check) check_ = message->check;
  over_ = over_ || message->over;
  return true;
}

void Predictor::advance(game::Match& match, double seconds, const Hands& hands, const Watcher& watcher) {
  clock_.pass(seconds);
  if (confirmed_steps_ < std::ssize(sealed_)) confirm(match, watcher);
  const bool racing = !over_ && confirmed_.state.phase != game::Phase::kResults;
  const bool caught_up = confirmed_steps_ == std::ssize(sealed_);
  const int due = static_cast<int>(std::min<double>(clock_.steps(), confirmed_steps_ + kMostAhead));
  while (racing && caught_up && present_steps_ < due) {
    reach(match, hands);
    watcher.reached();
  }
  if (!hands) last_sent_.reset();
  if (!hands || clock_.now_ms() < ping_due_ms_) return;
  ping_due_ms_ = clock_.now_ms() + kPingEveryMs;
  unsent_.ping_ms = clock_.now_ms();
  // It tells the server that somebody is at the keys.
  if (unsent_.changes.empty() && last_sent_) unsent_.changes.push_back(*last_sent_);
}

std::string Predictor::take_message() {
  if (!unsent_.ping_ms && unsent_.changes.empty()) return "";
  std::string bytes = encode(unsent_);
  unsent_.ping_ms.reset();
  unsent_.changes.clear();
  return bytes;
}

bool Predictor::agrees(const sim::Race& race) {
  const bool whole_second = confirmed_steps_ % sim::kFramesPerSecond == 0;
  if (whole_second) checked_ = {confirmed_steps_, race.whole_hash()};
  return !check_ || check_->steps != confirmed_steps_ || check_->hash == race.whole_hash();
}

void Predictor::confirm(game::Match& match, const Watcher& watcher) {
  match.restore(confirmed_);
  const int sealed = static_cast<int>(sealed_.size());
  for (int left = kMostConfirmed; left > 0 && confirmed_steps_ < sealed; --left) {
    match.step_as_told(sealed_[confirmed_steps_++]);
    // The keys are all that a race is, so it is run again from them. A second failure would only recur.
    if (!agrees(match.race()) && desyncs_++ == 0) {
      match.restore(start_);
      confirmed_steps_ = 0;
    }
    if (confirmed_steps_ > watched_steps_) {
      watched_steps_ = confirmed_steps_;
      watcher.confirmed();
    }
    if (confirmed_steps_ == present_steps_) watcher.corrected();
    if (confirmed_steps_ <= present_steps_) continue;
    present_steps_ = confirmed_steps_;
    const bool hastened = match.state().phase == game::Phase::kResults;
    if (hastened ? over() : sealed - confirmed_steps_ < kShownSteps) watcher.reached();
  }
  match.save(confirmed_);
  if (over()) present_steps_ = confirmed_steps_;
  if (confirmed_steps_ == present_steps_ || confirmed_steps_ < watched_steps_) return;
  for (int step = confirmed_steps_; step < present_steps_; ++step) predict(match, step);
  watcher.corrected();
}

void Predictor::reach(game::Match& match, const Hands& hands) {
  std::optional<Change>& own = own_keys_[present_steps_ % own_keys_.size()];
  own.reset();
  if (hands && !own_seats_.empty()) {
    own = Change{present_steps_};
    for (size_t i = 0; i < own_seats_.size(); ++i) own->keys[i] = hands(i);
    if ((!last_sent_ || last_sent_->keys != own->keys) && unsent_.changes.size() < kMostChanges) {
      unsent_.changes.push_back(*own);
      last_sent_ = own;
    }
  }
  predict(match, present_steps_++);
}

// A throw and a reset act when their keys go down, so to repeat the last keys repeats neither.
void Predictor::predict(game::Match& match, int step) const {
  Row row = confirmed_steps_ > 0 ? sealed_[confirmed_steps_ - 1] : Row{};
  for (const Early& early : early_) {
    if (early.step <= step) row[early.seat] = early.keys;
  }
  const std::optional<Change>& own = own_keys_[step % own_keys_.size()];
  for (size_t i = 0; own && i < own_seats_.size(); ++i) {
    if (match.race().carts()[own_seats_[i]].racing()) row[own_seats_[i]] = own->keys[i];
  }
  match.step_as_told(row);
}

}  // namespace net
