#include "view/portrait.hpp"

#include "view/draw/pixel_canvas.hpp"
#include "view/moving/cart_art.hpp"

namespace view {

level::Picture portrait_of(const sim::CartSpec& spec, const ai::Persona& livery, int width_px) {
  constexpr core::Vec2 kHalfM = {1.32F, 0.99F};
  sim::Cart cart = {.spec = spec, .rack = {spec.rack_size()}};
  cart.set_heading(0);
  const Projection projection = {{-kHalfM, kHalfM}, width_px / (2 * kHalfM.x)};
  Batch batch;
  CartPainter{batch, projection, default_tuning().sprite, 0, true}.cart(sprite_of(cart), cart, livery);
  PixelCanvas canvas;
  canvas.begin_frame(width_px, width_px * 3 / 4, kClear);
  batch.flush(canvas, nullptr);
  return canvas.take();
}

}  // namespace view
