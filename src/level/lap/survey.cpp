#include "level/lap/survey.hpp"

#include <numeric>

#include "level/messages.hpp"

namespace level {
namespace {

using core::Vec2;

constexpr float kCellsAcrossRoad = 14;
// In road widths.
constexpr float kWidestGap = 6;
constexpr float kSureLap = 15;

void measure_widths(const RoadGrid& grid, Survey& survey) {
  std::vector<float> rooms;
  for (const Vec2 point : survey.lap.line) rooms.push_back(grid.room_px(grid.cell_at(point)));
  const auto least = std::min_element(rooms.begin(), rooms.end());
  // Cells that are only partly road are left out of the grid.
  const float lost_px = grid.cell_px() - 1.0F;
  survey.least_width_px = 2 * *least + 0.5F * lost_px;
  survey.narrowest = survey.lap.line[least - rooms.begin()];
  std::sort(rooms.begin(), rooms.end());
  // The mean of the middle half, which is finer than the grid.
  const size_t quarter = rooms.size() / 4;
  const double sum = std::accumulate(rooms.begin() + quarter, rooms.end() - quarter, 0.0);
  survey.usual_width_px = static_cast<float>(2 * sum / (rooms.size() - 2 * quarter)) + lost_px;
}

std::optional<Survey> survey_loop(const RoadGrid& grid, float width_px, const LapHints& hints) {
  const Network network = trace_network(grid);
  std::optional<Lap> lap = choose_lap(network, grid, width_px, hints);
  if (!lap) return std::nullopt;
  // A short loop at the end of a long road is an island in an unfinished track.
  const float lap_px = length_of(lap->line);
  if (lap_px < kSureLap * width_px && grid.farthest_from(cells_of(grid, lap->line), 0).distance_px > lap_px) {
    return std::nullopt;
  }
  Survey survey = {true, std::move(*lap)};
  measure_widths(grid, survey);
  Line everywhere;
  for (const Stretch& stretch : network.stretches) {
    everywhere.insert(everywhere.end(), stretch.line.begin(), stretch.line.end());
  }
  const RoadGrid::Farthest end = grid.farthest_from(cells_of(grid, everywhere), width_px / 4);
  if (end.distance_px > kLongestBay * width_px) survey.problems.push_back(dead_end(grid.centre(end.cell)));
  return survey;
}

// Sets off straight ahead, then makes for whichever end lies that way.
Line way_from_start(const RoadGrid& grid, Vec2 start, Vec2 ahead, float width_px, std::array<int, 2> ends) {
  Line line = {start};
  const float least_room = 0.5F * grid.room_px(grid.nearest_road(start));
  while (distance(start, line.back()) < width_px &&
         grid.room_px(grid.cell_at(line.back() + ahead * grid.cell_px())) > least_room) {
    line.push_back(line.back() + ahead * grid.cell_px());
  }
  const int from = grid.nearest_road(line.back());
  const std::vector<int> from_start = grid.steps_from({grid.nearest_road(start)});
  const std::vector<int> from_ahead = grid.steps_from({from});
  const auto gain = [&](int end) { return from_start[end] - from_ahead[end]; };
  const Line rest = grid.middle_way(from, gain(ends[0]) > gain(ends[1]) ? ends[0] : ends[1]);
  line.insert(line.end(), rest.begin(), rest.end());
  return line;
}

std::optional<Survey> survey_open_road(const RoadGrid& grid, float width_px, std::optional<Vec2> start,
                                       std::optional<Vec2> ahead) {
  int seed = grid.deepest();
  if (grid.depth(seed) == 0) return std::nullopt;
  const float room_px = 0.7F * std::min(width_px / 2, grid.room_px(seed));
  if (start) seed = grid.nearest_road(*start);
  const int one_end = grid.farthest_from({seed}, room_px).cell;
  const int other_end = grid.farthest_from({one_end}, room_px).cell;

  Survey survey;
  survey.lap.line = grid.middle_way(other_end, one_end);
  if (survey.lap.line.size() < 2) return std::nullopt;
  measure_widths(grid, survey);
  const float gap_px = distance(grid.centre(one_end), grid.centre(other_end));
  const bool ends_face = gap_px < std::min(kWidestGap * width_px, length_of(survey.lap.line) / 3);
  survey.problems.push_back(ends_face ? loop_has_gap(lerp(grid.centre(one_end), grid.centre(other_end), 0.5F))
                                      : road_ends(grid.centre(one_end)));
  Line& line = survey.lap.line;
  if (start && ahead) {
    line = way_from_start(grid, *start, *ahead, width_px, {one_end, other_end});
  } else {
    // The very end of the line makes for a corner.
    line.erase(line.begin(), line.begin() + std::min<int>(line.size() / 4, whole(width_px / 2 / grid.cell_px())));
  }
  return survey;
}

}  // namespace

RoadGrid grid_for(const Region& road, float width_px) { return {road, whole(width_px / kCellsAcrossRoad)}; }

std::vector<int> cells_of(const RoadGrid& grid, const Line& line) {
  std::vector<int> cells;
  for (const Vec2 point : line) {
    if (grid.depth(grid.cell_at(point)) > 0) cells.push_back(grid.cell_at(point));
  }
  return cells;
}

std::optional<Survey> survey_road(const Region& road, const LapHints& hints, std::optional<Vec2> ahead) {
  const float width_px = typical_width(road);
  const RoadGrid grid = grid_for(road, width_px);
  if (std::optional<Survey> survey = survey_loop(grid, width_px, hints)) return survey;
  // A loop may hang together by a neck that is finer than the grid.
  if (grid.cell_px() > 1 && !holes(road).empty()) {
    if (std::optional<Survey> survey = survey_loop(RoadGrid(road, 1), width_px, hints)) return survey;
  }
  return survey_open_road(grid, width_px, hints.start, ahead);
}

}  // namespace level
