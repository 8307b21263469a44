#include "sim/world.hpp"

#include <box2d/box2d.h>

#include <new>
#include <tuple>

#include "sim/contact.hpp"

namespace sim {
namespace {

// Enough for a contact between every pair of carts, twice over.
size_t arena_bytes(size_t carts) { return (384 << 10) + carts * (8 << 10) + carts * carts * 384; }

class NoResponse : public b2ContactListener {
  void PreSolve(b2Contact* contact, const b2Manifold* /*old*/) override { contact->SetEnabled(false); }
};
NoResponse no_response;

b2Vec2 to_box2d(core::Vec2 vector) { return {vector.x, vector.y}; }

}  // namespace

World::World(std::span<const Cart> carts) : arena_(arena_bytes(carts.size())) {
  const Arena::Use use(arena_);
  world_ = new (arena_.allocate(sizeof(b2World))) b2World({0, 0});
  world_->SetContactListener(&no_response);
  world_->SetAllowSleeping(false);
  // A cart moves a tenth of its width in a tick, so none can pass through another between two.
  world_->SetContinuousPhysics(false);
  for (const Cart& cart : carts) {
    b2BodyDef definition;
    definition.type = b2_dynamicBody;
    definition.fixedRotation = true;
    definition.position = to_box2d(cart.position);
    definition.userData.index = static_cast<int32_t>(bodies_.size());
    b2CircleShape circle;
    circle.m_radius = cart.spec.radius_m();
    bodies_.push_back(world_->CreateBody(&definition));
    bodies_.back()->CreateFixture(&circle, cart.spec.mass_kg / (core::kPi * core::square(circle.m_radius)));
  }
  touching_.reserve(4 * carts.size());
}

const std::vector<CartPair>& World::advance(std::span<Cart> carts, const ContactTuning& tuning) {
  const Arena::Use use(arena_);
  for (size_t i = 0; i < carts.size(); ++i) {
    const b2Vec2 position = to_box2d(carts[i].position);
    if (bodies_[i]->GetPosition() != position) bodies_[i]->SetTransform(position, 0);
    bodies_[i]->SetLinearVelocity(to_box2d(carts[i].velocity() + shove_velocity(carts[i].shove, tuning)));
  }
  world_->Step(kTickS, 1, 1);
  for (size_t i = 0; i < carts.size(); ++i) {
    carts[i].position = {bodies_[i]->GetPosition().x, bodies_[i]->GetPosition().y};
  }

  // A contact's own manifold dates from before the bodies moved, so each is evaluated again.
  touching_.clear();
  for (b2Contact* contact = world_->GetContactList(); contact != nullptr; contact = contact->GetNext()) {
    b2Body* a = contact->GetFixtureA()->GetBody();
    b2Body* b = contact->GetFixtureB()->GetBody();
    b2Manifold manifold;
    contact->Evaluate(&manifold, a->GetTransform(), b->GetTransform());
    if (manifold.pointCount == 0) continue;
    const int one = a->GetUserData().index;
    const int other = b->GetUserData().index;
    touching_.push_back({std::min(one, other), std::max(one, other)});
  }
  std::sort(touching_.begin(), touching_.end(),
            [](CartPair a, CartPair b) { return std::tie(a.first, a.second) < std::tie(b.first, b.second); });
  return touching_;
}

}  // namespace sim
