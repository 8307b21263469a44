#include "editor/curve.hpp"
#include "editor/document.hpp"
#include "editor/things.hpp"

namespace editor {
namespace {

int road_halves(float width_m) { return rounded(2 * width_m, kLeastRoadHalves, kMostRoadHalves); }

template <typename List>
bool has(const List& list, int index) {
  return index >= 0 && index < std::ssize(list);
}

}  // namespace

std::optional<CurveHit> Document::nearest_on_curve(Vec2 point) {
  std::optional<CurveHit> best;
  const std::vector<Road>& roads = canvas().roads();
  for (int curve = 0; curve < std::ssize(roads); ++curve) {
    const Road& road = roads[curve];
    for (int i = 0; i < road.count(); ++i) {
      const Station& from = road.line[i];
      const Vec2 to = road.station(i + 1).at;
      const float share = nearest_fraction(point, from.at, to);
      const Vec2 at = lerp(from.at, to, share);
      if (best && !(length_squared(at - point) < length_squared(best->at - point))) continue;
      best = {curve, level::whole(from.knots), at, normalized(lerp(road.direction(i), road.direction(i + 1), share)),
              2 * from.radius_px * draft_.settings.metres_per_pixel};
    }
  }
  return best;
}

Refused Document::edit_curve(int curve, Knots knots, const std::function<void(Curve&)>& change) {
  if (!has(draft_.curves, curve)) return std::nullopt;
  return edit(
      [&](Draft& draft) {
        Curve& changed = draft.curves[curve];
        change(changed);
        changed.closed = changed.closed && changed.knots.size() >= 3;
        if (changed.knots.empty()) draft.curves.erase(draft.curves.begin() + curve);
      },
      knots);
}

Refused Document::edit_knot(int curve, int knot, const std::function<void(Knot&)>& change) {
  return edit_curve(curve, Knots::kKept, [&](Curve& changed) {
    if (has(changed.knots, knot)) change(changed.knots[knot]);
  });
}

Refused Document::add_knot(int curve, Vec2 at, float width_m) {
  const Knot knot = {inside(at), road_halves(width_m)};
  if (curve == std::ssize(draft_.curves)) return edit([&](Draft& draft) { draft.curves.push_back({false, {knot}}); });
  return edit_curve(curve, Knots::kKept, [&](Curve& changed) { changed.knots.push_back(knot); });
}

Refused Document::insert_knot(int curve, int after, Vec2 at) {
  return edit_curve(curve, Knots::kRenumbered, [&](Curve& changed) {
    if (!has(changed.knots, after)) return;
    const Knot& from = changed.knots[after];
    const Knot& to = changed.knots[after < piece_count(changed) ? (after + 1) % changed.knots.size() : after];
    const Pixel place = inside(at);
    const float share = core::smoothstep(nearest_fraction(place.vec(), from.at.vec(), to.at.vec()), 0, 1);
    const int width_halves = core::nearest_int(core::lerp(from.width_halves, to.width_halves, share));
    changed.knots.insert(changed.knots.begin() + after + 1, {place, width_halves});
  });
}

Refused Document::move_knot(int curve, int knot, Vec2 to) {
  return edit_knot(curve, knot, [&](Knot& changed) { changed.at = inside(to); });
}

Refused Document::set_handle(int curve, int knot, std::optional<Vec2> handle) {
  return edit_knot(curve, knot,
                   [&](Knot& changed) { changed.handle = handle ? std::optional(rounded(*handle)) : std::nullopt; });
}

Refused Document::set_width(int curve, int knot, float width_m) {
  return edit_curve(curve, Knots::kKept, [&](Curve& changed) {
    for (int i = 0; i < std::ssize(changed.knots); ++i) {
      if (knot == i || knot == -1) changed.knots[i].width_halves = road_halves(width_m);
    }
  });
}

Refused Document::remove_knot(int curve, int knot) {
  return edit_curve(curve, Knots::kRenumbered, [&](Curve& changed) {
    if (has(changed.knots, knot)) changed.knots.erase(changed.knots.begin() + knot);
  });
}

Refused Document::set_closed(int curve, bool closed) {
  return edit_curve(curve, Knots::kKept, [&](Curve& changed) { changed.closed = closed; });
}

Refused Document::reverse_curve(int curve) {
  if (!has(draft_.curves, curve)) return std::nullopt;
  return edit(
      [&](Draft& draft) {
        std::vector<Knot>& knots = draft.curves[curve].knots;
        std::reverse(knots.begin() + (draft.curves[curve].closed ? 1 : 0), knots.end());
        for (Knot& knot : knots) {
          if (knot.handle) knot.handle = Pixel{-knot.handle->x, -knot.handle->y};
        }
        for (Thing& thing : draft.things) {
          if (curve == 0 && thing.kind == Kind::kStart) thing.degrees = whole_degrees(thing.degrees.value_or(0) + 180);
        }
      },
      Knots::kRenumbered);
}

Refused Document::remove_curve(int curve) {
  return edit_curve(curve, Knots::kRenumbered, [](Curve& changed) { changed.knots.clear(); });
}

Refused Document::fit(int curve, const std::vector<Vec2>& scribble, float width_m, bool closed) {
  std::vector<Vec2> points;
  points.reserve(scribble.size());
  for (const Vec2 point : scribble) points.push_back(inside(point).vec());
  const int halves = road_halves(width_m);
  const std::optional<Curve> fitted =
      fit_curve(points, closed, halves, halves / (2 * draft_.settings.metres_per_pixel));
  if (!fitted) return std::nullopt;
  if (curve == std::ssize(draft_.curves)) return edit([&](Draft& draft) { draft.curves.push_back(*fitted); });
  return edit_curve(curve, Knots::kRenumbered, [&](Curve& changed) { changed = *fitted; });
}

Refused Document::set_crossing(int crossing, Over over) {
  if (draft_.curves.empty() || !has(canvas().roads()[0].crossings, crossing)) return std::nullopt;
  return edit([&](Draft& draft) {
    draft.overs.resize(std::max<size_t>(draft.overs.size(), crossing + 1), Over::kFlat);
    draft.overs[crossing] = over;
    while (!draft.overs.empty() && draft.overs.back() == Over::kFlat) draft.overs.pop_back();
  });
}

}  // namespace editor
