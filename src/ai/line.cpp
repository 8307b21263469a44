#include "ai/line.hpp"

namespace ai {

float follow_line(const Line& line, float last_along_m, core::Vec2 point) {
  const int count = static_cast<int>(line.points.size());
  int index = core::wrap(core::nearest_int(last_along_m / line.spacing_m), count);
  const auto gap = [&](int i) { return length_squared(point - line.points[core::wrap(i, count)].position); };
  while (gap(index + 1) < gap(index)) ++index;
  while (gap(index - 1) < gap(index)) --index;
  const LinePoint& nearest = line.points[core::wrap(index, count)];
  const float past_m = std::clamp(dot(point - nearest.position, nearest.direction), -line.spacing_m, line.spacing_m);
  return core::wrap(index * line.spacing_m + past_m, line.length_m());
}

float along_at_progress(const Line& line, float progress_m, float route_length_m) {
  const auto nearest =
      std::min_element(line.points.begin(), line.points.end(), [&](const LinePoint& a, const LinePoint& b) {
        return std::fabs(core::wrap_signed(a.progress_m - progress_m, route_length_m)) <
               std::fabs(core::wrap_signed(b.progress_m - progress_m, route_length_m));
      });
  return static_cast<float>(nearest - line.points.begin()) * line.spacing_m;
}

}  // namespace ai
