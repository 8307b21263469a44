// A reading of a picture, with the lap that its road gives.
#pragma once

#include "level/lap/lane.hpp"
#include "level/level_ini.hpp"
#include "level/ribbon/ribbon.hpp"
#include "level/road/reading.hpp"

namespace level {

struct SurveyedRoad {
  Reading reading;
  std::optional<Lane> lane;  // without one, the reading's problems say why
  // The author's route points, moved onto the road if they were rough.
  std::vector<core::Vec2> route;

  bool closed() const { return lane && lane->survey.closed; }
  // These two are of a closed road. The share is about 1 unless there are side roads or open places.
  float widths_long() const { return length_of(lane->survey.lap.line) / lane->survey.usual_width_px; }
  float share_lapped() const { return widths_long() * core::square(lane->survey.usual_width_px) / reading.road.area(); }
};

// `route` stands in for that of `ini`.
SurveyedRoad survey_reading(Reading reading, const LevelIni& ini, std::vector<core::Vec2> route);

// The lap of a closed road, with as many stations, from wall to wall and in pixels.
Ribbon ribbon_of(const SurveyedRoad& road, int stations);

}  // namespace level
