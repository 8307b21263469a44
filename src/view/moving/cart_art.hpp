// Carts and the signs round them, put together from the atlas.
#pragma once

#include <array>

#include "ai/persona.hpp"
#include "view/moving/cart_models.hpp"
#include "view/moving/cart_sprite.hpp"

namespace view {

constexpr std::array<core::Vec2, 2> kRearWheels = {{{-0.56F, -0.64F}, {-0.56F, 0.64F}}};

// The sprite's frame, stretched from the size that the art is drawn at to that of the cart.
Placement chassis_of(const CartSprite& sprite, const sim::CartSpec& spec);

struct CartPainter {
  Batch& batch;
  const Projection& projection;
  const SpriteTuning& tuning;
  float time_s = 0;
  bool sharp = false;  // as geometry, for a picture of any size

  void shadow(const CartSprite& sprite, const sim::CartSpec& spec) const;
  // The light that it throws on the road at night.
  void headlamps(const CartSprite& sprite, const sim::CartSpec& spec) const;
  void cart(const CartSprite& sprite, const sim::Cart& cart, const ai::Persona& livery) const;
  // Over the cart that a view follows, and a smaller one over any other person's.
  void marker(const CartSprite& sprite, const ai::Persona& livery, bool own) const;
  // Over a cart that gained a place that long ago.
  void pass(const CartSprite& sprite, float age_s) const;
  // At the view's edge, if the rival is just out of sight.
  void beyond(core::Vec2 rival, const ai::Persona& livery) const;
  // Beside a cart, pointing along a unit vector.
  void arrow(const CartSprite& sprite, core::Vec2 way) const;
  // Four keys over a cart, lit while they are held.
  void keys(const CartSprite& sprite, sim::Keys held) const;

 private:
  void add(Sprite sprite, const Placement& placement, Colour tint) const;
  void running_gear(const Placement& chassis, const CartSprite& sprite, const CartModel& model) const;
  void luggage(const Placement& bed, const CartSprite& sprite, int seed) const;
  void rack(const Placement& bed, core::Vec2 bed_m, const CartSprite& sprite, const sim::Cart& cart) const;
  void number(const Placement& plate, const ai::Persona& livery, float opacity) const;
  void lamps(const Placement& chassis, const CartSprite& sprite, const sim::Cart& cart,
             const ai::Persona& livery) const;
  // Signs keep a readable size in a small view.
  Placement sign_over(const CartSprite& sprite) const;
};

}  // namespace view
