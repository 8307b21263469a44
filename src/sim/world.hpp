// The Box2D world. Each cart is a fixed-rotation circle. Box2D moves the bodies and finds the pairs that touch, and its
// own response between carts is switched off: ours is in contact.cpp.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/vec2.hpp"
#include "sim/arena.hpp"
#include "sim/cart.hpp"

class b2Body;
class b2World;

namespace sim {

struct CartPair {
  int first = 0;
  int second = 0;
};

class World {
 public:
  explicit World(std::span<const Cart> carts);

  // Moves every cart for one tick and returns the pairs that then overlap, in order of their numbers.
  const std::vector<CartPair>& advance(std::span<Cart> carts, const ContactTuning& tuning);

  std::vector<uint8_t> save() const { return arena_.save(); }
  void restore(const std::vector<uint8_t>& saved) { arena_.restore(saved); }

 private:
  Arena arena_;
  // Lives in the arena and owns nothing outside it, so it needs no destructor.
  b2World* world_ = nullptr;
  std::vector<b2Body*> bodies_;
  std::vector<CartPair> touching_;
};

}  // namespace sim
