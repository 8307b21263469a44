#include "level/ribbon/paving.hpp"

#include "level/import/circuit_road.hpp"

namespace level {
namespace {

using core::Vec2;

// Laps, in widths of their road.
constexpr float kThinLine = 120;
constexpr float kOrdinaryLap = 65;
constexpr float kLongestLap = 250;
// The steps that shape a circuit work in metres.
constexpr float kWidthM = 10;

}  // namespace

bool is_thin_line(const Proposal& proposal) { return proposal.fill > 0.5F && proposal.widths_long() > kThinLine; }

Ribbon widened(Ribbon line) {
  std::vector<float> gaps;
  for (const Neighbour& neighbour : neighbours_of(line)) gaps.push_back(neighbour.away);
  const float length = length_of(line);
  const float width = std::clamp(0.8F * percentile(gaps, 0.2F), length / kLongestLap, length / kOrdinaryLap);
  for (Station& station : line) station.half = width / 2;
  return respaced(line);
}

// Catmull and Rom's spline, with tangents scaled to each leg so that it does not loop between points that are close.
Ribbon line_through(const std::vector<Vec2>& points) {
  constexpr int kStepsPerLeg = 12;
  const int count = static_cast<int>(points.size());
  const auto at = [&](int i) { return points[core::wrap(i, count)]; };
  const auto ahead = [&](int i) { return normalized(normalized(at(i) - at(i - 1)) + normalized(at(i + 1) - at(i))); };
  Ribbon line;
  for (int i = 0; i < count; ++i) {
    const float third = distance(at(i), at(i + 1)) / 3;
    const Vec2 near = at(i) + ahead(i) * third, far = at(i + 1) - ahead(i + 1) * third;
    for (int k = 0; k < kStepsPerLeg; ++k)
      line.push_back({core::bezier(at(i), near, far, at(i + 1), 1.0F * k / kStepsPerLeg)});
  }
  return respaced(line);
}

Region pave(const Ribbon& ribbon, float cell_px, Box picture) {
  const float metres = kWidthM / (2 * usual_half(ribbon)), pixels = cell_px / metres;
  Circuit circuit;
  for (const Station& station : ribbon)
    circuit.push_back({station.at * metres, station.half * metres, station.half * metres});
  Circuit road = smooth_evenly(circuit);
  widen_to(road, 0.7F * kWidthM);
  keep_legs_apart(road, std::max(1.2F, 2.5F / pixels));
  widen_to(road, 0.5F * kWidthM);

  std::vector<Run> runs;
  const auto middle = [&](size_t i) {
    return road[i].position + right_of(ahead_at(road, i)) * ((road[i].right_m - road[i].left_m) / 2);
  };
  for (size_t i = 0; i < road.size(); ++i) {
    const float radius = (road[i].right_m + road[i].left_m) / 2 * pixels;
    for (const float t : {0.0F, 0.5F}) {
      const Vec2 centre = lerp(middle(i), middle((i + 1) % road.size()), t) * pixels;
      for (int y = whole(centre.y - radius); y <= whole(centre.y + radius); ++y) {
        const float reach = std::sqrt(std::max(0.0F, core::square(radius) - core::square(y + 0.5F - centre.y)));
        const Run run = {y, std::max(picture.left, core::nearest_int(centre.x - reach)),
                         std::min(picture.right, core::nearest_int(centre.x + reach))};
        if (y >= picture.top && y < picture.bottom && run.from < run.to) runs.push_back(run);
      }
    }
  }
  const std::vector<Region> parts = pieces(Region(std::move(runs)), Touch::kSides);
  return parts.empty() ? Region() : parts[0];
}

}  // namespace level
