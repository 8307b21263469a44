#include "view/scene.hpp"

#include "view/moving/cart_art.hpp"
#include "view/moving/closing_gate.hpp"

namespace view {

void Scene::begin(std::shared_ptr<const TrackLook> look, const sim::Race& race,
                  const std::vector<ai::Persona>& liveries) {
  look_ = std::move(look);
  carts_.clear();
  for (const ai::Persona& livery : liveries) carts_.push_back({livery});
  skidmarks_.clear();
  particles_ = {};
  settle(race);
}

void Scene::settle(const sim::Race& race) {
  frame_ = race.frame();
  props_before_ = props_ = race.props();
  for (size_t i = 0; i < carts_.size(); ++i) {
    const sim::Cart& cart = race.carts()[i];
    carts_[i].sprite_before = carts_[i].sprite = sprite_of(cart);
    carts_[i].camera_before = carts_[i].camera =
        camera_on({cart.position, cart.heading}, cart.velocity(), camera_tuning());
    carts_[i].tread = {};
    carts_[i].error = {};
    carts_[i].top_speed_mps = cart.spec.top_speed_mps;
    carts_[i].place = cart.place;
    carts_[i].pass_frame.reset();
  }
}

void Scene::follow(const sim::Race& race, std::span<const sim::Event> events) {
  constexpr float kErrorLeft = 0.86F;
  // The race has been run on unseen.
  if (race.frame() != ++frame_) return settle(race);
  for (size_t i = 0; i < carts_.size(); ++i) {
    ShownCart& shown = carts_[i];
    const sim::Cart& cart = race.carts()[i];
    shown.sprite_before = shown.sprite;
    const float left = cart.resets == shown.sprite.resets ? kErrorLeft : 0;
    shown.error = {shown.error.position * left, shown.error.heading * left};
    shown.sprite = followed(shown.sprite, cart, tuning_.sprite, shown.error);
    shown.camera_before = shown.camera;
    // After the flag the camera closes in.
    shown.camera = followed(shown.camera, {shown.sprite.chassis.position, cart.heading},
                            cart.velocity() * (cart.finished ? 0.15F : 1), camera_tuning());
    watch_place(shown, cart);
    if (cart.retired && !shown.gate) shown.gate = gate_for(cart, race.track());
    if (!shown.confirmed) lay_rubber(shown.tread, shown.sprite_before, shown.sprite, cart);
    particles_.trail(cart, look_ && look_->style->theme == Theme::kSnow);
  }
  props_before_.swap(props_);
  props_ = race.props();
  particles_.advance();
  for (const sim::Event& event : events) answer(race, event);
}

void Scene::answer(const sim::Race& race, const sim::Event& event) {
  take_hit(event.cart, event, normalized(event.normal, {0, -1}));
  if (event.kind == sim::EventKind::kCartHit) take_hit(event.other, event, -event.normal);
  particles_.answer(event, race, look_ ? look_->style->debris : kPaint);
}

void Scene::correct(const sim::Race& race) {
  if (race.frame() != frame_) return;
  for (size_t i = 0; i < carts_.size(); ++i) {
    const core::Pose shown = carts_[i].sprite.body;
    const sim::Cart& cart = race.carts()[i];
    carts_[i].error = {shown.position - cart.position, core::wrap_angle(shown.heading - cart.heading)};
    if (!cart.retired) carts_[i].gate.reset();
  }
}

void Scene::end_prediction() {
  for (ShownCart& shown : carts_) shown.confirmed.reset();
}

void Scene::confirm(const sim::Race& race, int rival) {
  ShownCart& shown = carts_[rival];
  const sim::Cart& cart = race.carts()[rival];
  const CartSprite before = shown.confirmed.value_or(sprite_of(cart));
  shown.confirmed = followed(before, cart, tuning_.sprite);
  lay_rubber(shown.tread, before, *shown.confirmed, cart);
}

void Scene::watch_place(ShownCart& shown, const sim::Cart& cart) const {
  constexpr int kHeldFrames = 15;
  // Off the grid, places change with no passing.
  constexpr int kStartFrames = 2 * sim::kFramesPerSecond;
  shown.frames_out_of_place = cart.place == shown.place ? 0 : shown.frames_out_of_place + 1;
  if (shown.frames_out_of_place < kHeldFrames) return;
  if (cart.place < shown.place && cart.racing() && frame_ > kStartFrames) shown.pass_frame = frame_;
  shown.place = cart.place;
}

void Scene::take_hit(int cart, const sim::Event& event, core::Vec2 way) {
  view::take_hit(carts_[cart].sprite, event, tuning_.sprite);
  if (event.kind != sim::EventKind::kPropHit) kick(carts_[cart].camera, way, event.impact_mps, camera_tuning());
}

core::Pose Scene::prop_pose(size_t prop, float share) const {
  const core::Pose from = props_before_[prop].pose;
  const core::Pose to = props_[prop].pose;
  return {lerp(from.position, to.position, share), from.heading + share * core::wrap_angle(to.heading - from.heading)};
}

void Scene::lay_rubber(Tread& tread, const CartSprite& before, const CartSprite& now, const sim::Cart& cart) {
  if (now.resets != before.resets) tread = {};
  const float strength = tread.strength;
  tread = worn(tread, cart, tuning_.skids);
  // A belt would carry its marks away.
  const bool on_belt = cart.footing.belt_mps != core::Vec2{};
  if ((strength == 0 && tread.strength == 0) || cart.flying() || on_belt) return;
  const Placement from = chassis_of(before, cart.spec);
  const Placement to = chassis_of(now, cart.spec);
  for (const core::Vec2 wheel : kRearWheels)
    skidmarks_.mark(from.moved(wheel).origin, to.moved(wheel).origin, strength, tread.strength);
}

}  // namespace view
