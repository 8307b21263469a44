// The Box2D world. Each cart is a fixed-rotation circle. Box2D moves the bodies and finds the pairs that touch, and its
// own response between carts is switched off: ours is in contact.cpp. Props are ordinary rotating bodies.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/vec2.hpp"
#include "sim/arena.hpp"
#include "sim/cart.hpp"
#include "sim/event.hpp"
#include "sim/props.hpp"

class b2Body;
class b2World;

namespace sim {

struct CartPair {
  int first = 0;
  int second = 0;
};

class World {
 public:
  World(std::span<const Cart> carts, std::span<const Prop> props, const PropTuning& tuning);

  // Moves every cart and prop for one tick, adds an event for each prop that a cart hits, and returns the pairs of
  // carts that then overlap, in order of their numbers.
  const std::vector<CartPair>& advance(std::span<Cart> carts, std::span<Prop> props, const ContactTuning& tuning,
                                       std::vector<Event>& events);

  void save(std::vector<uint8_t>& saved) const { arena_.save(saved); }
  void restore(const std::vector<uint8_t>& saved) { arena_.restore(saved); }

 private:
  void read_contacts(std::span<const Cart> carts, std::span<const Prop> props, std::vector<Event>& events);

  Arena arena_;
  // Lives in the arena and owns nothing outside it, so it needs no destructor.
  b2World* world_ = nullptr;
  std::vector<b2Body*> cart_bodies_;
  std::vector<b2Body*> prop_bodies_;
  std::vector<CartPair> touching_;
};

}  // namespace sim
