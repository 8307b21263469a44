#include "view/still_renderer.hpp"

#include "view/moving/item_art.hpp"
#include "view/scenery/scenery_art.hpp"

namespace view {
namespace {

using core::Vec2;

constexpr size_t kParkedCarts = 6;

Projection projection_of(const StillFrame& frame) {
  const Vec2 size = {static_cast<float>(frame.width_px), static_cast<float>(frame.height_px)};
  return {.world = {frame.origin, frame.origin + size / frame.pixels_per_metre},
          .pixels_per_metre = frame.pixels_per_metre};
}

}  // namespace

void StillRenderer::show(const std::shared_ptr<const track::Track>& track, std::optional<float> progress_m,
                         level::Picture painted) {
  // Seats without bots need no racing line, which would take longer than the picture.
  const size_t carts = std::min(kParkedCarts, track->grid.size());
  const sim::RuleSet rules = traffic_s_ ? sim::RuleSet::kRush : sim::RuleSet::kClassic;
  std::vector<game::Seat> seats(carts, {.entrant = {sim::default_cart(rules)}});
  for (size_t i = 0; i < carts && progress_m; ++i) {
    const track::RoutePoint point = point_at(track->route, *progress_m + 3.0F * (carts - 1 - i));
    const float aside_m = i % 2 == 0 ? -0.3F * point.left_m : 0.3F * point.right_m;
    seats[i].entrant.at = {point.position + right_of(point.direction) * aside_m, angle_of(point.direction)};
  }
  parked_.emplace(game::MatchSetup{.track = track, .seats = seats, .tuning = sim::default_tuning(rules)});
  std::vector<ai::Persona> liveries(ai::personas().begin(), ai::personas().begin() + carts);
  liveries.back() = game::player_livery();
  const std::shared_ptr<TrackLook> look = make_look(*track, std::move(painted));
  if (!scenery_) look->scenery.resize(track->features.landmarks.size());
  scene_.begin(look, parked_->race(), liveries);
}

void StillRenderer::show(Theme theme) {
  parked_.reset();
  theme_ = theme;
}

const level::Picture& StillRenderer::draw(const StillFrame& frame) {
  const View view = {.viewport = {0, 0, frame.width_px, frame.height_px}, .fixed = projection_of(frame)};
  if (parked_) {
    renderer_.draw(*parked_, {.width_px = frame.width_px,
                              .height_px = frame.height_px,
                              .views = {&view, 1},
                              .traffic_ahead_s = traffic_s_.value_or(0)});
    return canvas_.picture();
  }
  const Style& style = style_of(theme_);
  const Projection projection = projection_of(frame);
  Batch batch;
  for_each_square(projection.world,
                  [&](int column, int row) { batch.add(ground_square(column, row, style), projection); });
  canvas_.begin_frame(frame.width_px, frame.height_px, lit(style.ground, style.ambient()));
  batch.flush(canvas_, nullptr);
  return canvas_.picture();
}

const level::Picture& StillRenderer::draw(Thing thing, const StillFrame& frame) {
  Sketch sketch;
  const Pen pen(sketch, {});
  if (const auto* item = std::get_if<track::ItemKind>(&thing)) {
    draw_item(pen, *item, 0);
  } else if (const auto* landmark = std::get_if<track::LandmarkKind>(&thing)) {
    draw_piece(sketch, {&model_of(*landmark)}, style_of(Theme::kApron));
  } else if (thing == Thing{track::PropKind::kCone}) {
    draw_cone(pen);
  } else {
    draw_suitcase(pen, 0);
  }
  Batch batch;
  for (const Mesh& mesh : sketch.tiers) batch.add(mesh, projection_of(frame));
  canvas_.begin_frame(frame.width_px, frame.height_px, kClear);
  batch.flush(canvas_, nullptr);
  return canvas_.picture();
}

StillFrame frame_round(const track::Track& track, float progress_m, int width_px, int height_px) {
  const track::RoutePoint point = point_at(track.route, progress_m);
  const Camera camera =
      camera_on({point.position}, point.direction * sim::default_cart().top_speed_mps, default_tuning().camera);
  const Projection projection = project(camera, width_px, height_px);
  return {projection.corner, projection.pixels_per_metre, width_px, height_px};
}

Vec2 half_size_of(Thing thing) {
  if (const auto* prop = std::get_if<track::PropKind>(&thing)) return track::prop_half_size(*prop);
  if (const auto* landmark = std::get_if<track::LandmarkKind>(&thing)) return model_of(*landmark).half;
  const track::ItemShape shape = track::item_shape(*std::get_if<track::ItemKind>(&thing));
  return {shape.half_line_m + shape.radius_m, shape.radius_m};
}

}  // namespace view
