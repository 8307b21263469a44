#include "view/figure.hpp"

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

Figure figure_of(const sim::Cart& cart) {
  const Spring settled = {cart.position, cart.velocity()};
  return {.body = cart.pose(),
          .sprite = settled,
          .nose = {cart.ahead},
          .load = settled,
          .height_m = cart.flight.height_m,
          .tilt_rad = cart.flight.tilt_rad,
          .resets = cart.resets};
}

Figure followed(Figure figure, const sim::Cart& cart, const SpriteTuning& tuning) {
  constexpr float kLampStep = 0.25F;
  constexpr float kOpacityStep = 0.08F;
  if (cart.resets != figure.resets) {
    figure = figure_of(cart);
    figure.opacity = tuning.ghost_opacity;
  }
  const Vec2 sprite_before = figure.sprite.position;
  figure.sprite.follow(figure.body.position, cart.position, tuning.body);
  figure.nose.follow(core::direction(figure.body.heading), cart.ahead, tuning.body);
  figure.load.follow(sprite_before, figure.sprite.position, tuning.load);
  const Vec2 slide = figure.load.position - figure.sprite.position;
  if (length(slide) > tuning.load_travel_m) {
    figure.load.position = figure.sprite.position + normalized(slide) * tuning.load_travel_m;
  }
  figure.body = cart.pose();
  figure.squash *= core::exp(-tuning.squash_recovery_per_s * sim::kFrameS);
  figure.steer = cart.steer;
  figure.height_m = cart.flight.height_m;
  figure.tilt_rad = cart.flight.tilt_rad;
  figure.flame = core::approach(figure.flame, cart.effects.boosting ? 1 : 0, kLampStep / 2);
  figure.brake_light = core::approach(figure.brake_light, braking(cart) ? 1 : 0, kLampStep);
  figure.opacity = core::approach(figure.opacity, cart.solid ? 1 : tuning.ghost_opacity, kOpacityStep);
  return figure;
}

void take_hit(Figure& figure, const sim::Event& hit, const SpriteTuning& tuning) {
  // A suitcase gives way.
  const float most = hit.kind == sim::EventKind::kPropHit ? tuning.squash / 4 : tuning.squash;
  const float depth = most * core::ramp(hit.impact_mps, 0, tuning.squash_impact_mps);
  if (depth > length(figure.squash)) figure.squash = normalized(hit.normal, figure.nose.position) * depth;
}

Figure between(const Figure& from, const Figure& to, float share) {
  if (from.resets != to.resets) return to;
  Figure figure = to;
  for (Spring Figure::*spring : {&Figure::sprite, &Figure::nose, &Figure::load}) {
    (figure.*spring).position = lerp((from.*spring).position, (to.*spring).position, share);
  }
  for (float Figure::*value : {&Figure::steer, &Figure::height_m, &Figure::tilt_rad, &Figure::flame}) {
    figure.*value = core::lerp(from.*value, to.*value, share);
  }
  return figure;
}

bool braking(const sim::Cart& cart) {
  return ((cart.keys & sim::kDown) != 0 && cart.speed_mps > 0) || ((cart.keys & sim::kUp) != 0 && cart.speed_mps < 0);
}

}  // namespace view
