#include "level/ribbon/bars.hpp"

#include <utility>

namespace level {
namespace {

using core::Vec2;

constexpr int kLeastContrast = 36;
// In stations. What is longer than about this is a change in the road, not a bar across it.
constexpr int kReach = 7;

// Of the sections round one, the colour that is most like the others.
Rgba usual(const std::vector<Section>& sections, int index, Rgba Section::*part) {
  const auto at = [&](int k) { return sections[core::wrap(index + k, static_cast<int>(sections.size()))].*part; };
  Rgba best;
  int least = 1 << 30;
  for (int k = -kReach; k <= kReach; ++k) {
    int sum = 0;
    for (int other = -kReach; other <= kReach; ++other) sum += contrast(at(k), at(other));
    if (sum >= least) continue;
    least = sum;
    best = at(k);
  }
  return best;
}

}  // namespace

std::vector<Bar> bars_across(const EdgeMap& edges, const Proposal& proposal) {
  const Ribbon& ribbon = proposal.ribbon;
  std::vector<Section> sections;
  sections.reserve(ribbon.size());
  for (int i = 0; i < std::ssize(ribbon); ++i) sections.push_back(section_at(edges, ribbon, i));

  std::vector<Bar> bars;
  bool open = false;
  float ground = 0;
  for (int i = 0; i < std::ssize(ribbon); ++i) {
    const Section here = {usual(sections, i, &Section::road), usual(sections, i, &Section::left),
                          usual(sections, i, &Section::right)};
    const Vec2 from = ribbon[i].at, way = station_at(ribbon, i + 1).at - from;
    const Vec2 right = right_of(normalized(way)) * ribbon[i].half;
    const int steps = 1 + static_cast<int>(length(way));
    for (int k = 0; k < steps; ++k) {
      const Vec2 at = from + way * (1.0F * k / steps);
      std::array<int, 2> boldest = {};  // on each side, since half of a chequer may be the road's own colour
      int like_ground = 0;
      for (const float lane : {-0.65F, -0.4F, -0.15F, 0.15F, 0.4F, 0.65F}) {
        const Rgba colour = edges.colour(at + right * lane);
        const int paint = contrast(colour, here.road);
        boldest[lane > 0] = std::max(boldest[lane > 0], paint);
        if (3 * std::min(contrast(colour, here.left), contrast(colour, here.right)) < paint) ++like_ground;
      }
      // An outline or a kerb that goes on shows that the road does.
      for (const float lane : {-1.15F, -0.95F, 0.95F, 1.15F}) {
        const Rgba colour = edges.colour(at + right * lane);
        if (std::min(contrast(colour, here.left), contrast(colour, here.right)) > kLeastContrast) --like_ground;
      }
      const int boldness = std::min(boldest[0], boldest[1]);
      const bool was_open = std::exchange(open, boldness >= kLeastContrast);
      if (!open) continue;
      if (!was_open) {
        bars.push_back({at, i});
        ground = 0;
      }
      Bar& bar = bars.back();
      const float step = length(way) / steps;
      bar.thickness += step;
      bar.at = lerp(bar.at, at, step / bar.thickness);
      bar.boldness += step * boldness;
      ground += like_ground >= 5 ? step : 0;
      bar.is_ground = ground > 0.4F * bar.thickness;
    }
  }
  return bars;
}

}  // namespace level
