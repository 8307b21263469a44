// How fast a cart can go round a closed path: no faster than each bend allows, than it can brake from (a backward pass)
// or than it can reach (a forward pass). Everything is derived from the cart's own tuning.
#pragma once

#include <vector>

#include "core/vec2.hpp"
#include "sim/driving.hpp"
#include "sim/tuning.hpp"

namespace ai {

struct Pace {
  std::vector<float> speed_mps;  // at each point, on a flying lap
  float lap_s = 0;
};

// The speed at which a bend can be taken, which may be above top speed. One that is too tight for the cart is taken at
// a crawl.
inline float bend_speed(const sim::CartSpec& spec, float curvature) {
  // Below this speed the tightest turn is hardly any tighter.
  const float crawl_mps = std::sqrt(0.4F * spec.grip_mps2 * spec.tightest_radius_m);
  return std::max(crawl_mps, sim::cornering_speed(spec, curvature));
}

// `able` is what the cart can do at each point.
Pace ideal_pace(const std::vector<core::Vec2>& path, const std::vector<sim::CartSpec>& able);

inline Pace ideal_pace(const std::vector<core::Vec2>& path, const sim::CartSpec& spec) {
  return ideal_pace(path, std::vector(path.size(), spec));
}

// How the lap time answers to the shape of the path at each point.
struct Sensitivity {
  std::vector<float> per_curvature;  // s for each 1/m of tightening
  std::vector<float> per_metre;      // s for each metre added before the next point
};

// `curvature` and `step_m` (to the next point) describe the path. The limits are blended softly, so that points which
// nearly set a bend's speed share the blame with the one that does.
Sensitivity lap_sensitivity(const std::vector<float>& curvature, const std::vector<float>& step_m,
                            const std::vector<sim::CartSpec>& able);

}  // namespace ai
