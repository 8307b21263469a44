#include "view/scene.hpp"

#include "view/moving/cart_art.hpp"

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
        camera_on({cart.position, cart.heading}, cart.velocity(), tuning_.camera);
    carts_[i].tread = {};
  }
}

void Scene::follow(const sim::Race& race) {
  // The race has been run on unseen.
  if (race.frame() != ++frame_) return settle(race);
  for (size_t i = 0; i < carts_.size(); ++i) {
    ShownCart& shown = carts_[i];
    const sim::Cart& cart = race.carts()[i];
    shown.sprite_before = shown.sprite;
    shown.sprite = followed(shown.sprite, cart, tuning_.sprite);
    shown.camera_before = shown.camera;
    shown.camera =
        followed(shown.camera, {shown.sprite.chassis.position, cart.heading}, cart.velocity(), tuning_.camera);
    lay_rubber(shown, cart);
    particles_.trail(cart, look_ && look_->theme == Theme::kSnow);
  }
  props_before_.swap(props_);
  props_ = race.props();
  particles_.advance();
  for (const sim::Event& event : race.events()) {
    take_hit(carts_[event.cart].sprite, event, tuning_.sprite);
    if (event.kind == sim::EventKind::kCartHit) take_hit(carts_[event.other].sprite, event, tuning_.sprite);
    particles_.answer(event, race);
  }
}

core::Pose Scene::prop_pose(size_t prop, float share) const {
  const core::Pose from = props_before_[prop].pose;
  const core::Pose to = props_[prop].pose;
  return {lerp(from.position, to.position, share), from.heading + share * core::wrap_angle(to.heading - from.heading)};
}

void Scene::lay_rubber(ShownCart& shown, const sim::Cart& cart) {
  if (shown.sprite.resets != shown.sprite_before.resets) shown.tread = {};
  const float before = shown.tread.strength;
  shown.tread = worn(shown.tread, cart, tuning_.skids);
  // A belt would carry its marks away.
  const bool on_belt = cart.footing.belt_mps != core::Vec2{};
  if ((before == 0 && shown.tread.strength == 0) || cart.flying() || on_belt) return;
  const Placement from = chassis_of(shown.sprite_before, cart.spec);
  const Placement to = chassis_of(shown.sprite, cart.spec);
  for (const core::Vec2 wheel : kRearWheels) {
    skidmarks_.mark(from.moved(wheel).origin, to.moved(wheel).origin, before, shown.tread.strength);
  }
}

}  // namespace view
