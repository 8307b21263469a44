#include "editor/things.hpp"

namespace editor {
namespace {

constexpr std::array<std::string_view, 7> kOwnNames = {"start", "ramp", "boost", "belt", "fork", "flyover", "waypoint"};
constexpr std::array<Vec2, level::kLandmarkNames.size()> kLandmarkSizesM = {
    {{36, 34}, {50, 18}, {32, 26}, {10, 10}, {8, 2.6F}, {14, 2}, {14, 7}, {12, 8}, {5, 5}}};

static_assert(kind_after(Kind::kFirstItem, level::kItemKeys.size()) == Kind::kFirstProp &&
                  kind_after(Kind::kFirstProp, level::kPropKeys.size()) == Kind::kFirstLandmark &&
                  kind_after(Kind::kFirstLandmark, level::kLandmarkNames.size() - 1) == Kind::kLast,
              "The numbers of kinds are stored, so a new kind needs a new version of the file.");

size_t steps_from(Kind first, Kind kind) { return static_cast<size_t>(kind) - static_cast<size_t>(first); }

}  // namespace

size_t quota_of(Kind kind) {
  if (kind >= Kind::kFirstItem) return kind >= Kind::kFirstLandmark ? 8 : kind >= Kind::kFirstProp ? 7 : 6;
  return static_cast<size_t>(kind) - (kind >= Kind::kBoost ? 1 : 0);
}

std::string_view name_of(Kind kind) {
  if (kind >= Kind::kFirstLandmark) return level::kLandmarkNames[steps_from(Kind::kFirstLandmark, kind)];
  if (kind >= Kind::kFirstProp) return level::kPropKeys[steps_from(Kind::kFirstProp, kind)];
  if (kind >= Kind::kFirstItem) return level::kItemKeys[steps_from(Kind::kFirstItem, kind)];
  return kOwnNames[static_cast<size_t>(kind)];
}

Vec2 footprint_m(const Thing& thing) {
  if (thing.kind >= Kind::kFirstLandmark) return kLandmarkSizesM[steps_from(Kind::kFirstLandmark, thing.kind)];
  if (is_pad(thing.kind)) return Pixel{thing.length_halves, thing.width_halves}.vec() / 2;
  if (thing.kind == Kind::kStart) return {3, 10};
  return is_item_or_prop(thing.kind) ? Vec2{1.5F, 1.5F} : Vec2{3, 3};
}

Vec2 ahead_of(const Thing& thing) { return core::direction(core::radians(thing.degrees.value_or(0))); }

int thing_at(const Draft& draft, Vec2 point, float slack_px) {
  int found = 0;
  std::pair<float, float> least = {1e30F, 0};
  for (const Thing& thing : draft.things) {
    const Vec2 half = footprint_m(thing) / (2 * draft.settings.metres_per_pixel);
    const Vec2 ahead = ahead_of(thing);
    const Vec2 offset = point - thing.at;
    const bool hit =
        std::fabs(dot(offset, ahead)) <= half.x + slack_px && std::fabs(cross(ahead, offset)) <= half.y + slack_px;
    const std::pair<float, float> rank = {half.x * half.y, length(offset)};
    if (!hit || least < rank) continue;
    least = rank;
    found = thing.id;
  }
  return found;
}

const Thing* start_of(const Draft& draft) {
  const auto is_start = [](const Thing& thing) { return thing.kind == Kind::kStart; };
  const auto found = std::find_if(draft.things.begin(), draft.things.end(), is_start);
  return found == draft.things.end() ? nullptr : &*found;
}

float whole_degrees(float degrees) { return static_cast<float>(core::wrap(rounded(degrees, -36000, 36000), 360)); }

float degrees_of(Vec2 direction) { return core::wrap(core::degrees(angle_of(direction)), 360.0F); }

}  // namespace editor
