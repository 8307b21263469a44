#include "view/scene.hpp"

#include "view/cart_art.hpp"

namespace view {

std::shared_ptr<const Look> make_look(const track::Track& track, level::Picture painted) {
  auto look = std::make_shared<Look>();
  look->frame = track.frame;
  if (painted.pixels.empty()) look->generated.emplace(track);
  look->painted = std::move(painted);
  return look;
}

void Scene::begin(std::shared_ptr<const Look> look, const sim::Race& race, const std::vector<ai::Persona>& liveries) {
  look_ = std::move(look);
  actors_.clear();
  for (const ai::Persona& livery : liveries) actors_.push_back({livery});
  skidmarks_.clear();
  sparks_ = {};
  settle(race);
}

void Scene::settle(const sim::Race& race) {
  frame_ = race.frame();
  for (size_t i = 0; i < actors_.size(); ++i) {
    const sim::Cart& cart = race.carts()[i];
    actors_[i].figure_before = actors_[i].figure = figure_of(cart);
    actors_[i].camera_before = actors_[i].camera = camera_on(cart.position, cart.velocity(), tuning_.camera);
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
    actor.camera = followed(actor.camera, actor.figure.sprite.position, cart.velocity(), tuning_.camera);
    lay_rubber(actor, cart);
  }
  sparks_.advance();
  for (const sim::Event& event : race.events()) {
    if (event.kind != sim::EventKind::kWallHit && event.kind != sim::EventKind::kCartHit) continue;
    take_hit(actors_[event.cart].figure, event, tuning_.sprite);
    if (event.other >= 0) take_hit(actors_[event.other].figure, event, tuning_.sprite);
    sparks_.strike(event, race.carts()[event.cart].velocity());
  }
}

void Scene::lay_rubber(Actor& actor, const sim::Cart& cart) {
  if (actor.figure.resets != actor.figure_before.resets) actor.tread = {};
  const float before = actor.tread.strength;
  actor.tread = worn(actor.tread, cart, tuning_.skids);
  if (before == 0 && actor.tread.strength == 0) return;
  const Placement from = chassis_of(actor.figure_before, cart.spec);
  const Placement to = chassis_of(actor.figure, cart.spec);
  for (const core::Vec2 wheel : kRearWheels) {
    skidmarks_.mark(from.moved(wheel).origin, to.moved(wheel).origin, before, actor.tread.strength);
  }
}

}  // namespace view
