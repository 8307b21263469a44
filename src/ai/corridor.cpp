#include "ai/corridor.hpp"

namespace ai {
namespace {

constexpr float kLeastRoomM = 0.02F;

// The nearest offset at which the point has its clearance, or failing that the most that it can get.
float roomy_offset(const Slider& slider, const track::Walls& walls, float clearance_m) {
  constexpr float kStepM = 0.1F;
  const auto room = [&](float offset) { return walls.distance(slider.origin + slider.right * offset); };
  float best = room(0);
  if (best >= clearance_m) return 0;
  const float step = room(kStepM) > room(-kStepM) ? kStepM : -kStepM;
  float offset = 0;
  while (best < clearance_m && room(offset + step) > best) {
    offset += step;
    best = room(offset);
  }
  return offset;
}

}  // namespace

Corridor corridor_round(const std::vector<core::Vec2>& path, const track::Walls& walls, float clearance_m,
                        float reach_m) {
  const int count = static_cast<int>(path.size());
  Corridor corridor(path.size());
  for (int i = 0; i < count; ++i) {
    const core::Vec2 before = path[core::wrap(i - 1, count)];
    const core::Vec2 after = path[core::wrap(i + 1, count)];
    Slider& slider = corridor[i];
    slider.origin = path[i];
    slider.right = right_of(normalized(after - before));
    const float start = roomy_offset(slider, walls, clearance_m + 2 * kLeastRoomM);
    const core::Vec2 from = slider.origin + slider.right * start;
    // Neighbouring sliders meet at the centre of a bend, so they stop short of it.
    const float bend = curvature(before, path[i], after);
    const float inward_m = std::min(reach_m, 0.7F / std::max(std::fabs(bend), 1e-3F));
    const float left_m = walls.free_run(from, -slider.right, bend < 0 ? inward_m : reach_m, clearance_m);
    const float right_m = walls.free_run(from, slider.right, bend > 0 ? inward_m : reach_m, clearance_m);
    const float spare_m = left_m + right_m < kLeastRoomM ? kLeastRoomM : 0;
    slider.low_m = start - left_m - spare_m;
    slider.high_m = start + right_m + spare_m;
  }
  return corridor;
}

}  // namespace ai
