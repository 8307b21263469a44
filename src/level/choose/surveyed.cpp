#include "level/choose/surveyed.hpp"

#include "level/lap/jumps.hpp"
#include "level/messages.hpp"

namespace level {
namespace {

using core::Vec2;

constexpr int kMostIslands = 500;

std::optional<Problem> find_lap(SurveyedRoad& road, const LevelIni& ini) {
  const Reading& reading = road.reading;
  if (ini.start && !reading.road.contains(ini.start->pixel)) return off_the_road({ini.start->pixel, true});
  const int islands = static_cast<int>(holes(reading.ground()).size());
  if (islands > kMostIslands) return too_many_islands(reading.road.inner_point(), islands, kMostIslands);

  LapHints hints = {std::nullopt, road.route, ini.forks};
  if (reading.start_lines.size() == 1) hints.start = reading.start_lines[0];
  std::optional<Vec2> ahead;
  if (ini.start) {
    hints.start = ini.start->pixel;
    ahead = core::direction(core::radians(ini.start->heading_deg));
  } else if (hints.start && reading.direction_mark) {
    ahead = normalized(*reading.direction_mark - *hints.start);
  }
  road.lane = find_lane(reading.road, reading.rough() & reading.road, hints, ahead);
  if (!road.lane) return no_road(reading.road.inner_point());
  survey_low_walls(reading, hints, road.lane->survey);
  return std::nullopt;
}

}  // namespace

SurveyedRoad survey_reading(Reading reading, const LevelIni& ini, std::vector<Vec2> route) {
  SurveyedRoad road = {std::move(reading), std::nullopt, std::move(route)};
  if (road.reading.road.empty()) return road;
  std::optional<Problem> refusal = find_lap(road, ini);
  if (refusal && !has_error(road.reading.problems)) road.reading.problems.push_back(std::move(*refusal));
  return road;
}

Ribbon ribbon_of(const SurveyedRoad& road, int stations) {
  const Survey& survey = road.lane->survey;
  const Line& line = survey.lap.line;
  const int count = static_cast<int>(line.size());
  const int apart = 2 + count / 200;
  Ribbon ribbon;
  for (int k = 0; k < stations; ++k) {
    const int i = static_cast<int>(int64_t{k} * count / stations);
    const Vec2 right = right_of(normalized(line[core::wrap(i + apart, count)] - line[core::wrap(i - apart, count)]));
    const auto reach = [&](Vec2 way) {
      const float step = std::max(0.5F, survey.usual_width_px / 50);
      float free = step;
      while (free < 1.3F * survey.usual_width_px && road.reading.road.contains(line[i] + way * free)) free += step;
      return free - step / 2;
    };
    const float to_left = reach(-right), to_right = reach(right);
    // At a junction or a crossing there is no wall to measure to.
    if (to_left + to_right > 1.7F * survey.usual_width_px) {
      ribbon.push_back({line[i], survey.usual_width_px / 2});
    } else {
      ribbon.push_back({line[i] + right * ((to_right - to_left) / 2), (to_left + to_right) / 2});
    }
  }
  return ribbon;
}

}  // namespace level
