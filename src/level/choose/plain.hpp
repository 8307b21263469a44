// A quick look at a lap that was read from colours, which spares a plain picture the search for ribbons.
#pragma once

#include "level/choose/surveyed.hpp"
#include "level/picture.hpp"

namespace level {

// A share of the usual width. A road that is anywhere narrower is reported as narrow.
constexpr float kPinched = 0.36F;

// Whether the road is a loop that its lap takes up, and is nowhere pinched.
bool is_tidy(const SurveyedRoad& road);

// Whether the lap of a tidy road is large, has sharp edges with the same land on both sides, and accounts for most
// of what the picture has of its colour or ink.
bool looks_plain(const Picture& picture, const SurveyedRoad& road);

}  // namespace level
