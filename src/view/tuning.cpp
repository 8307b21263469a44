#include "view/tuning.hpp"

#include "core/settings.hpp"

namespace view {

const Tuning& default_tuning() {
  static const Tuning tuning = [] {
    Tuning t;
    CameraTuning own;
    core::load_settings("view.ini", {{"camera", "span", &t.camera.span_m},
                                     {"camera", "span_per_speed", &t.camera.span_per_speed_s},
                                     {"camera", "zoom_rate", &t.camera.zoom_per_s},
                                     {"camera", "lead", &t.camera.lead_s},
                                     {"camera", "lead_rate", &t.camera.lead_per_s},
                                     {"camera", "lead_limit", &t.camera.lead_limit},
                                     {"camera", "sight", &t.camera.sight_s},
                                     {"camera", "kick", &t.camera.kick_m},
                                     {"camera", "turn_rate", &t.camera.turn_per_s},
                                     {"camera", "turn_limit", &t.camera.turn_limit_radps},
                                     {"phone", "span", &own.span_m},
                                     {"phone", "span_per_speed", &own.span_per_speed_s},
                                     {"phone", "lead", &own.lead_s},
                                     {"phone", "sight", &own.sight_s},
                                     {"sprite", "stiffness", &t.sprite.body.stiffness_radps},
                                     {"sprite", "damping", &t.sprite.body.damping},
                                     {"sprite", "wheel_lock", &t.sprite.wheel_lock_rad},
                                     {"sprite", "load_stiffness", &t.sprite.load.stiffness_radps},
                                     {"sprite", "load_damping", &t.sprite.load.damping},
                                     {"sprite", "load_travel", &t.sprite.load_travel_m},
                                     {"sprite", "squash", &t.sprite.squash},
                                     {"sprite", "squash_impact", &t.sprite.squash_impact_mps},
                                     {"sprite", "squash_recovery", &t.sprite.squash_recovery_per_s},
                                     {"sprite", "ghost_opacity", &t.sprite.ghost_opacity},
                                     {"sprite", "growth", &t.sprite.growth_per_m},
                                     {"sprite", "shadow_stretch", &t.sprite.shadow_stretch},
                                     {"skidmarks", "resolution", &t.skids.pixels_per_metre},
                                     {"skidmarks", "width", &t.skids.width_m},
                                     {"skidmarks", "least_speed", &t.skids.least_speed_mps},
                                     {"skidmarks", "corner_steer", &t.skids.corner_steer},
                                     {"skidmarks", "corner_time", &t.skids.corner_s},
                                     {"skidmarks", "corner_strength", &t.skids.corner_strength},
                                     {"skidmarks", "slide", &t.skids.slide_mps},
                                     {"skidmarks", "fade_in", &t.skids.fade_in_s},
                                     {"skidmarks", "fade_out", &t.skids.fade_out_s},
                                     {"skidmarks", "deposit", &t.skids.deposit},
                                     {"skidmarks", "darkest", &t.skids.darkest}});
    t.phone = t.camera;
    for (float CameraTuning::*key :
         {&CameraTuning::span_m, &CameraTuning::span_per_speed_s, &CameraTuning::lead_s, &CameraTuning::sight_s})
      t.phone.*key = own.*key;
    return t;
  }();
  return tuning;
}

}  // namespace view
