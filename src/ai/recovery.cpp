#include "ai/recovery.hpp"

#include "ai/pace.hpp"
#include "ai/tuning.hpp"
#include "sim/driving.hpp"
#include "sim/walls.hpp"

namespace ai {
namespace {

constexpr float kLostRad = core::radians(70);
constexpr float kFoundRad = core::radians(35);
constexpr float kBlockedS = 0.35F;
constexpr float kLongestReverseS = 1.6F;

// How far round, in radians, a slow cart gets at full lock before it meets a wall. `gear` is 1 or -1.
float room_to_turn(const sim::Cart& cart, const track::Walls& walls, float turn, float gear, float wanted_rad) {
  constexpr float kStepRad = 0.15F;
  const float radius_m = 1.15F * cart.spec.tightest_radius_m;
  const core::Vec2 centre = cart.position + right_of(cart.ahead) * (turn * gear * radius_m);
  for (float done = 0; done < wanted_rad; done += kStepRad) {
    const float heading = cart.heading + turn * (done + kStepRad);
    const core::Vec2 position = centre - right_of(core::direction(heading)) * (turn * gear * radius_m);
    if (!sim::clear_of_walls(walls, cart.spec, {position, heading})) return done;
  }
  return wanted_rad;
}

}  // namespace

bool Recovery::should_give_up(const sim::Cart& cart) {
  constexpr float kHeadwayM = 3;
  constexpr float kMissedGateS = 1.5F;
  const float distance_m = cart.progress.distance_m;
  // Falling far back, as by a wrong turn, starts the count again from there.
  if (!best_distance_m_ || distance_m > *best_distance_m_ + kHeadwayM ||
      distance_m < *best_distance_m_ - 10 * kHeadwayM || cart.frames_since_reset == 0 || cart.finished) {
    best_distance_m_ = distance_m;
    stalled_s_ = 0;
  }
  stalled_s_ += sim::kFrameS;
  return stalled_s_ > (cart.progress.missed_gate ? kMissedGateS : tuning().give_up_s);
}

bool Recovery::blocked(const sim::Cart& cart) {
  const bool trying = (cart.keys & (reversing_ ? sim::kDown : sim::kUp)) != 0;
  // A cart that is free passes this speed well within kBlockedS, however weak its motor.
  const float moving_mps =
      std::min(1.0F, 0.4F * kBlockedS * std::min(cart.spec.acceleration_mps2, cart.spec.reverse_acceleration_mps2));
  blocked_s_ = trying && std::fabs(cart.speed_mps) < moving_mps ? blocked_s_ + sim::kFrameS : 0;
  return blocked_s_ > kBlockedS;
}

std::optional<Controls> Recovery::update(const sim::Cart& cart, const track::Walls& walls, core::Vec2 target) {
  // Reset acts as the key goes down, so it is tapped.
  if (should_give_up(cart)) return Controls{0, (cart.keys & sim::kReset) != 0 ? sim::Keys{0} : sim::kReset};
  const bool stuck = blocked(cart);
  const core::Vec2 travel = normalized(cart.velocity());
  if (turn_ == 0 && !stuck && cart.speed_mps > 3 &&
      (cart.flying() || dot(travel, normalized(target - cart.position)) > 0.6F)) {
    return std::nullopt;
  }

  const float error = angle_between(cart.ahead, target - cart.position);
  // Past the half turn the other way looks shorter, but changing sides would undo the work.
  const bool keeps_turn = turn_ != 0 && std::fabs(error) > core::kPi / 2;
  float turn = keeps_turn ? turn_ : core::sign(error);
  if (turn_ == 0 && std::fabs(error) > core::radians(120)) {
    const auto room = [&](float way) {
      return room_to_turn(cart, walls, way, 1, core::kPi) + room_to_turn(cart, walls, way, -1, core::kPi / 2);
    };
    if (room(-turn) > room(turn) + 0.5F) turn = -turn;
  }
  const float to_turn = std::max(0.15F, error * turn > 0 ? std::fabs(error) : core::kTau - std::fabs(error));
  const float room_ahead = room_to_turn(cart, walls, turn, 1, to_turn);
  // A wall that is met at a shallow angle turns the nose the rest of the way.
  const bool fits = room_ahead >= to_turn - kFoundRad;
  if (turn_ == 0 && !stuck && fits && std::fabs(error) < kLostRad) return std::nullopt;

  const float stopping_rad =
      core::square(cart.speed_mps) / (2 * cart.spec.braking_mps2 * cart.spec.tightest_radius_m) + 0.15F;
  leg_s_ += sim::kFrameS;
  bool change_gear = stuck;
  if (reversing_) {
    const bool at_wall = cart.speed_mps < -1 && room_to_turn(cart, walls, turn, -1, stopping_rad) < stopping_rad;
    change_gear = stuck || leg_s_ > kLongestReverseS || (leg_s_ > least_reverse_s_ && (fits || at_wall));
  } else if (!fits && (turn_ == 0 || leg_s_ > 0.4F)) {
    change_gear = stuck || room_ahead < stopping_rad + (turn_ == 0 ? 0.3F : 0);
  }
  if (change_gear) {
    reversing_ = !reversing_;
    // What stopped the cart may be no wall, so it backs well away.
    least_reverse_s_ = stuck ? 0.6F : 0.12F;
    leg_s_ = blocked_s_ = 0;
  }
  turn_ = reversing_ || std::fabs(error) > kFoundRad ? turn : 0;

  // The wheel follows the way that the cart is rolling, which lags the gear.
  const float rolling = std::fabs(cart.speed_mps) > 1.5F ? core::sign(cart.speed_mps) : (reversing_ ? -1.0F : 1.0F);
  if (reversing_) return Controls{turn * rolling, sim::kDown};
  const float turning_mps = bend_speed(cart.spec, 1 / (1.25F * cart.spec.tightest_radius_m));
  return Controls{turn * rolling, cart.speed_mps > turning_mps + 1 ? sim::kDown
                                  : cart.speed_mps < turning_mps   ? sim::kUp
                                                                   : sim::Keys{0}};
}

}  // namespace ai
