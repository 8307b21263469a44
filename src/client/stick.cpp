#include "client/stick.hpp"

#include "sim/driving.hpp"

namespace client {
namespace {

// More of this makes fewer and longer taps.
constexpr float kSlack = 0.5F;
// The wheels take time to move, so the debt is judged this many frames ahead.
constexpr float kForesightFrames = 2;
// Lock that could not be had at once is not made up for later.
constexpr float kMostOwed = 1;

}  // namespace

void Stick::lean(float share) {
  // The first tap comes at once.
  if (share * lean_ <= 0) owed_ = kSlack;
  lean_ = std::clamp(share, -1.0F, 1.0F);
}

sim::Keys Stick::take(const sim::Cart& cart) {
  const float side = lean_ < 0 ? -1.0F : 1.0F;
  const float foreseen = owed_ + kForesightFrames * side * (lean_ - cart.steer);
  pressed_ = lean_ != 0 && foreseen > (pressed_ ? -kSlack : kSlack);
  const sim::Keys keys = !pressed_ ? 0 : lean_ < 0 ? sim::kLeft : sim::kRight;
  const float next = sim::next_steer(cart.spec, cart.steer, keys, sim::kFrameS);
  owed_ = std::clamp(owed_ + side * (lean_ - (cart.steer + next) / 2), -kMostOwed, kMostOwed);
  return keys;
}

}  // namespace client
