#include "sim/world.hpp"

#include <box2d/box2d.h>

#include <new>
#include <tuple>

#include "sim/contact.hpp"

namespace sim {
namespace {

// Enough for a contact between every pair of bodies, twice over.
size_t arena_bytes(size_t bodies) { return (384 << 10) + bodies * (8 << 10) + bodies * bodies * 384; }

constexpr int kNoLayer = -1;

class WhoMeets : public b2ContactListener {
  void PreSolve(b2Contact* contact, const b2Manifold* /*old*/) override {
    const b2BodyUserData& a = contact->GetFixtureA()->GetBody()->GetUserData();
    const b2BodyUserData& b = contact->GetFixtureB()->GetBody()->GetUserData();
    contact->SetEnabled(!(a.is_cart && b.is_cart) && a.layer == b.layer);
  }
};
WhoMeets who_meets;

b2Vec2 to_box2d(core::Vec2 vector) { return {vector.x, vector.y}; }
core::Vec2 from_box2d(b2Vec2 vector) { return {vector.x, vector.y}; }

b2Body* add_cart(b2World& world, const Cart& cart, size_t index) {
  b2BodyDef definition;
  definition.type = b2_dynamicBody;
  definition.fixedRotation = true;
  definition.position = to_box2d(cart.position);
  definition.userData = {static_cast<int32_t>(index), true};
  b2CircleShape circle;
  circle.m_radius = cart.spec.radius_m();
  b2Body* body = world.CreateBody(&definition);
  body->CreateFixture(&circle, cart.spec.mass_kg / (core::kPi * core::square(circle.m_radius)));
  return body;
}

b2Body* add_prop(b2World& world, const Prop& prop, size_t index, const PropTuning& tuning) {
  b2BodyDef definition;
  definition.type = b2_dynamicBody;
  definition.position = to_box2d(prop.pose.position);
  definition.angle = prop.pose.heading;
  definition.userData = {static_cast<int32_t>(index), false, prop.deck};
  const core::Vec2 half = track::prop_half_size(prop.kind);
  b2PolygonShape box;
  box.SetAsBox(half.x, half.y);
  b2CircleShape circle;
  circle.m_radius = half.x;
  b2FixtureDef fixture;
  const bool is_box = prop.kind == track::PropKind::kSuitcase;
  fixture.shape = is_box ? static_cast<b2Shape*>(&box) : &circle;
  fixture.density =
      is_box ? tuning.suitcase_kg / (4 * half.x * half.y) : tuning.cone_kg / (core::kPi * half.x * half.x);
  fixture.restitution = tuning.bounce;
  b2Body* body = world.CreateBody(&definition);
  body->CreateFixture(&fixture);
  return body;
}

void place(b2Body& body, core::Pose pose, core::Vec2 velocity) {
  if (body.GetPosition() != to_box2d(pose.position) || body.GetAngle() != pose.heading) {
    body.SetTransform(to_box2d(pose.position), pose.heading);
  }
  body.SetLinearVelocity(to_box2d(velocity));
}

}  // namespace

World::World(std::span<const Cart> carts, std::span<const Prop> props, const PropTuning& tuning)
    : arena_(arena_bytes(carts.size() + props.size())) {
  const Arena::Use use(arena_);
  world_ = new (arena_.allocate(sizeof(b2World))) b2World({0, 0});
  world_->SetContactListener(&who_meets);
  // A cart moves a tenth of its width in a tick, so nothing can pass through another body between two.
  world_->SetContinuousPhysics(false);
  for (const Cart& cart : carts) {
    cart_bodies_.push_back(add_cart(*world_, cart, cart_bodies_.size()));
    cart_bodies_.back()->SetSleepingAllowed(false);
  }
  for (const Prop& prop : props) prop_bodies_.push_back(add_prop(*world_, prop, prop_bodies_.size(), tuning));
  touching_.reserve(4 * carts.size());
}

const std::vector<CartPair>& World::advance(std::span<Cart> carts, std::span<Prop> props, const ContactTuning& tuning,
                                            std::vector<Event>& events) {
  const Arena::Use use(arena_);
  const auto motion = [&](const Cart& cart) { return cart.velocity() + shove_velocity(cart.shove, tuning); };
  for (size_t i = 0; i < carts.size(); ++i) {
    place(*cart_bodies_[i], {carts[i].position, 0}, motion(carts[i]));
    cart_bodies_[i]->GetUserData().layer =
        carts[i].solid && carts[i].flight.height_m < tuning.prop_height_m ? carts[i].deck : kNoLayer;
  }
  for (size_t i = 0; i < props.size(); ++i) {
    place(*prop_bodies_[i], props[i].pose, props[i].velocity_mps);
    prop_bodies_[i]->SetAngularVelocity(props[i].spin_radps);
  }

  world_->Step(kTickS, 4, 2);
  read_contacts(carts, props, events);

  for (size_t i = 0; i < carts.size(); ++i) {
    carts[i].position = from_box2d(cart_bodies_[i]->GetPosition());
    if (props.empty()) continue;
    // What a prop took from the cart.
    carts[i].speed_mps += dot(from_box2d(cart_bodies_[i]->GetLinearVelocity()) - motion(carts[i]), carts[i].ahead);
  }
  for (size_t i = 0; i < props.size(); ++i) {
    const b2Body& body = *prop_bodies_[i];
    props[i].pose = {from_box2d(body.GetPosition()), body.GetAngle()};
    props[i].velocity_mps = from_box2d(body.GetLinearVelocity());
    props[i].spin_radps = body.GetAngularVelocity();
  }
  return touching_;
}

// `carts` and `props` are still as they were before the step.
void World::read_contacts(std::span<const Cart> carts, std::span<const Prop> props, std::vector<Event>& events) {
  constexpr float kNoticeableMps = 2;
  touching_.clear();
  for (b2Contact* contact = world_->GetContactList(); contact != nullptr; contact = contact->GetNext()) {
    b2Body* a = contact->GetFixtureA()->GetBody();
    b2Body* b = contact->GetFixtureB()->GetBody();
    const b2BodyUserData& one = a->GetUserData();
    const b2BodyUserData& other = b->GetUserData();
    if (one.is_cart && other.is_cart) {
      // A contact's own manifold dates from before the bodies moved, so it is evaluated again.
      b2Manifold manifold;
      contact->Evaluate(&manifold, a->GetTransform(), b->GetTransform());
      if (manifold.pointCount > 0)
        touching_.push_back({std::min(one.index, other.index), std::max(one.index, other.index)});
    } else if (one.is_cart != other.is_cart && contact->IsTouching() && contact->IsEnabled()) {
      const int cart = (one.is_cart ? one : other).index;
      const int prop = (one.is_cart ? other : one).index;
      const core::Vec2 normal = normalized(carts[cart].position - props[prop].pose.position);
      const float impact_mps = dot(props[prop].velocity_mps - carts[cart].velocity(), normal);
      if (impact_mps > kNoticeableMps)
        events.push_back({EventKind::kPropHit, cart, prop, props[prop].pose.position, normal, impact_mps});
    }
  }
  std::sort(touching_.begin(), touching_.end(),
            [](CartPair a, CartPair b) { return std::tie(a.first, a.second) < std::tie(b.first, b.second); });
}

}  // namespace sim
