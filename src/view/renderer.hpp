// Draws a scene into any number of views. It owns the textures and nothing else: after a lost context, a new Renderer
// on a new Canvas shows the same scene, rubber included.
#pragma once

#include <memory>
#include <optional>
#include <span>

#include "game/contest.hpp"
#include "view/backdrop.hpp"
#include "view/scene.hpp"

namespace view {

struct View {
  PixelRect viewport;
  int cart = 0;  // whose camera it looks through
};

struct Shot {
  int width_px = 0;
  int height_px = 0;
  std::span<const View> views;
  float share = 1;   // how far the picture is from the last frame but one to the last
  float time_s = 0;  // for lamps and signs, which move while the race stands still
  bool show_rivals_driving = false;
};

class Renderer {
 public:
  Renderer(Canvas& canvas, Scene& scene);

  // The scene follows this contest's race.
  void draw(const game::Contest& contest, const Shot& shot);

 private:
  void draw_track(const Projection& projection);
  void draw_paths(const game::Contest& contest, const Projection& projection);
  void draw_carts(const game::Contest& contest, const Shot& shot, int own_cart, const Projection& projection);

  Canvas& canvas_;
  Scene& scene_;
  std::unique_ptr<Texture> atlas_;
  std::unique_ptr<Texture> rubber_;
  std::shared_ptr<const Look> look_;
  std::optional<Backdrop> backdrop_;
  Batch batch_;
  Mesh scratch_;
};

}  // namespace view
