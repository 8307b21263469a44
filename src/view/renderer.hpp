// Draws a scene into any number of views. It owns the textures and nothing else: after a lost context, a new Renderer
// on a new Canvas shows the same scene, rubber included.
#pragma once

#include <memory>
#include <optional>
#include <span>

#include "game/match.hpp"
#include "view/draw/pen.hpp"
#include "view/ground/painted_art.hpp"
#include "view/kept_art.hpp"
#include "view/moving/ghost_cart.hpp"
#include "view/scene.hpp"

namespace view {

struct View {
  PixelRect viewport;
  int cart = 0;  // whose camera it looks through
  // In place of that camera, for a map. It shows no signs and no snowfall.
  std::optional<Projection> fixed;
  bool heading_up = false;
};

struct DrawRequest {
  int width_px = 0;
  int height_px = 0;
  std::span<const View> views;
  float share = 1;   // how far the picture is from the last frame but one to the last
  float time_s = 0;  // for lamps and signs, which move while the race stands still
  bool show_rivals_driving = false;
  std::span<const GhostCart> ghosts;
  // The race's own carts are left out, and a view's `cart` is one of the ghosts.
  bool only_ghosts = false;
  // For reduced motion: no zoom and no snowfall, and nothing flashes, pulses or turns that is not in the race.
  bool calm = false;
  bool plain = false;  // with no particles, snowfall or wind, for a slow device
  // For an author: the traffic is shown as it will be that much later.
  float traffic_ahead_s = 0;
};

Projection projection_of(const Scene& scene, const DrawRequest& request, const View& view);

class Renderer {
 public:
  Renderer(Canvas& canvas, Scene& scene);

  // The scene follows this match's race.
  void draw(const game::Match& match, DrawRequest request);

 private:
  // What one view of one request is drawn from.
  struct Pass {
    const game::Match& match;
    const DrawRequest& request;
    int own_cart;
    Projection projection;
    const KeptArt::Surroundings& surroundings;
  };

  void draw_track(const Pass& pass);
  void draw_stage(const Pass& pass, KeptArt::Stage stage);
  void draw_overheads(const Pass& pass);
  void draw_paths(const Pass& pass);
  void draw_traffic(const Pass& pass, int deck, bool overhead);
  void draw_loose_things(const Pass& pass, int deck);
  void draw_item_signs(const Pass& pass, int deck);
  void draw_carts(const Pass& pass, int deck);
  void draw_signs(const Pass& pass);
  // Adds the scratch mesh to the batch in that light, and clears it.
  void add_scratch(const Projection& projection, Colour light);
  CartSprite sprite_at(int cart, const DrawRequest& request) const;

  Canvas& canvas_;
  Scene& scene_;
  std::unique_ptr<Texture> atlas_;
  std::unique_ptr<Texture> rubber_;
  std::shared_ptr<const TrackLook> look_;
  std::optional<PaintedArt> painted_;
  std::optional<KeptArt> kept_;
  Batch batch_;
  Mesh scratch_;
  Sketch sketch_;
};

}  // namespace view
