#include "ai/pace.hpp"

#include "sim/driving.hpp"

namespace ai {
namespace {

using core::square;

// Speeds are squared here, which makes constant acceleration linear in distance. This is the share of the gap to top
// speed that is left after a step at full throttle.
float lag_after(const sim::CartSpec& spec, float step_m) {
  return std::max(0.0F, 1 - 2 * spec.acceleration_mps2 * step_m / square(spec.top_speed_mps));
}

float after_throttle(const sim::CartSpec& spec, float squared, float step_m) {
  return core::lerp(square(spec.top_speed_mps), squared, lag_after(spec, step_m));
}

struct SoftMin {
  float value;
  float per_first;
  float per_second;
};

// (a^-16 + b^-16)^(-1/16) and its derivatives.
SoftMin soft_min(float a, float b) {
  const float low = std::min(a, b);
  const float ratio = low / std::max(a, b);
  if (ratio < 0.5F) return {low, a < b ? 1.0F : 0.0F, a < b ? 0.0F : 1.0F};
  const float power = square(square(square(square(ratio))));
  const float per_low = 1 / (std::sqrt(std::sqrt(std::sqrt(std::sqrt(1 + power)))) * (1 + power));
  const float per_high = per_low * power * ratio;
  return {low * per_low * (1 + power), a < b ? per_low : per_high, a < b ? per_high : per_low};
}

}  // namespace

Pace ideal_pace(const std::vector<core::Vec2>& path, const std::vector<sim::CartSpec>& able) {
  const int count = static_cast<int>(path.size());
  const auto at = [&](int i) { return core::wrap(i, count); };
  float fastest_mps = 0;
  for (const sim::CartSpec& spec : able) fastest_mps = std::max(fastest_mps, spec.top_speed_mps);
  std::vector<float> squared(count);
  std::vector<float> step_m(count);
  for (int i = 0; i < count; ++i) {
    squared[i] =
        square(std::min(fastest_mps, bend_speed(able[i], curvature(path[at(i - 1)], path[i], path[at(i + 1)]))));
    step_m[i] = distance(path[i], path[at(i + 1)]);
  }
  // No bend slows the slowest one further, so one pass back from there settles the braking. The pass forward goes
  // round twice, because it does not know its own starting speed.
  const int slowest = static_cast<int>(std::min_element(squared.begin(), squared.end()) - squared.begin());
  for (int k = 1; k < count; ++k) {
    const int i = at(slowest - k);
    squared[i] = std::min(squared[i], squared[at(i + 1)] + 2 * able[i].braking_mps2 * step_m[i]);
  }
  for (int k = 0; k < 2 * count; ++k) {
    const int i = at(slowest + k);
    squared[at(i + 1)] = std::min(squared[at(i + 1)], after_throttle(able[i], squared[i], step_m[i]));
  }

  Pace pace;
  for (const float each : squared) pace.speed_mps.push_back(std::sqrt(each));
  double lap_s = 0;
  for (int i = 0; i < count; ++i) lap_s += 2 * step_m[i] / (pace.speed_mps[i] + pace.speed_mps[at(i + 1)]);
  pace.lap_s = static_cast<float>(lap_s);
  return pace;
}

Sensitivity lap_sensitivity(const std::vector<float>& curvature, const std::vector<float>& step_m,
                            const std::vector<sim::CartSpec>& able) {
  const int count = static_cast<int>(curvature.size());
  const auto tighter = [](float a, float b) { return std::fabs(a) < std::fabs(b); };
  const int slowest =
      static_cast<int>(std::max_element(curvature.begin(), curvature.end(), tighter) - curvature.begin());
  // k counts from the slowest point round to it again.
  const auto at = [&](int k) { return slowest + k < count ? slowest + k : slowest + k - count; };
  const auto bend = [&](int k) { return std::max(std::fabs(curvature[at(k)]), 1e-4F); };
  const auto limit = [&](int k) { return able[at(k)].grip_mps2 / bend(k); };

  std::vector<SoftMin> braked(count + 1);
  std::vector<SoftMin> driven(count);
  braked[count] = {limit(0), 1, 0};
  for (int k = count - 1; k >= 0; --k) {
    braked[k] = soft_min(limit(k), braked[k + 1].value + 2 * able[at(k)].braking_mps2 * step_m[at(k)]);
  }
  driven[0] = soft_min(braked[0].value, square(able[slowest].top_speed_mps));
  for (int k = 1; k < count; ++k) {
    driven[k] = soft_min(braked[k].value, after_throttle(able[at(k - 1)], driven[k - 1].value, step_m[at(k - 1)]));
  }

  // The same two passes in reverse carry the derivative of the lap time back to each limit.
  Sensitivity result = {std::vector<float>(count), std::vector<float>(count)};
  std::vector<float> per_braked(count + 1);
  float carried = 0;
  for (int k = count - 1; k >= 0; --k) {
    const float step = step_m[at(k)];
    result.per_metre[at(k)] = 1 / std::sqrt(driven[k].value);
    const float per_driven =
        carried * lag_after(able[at(k)], step) - 0.5F * step * result.per_metre[at(k)] / driven[k].value;
    per_braked[k] = per_driven * driven[k].per_first;
    carried = per_driven * driven[k].per_second;
  }
  for (int k = 0; k <= count; ++k) {
    if (k < count) per_braked[k + 1] += per_braked[k] * braked[k].per_second;
    result.per_curvature[at(k % count)] -= per_braked[k] * braked[k].per_first * limit(k % count) / bend(k % count);
  }
  return result;
}

}  // namespace ai
