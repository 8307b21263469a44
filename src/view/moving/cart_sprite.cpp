#include "view/moving/cart_sprite.hpp"

namespace view {

using core::Vec2;

void Spring::follow(Vec2 from, Vec2 to, const SpringTuning& tuning) {
  // Enough to keep the stiffest, most damped setting stable.
  constexpr int kSteps = 8;
  constexpr float kStepS = sim::kFrameS / kSteps;
  const Vec2 anchor_velocity = (to - from) / sim::kFrameS;
  Vec2 stretch = position - from;
  Vec2 rate = velocity - anchor_velocity;
  for (int step = 0; step < kSteps; ++step) {
    rate -= (stretch * tuning.stiffness_radps + rate * (2 * tuning.damping)) * (tuning.stiffness_radps * kStepS);
    stretch += rate * kStepS;
  }
  position = to + stretch;
  velocity = anchor_velocity + rate;
}

CartSprite sprite_of(const sim::Cart& cart) {
  const Spring settled = {cart.position, cart.velocity()};
  return {.body = cart.pose(),
          .chassis = settled,
          .nose = {cart.ahead},
          .load = settled,
          .height_m = cart.flight.height_m,
          .tilt_rad = cart.flight.tilt_rad,
          .resets = cart.resets};
}

CartSprite followed(CartSprite sprite, const sim::Cart& cart, const SpriteTuning& tuning, core::Pose error) {
  constexpr float kLampStep = 0.25F;
  constexpr float kOpacityStep = 0.08F;
  if (cart.resets != sprite.resets) {
    sprite = sprite_of(cart);
    sprite.opacity = tuning.ghost_opacity;
  }
  const core::Pose body = {cart.position + error.position, cart.heading + error.heading};
  const Vec2 sprite_before = sprite.chassis.position;
  sprite.chassis.follow(sprite.body.position, body.position, tuning.body);
  sprite.nose.follow(core::direction(sprite.body.heading), core::direction(body.heading), tuning.body);
  sprite.load.follow(sprite_before, sprite.chassis.position, tuning.load);
  const Vec2 slide = sprite.load.position - sprite.chassis.position;
  if (length(slide) > tuning.load_travel_m) {
    sprite.load.position = sprite.chassis.position + normalized(slide) * tuning.load_travel_m;
  }
  sprite.body = body;
  sprite.squash *= core::exp(-tuning.squash_recovery_per_s * sim::kFrameS);
  sprite.steer = cart.steer;
  sprite.height_m = cart.flight.height_m;
  sprite.tilt_rad = cart.flight.tilt_rad;
  sprite.flame = core::approach(sprite.flame, cart.effects.boosting ? 1 : 0, kLampStep / 2);
  sprite.brake_light = core::approach(sprite.brake_light, braking(cart) ? 1 : 0, kLampStep);
  sprite.opacity = core::approach(sprite.opacity, cart.solid || cart.finished ? 1 : tuning.ghost_opacity, kOpacityStep);
  return sprite;
}

void take_hit(CartSprite& sprite, const sim::Event& hit, const SpriteTuning& tuning) {
  // A suitcase gives way.
  const float most = hit.kind == sim::EventKind::kPropHit ? tuning.squash / 4 : tuning.squash;
  const float depth = most * core::ramp(hit.impact_mps, 0, tuning.squash_impact_mps);
  if (depth > length(sprite.squash)) sprite.squash = normalized(hit.normal, sprite.nose.position) * depth;
}

CartSprite between(const CartSprite& from, const CartSprite& to, float share) {
  if (from.resets != to.resets) return to;
  CartSprite sprite = to;
  for (Spring CartSprite::*spring : {&CartSprite::chassis, &CartSprite::nose, &CartSprite::load}) {
    (sprite.*spring).position = lerp((from.*spring).position, (to.*spring).position, share);
  }
  for (float CartSprite::*value :
       {&CartSprite::steer, &CartSprite::height_m, &CartSprite::tilt_rad, &CartSprite::flame}) {
    sprite.*value = core::lerp(from.*value, to.*value, share);
  }
  return sprite;
}

bool braking(const sim::Cart& cart) {
  return ((cart.keys & sim::kDown) != 0 && cart.speed_mps > 0) || ((cart.keys & sim::kUp) != 0 && cart.speed_mps < 0);
}

}  // namespace view
