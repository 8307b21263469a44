#include "ai/hands.hpp"

#include "sim/driving.hpp"

namespace ai {

Hands::Hands(float key_hold_s) : hold_frames_(std::max(3, core::nearest_int(key_hold_s * sim::kFramesPerSecond))) {}

sim::Keys Hands::hold(Finger& finger, sim::Keys wanted) const {
  if (wanted != finger.keys && finger.frames >= hold_frames_) finger = {wanted, 0};
  finger.frames = std::min(finger.frames + 1, hold_frames_);
  return finger.keys;
}

sim::Keys Hands::press(const sim::Cart& cart, float lock, sim::Keys pedal) {
  // Keys cannot hold part of a lock, so what the wheel has lately fallen short by is made up next.
  constexpr float kMemoryS = 0.2F;
  constexpr float kRepayS = 0.12F;
  lock = std::clamp(lock, -1.0F, 1.0F);
  owed_lock_s_ += (lock - cart.steer - owed_lock_s_ / kMemoryS) * sim::kFrameS;
  const float wanted = lock + owed_lock_s_ / kRepayS;

  sim::Keys best = 0;
  float least = 1e9F;
  for (const sim::Keys keys : {sim::Keys{0}, sim::kLeft, sim::kRight}) {
    // The opposite key centres the wheel no faster than none does, so it is only for going on to the other lock.
    if (keys != 0 && (keys == sim::kRight) != (wanted > 0)) continue;
    float steer = cart.steer;
    for (int frame = 0; frame < hold_frames_; ++frame) steer = sim::next_steer(cart.spec, steer, keys, sim::kFrameS);
    const float miss = std::fabs(steer - wanted) - (keys == 0 ? 0 : 1e-3F);
    if (miss < least) {
      least = miss;
      best = keys;
    }
  }
  const sim::Keys steering = hold(steering_, best);
  return steering | hold(pedal_, pedal & ~sim::kBoost) | hold(boost_, pedal & sim::kBoost);
}

}  // namespace ai
