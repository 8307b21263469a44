// Carts and the signs round them, put together from the atlas.
#pragma once

#include <array>

#include "ai/persona.hpp"
#include "view/cart_models.hpp"
#include "view/figure.hpp"

namespace view {

constexpr std::array<core::Vec2, 2> kRearWheels = {{{-0.56F, -0.64F}, {-0.56F, 0.64F}}};

// The sprite's frame, stretched from the size that the art is drawn at to that of the cart.
Placement chassis_of(const Figure& figure, const sim::CartSpec& spec);

struct CartPainter {
  Batch& batch;
  const Projection& projection;
  const SpriteTuning& tuning;
  float time_s = 0;

  void shadow(const Figure& figure, const sim::CartSpec& spec) const;
  // The light that it throws on the road at night.
  void headlamps(const Figure& figure, const sim::CartSpec& spec) const;
  void cart(const Figure& figure, const sim::Cart& cart, const ai::Persona& livery) const;
  // Over the cart that a view follows, and a smaller one over any other person's.
  void marker(const Figure& figure, const ai::Persona& livery, bool own) const;
  // Beside a cart, pointing along a unit vector.
  void arrow(const Figure& figure, core::Vec2 way) const;
  // Four keys over a cart, lit while they are held.
  void keys(const Figure& figure, sim::Keys held) const;

 private:
  void add(Sprite sprite, const Placement& placement, Colour tint) const;
  void running_gear(const Placement& chassis, const Figure& figure, const CartModel& model) const;
  void luggage(const Placement& chassis, const Figure& figure, int number, int bags) const;
  void lamps(const Placement& chassis, const Figure& figure, const sim::Cart& cart, int number) const;
  // Signs keep a readable size in a small view.
  Placement sign_over(const Figure& figure) const;
};

}  // namespace view
