#include "client/presenter.hpp"

namespace client {
namespace {

// Two such events this near in time are one.
constexpr int kSameEventFrames = 8;
// An event that is learnt of later than this is let go.
constexpr int kStaleFrames = 40;

}  // namespace

void Presenter::begin(std::shared_ptr<const view::TrackLook> look, const sim::Race& race,
                      const std::vector<ai::Persona>& liveries, std::span<const Listener> listeners) {
  frame_ = race.frame();
  jolts_mps_ = {};
  predicted_ = false;
  presented_.clear();
  scene_.begin(std::move(look), race, liveries);
  hearing_.follow(race, listeners);
}

void Presenter::follow(const sim::Race& race, std::span<const Listener> listeners) {
  if (race.frame() <= frame_) return;
  frame_ = race.frame();
  const std::span<const sim::Event> events = predicted_ ? unpresented(race) : race.events();
  scene_.follow(race, events);
  if (!listeners.empty()) hearing_.follow(race, listeners, events);
  for (const Listener& listener : listeners) {
    const view::ShownCart& shown = scene_.carts()[listener.cart];
    if (shown.pass_frame == frame_) hearing_.hear_pass(listener, shown.livery.horn);
  }
  for (const sim::Event& event : events) feel(event, listeners);
}

void Presenter::confirm(const sim::Race& race, std::span<const Listener> listeners) {
  predicted_ = true;
  for (int cart = 0; cart < std::ssize(race.carts()); ++cart) {
    const auto is_in = [&](const Listener& listener) { return listener.cart == cart; };
    if (std::none_of(listeners.begin(), listeners.end(), is_in)) scene_.confirm(race, cart);
  }
  if (race.frame() > frame_ || race.frame() < frame_ - kStaleFrames) return;
  for (const sim::Event& event : unpresented(race)) {
    scene_.answer(race, event);
    hearing_.notice(race, event);
    feel(event, listeners);
  }
}

// They count as presented from now on.
std::span<const sim::Event> Presenter::unpresented(const sim::Race& race) {
  std::erase_if(presented_,
                [&](const sim::Event& old) { return old.frame < frame_ - kStaleFrames - kSameEventFrames; });
  const auto known = static_cast<std::ptrdiff_t>(presented_.size());
  for (const sim::Event& event : race.events()) {
    const auto is_it = [&](const sim::Event& old) {
      return old.kind == event.kind && old.cart == event.cart && std::abs(old.frame - event.frame) <= kSameEventFrames;
    };
    if (std::none_of(presented_.begin(), presented_.begin() + known, is_it)) presented_.push_back(event);
  }
  return std::span(presented_).subspan(known);
}

void Presenter::feel(const sim::Event& event, std::span<const Listener> listeners) {
  // A suitcase or a cone gives way.
  constexpr float kPropShare = 0.25F;
  const float mps = event.impact_mps * (event.kind == sim::EventKind::kPropHit ? kPropShare : 1);
  for (size_t i = 0; i < listeners.size(); ++i) {
    const int cart = listeners[i].cart;
    if (event.cart == cart || (event.kind == sim::EventKind::kCartHit && event.other == cart))
      jolts_mps_[i] = std::max(jolts_mps_[i], mps);
  }
}

}  // namespace client
