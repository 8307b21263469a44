#include "view/ground/belts.hpp"

#include <array>

#include "view/draw/fill.hpp"
#include "view/draw/palette.hpp"

namespace view {
namespace {

using core::Vec2;
using track::Surface;

constexpr float kArrowM = 0.9F;

// A straight line through the whole of a box.
track::Path stations_across(const Box& bounds, Vec2 way) {
  const int reach_m = static_cast<int>(distance(bounds.low, bounds.high) / 2) + 2;
  track::Path stations;
  for (int i = -reach_m; i <= reach_m; ++i) {
    stations.push_back({.position = lerp(bounds.low, bounds.high, 0.5F) + way * i,
                        .direction = way,
                        .left_m = static_cast<float>(reach_m),
                        .right_m = static_cast<float>(reach_m)});
  }
  return stations;
}

track::Path stations_along(track::Path path, bool closed, bool backwards) {
  if (closed) path.push_back(path.front());
  if (!backwards) return path;
  std::reverse(path.begin(), path.end());
  for (track::RoutePoint& point : path) {
    point.direction = -point.direction;
    std::swap(point.left_m, point.right_m);
  }
  return path;
}

// Side by side across a strip. Belts have open arrows, counter-belts solid ones, and boost strips one wide chevron.
void add_arrows(Mesh& mesh, Surface surface, Vec2 left, Vec2 right, float opacity) {
  const float width_m = distance(left, right);
  const int count = std::max(1, static_cast<int>(width_m / (surface == Surface::kBoost ? 3.2F : 2.6F)));
  const Vec2 across = normalized(right - left);
  const Vec2 ahead = right_of(across) * (-kArrowM / 2);
  const Vec2 arm = across * std::min(surface == Surface::kBoost ? 1.6F : 0.62F, 0.4F * width_m / count);
  for (int i = 0; i < count; ++i) {
    const Vec2 at = lerp(left, right, (i + 0.5F) / count);
    const std::array corners = {at - ahead - arm, at + ahead, at - ahead + arm};
    if (surface == Surface::kCounterBelt) {
      mesh.add_polygon(corners, faded(kTaxiYellow, opacity));
    } else {
      mesh.add_stroke(corners, surface == Surface::kBoost ? 0.44F : 0.3F, faded(kWhite, opacity));
    }
  }
}

}  // namespace

std::vector<Belts::Cut> Belts::cuts_at(const track::Area& area, const track::RoutePoint& station) {
  constexpr float kStepM = 0.1F;
  std::vector<Cut> cuts;
  bool inside = false;
  for (int step = static_cast<int>(-station.left_m / kStepM); step * kStepM <= station.right_m; ++step) {
    const Vec2 point = station.position + right_of(station.direction) * (step * kStepM);
    const bool was_inside = std::exchange(inside, area.contains(point));
    if (inside && !was_inside) cuts.push_back({point, point});
    if (inside) cuts.back().right = point;
  }
  std::erase_if(cuts, [](const Cut& cut) { return distance(cut.left, cut.right) < 0.5F; });
  return cuts;
}

void Belts::slice(Strip& strip, const track::Area& area, const track::Path& stations) {
  const auto middle = [](const Cut& cut) { return lerp(cut.left, cut.right, 0.5F); };
  const size_t earlier = strip.slices.size();
  // Where the arms of a fork overlap, the first to reach the paint keeps it.
  const auto taken = [&](Vec2 point) {
    return std::any_of(strip.slices.begin(), strip.slices.begin() + earlier, [&](const Slice& other) {
      const Cut& cut = other.near;
      return distance(point, lerp(cut.left, cut.right, nearest_fraction(point, cut.left, cut.right))) < 1;
    });
  };
  std::vector<Cut> before;
  for (size_t i = 0; i < stations.size(); ++i) {
    const track::RoutePoint& station = stations[i];
    const bool near = strip.bounds.meets(Box::round(station.position, std::max(station.left_m, station.right_m)));
    const std::vector<Cut> cuts = near ? cuts_at(area, station) : std::vector<Cut>{};
    for (const Cut& to : cuts) {
      for (const Cut& from : before) {
        const bool overlap =
            cross(station.direction, to.right - from.left) > 0 && cross(station.direction, from.right - to.left) > 0;
        if (!overlap || taken(middle(to))) continue;
        const bool even = distance(from.left, to.left) < 2 && distance(from.right, to.right) < 2;
        strip.slices.push_back({from, to, static_cast<int>(i), even});
      }
    }
    before = cuts;
  }
}

Belts::Belts(const track::Track& track) {
  for (const track::SurfacePatch& patch : track.features.surfaces) {
    if (patch.surface != Surface::kBelt && patch.surface != Surface::kCounterBelt && patch.surface != Surface::kBoost)
      continue;
    Strip& strip = strips_.emplace_back(Strip{patch.surface, bounds_of(patch.area.outlines())});
    if (patch.belt_direction) {
      slice(strip, patch.area, stations_across(strip.bounds, *patch.belt_direction));
      continue;
    }
    for (const track::Path& path : track.route.paths) {
      const bool closed = track.route.closed && &path == &track.route.main();
      slice(strip, patch.area, stations_along(path, closed, patch.surface == Surface::kCounterBelt));
    }
  }
}

void Belts::draw(Mesh& mesh, const Box& visible, float travel_m) const {
  const int whole_m = static_cast<int>(std::floor(travel_m));
  const float share = travel_m - whole_m;
  for (const bool arrows : {false, true}) {
    for (const Strip& strip : strips_) {
      const bool boost = strip.surface == Surface::kBoost;
      if (!strip.bounds.meets(visible) || (boost && !arrows)) continue;
      for (const Slice& slice : strip.slices) {
        const Vec2 left = lerp(slice.near.left, slice.far.left, share);
        const Vec2 right = lerp(slice.near.right, slice.far.right, share);
        if (!visible.meets(Box::round(left, distance(left, right) + kArrowM))) continue;
        if (!arrows) {
          if (core::wrap(slice.index - whole_m, 2) == 1) mesh.add_line(left, right, 0.2F, faded(kWhite, 0.3F));
        } else if (slice.room_for_arrow && boost) {
          // A strip can be short, so its arrows stand still and a pulse of light runs through them.
          const float pulse = core::wrap(slice.index - 2 * travel_m, 4.0F) / 4;
          add_arrows(mesh, strip.surface, lerp(slice.near.left, slice.far.left, 0.5F),
                     lerp(slice.near.right, slice.far.right, 0.5F), 0.3F + 0.7F * pulse);
        } else if (slice.room_for_arrow && core::wrap(slice.index - whole_m, 4) == 0) {
          add_arrows(mesh, strip.surface, left, right, 1);
        }
      }
    }
  }
}

}  // namespace view
