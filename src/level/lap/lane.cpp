#include "level/lap/lane.hpp"

#include "level/pixels/bitmap.hpp"

namespace level {
namespace {

using core::Vec2;

constexpr int kHopeless = 1000;

Region largest_piece(const Region& region) {
  std::vector<Region> parts = pieces(region, Touch::kSides);
  return parts.empty() ? Region() : std::move(parts[0]);
}

// Without the strips beside rough ground that are too thin to drive on.
Region paved_part(const Region& road, const Region& rough, float width_px) {
  const Region paved = road - rough;
  const int radius = std::max(1, whole(width_px / 8));
  return paved.opened(radius) | (paved - rough.grown(3 * radius));
}

bool passes_near(const Line& line, Vec2 point, float reach_px) {
  return distance(line[nearest_index(line, point)], point) < reach_px;
}

// How many signs there are that rough ground hides part of the track from this survey.
int shortfalls(const std::optional<Survey>& survey, const LapHints& hints) {
  if (!survey || !survey->closed) return kHopeless;
  const float reach_px = survey->usual_width_px;
  int count = static_cast<int>(survey->problems.size());
  for (const Vec2 point : hints.waypoints) count += passes_near(survey->lap.line, point, reach_px) ? 0 : 1;
  for (const Vec2 point : hints.forks) {
    const std::vector<SideRoad>& roads = survey->lap.side_roads;
    const auto has_point = [&](const SideRoad& road) {
      return road.declared && passes_near(road.line, point, reach_px);
    };
    count += std::any_of(roads.begin(), roads.end(), has_point) ? 0 : 1;
  }
  return count;
}

// A road's width of ground along each stretch of `line` that leaves the paving and has none beside it.
Region fords(const Line& line, const Region& paved, int reach_px, float width_px) {
  Region all;
  const auto on_paving = [&](Vec2 point) { return paved.contains(point); };
  for (auto from = std::find_if_not(line.begin(), line.end(), on_paving); from != line.end();) {
    const auto to = std::find_if(from, line.end(), on_paving);
    const Line stretch(from - (from == line.begin() ? 0 : 1), to + (to == line.end() ? 0 : 1));
    const std::vector<Region> beside = pieces(band_along(stretch, reach_px) & paved, Touch::kSides);
    const auto joins_ends = [&](const Region& part) {
      return part.contains(stretch.front()) && part.contains(stretch.back());
    };
    if (std::none_of(beside.begin(), beside.end(), joins_ends)) all = all | band_along(stretch, whole(width_px / 2));
    from = std::find_if_not(to, line.end(), on_paving);
  }
  return all;
}

Region fords_of(const Survey& survey, const Region& paved, int reach_px, float width_px) {
  Line lap = survey.lap.line;
  std::rotate(lap.begin(), std::find_if(lap.begin(), lap.end(), [&](Vec2 point) { return paved.contains(point); }),
              lap.end());
  lap.push_back(lap.front());
  Region all = fords(lap, paved, reach_px, width_px);
  for (const SideRoad& road : survey.lap.side_roads) {
    if (road.declared) all = all | fords(road.line, paved, whole(width_px / 2), width_px);
  }
  return all;
}

// Paving that is widened over the rough, further and further, shows where the track goes on.
std::optional<Lane> paved_lane(const Region& road, const Region& rough, const LapHints& hints) {
  const float width_px = typical_width(road - rough);
  const Region paved = paved_part(road, rough, width_px);
  if (paved.empty()) return std::nullopt;
  std::optional<Lane> best;
  int fewest = kHopeless;
  int widening_px = 0;
  for (const float widths : {0.0F, 0.4F, 1.0F, 3.0F, 100.0F}) {
    const int by_px = whole(widths * width_px);
    Region region = largest_piece(paved.grown(by_px) & road);
    std::optional<Survey> survey = survey_road(region, hints, std::nullopt);
    const int count = shortfalls(survey, hints) + (4 * region.overlap(paved) < 3 * paved.area() ? 1 : 0);
    if (count >= fewest) continue;
    fewest = count;
    widening_px = by_px;
    best = {std::move(*survey), std::move(region)};
    if (count == 0) break;
  }
  if (!best || widening_px == 0) return best;
  const int reach_px = whole(std::min<float>(widening_px, 3 * width_px) + width_px);
  Region forded = largest_piece(paved | (fords_of(best->survey, paved, reach_px, width_px) & road));
  std::optional<Survey> survey = survey_road(forded, hints, std::nullopt);
  if (!survey || !survey->closed) return best;
  // Paving that ends in rough ground is no dead end if the ground leads on.
  survey->problems = best->survey.problems;
  return Lane{std::move(*survey), std::move(forded)};
}

// A cart can put a wheel on the grass, so only walls make a road narrow.
void measure_narrowest(const Bitmap& ground, Survey& survey) {
  const Line& line = survey.lap.line;
  const int count = static_cast<int>(line.size());
  const float most_px = survey.usual_width_px;
  survey.least_width_px = most_px;
  for (int i = 0; i < count; ++i) {
    const Vec2 side = right_of(normalized(line[core::wrap(i + 4, count)] - line[core::wrap(i - 4, count)]));
    const float width_px = 1.0F + ground.steps(line[i], side, most_px) + ground.steps(line[i], -side, most_px);
    if (width_px >= survey.least_width_px) continue;
    survey.least_width_px = width_px;
    survey.narrowest = line[i];
  }
}

// Whether only a strip of rough ground parts it from the lap.
bool is_same_road(const Bitmap& ground, const Survey& survey, const SideRoad& side_road) {
  if (side_road.declared) return false;
  for (size_t i = 0; i < side_road.line.size(); i += 4) {
    const Vec2 point = side_road.line[i];
    const Vec2 to_lap = survey.lap.line[nearest_index(survey.lap.line, point)] - point;
    const float gap_px = length(to_lap);
    if (gap_px > 1.5F * survey.usual_width_px || ground.steps(point, normalized(to_lap), gap_px) < gap_px) return false;
  }
  return true;
}

}  // namespace

std::optional<Lane> find_lane(const Region& road, const Region& rough, const LapHints& hints,
                              std::optional<Vec2> ahead) {
  if (std::optional<Lane> lane = rough.empty() ? std::nullopt : paved_lane(road, rough, hints)) {
    const Bitmap ground(road);
    measure_narrowest(ground, lane->survey);
    std::erase_if(lane->survey.lap.side_roads,
                  [&](const SideRoad& side_road) { return is_same_road(ground, lane->survey, side_road); });
    return lane;
  }
  std::optional<Survey> survey = survey_road(road, hints, ahead);
  if (!survey) return std::nullopt;
  return Lane{std::move(*survey), std::nullopt};
}

Region band_along(const Line& line, int radius_px) {
  std::vector<Run> dots;
  for (const Vec2 point : line) dots.push_back({whole(point.y), whole(point.x), whole(point.x) + 1});
  return Region(std::move(dots)).grown(radius_px);
}

}  // namespace level
