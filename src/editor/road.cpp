// This is part of the stored format, and must never change.
#include "editor/road.hpp"

#include "editor/curve.hpp"
#include "editor/spacing.hpp"

namespace editor {
namespace {

constexpr float kStepM = 2.5F;
constexpr float kWallM = 2;
constexpr int kMostSteps = 2400;
constexpr int kChords = 32;

// The length of a piece up to the end of each of its chords.
std::array<float, kChords + 1> measured(const Bezier& piece) {
  std::array<float, kChords + 1> lengths{};
  Vec2 last = piece.points[0];
  for (int i = 1; i <= kChords; ++i) {
    const Vec2 here = piece.at(static_cast<float>(i) / kChords);
    lengths[i] = lengths[i - 1] + distance(last, here);
    last = here;
  }
  return lengths;
}

std::vector<Station> stations_of(const Curve& curve, float step_px, float metres_per_pixel) {
  const auto radius_px = [&](size_t knot) {
    return std::clamp(curve.knots[knot % curve.knots.size()].width_halves / (4 * metres_per_pixel), 2.0F, 150.0F);
  };
  std::vector<Station> line;
  for (int knot = 0; knot < piece_count(curve); ++knot) {
    const Bezier piece = piece_of(curve, knot);
    const auto lengths = measured(piece);
    if (lengths.back() < 0.5F) continue;
    const int steps = std::max(1, core::nearest_int(lengths.back() / step_px));
    for (int step = 0, chord = 0; step < steps; ++step) {
      const float share = static_cast<float>(step) / steps;
      const float along = share * lengths.back();
      while (lengths[chord + 1] <= along) ++chord;
      const float t = (chord + core::ramp(along, lengths[chord], lengths[chord + 1])) / kChords;
      line.push_back(
          {piece.at(t), core::lerp(radius_px(knot), radius_px(knot + 1), core::smoothstep(share, 0, 1)), knot + share});
    }
  }
  const size_t last = curve.knots.size() - 1;
  if (!curve.closed || line.empty())
    line.push_back({curve.knots[last].at.vec(), radius_px(last), static_cast<float>(last)});
  return line;
}

// With a station between each two, on the cubic through its four neighbours.
std::vector<Station> doubled(const Road& road) {
  std::vector<Station> line;
  for (int i = 0; i < road.count(); ++i) {
    const Station& from = road.line[i];
    const Station& to = road.station(i + 1);
    line.push_back(from);
    if (i == road.steps()) break;
    const Vec2 bulge = (from.at + to.at - road.station(i - 1).at - road.station(i + 2).at) / 16;
    const float knots = to.knots > from.knots ? to.knots : std::floor(from.knots) + 1;
    line.push_back({lerp(from.at, to.at, 0.5F) + bulge, (from.radius_px + to.radius_px) / 2, (from.knots + knots) / 2});
  }
  return line;
}

}  // namespace

int Road::nearest(Vec2 point) const {
  const auto nearer = [&](const Station& a, const Station& b) {
    return length_squared(a.at - point) < length_squared(b.at - point);
  };
  return static_cast<int>(std::min_element(line.begin(), line.end(), nearer) - line.begin());
}

std::vector<Road> lay_roads(const Draft& draft) {
  const float scale = draft.settings.metres_per_pixel;
  float total_px = 0;
  for (const Curve& curve : draft.curves) {
    for (int knot = 0; knot < piece_count(curve); ++knot) total_px += measured(piece_of(curve, knot)).back();
  }
  const float step_px = std::max(std::clamp(kStepM / scale, 2.0F, 64.0F), total_px / kMostSteps);
  std::vector<Road> roads;
  for (const Curve& curve : draft.curves) {
    Road road = {curve.closed, stations_of(curve, step_px, scale)};
    make_room(road, draft.box(), std::clamp(kWallM / scale, 4.0F, 40.0F));
    road.line = doubled(road);
    survey(road);
    roads.push_back(std::move(road));
  }
  return roads;
}

}  // namespace editor
