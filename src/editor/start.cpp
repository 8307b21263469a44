#include "editor/start.hpp"

#include "editor/barriers.hpp"
#include "editor/things.hpp"

namespace editor {
namespace {

// The grid lies behind the line, and ahead of it in a reversed race.
constexpr float kGridM = 24;
constexpr float kObstacleCost = 1;
constexpr float kStayBonus = 6;

// What each station of the lap adds to the cost of a start that is near it.
std::vector<float> station_costs(const Draft& draft, const Canvas& canvas) {
  const Road& lap = canvas.roads()[0];
  std::vector<float> costs(lap.count());
  for (int i = 0; i < lap.count(); ++i) {
    const Station& station = lap.line[i];
    const float width_m = 2 * station.radius_px * draft.settings.metres_per_pixel;
    costs[i] =
        10 * std::fabs(angle_between(lap.direction(i - 1), lap.direction(i))) + 0.1F * std::max(0.0F, 8 - width_m);
    for (const float side : {-0.6F, 0.0F, 0.6F}) {
      const Paint paint = canvas.ground(station.at + right_of(lap.direction(i)) * (side * station.radius_px));
      if (paint != Paint::kRoad) costs[i] += kObstacleCost;
    }
    for (const Crossing& crossing : lap.crossings) {
      if (distance(crossing.at, station.at) < 3 * station.radius_px) costs[i] += 3 * kObstacleCost;
    }
  }
  for (const Thing& thing : draft.things) {
    if (!is_item_or_prop(thing.kind) && !is_pad(thing.kind)) continue;
    const int nearest = lap.nearest(thing.at);
    if (distance(lap.line[nearest].at, thing.at) < 1.5F * lap.line[nearest].radius_px)
      costs[nearest] += 12 * kObstacleCost;
  }
  // A lap that takes a side road round the line would not count.
  for (size_t side = 1; side < canvas.roads().size(); ++side) {
    const Bypassed bypassed = bypassed_by(canvas.roads()[side], lap);
    for (int k = -8; k <= bypassed.steps + 8; ++k)
      costs[core::wrap(bypassed.first + k, lap.count())] += 4 * kObstacleCost;
  }
  const std::vector<bool> dead_ends = dead_ends_of(lap, canvas, draft.settings.metres_per_pixel);
  for (int i = 0; i < lap.count(); ++i) costs[i] += dead_ends[i] ? 8 * kObstacleCost : 0;
  return costs;
}

}  // namespace

std::optional<Thing> choose_start(const Draft& draft, const Canvas& canvas, const Thing* present) {
  if (!draft.has_lap()) return std::nullopt;
  const Road& lap = canvas.roads()[0];
  const std::vector<float> costs = station_costs(draft, canvas);
  const float step_m = std::max(0.5F, lap.length_px() * draft.settings.metres_per_pixel / lap.count());
  const int reach = core::nearest_int(kGridM / step_m);
  const int stay = present != nullptr ? lap.nearest(present->at) : -1;
  std::optional<Thing> best;
  float least = 1e30F;
  for (int i = 0; i < lap.count(); ++i) {
    const Vec2 at = rounded(lap.line[i].at).vec();
    if (!is_drivable(canvas.ground(at))) continue;
    float cost = i == stay ? -kStayBonus : 0;
    for (int k = -reach; k <= reach; ++k) cost += costs[core::wrap(i + k, lap.count())] * (k <= 0 ? 1 : 0.6F);
    if (cost >= least) continue;
    least = cost;
    best = {.kind = Kind::kStart, .at = at, .degrees = whole_degrees(degrees_of(lap.direction(i))), .automatic = true};
  }
  return best;
}

SharedSheet without_start_marks(const SharedSheet& base) {
  if (!base) return base;
  const Grid was = expand(*base);
  const auto is_mark = [](uint8_t paint) {
    return paint == static_cast<int>(Paint::kStartLine) || paint == static_cast<int>(Paint::kDirectionMark);
  };
  const auto nearest_other = [&](int x, int y) {
    constexpr int kFurthestPx = 16;
    for (int steps = 1; steps <= kFurthestPx; ++steps) {
      for (const Pixel at : {Pixel{x - steps, y}, Pixel{x + steps, y}, Pixel{x, y - steps}, Pixel{x, y + steps}}) {
        const bool inside = at.x >= 0 && at.y >= 0 && at.x < was.width && at.y < was.height;
        if (inside && !is_mark(was.row(at.y)[at.x])) return was.row(at.y)[at.x];
      }
    }
    return static_cast<uint8_t>(Paint::kRoad);
  };
  Grid now = was;
  for (int y = 0; y < was.height; ++y) {
    for (int x = 0; x < was.width; ++x) {
      if (is_mark(was.row(y)[x])) now.row(y)[x] = nearest_other(x, y);
    }
  }
  return now == was ? base : compress(now);
}

}  // namespace editor
