// The numbers of the simulation. Their values, units, ranges and meanings are in assets/tuning.ini and, for a cart,
// assets/carts/NAME.ini.
#pragma once

#include <string_view>

namespace sim {

struct CartSpec {
  float length_m = 0;
  float width_m = 0;
  float mass_kg = 0;
  float bounciness = 0;
  float top_speed_mps = 0;
  float acceleration_mps2 = 0;
  float braking_mps2 = 0;
  float coasting_mps2 = 0;
  float reverse_speed_mps = 0;
  float reverse_acceleration_mps2 = 0;
  float tightest_radius_m = 0;
  float grip_mps2 = 0;
  float steer_in_s = 0;
  float steer_out_s = 0;

  // Of the circle that meets other carts.
  float radius_m() const { return (length_m + width_m) / 4; }
};

struct WallTuning {
  float bounce = 0;
  float rebound_limit_mps = 0;
  float friction = 0;
  float scrape_friction = 0;
  float ease_per_s = 0;
  float ease_limit_radps = 0;
  float ease_out_rad = 0;
  float ease_full_rad = 0;
  float pivot_radps = 0;
};

struct ContactTuning {
  float knock_decay_per_s = 0;
  float touch_mps = 0;
  float hard_hit_mps = 0;
  float hard_hit_loss = 0;
  float side_braking = 0;
  float separation_per_s = 0;
  float shove_m = 0;
  float shove_peak_s = 0;
  float attacker_share = 0;
};

struct RuleTuning {
  float wrong_way_s = 0;
  float wrong_way_m = 0;
  float reset_wait_s = 0;
  float ghost_s = 0;
};

struct Tuning {
  WallTuning walls;
  ContactTuning contact;
  RuleTuning rules;
};

const Tuning& default_tuning();
const CartSpec& default_cart();

}  // namespace sim
