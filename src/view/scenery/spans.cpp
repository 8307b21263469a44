// Puts things over the road, where they hide no bend and nothing that a driver has to see, and the set pieces that
// belong to runways and jumps.
#include "core/sort.hpp"
#include "view/draw/fill.hpp"
#include "view/ground/runways.hpp"
#include "view/scenery/layouts.hpp"
#include "view/scenery/site.hpp"

namespace view {
namespace {

using core::Vec2;

constexpr float kGridM = 5;
constexpr float kApartM = 42;
constexpr float kWidestSpanM = 11;

struct Place {
  core::Pose pose;
  float span_m = 0;
  uint64_t lot = 0;
};

// Whether the road round that point is straight and plain.
bool can_cover(const track::Track& track, const track::Path& path, int index) {
  constexpr int kBeforeM = 6;
  constexpr int kAfterM = 12;
  if (index < kBeforeM || index + kAfterM >= static_cast<int>(path.size())) return false;
  for (int i = index - kBeforeM; i <= index + kAfterM; i += 3) {
    if (std::fabs(angle_between(path[index].direction, path[i].direction)) > 0.3F ||
        track.deck_at(path[i].progress_m) != 0)
      return false;
    const track::Surface surface = surface_at(track.features, path[i].position);
    if (surface == track::Surface::kRamp || surface == track::Surface::kOil) return false;
  }
  const Vec2 at = path[index].position;
  const auto on_grid = [&](const core::Pose& pose) { return distance(pose.position, at) < 8; };
  const auto beneath = [&](const track::Item& item) { return on_grid(item.pose); };
  return std::none_of(track.features.items.begin(), track.features.items.end(), beneath) &&
         std::none_of(track.grid.begin(), track.grid.begin() + std::min<size_t>(track.grid.size(), 12), on_grid);
}

// Where the main line enters a square of the grid, in the order that they take their turn.
std::vector<Place> places_on(const track::Track& track) {
  const track::Path& path = track.route.main();
  std::vector<Place> places;
  for (int i = 1; i < static_cast<int>(path.size()); ++i) {
    const track::RoutePoint& point = path[i];
    const uint64_t lot = chance_at(point.position, kGridM).next();
    const float span_m = (point.left_m + point.right_m) / 2;
    if (lot == chance_at(path[i - 1].position, kGridM).next() || span_m > kWidestSpanM || !can_cover(track, path, i))
      continue;
    const Vec2 middle = point.position + right_of(point.direction) * ((point.right_m - point.left_m) / 2);
    places.push_back({{middle, angle_of(point.direction)}, span_m, lot});
  }
  core::sort_stably(places, [](const Place& a, const Place& b) { return a.lot < b.lot; });
  return places;
}

bool put_over(Site& site, const Model& model, core::Pose pose, float span_m) {
  const Vec2 along = core::direction(pose.heading);
  const Vec2 across = right_of(along);
  const Footprint foot = {pose.position - across * (span_m + kFootBackM + model.half.y), along, model.half};
  const Footprint far_leg = {pose.position + across * (span_m + kFootBackM), along, {0.5F, 0.5F}};
  // The near end of a foot may stand among the wall's fittings.
  if (!site.off_road(foot, 0.8F) || !site.off_road(far_leg, 0.5F) ||
      !site.is_free({foot.centre - across * 1.2F, along, model.half}, 0) ||
      !site.is_free({pose.position, along, {4, span_m - 1}}, 0))
    return false;
  site.reserve(foot);
  site.add({.model = &model, .pose = pose, .span_m = span_m});
  return true;
}

void add_loading_bays(Site& site, const track::Area& gap) {
  const Box bounds = bounds_of(gap.outlines());
  const Vec2 middle = lerp(bounds.low, bounds.high, 0.5F);
  const track::Track& track = site.track();
  const Vec2 way = track.route.point(locate(track.route, track.tall_walls(), {middle})).direction;
  const float span_m = track.tall_walls().free_run(middle, right_of(way), kWidestSpanM);
  site.add({.model = &models::kDockFloor, .pose = {middle, angle_of(way)}, .span_m = span_m});
  for (const float side : {-1.0F, 1.0F}) put_over(site, models::kLoadingBay, {middle, angle_of(way * side)}, span_m);
}

}  // namespace

void span_road(Site& site) {
  const track::Track& track = site.track();
  const Style& style = style_of(track);
  for (const track::WallPatch& patch : track.features.materials) {
    if (patch.material == track::Material::kLow && style.theme == Theme::kCargo) add_loading_bays(site, patch.area);
  }
  for (const Runway& runway : runways_of(track)) {
    const Vec2 middle = runway.start.position + core::direction(runway.start.heading) * (runway.length_m / 2.0F);
    if (!style.night()) site.add({&models::kLandingShadow, {middle, runway.start.heading}});
  }
  const std::vector<const Model*>& spans = layout_of(style).spans;
  std::vector<Vec2> taken;
  for (const Place& place : places_on(track)) {
    const auto near = [&](Vec2 other) { return distance(other, place.pose.position) < kApartM; };
    if (std::any_of(taken.begin(), taken.end(), near)) continue;
    const Model& model = *spans[chance_at(place.pose.position, kApartM).below(static_cast<int>(spans.size()))];
    const auto fits = [&](const Model& each, float turn) {
      return put_over(site, each, {place.pose.position, place.pose.heading + turn}, place.span_m);
    };
    if (fits(model, 0) || fits(model, core::kPi) || fits(*spans.back(), 0)) taken.push_back(place.pose.position);
  }
}

}  // namespace view
