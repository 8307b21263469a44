// Draws a scene into any number of views. It owns the textures and nothing else: after a lost context, a new Renderer
// on a new Canvas shows the same scene, rubber included.
#pragma once

#include <memory>
#include <optional>
#include <span>

#include "game/contest.hpp"
#include "view/backdrop.hpp"
#include "view/pen.hpp"
#include "view/phantom.hpp"
#include "view/scene.hpp"
#include "view/scenery_art.hpp"

namespace view {

struct View {
  PixelRect viewport;
  int cart = 0;  // whose camera it looks through
  // In place of that camera, for a map. It shows no signs and no snowfall.
  std::optional<Projection> fixed;
  bool heading_up = false;
};

struct Shot {
  int width_px = 0;
  int height_px = 0;
  std::span<const View> views;
  float share = 1;   // how far the picture is from the last frame but one to the last
  float time_s = 0;  // for lamps and signs, which move while the race stands still
  bool show_rivals_driving = false;
  std::span<const Phantom> phantoms;
  // The race's own carts are left out, and a view's `cart` is one of the phantoms.
  bool only_phantoms = false;
  // For reduced motion: no zoom and no snowfall, and nothing flashes, pulses or turns that is not in the race.
  bool calm = false;
};

Projection projection_of(const Scene& scene, const Shot& shot, const View& view);

class Renderer {
 public:
  Renderer(Canvas& canvas, Scene& scene);

  // The scene follows this contest's race.
  void draw(const game::Contest& contest, Shot shot);

 private:
  // What one view of one shot is drawn from.
  struct Pass {
    const game::Contest& contest;
    const Shot& shot;
    int own_cart;
    Projection projection;
  };

  void draw_track(const Pass& pass);
  void draw_paths(const Pass& pass);
  void draw_loose_things(const Pass& pass, int deck);
  void draw_carts(const Pass& pass, int deck);
  void draw_signs(const Pass& pass);
  // Adds the scratch mesh to the batch in that light, and clears it.
  void add_scratch(const Projection& projection, Colour light);
  Figure figure_at(int cart, const Shot& shot) const;

  Canvas& canvas_;
  Scene& scene_;
  std::unique_ptr<Texture> atlas_;
  std::unique_ptr<Texture> rubber_;
  std::shared_ptr<const Look> look_;
  std::optional<Backdrop> backdrop_;
  SceneryArt scenery_;
  Batch batch_;
  Mesh scratch_;
  Sketch sketch_;
};

}  // namespace view
