#include "editor/document.hpp"
#include "editor/things.hpp"

namespace editor {
namespace {

constexpr int kPadLengthHalves = 8;
constexpr int kBoostWidthHalves = 7;

int pad_halves(float metres) { return rounded(2 * metres, 1, kMostPadHalves); }

// The line through the point that has most room along it.
Vec2 painted_direction(const Canvas& canvas, Vec2 at, float metres_per_pixel) {
  const int most = rounded(40 / metres_per_pixel, 8, 1000);
  const auto room = [&](Vec2 way) {
    int steps = 0;
    while (steps < most && is_drivable(canvas.ground(at + way * steps))) ++steps;
    return steps;
  };
  // Doubled angles, so that opposite rays add up.
  Vec2 along;
  for (int degrees = 0; degrees < 180; degrees += 5) {
    const Vec2 way = core::direction(core::radians(degrees));
    along += core::direction(core::radians(2 * degrees)) * static_cast<float>(room(way) + room(-way));
  }
  return core::direction(angle_of(along) / 2);
}

}  // namespace

Refused Document::add_thing(Kind kind, Vec2 at, std::optional<float> degrees) {
  const float scale = draft_.settings.metres_per_pixel;
  Thing thing = {0, kind, inside(at).vec()};
  std::optional<CurveHit> road = nearest_on_curve(thing.at);
  if (road && distance(road->at, thing.at) * scale > road->width_m) road.reset();
  if (!degrees && needs_direction(kind)) {
    degrees = kind >= Kind::kFirstLandmark
                  ? 0
                  : degrees_of(road ? road->direction : painted_direction(canvas(), thing.at, scale));
  }
  if (degrees && !has_no_direction(kind)) thing.degrees = whole_degrees(*degrees);
  if (is_pad(kind)) {
    thing.length_halves = kPadLengthHalves;
    thing.width_halves = kind == Kind::kBoost ? kBoostWidthHalves : pad_halves(road ? road->width_m + 1 : 10);
  }
  thing.id = added_id_ = ++newest_id_;
  return edit([&](Draft& draft) {
    if (kind == Kind::kStart)
      std::erase_if(draft.things, [](const Thing& other) { return other.kind == Kind::kStart; });
    draft.things.push_back(thing);
  });
}

void Document::edit_thing(int id, const std::function<void(Thing&)>& change) {
  edit([&](Draft& draft) {
    for (Thing& thing : draft.things) {
      if (thing.id != id) continue;
      const Thing was = thing;
      change(thing);
      if (thing != was) thing.automatic = thing.undrawn = false;
    }
  });
}

void Document::move_thing(int id, Vec2 to) {
  edit_thing(id, [&](Thing& thing) { thing.at = inside(to).vec(); });
}

void Document::turn_thing(int id, std::optional<float> degrees) {
  edit_thing(id, [&](Thing& thing) {
    if (degrees && !has_no_direction(thing.kind)) thing.degrees = whole_degrees(*degrees);
    if (!degrees && !needs_direction(thing.kind)) thing.degrees.reset();
  });
}

void Document::size_thing(int id, float length_m, float width_m) {
  edit_thing(id, [&](Thing& thing) {
    if (!is_pad(thing.kind)) return;
    thing.length_halves = pad_halves(length_m);
    thing.width_halves = pad_halves(width_m);
  });
}

void Document::remove_thing(int id) {
  edit([&](Draft& draft) {
    std::erase_if(draft.things, [&](const Thing& thing) { return thing.id == id && !thing.automatic; });
  });
}

Refused Document::set_traffic(int index, track::TrafficPlan plan) {
  if (index < 0 || index > std::ssize(draft_.traffic)) return std::nullopt;
  // A zero stands for the kind's usual value.
  const auto tenths = [](float value, float least, float most) {
    return value > 0 ? rounded(10 * value, 10 * least, 10 * most) / 10.0F : 0;
  };
  for (Vec2& point : plan.points) point = rounded(point).vec();
  plan.speed_mps = tenths(plan.speed_mps, 1, level::kMaxTrafficSpeedMps);
  plan.every_s = tenths(plan.every_s, 1, level::kMaxTrafficTimeS);
  plan.after_s = tenths(plan.after_s, 0, level::kMaxTrafficTimeS);
  return edit([&](Draft& draft) {
    if (index == std::ssize(draft.traffic)) draft.traffic.emplace_back();
    draft.traffic[index] = plan;
    if (plan.points.size() < 2) draft.traffic.erase(draft.traffic.begin() + index);
  });
}

}  // namespace editor
