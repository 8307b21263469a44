// The straights of a lap that its district makes into runways.
#pragma once

#include <vector>

#include "view/draw/pen.hpp"
#include "view/ground/theme.hpp"

namespace view {

struct Runway {
  int first = 0;  // its first point on the main line
  int length_m = 0;
  core::Pose start;
  float half_width_m = 0;

  // Whether that point of a main line of `count` points is within the first `metres` of it.
  bool holds(int index, int count, int metres) const { return core::wrap(index - first, count) < metres; }
};

// The bars and the number take this much of each end.
constexpr int kThresholdM = 17;

std::vector<Runway> runways_of(const track::Track& track);
// Its surface goes on `wear`, and its markings on `paint`.
void lay_runway(Layer& wear, Layer& paint, const Runway& runway, const Style& style);

}  // namespace view
