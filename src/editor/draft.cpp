#include "editor/draft.hpp"

#include "core/text.hpp"
#include "editor/things.hpp"

namespace editor {

int rounded(float number, int least, int most) {
  if (std::isnan(number)) return std::clamp(0, least, most);
  return core::nearest_int(std::clamp(number, static_cast<float>(least), static_cast<float>(most)));
}

Pixel rounded(Vec2 point) { return {rounded(point.x, -kFurthest, kFurthest), rounded(point.y, -kFurthest, kFurthest)}; }

std::optional<Refusal> limit_passed(const Draft& draft) {
  if (std::max(draft.width, draft.height) > kMostSide) return Refusal{"size", kMostSide};
  if (std::ssize(draft.curves) > kMostCurves) return Refusal{"curves", kMostCurves};
  int knots = 0;
  for (const Curve& curve : draft.curves) knots += static_cast<int>(curve.knots.size());
  if (knots > kMostKnots) return Refusal{"points", kMostKnots};

  if (draft.traffic.size() > track::kMaxTraffic) return Refusal{"traffic", track::kMaxTraffic};
  for (const track::TrafficPlan& plan : draft.traffic) {
    if (plan.points.size() > level::kMaxTrafficPoints) return Refusal{"stops", level::kMaxTrafficPoints};
  }

  const auto bridges = std::ssize(draft.overs) - std::count(draft.overs.begin(), draft.overs.end(), Over::kFlat);
  std::array<int, kQuotas.size()> counts{};
  counts[quota_of(Kind::kFlyover)] = static_cast<int>(bridges);
  for (const Thing& thing : draft.things) ++counts[quota_of(thing.kind)];
  for (size_t i = 0; i < counts.size(); ++i) {
    if (counts[i] > kQuotas[i].most) return kQuotas[i];
  }
  return std::nullopt;
}

std::string clean_name(std::string_view name) {
  std::string clean(name);
  std::replace_if(
      clean.begin(), clean.end(), [](char letter) { return static_cast<uint8_t>(letter) < ' '; }, ' ');
  clean = core::decode_text(clean);
  std::replace(clean.begin(), clean.end(), '\n', ' ');
  size_t size = std::min(clean.size(), kMostNameBytes);
  while (size < clean.size() && (clean[size] & 0xC0) == 0x80) --size;
  return clean.substr(0, size);
}

Box joined(Box a, Box b) {
  if (is_empty(a) || is_empty(b)) return is_empty(a) ? b : a;
  return {std::min(a.left, b.left), std::min(a.top, b.top), std::max(a.right, b.right), std::max(a.bottom, b.bottom)};
}

Box shared(Box a, Box b) {
  const Box both = {std::max(a.left, b.left), std::max(a.top, b.top), std::min(a.right, b.right),
                    std::min(a.bottom, b.bottom)};
  return is_empty(both) ? Box{} : both;
}

}  // namespace editor
