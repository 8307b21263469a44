#include "view/renderer.hpp"

#include "game/guidance.hpp"
#include "view/cart_art.hpp"
#include "view/palette.hpp"

namespace view {

using core::Vec2;

Renderer::Renderer(Canvas& canvas, Scene& scene)
    : canvas_(canvas),
      scene_(scene),
      atlas_(make_atlas(canvas)),
      rubber_(canvas.make_texture(Skidmarks::kPagePx, Skidmarks::kPagePx)) {
  scene_.skidmarks().forget_uploads();
}

void Renderer::draw(const game::Contest& contest, const Shot& shot) {
  if (look_ != scene_.look()) {
    look_ = scene_.look();
    backdrop_.reset();
    if (!look_->generated) backdrop_.emplace(canvas_, look_->painted, look_->frame);
  }
  scene_.skidmarks().upload(*rubber_);
  canvas_.begin_frame(shot.width_px, shot.height_px, kConcrete);
  for (const View& view : shot.views) {
    const Actor& actor = scene_.actors()[view.cart];
    const Projection projection =
        project(between(actor.camera_before, actor.camera, shot.share), view.viewport.width, view.viewport.height);
    canvas_.begin_view(view.viewport);
    draw_track(projection);
    if (shot.show_rivals_driving) draw_paths(contest, projection);
    draw_carts(contest, shot, view.cart, projection);
  }
  canvas_.end_frame();
}

void Renderer::draw_track(const Projection& projection) {
  const std::optional<TrackArt>& art = look_->generated;
  scratch_.clear();
  add_slabs(scratch_, projection.world);
  batch_.add(scratch_, projection);
  if (art) art->draw(Coat::kLawn, Coat::kMarkings, batch_, projection);
  batch_.flush(canvas_, nullptr);
  if (backdrop_) backdrop_->draw(canvas_, batch_, projection);
  scene_.skidmarks().draw(batch_, projection);
  batch_.flush(canvas_, rubber_.get());
  if (art) art->draw(Coat::kBarrierShadow, Coat::kBarrierTrim, batch_, projection);
  batch_.flush(canvas_, nullptr);
}

void Renderer::draw_paths(const game::Contest& contest, const Projection& projection) {
  constexpr float kLengthM = 28;
  constexpr float kHalfWidthM = 0.09F;
  scratch_.clear();
  for (size_t seat = 0; seat < scene_.actors().size(); ++seat) {
    const std::vector<Vec2> path = contest.intended_path(static_cast<int>(seat), kLengthM);
    std::vector<Rib> ribs;
    for (size_t i = 0; i + 1 < path.size(); ++i) {
      const Vec2 across = right_of(normalized(path[i + 1] - path[i]));
      const float opacity = std::min(1.0F, 2.0F * (path.size() - 2 - i) / path.size());
      ribs.push_back({path[i] - across * kHalfWidthM, path[i] + across * kHalfWidthM, across, opacity});
    }
    scratch_.add_ribbon(ribs, rgb(scene_.actors()[seat].livery.colour));
  }
  batch_.add(scratch_, projection);
  batch_.flush(canvas_, nullptr);
}

void Renderer::draw_carts(const game::Contest& contest, const Shot& shot, int own_cart, const Projection& projection) {
  const CartPainter paint = {batch_, projection, scene_.tuning().sprite, shot.time_s};
  const std::vector<Actor>& actors = scene_.actors();
  const std::vector<sim::Cart>& carts = contest.race().carts();
  const int count = static_cast<int>(actors.size());
  const auto figure = [&](int i) { return between(actors[i].figure_before, actors[i].figure, shot.share); };
  const auto is_bot = [&](int i) { return contest.setup().seats[i].bot.has_value(); };

  for (int i = 0; i < count; ++i) paint.shadow(figure(i), carts[i].spec);
  // A view's own cart comes last, so that no other hides it.
  for (int turn = 1; turn <= count; ++turn) {
    const int i = (own_cart + turn) % count;
    paint.cart(figure(i), carts[i], actors[i].livery);
  }
  scene_.sparks().draw(batch_, projection, shot.share);
  for (int i = 0; i < count; ++i) {
    if (shot.show_rivals_driving && is_bot(i)) paint.keys(figure(i), carts[i].keys);
  }
  if (!is_bot(own_cart)) {
    paint.marker(figure(own_cart), actors[own_cart].livery);
    if (const auto way = game::way_back(carts[own_cart], contest.race().track())) paint.arrow(figure(own_cart), *way);
  }
  batch_.flush(canvas_, atlas_.get());
}

}  // namespace view
