#include "support/novice.hpp"

#include "sim/driving.hpp"

namespace support {
namespace {

constexpr int kLateFrames = sim::kFramesPerSecond / 4;
// Part of a lock is a tap in each beat.
constexpr int kBeatFrames = 12;

}  // namespace

Novice::Novice(int seat, uint64_t seed) : seat_(seat), random_(seed, 999), on_their_way_(kLateFrames) {}

sim::Keys Novice::decide(const sim::Race& race) {
  on_their_way_.push_back(intend(race));
  const sim::Keys keys = on_their_way_.front();
  on_their_way_.pop_front();
  return keys;
}

sim::Keys Novice::intend(const sim::Race& race) {
  const sim::Cart& cart = race.carts()[seat_];
  if (race.frame() % (2 * sim::kFramesPerSecond) == 0) {
    aim_offset_m_ = random_.between(-2, 2);
    minds_the_brake_ = random_.chance(0.2F);
  }
  const float speed_mps = std::max(cart.speed_mps, 0.0F);
  const track::RoutePoint aim = track::point_ahead(race.track().route, cart.progress.fix, 4 + 0.65F * speed_mps);
  const core::Vec2 to = aim.position + right_of(aim.direction) * aim_offset_m_ - cart.position;
  const float error = angle_between(cart.ahead, to);

  if (cart.progress.wrong_way || cart.progress.missed_gate) return race.frame() % 30 < 15 ? sim::kReset : 0;
  slow_frames_ = speed_mps < 1.5F && reversing_frames_ == 0 ? slow_frames_ + 1 : 0;
  if (slow_frames_ > sim::kFramesPerSecond) reversing_frames_ = sim::kFramesPerSecond;
  if (reversing_frames_ > 0) {
    --reversing_frames_;
    return sim::kDown | (error > 0 ? sim::kLeft : sim::kRight);
  }

  const float lock = 2 * std::fabs(error) / length(to) / sim::tightest_curvature(cart.spec, speed_mps);
  const bool tapping = lock > 0.15F && race.frame() % kBeatFrames < (0.2F + lock) * kBeatFrames;
  const bool braking = minds_the_brake_ && lock > 1.3F && speed_mps > 12;
  // A bag goes in the first beat of a second in which the road looks straight.
  const bool throws =
      race.setup().tuning.rush() && lock < 0.3F && race.frame() % sim::kFramesPerSecond < kBeatFrames / 2;
  return (throws ? sim::kBoost : 0) | (braking ? sim::kDown : sim::kUp) |
         (!tapping    ? 0
          : error > 0 ? sim::kRight
                      : sim::kLeft);
}

}  // namespace support
