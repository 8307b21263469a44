// What low walls mean for a lap, which never passes through one. A ramp that faces a low wall, with road beyond that
// leads back to the lap, makes a side road.
#pragma once

#include "level/lap/survey.hpp"
#include "level/road/reading.hpp"

namespace level {

// Adds the jumps to a closed survey, whose arms are then no dead ends. If a low wall is all that keeps a survey from
// closing, its problem says so.
void survey_low_walls(const Reading& reading, const LapHints& hints, Survey& survey);

}  // namespace level
