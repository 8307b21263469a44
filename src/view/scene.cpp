#include "view/scene.hpp"

#include "view/cart_art.hpp"

namespace view {

std::shared_ptr<Look> make_look(const track::Track& track, level::Picture painted) {
  auto look = std::make_shared<Look>(Look{track.frame, theme_named(track.theme), Belts(track)});
  if (painted.pixels.empty()) {
    look->generated.emplace(track);
    look->scenery = place_scenery(track);
  }
  look->painted = std::move(painted);
  return look;
}

void Scene::begin(std::shared_ptr<const Look> look, const sim::Race& race, const std::vector<ai::Persona>& liveries) {
  look_ = std::move(look);
  actors_.clear();
  for (const ai::Persona& livery : liveries) actors_.push_back({livery});
  skidmarks_.clear();
  particles_ = {};
  settle(race);
}

void Scene::settle(const sim::Race& race) {
  frame_ = race.frame();
  props_before_ = props_ = race.props();
  for (size_t i = 0; i < actors_.size(); ++i) {
    const sim::Cart& cart = race.carts()[i];
    actors_[i].figure_before = actors_[i].figure = figure_of(cart);
    actors_[i].camera_before = actors_[i].camera =
        camera_on({cart.position, cart.heading}, cart.velocity(), tuning_.camera);
    actors_[i].tread = {};
  }
}

void Scene::follow(const sim::Race& race) {
  // The race has been run on unseen.
  if (race.frame() != ++frame_) return settle(race);
  for (size_t i = 0; i < actors_.size(); ++i) {
    Actor& actor = actors_[i];
    const sim::Cart& cart = race.carts()[i];
    actor.figure_before = actor.figure;
    actor.figure = followed(actor.figure, cart, tuning_.sprite);
    actor.camera_before = actor.camera;
    actor.camera =
        followed(actor.camera, {actor.figure.sprite.position, cart.heading}, cart.velocity(), tuning_.camera);
    lay_rubber(actor, cart);
    particles_.trail(cart, look_ && look_->theme == Theme::kSnow);
  }
  props_before_.swap(props_);
  props_ = race.props();
  particles_.advance();
  for (const sim::Event& event : race.events()) {
    take_hit(actors_[event.cart].figure, event, tuning_.sprite);
    if (event.kind == sim::EventKind::kCartHit) take_hit(actors_[event.other].figure, event, tuning_.sprite);
    particles_.answer(event, race);
  }
}

core::Pose Scene::prop_pose(size_t prop, float share) const {
  const core::Pose from = props_before_[prop].pose;
  const core::Pose to = props_[prop].pose;
  return {lerp(from.position, to.position, share), from.heading + share * core::wrap_angle(to.heading - from.heading)};
}

void Scene::lay_rubber(Actor& actor, const sim::Cart& cart) {
  if (actor.figure.resets != actor.figure_before.resets) actor.tread = {};
  const float before = actor.tread.strength;
  actor.tread = worn(actor.tread, cart, tuning_.skids);
  // A belt would carry its marks away.
  const bool on_belt = cart.footing.belt_mps != core::Vec2{};
  if ((before == 0 && actor.tread.strength == 0) || cart.flying() || on_belt) return;
  const Placement from = chassis_of(actor.figure_before, cart.spec);
  const Placement to = chassis_of(actor.figure, cart.spec);
  for (const core::Vec2 wheel : kRearWheels) {
    skidmarks_.mark(from.moved(wheel).origin, to.moved(wheel).origin, before, actor.tread.strength);
  }
}

}  // namespace view
