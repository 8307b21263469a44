// The numbers of the view. Their values, units, ranges and meanings are in assets/view.ini.
#pragma once

namespace view {

struct CameraTuning {
  float span_m = 0;
  float span_per_speed_s = 0;
  float zoom_per_s = 0;
  float lead_s = 0;
  float lead_per_s = 0;
  float lead_limit = 0;
  float sight_s = 0;
  float kick_m = 0;
  float turn_per_s = 0;
  float turn_limit_radps = 0;
};

struct SpringTuning {
  float stiffness_radps = 0;
  float damping = 0;
};

struct SpriteTuning {
  SpringTuning body;
  SpringTuning load;
  float wheel_lock_rad = 0;
  float load_travel_m = 0;
  float squash = 0;
  float squash_impact_mps = 0;
  float squash_recovery_per_s = 0;
  float ghost_opacity = 0;
  float growth_per_m = 0;
  float shadow_stretch = 0;
};

struct SkidTuning {
  float pixels_per_metre = 0;
  float width_m = 0;
  float least_speed_mps = 0;
  float corner_steer = 0;
  float corner_s = 0;
  float corner_strength = 0;
  float slide_mps = 0;
  float fade_in_s = 0;
  float fade_out_s = 0;
  float deposit = 0;
  float darkest = 0;
};

struct Tuning {
  CameraTuning camera;
  CameraTuning phone;
  SpriteTuning sprite;
  SkidTuning skids;
};

const Tuning& default_tuning();

}  // namespace view
