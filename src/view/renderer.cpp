#include "view/renderer.hpp"

#include "game/guidance.hpp"
#include "sim/items.hpp"
#include "view/moving/cart_art.hpp"
#include "view/moving/closing_gate.hpp"
#include "view/moving/item_art.hpp"
#include "view/moving/overlay_art.hpp"
#include "view/moving/traffic_art.hpp"
#include "view/scenery/scenery_art.hpp"

namespace view {

using core::Vec2;

Projection projection_of(const Scene& scene, const DrawRequest& request, const View& view) {
  if (view.fixed) return *view.fixed;
  Camera camera = request.only_ghosts
                      ? camera_on(request.ghosts[view.cart], scene.camera_tuning())
                      : between(scene.carts()[view.cart].camera_before, scene.carts()[view.cart].camera, request.share);
  if (request.calm)
    camera = calmed(camera,
                    request.only_ghosts ? request.ghosts[view.cart].run->spec.top_speed_mps
                                        : scene.carts()[view.cart].top_speed_mps,
                    scene.camera_tuning());
  return project(camera, view.viewport.width, view.viewport.height, view.heading_up);
}

Renderer::Renderer(Canvas& canvas, Scene& scene)
    : canvas_(canvas),
      scene_(scene),
      atlas_(make_atlas(canvas)),
      rubber_(canvas.make_texture(Skidmarks::kPagePx, Skidmarks::kPagePx)) {
  scene_.skidmarks().forget_uploads();
}

void Renderer::draw(const game::Match& match, DrawRequest request) {
  if (request.calm) request.time_s = 0;
  if (look_ != scene_.look()) {
    look_ = scene_.look();
    painted_.reset();
    kept_.emplace(canvas_, look_);
    if (!look_->generated) painted_.emplace(canvas_, look_->painted, look_->frame);
  }
  const Style& style = *look_->style;
  canvas_.begin_frame(request.width_px, request.height_px, lit(style.ground, style.ambient()));
  for (const View& view : request.views) {
    const Projection projection = projection_of(scene_, request, view);
    const Pass pass = {match, request, view.cart, projection,
                       kept_->look_at(&view - request.views.data(), projection.world)};
    scene_.skidmarks().upload(*rubber_, projection.world);
    canvas_.begin_view(view.viewport);
    sketch_.sight = projection.world;
    draw_track(pass);
    if (request.show_rivals_driving) draw_paths(pass);
    for (int deck = 0; deck < static_cast<int>(match.race().track().decks.size()); ++deck) {
      if (deck == 1) draw_stage(pass, KeptArt::Stage::kFlyovers);
      draw_traffic(pass, deck, false);
      draw_loose_things(pass, deck);
      batch_.flush(canvas_, nullptr);
      draw_carts(pass, deck);
      batch_.flush(canvas_, atlas_.get());
      draw_traffic(pass, deck, true);
      batch_.flush(canvas_, nullptr);
    }
    draw_overheads(pass);
    sketch_.clear();
    draw_overlays(sketch_, match, scene_.overlays(), pass.projection.world);
    batch_.add(sketch_[Tier::kSolids], pass.projection);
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

CartSprite Renderer::sprite_at(int cart, const DrawRequest& request) const {
  return between(scene_.carts()[cart].sprite_before, scene_.carts()[cart].sprite, request.share);
}

void Renderer::draw_stage(const Pass& pass, KeptArt::Stage stage) {
  kept_->draw(pass.surroundings.stages[static_cast<size_t>(stage)], pass.projection);
}

void Renderer::draw_track(const Pass& pass) {
  const Projection& projection = pass.projection;
  draw_stage(pass, KeptArt::Stage::kGround);
  if (painted_) painted_->draw(canvas_, batch_, projection);
  look_->belts.draw(scratch_, projection.world,
                    pass.request.time_s * pass.match.race().setup().tuning.surfaces.belt_mps);
  add_scratch(projection, kWhite);
  batch_.flush(canvas_, nullptr);
  scene_.skidmarks().draw(batch_, projection);
  batch_.flush(canvas_, rubber_.get());
  draw_stage(pass, KeptArt::Stage::kSolids);
  for (const Piece* piece : pass.surroundings.animated) {
    if (!projection.shows(reach_of(*piece, *look_->style).grown(piece->model->reach_m))) continue;
    sketch_.clear();
    animate_piece(sketch_, *piece, *look_->style, pass.request.time_s);
    for (const Mesh& mesh : sketch_.tiers) batch_.add(mesh, projection);
  }
}

void Renderer::draw_overheads(const Pass& pass) {
  constexpr float kSeeThrough = 0.3F;
  constexpr float kNearlySolid = 0.94F;
  for (const auto& [piece, triangles] : pass.surroundings.overheads) {
    if (!pass.projection.shows(reach_of(*piece, *look_->style))) continue;
    // It clears sooner for the driver, who has to see what lies beneath it.
    float clear = 0;
    for (int cart = 0; cart < static_cast<int>(scene_.carts().size()); ++cart) {
      const float gap_m = distance(scene_.carts()[cart].sprite.chassis.position, piece->pose.position) -
                          (piece->span_m > 0 ? piece->span_m : piece->half().y);
      clear = std::max(clear, core::ramp(gap_m, cart == pass.own_cart ? 12 : 6, 2));
    }
    kept_->draw(triangles, pass.projection,
                core::lerp(kNearlySolid, kSeeThrough, pass.request.only_ghosts ? 1 : clear));
  }
}

void Renderer::draw_paths(const Pass& pass) {
  constexpr float kLengthM = 28;
  constexpr float kHalfWidthM = 0.09F;
  for (size_t seat = 0; seat < scene_.carts().size(); ++seat) {
    const std::vector<Vec2> path = pass.match.intended_path(static_cast<int>(seat), kLengthM);
    std::vector<Rib> ribs;
    for (size_t i = 0; i + 1 < path.size(); ++i) {
      const Vec2 across = right_of(normalized(path[i + 1] - path[i]));
      const float opacity = std::min(1.0F, 2.0F * (path.size() - 2 - i) / path.size());
      ribs.push_back({path[i] - across * kHalfWidthM, path[i] + across * kHalfWidthM, across, opacity});
    }
    scratch_.add_ribbon(ribs, rgb(scene_.carts()[seat].livery.colour));
  }
  add_scratch(pass.projection, kWhite);
}

void Renderer::draw_traffic(const Pass& pass, int deck, bool overhead) {
  const sim::Race& race = pass.match.race();
  const float race_s =
      std::max(0.0F, race.frame() - 1 + pass.request.share) * sim::kFrameS + pass.request.traffic_ahead_s;
  for (size_t i = 0; i < race.traffic().size(); ++i) {
    const track::Traffic& traffic = race.track().features.traffic[i];
    if (traffic.deck != deck || !pass.projection.shows(reach_of(traffic))) continue;
    const TrafficMoment moment = {traffic_at(traffic, race_s), race_s, pass.request.time_s, look_->style->theme};
    sketch_.clear();
    if (overhead) {
      draw_traffic_overhead(sketch_, traffic, moment, race.carts()[pass.own_cart].position);
    } else {
      view::draw_traffic(sketch_, traffic, moment, pass.projection.world);
    }
    for (const Mesh& mesh : sketch_.tiers) batch_.add(mesh, pass.projection);
  }
}

void Renderer::draw_loose_things(const Pass& pass, int deck) {
  constexpr float kReachM = 2.5F;
  const sim::Race& race = pass.match.race();
  const auto shown = [&](const auto& thing) {
    return thing.deck == deck && pass.projection.shows(Box::round(thing.pose.position, kReachM));
  };
  sketch_.clear();
  const std::vector<track::Item>& items = race.track().features.items;
  for (size_t i = 0; i < items.size(); ++i) {
    if (!race.item_present(i) || !shown(items[i])) continue;
    const Pen pen(sketch_, items[i].pose);
    const sim::Tuning& tuning = race.setup().tuning;
    if (tuning.rush() && sim::is_pickup(items[i].kind)) {
      const bool small = items[i].kind == track::ItemKind::kSmallCan;
      draw_bag_pickup(pen, core::nearest_int(small ? tuning.bags.small_pickup : tuning.bags.large_pickup),
                      pass.request.time_s);
    } else {
      draw_item(pen, items[i].kind, pass.request.time_s);
    }
  }
  for (const sim::Bag& bag : race.bags()) {
    if (shown(bag)) draw_loose_bag(sketch_, bag, pass.request.share, bag.owner != pass.own_cart, pass.request.time_s);
  }
  for (size_t i = 0; i < scene_.carts().size(); ++i) {
    const sim::Cart& cart = race.carts()[i];
    if (const auto& gate = scene_.carts()[i].gate; gate && cart.deck == deck)
      draw_closing_gate(sketch_, *gate, (race.frame() - cart.retired_frame + pass.request.share) * sim::kFrameS);
  }
  for (size_t i = 0; i < race.props().size(); ++i) {
    if (!shown(race.props()[i])) continue;
    const Pen pen(sketch_, scene_.prop_pose(i, pass.request.share));
    if (race.props()[i].kind == track::PropKind::kCone) {
      draw_cone(pen);
    } else {
      draw_suitcase(pen, i);
    }
  }
  for (const Mesh& mesh : sketch_.tiers) batch_.add(mesh, pass.projection);
}

void Renderer::draw_item_signs(const Pass& pass, int deck) {
  const sim::Race& race = pass.match.race();
  const std::vector<track::Item>& items = race.track().features.items;
  for (size_t i = 0; i < items.size(); ++i) {
    const track::Item& item = items[i];
    if (!race.item_present(i) || item.deck != deck || !pass.projection.shows(Box::round(item.pose.position, 3)))
      continue;
    const Colour colour = race.setup().tuning.rush() && sim::is_pickup(item.kind) ? kBagColour : colour_of(item.kind);
    add_item_sign(batch_, pass.projection, item, colour, pass.request.time_s);
  }
}

void Renderer::draw_carts(const Pass& pass, int deck) {
  const CartPainter paint = {batch_, pass.projection, scene_.tuning().sprite, pass.request.time_s};
  for (const GhostCart& ghost : pass.request.ghosts) {
    if (ghost.place().deck == deck) draw_ghost(paint, ghost);
  }
  if (pass.request.only_ghosts) return;
  draw_item_signs(pass, deck);
  const std::vector<sim::Cart>& carts = pass.match.race().carts();
  // No shadow, flame or beam reaches further from its cart.
  constexpr float kReachM = 14;
  // A view's own cart comes after the others, so that none hides it but one that flies over.
  const auto each_cart = [&](auto draw) {
    for (size_t turn = 1; turn <= carts.size(); ++turn) {
      const int i = static_cast<int>((pass.own_cart + turn) % carts.size());
      if (carts[i].deck == deck && pass.projection.shows(Box::round(carts[i].position, kReachM)))
        draw(sprite_at(i, pass.request), carts[i], scene_.carts()[i].livery);
    }
  };
  each_cart([&](const CartSprite& sprite, const sim::Cart& cart, const ai::Persona&) {
    if (look_->style->theme == Theme::kNight) paint.headlamps(sprite, cart.spec);
    paint.shadow(sprite, cart.spec);
  });
  if (!pass.request.plain) scene_.particles().draw(batch_, pass.projection, pass.request.share, deck, true);
  for (const bool flying : {false, true}) {
    each_cart([&](const CartSprite& sprite, const sim::Cart& cart, const ai::Persona& livery) {
      if (cart.flying() == flying) paint.cart(sprite, cart, livery);
    });
  }
  if (!pass.request.plain) scene_.particles().draw(batch_, pass.projection, pass.request.share, deck, false);
}

void Renderer::draw_signs(const Pass& pass) {
  const CartPainter paint = {batch_, pass.projection, scene_.tuning().sprite, pass.request.time_s};
  const sim::Race& race = pass.match.race();
  const auto is_bot = [&](int i) { return pass.match.setup().seats[i].bot.has_value(); };
  const bool weather = !pass.request.calm && !pass.request.plain;
  if (look_->style->theme == Theme::kSnow && weather) add_snowfall(batch_, pass.projection, pass.request.time_s);
  for (int i = 0; i < static_cast<int>(race.carts().size()); ++i) {
    if (pass.request.show_rivals_driving && is_bot(i)) paint.keys(sprite_at(i, pass.request), race.carts()[i].keys);
    if (i != pass.own_cart && pass.match.setup().seats[i].player > 0)
      paint.marker(sprite_at(i, pass.request), scene_.carts()[i].livery, false);
  }
  if (pass.request.only_ghosts || (is_bot(pass.own_cart) && !pass.match.scripted())) return;
  const CartSprite own = sprite_at(pass.own_cart, pass.request);
  const sim::Cart& cart = race.carts()[pass.own_cart];
  const float wind = 0.25F * core::ramp(cart.speed_mps / cart.spec.top_speed_mps, 0.85F, 1) + 0.75F * own.flame;
  if (weather) add_wind(batch_, pass.projection, cart.velocity(), wind, pass.request.time_s);
  for (int i = 0; i < static_cast<int>(race.carts().size()); ++i) {
    if (race.carts()[i].racing()) paint.beyond(sprite_at(i, pass.request).chassis.position, scene_.carts()[i].livery);
  }
  if (const auto frame = scene_.carts()[pass.own_cart].pass_frame)
    paint.pass(own, (race.frame() - *frame + pass.request.share) * sim::kFrameS);
  paint.marker(own, scene_.carts()[pass.own_cart].livery, true);
  if (const auto way = game::way_back(cart, race.track())) paint.arrow(own, *way);
}

}  // namespace view
