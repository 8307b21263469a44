#include "client/presenter.hpp"

namespace client {

void Presenter::begin(std::shared_ptr<const view::TrackLook> look, const sim::Race& race,
                      const std::vector<ai::Persona>& liveries, std::span<const Listener> listeners) {
  frame_ = race.frame();
  jolts_mps_ = {};
  scene_.begin(std::move(look), race, liveries);
  hearing_.follow(race, listeners);
}

void Presenter::follow(const sim::Race& race, std::span<const Listener> listeners) {
  // A suitcase or a cone gives way.
  constexpr float kPropShare = 0.25F;
  if (race.frame() <= frame_) return;
  frame_ = race.frame();
  scene_.follow(race);
  if (!listeners.empty()) hearing_.follow(race, listeners);
  for (const Listener& listener : listeners) {
    const view::ShownCart& shown = scene_.carts()[listener.cart];
    if (shown.pass_frame == frame_) hearing_.hear_pass(listener, shown.livery.horn);
  }
  for (const sim::Event& event : race.events()) {
    const float mps = event.impact_mps * (event.kind == sim::EventKind::kPropHit ? kPropShare : 1);
    for (size_t i = 0; i < listeners.size(); ++i) {
      const int cart = listeners[i].cart;
      if (event.cart == cart || (event.kind == sim::EventKind::kCartHit && event.other == cart))
        jolts_mps_[i] = std::max(jolts_mps_[i], mps);
    }
  }
}

}  // namespace client
