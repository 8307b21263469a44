#include "view/renderer.hpp"

#include "game/guidance.hpp"
#include "view/cart_art.hpp"
#include "view/item_art.hpp"
#include "view/overlay_art.hpp"

namespace view {

using core::Vec2;

Projection projection_of(const Scene& scene, const Shot& shot, const View& view) {
  if (view.fixed) return *view.fixed;
  Camera camera = shot.only_phantoms
                      ? camera_on(shot.phantoms[view.cart], scene.tuning().camera)
                      : between(scene.actors()[view.cart].camera_before, scene.actors()[view.cart].camera, shot.share);
  if (shot.calm) camera.span_m = scene.tuning().camera.calm_span_m;
  return project(camera, view.viewport.width, view.viewport.height, view.heading_up);
}

Renderer::Renderer(Canvas& canvas, Scene& scene)
    : canvas_(canvas),
      scene_(scene),
      atlas_(make_atlas(canvas)),
      rubber_(canvas.make_texture(Skidmarks::kPagePx, Skidmarks::kPagePx)) {
  scene_.skidmarks().forget_uploads();
}

void Renderer::draw(const game::Contest& contest, Shot shot) {
  if (shot.calm) shot.time_s = 0;
  if (look_ != scene_.look()) {
    look_ = scene_.look();
    backdrop_.reset();
    scenery_ = {};
    if (!look_->generated) backdrop_.emplace(canvas_, look_->painted, look_->frame);
  }
  scene_.skidmarks().upload(*rubber_);
  const Style& style = style_of(look_->theme);
  canvas_.begin_frame(shot.width_px, shot.height_px, lit(style.ground, style.ambient));
  for (const View& view : shot.views) {
    const Pass pass = {contest, shot, view.cart, projection_of(scene_, shot, view)};
    canvas_.begin_view(view.viewport);
    draw_track(pass);
    if (shot.show_rivals_driving) draw_paths(pass);
    for (int deck = 0; deck < static_cast<int>(contest.race().track().decks.size()); ++deck) {
      if (deck == 1 && look_->generated)
        look_->generated->draw(Coat::kVeil, Coat::kParapetPosts, batch_, pass.projection);
      draw_loose_things(pass, deck);
      batch_.flush(canvas_, nullptr);
      draw_carts(pass, deck);
      batch_.flush(canvas_, atlas_.get());
    }
    scenery_.draw(Ply::kOverhead, batch_, pass.projection);
    sketch_.clear();
    draw_overlays(sketch_, contest, scene_.overlays(), pass.projection.world);
    batch_.add(sketch_[Ply::kSolids], pass.projection);
    batch_.flush(canvas_, nullptr);
    if (!view.fixed) draw_signs(pass);
    batch_.flush(canvas_, atlas_.get());
  }
  canvas_.end_frame();
}

void Renderer::add_scratch(const Projection& projection, Colour light) {
  scratch_.light(light);
  batch_.add(scratch_, projection);
  scratch_.clear();
}

Figure Renderer::figure_at(int cart, const Shot& shot) const {
  return between(scene_.actors()[cart].figure_before, scene_.actors()[cart].figure, shot.share);
}

void Renderer::draw_track(const Pass& pass) {
  const Projection& projection = pass.projection;
  const Style& style = style_of(look_->theme);
  const auto coats = [&](Coat first, Coat last) {
    if (look_->generated) look_->generated->draw(first, last, batch_, projection);
  };
  add_slabs(scratch_, projection.world, look_->theme);
  add_scratch(projection, style.ambient);
  coats(Coat::kLawn, Coat::kLawn);
  scenery_.look_at(look_->scenery, look_->theme, projection.world, pass.shot.time_s);
  scenery_.draw(Ply::kPaving, batch_, projection);
  coats(Coat::kVergeRim, Coat::kPattern);
  if (backdrop_) {
    batch_.flush(canvas_, nullptr);
    backdrop_->draw(canvas_, batch_, projection);
  }
  look_->belts.draw(scratch_, projection.world,
                    pass.shot.time_s * pass.contest.race().setup().tuning.surfaces.belt_mps);
  add_scratch(projection, kWhite);
  coats(Coat::kSurfaceRim, Coat::kStart);
  batch_.flush(canvas_, nullptr);
  scene_.skidmarks().draw(batch_, projection);
  batch_.flush(canvas_, rubber_.get());
  coats(Coat::kBarrierShadow, Coat::kBarrierTrim);
  for (const Ply ply : {Ply::kPools, Ply::kShadows, Ply::kSolids, Ply::kLight}) scenery_.draw(ply, batch_, projection);
  coats(Coat::kLamps, Coat::kLamps);
}

void Renderer::draw_paths(const Pass& pass) {
  constexpr float kLengthM = 28;
  constexpr float kHalfWidthM = 0.09F;
  for (size_t seat = 0; seat < scene_.actors().size(); ++seat) {
    const std::vector<Vec2> path = pass.contest.intended_path(static_cast<int>(seat), kLengthM);
    std::vector<Rib> ribs;
    for (size_t i = 0; i + 1 < path.size(); ++i) {
      const Vec2 across = right_of(normalized(path[i + 1] - path[i]));
      const float opacity = std::min(1.0F, 2.0F * (path.size() - 2 - i) / path.size());
      ribs.push_back({path[i] - across * kHalfWidthM, path[i] + across * kHalfWidthM, across, opacity});
    }
    scratch_.add_ribbon(ribs, rgb(scene_.actors()[seat].livery.colour));
  }
  add_scratch(pass.projection, kWhite);
}

void Renderer::draw_loose_things(const Pass& pass, int deck) {
  constexpr float kReachM = 2.5F;
  const sim::Race& race = pass.contest.race();
  const auto shown = [&](const auto& thing) {
    return thing.deck == deck && pass.projection.shows(Box::round(thing.pose.position, kReachM));
  };
  sketch_.clear();
  const std::vector<track::Item>& items = race.track().features.items;
  for (size_t i = 0; i < items.size(); ++i) {
    if (race.item_present(i) && shown(items[i]))
      draw_item(Pen(sketch_, items[i].pose), items[i].kind, pass.shot.time_s);
  }
  for (size_t i = 0; i < race.props().size(); ++i) {
    if (!shown(race.props()[i])) continue;
    const Pen pen(sketch_, scene_.prop_pose(i, pass.shot.share));
    if (race.props()[i].kind == track::PropKind::kCone) {
      draw_cone(pen);
    } else {
      draw_suitcase(pen, i);
    }
  }
  for (const Mesh& mesh : sketch_.plies) batch_.add(mesh, pass.projection);
}

void Renderer::draw_carts(const Pass& pass, int deck) {
  const CartPainter paint = {batch_, pass.projection, scene_.tuning().sprite, pass.shot.time_s};
  for (const Phantom& phantom : pass.shot.phantoms) {
    if (phantom.place().deck == deck) draw_phantom(paint, phantom);
  }
  if (pass.shot.only_phantoms) return;
  const std::vector<sim::Cart>& carts = pass.contest.race().carts();
  // No shadow, flame or beam reaches further from its cart.
  constexpr float kReachM = 14;
  // A view's own cart comes after the others, so that none hides it but one that flies over.
  const auto each_cart = [&](auto draw) {
    for (size_t turn = 1; turn <= carts.size(); ++turn) {
      const int i = static_cast<int>((pass.own_cart + turn) % carts.size());
      if (carts[i].deck == deck && pass.projection.shows(Box::round(carts[i].position, kReachM)))
        draw(figure_at(i, pass.shot), carts[i], scene_.actors()[i].livery);
    }
  };
  each_cart([&](const Figure& figure, const sim::Cart& cart, const ai::Persona&) {
    if (look_->theme == Theme::kNight) paint.headlamps(figure, cart.spec);
    paint.shadow(figure, cart.spec);
  });
  scene_.particles().draw(batch_, pass.projection, pass.shot.share, deck, true);
  for (const bool flying : {false, true}) {
    each_cart([&](const Figure& figure, const sim::Cart& cart, const ai::Persona& livery) {
      if (cart.flying() == flying) paint.cart(figure, cart, livery);
    });
  }
  scene_.particles().draw(batch_, pass.projection, pass.shot.share, deck, false);
}

void Renderer::draw_signs(const Pass& pass) {
  const CartPainter paint = {batch_, pass.projection, scene_.tuning().sprite, pass.shot.time_s};
  const sim::Race& race = pass.contest.race();
  const auto is_bot = [&](int i) { return pass.contest.setup().seats[i].bot.has_value(); };
  if (look_->theme == Theme::kSnow && !pass.shot.calm) add_snowfall(batch_, pass.projection, pass.shot.time_s);
  for (int i = 0; i < static_cast<int>(race.carts().size()); ++i) {
    if (pass.shot.show_rivals_driving && is_bot(i)) paint.keys(figure_at(i, pass.shot), race.carts()[i].keys);
    if (i != pass.own_cart && pass.contest.setup().seats[i].player > 0)
      paint.marker(figure_at(i, pass.shot), scene_.actors()[i].livery, false);
  }
  if (pass.shot.only_phantoms || (is_bot(pass.own_cart) && !pass.contest.scripted())) return;
  const Figure own = figure_at(pass.own_cart, pass.shot);
  paint.marker(own, scene_.actors()[pass.own_cart].livery, true);
  if (const auto way = game::way_back(race.carts()[pass.own_cart], race.track())) paint.arrow(own, *way);
}

}  // namespace view
