// The numbers of the simulation. Their values, units, ranges and meanings are in assets/tuning.ini and, for a cart,
// assets/carts/NAME.ini.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/result.hpp"
#include "core/settings.hpp"

namespace sim {

enum class Gear { kSticky, kLoose, kHover };
enum class Combining { kNone, kEllipse, kTrim, kCombined };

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
  float gear_choice = 0;
  float peak_slip_rad = 0;
  float glide_s = 0;

  Gear gear() const { return static_cast<Gear>(static_cast<int>(gear_choice)); }
  // Of the circle that meets other carts.
  float radius_m() const { return (length_m + width_m) / 4; }
  friend bool operator==(const CartSpec&, const CartSpec&) = default;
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
  float softness_m = 0;
  float correction_per_s = 0;
  float rubber_friction = 0;
  float rubber_bounce = 0;
  float steel_friction = 0;
  float steel_bounce = 0;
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
  float friction = 0;
  float softness = 0;
};

struct SurfaceTuning {
  float grass_speed = 0;
  float gravel_speed = 0;
  float ice_grip = 0;
  float oil_grip = 0;
  float belt_mps = 0;
  float belt_pickup_per_s = 0;
};

struct TyreTuning {
  float combining_choice = 0;
  float curve_shape = 0;
  float locked_steering = 0;
  float slip_step_mps = 0;
  std::array<float, 4> grip_curve = {};
  float stability_per_s = 0;
  float self_righting_per_s = 0;
  float force_limit_mps2 = 0;
  float torque_limit_radps2 = 0;
  float spin_limit_radps = 0;

  Combining combining() const { return static_cast<Combining>(static_cast<int>(combining_choice)); }
};

struct FlightTuning {
  float take_off_mps = 0;
  float lift = 0;
  float gravity_mps2 = 0;
  float fall_limit_mps = 0;
  float air_steering = 0;
  float low_wall_m = 0;
  float tilt_s = 0;
};

struct BoostTuning {
  float speed = 0;
  float power = 0;
  float strip_s = 0;
  float small_can_s = 0;
  float large_can_s = 0;
  float tank_s = 0;
};

struct ItemTuning {
  float respawn_s = 0;
  float banana_speed = 0;
  float banana_s = 0;
  float banana_spin_radps = 0;
  float gum_speed = 0;
  float small_gum_s = 0;
  float large_gum_s = 0;
};

struct PropTuning {
  float suitcase_kg = 0;
  float cone_kg = 0;
  float bounce = 0;
  float drag_mps2 = 0;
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
  SurfaceTuning surfaces;
  TyreTuning tyres;
  FlightTuning flight;
  BoostTuning boost;
  ItemTuning items;
  PropTuning props;
  RuleTuning rules;
};

const Tuning& default_tuning();

struct NamedCart {
  std::string name;  // its file's, without ".ini"
  CartSpec spec;
};

// Every file of assets/carts/: the standard cart first, then by name.
const std::vector<NamedCart>& shipped_carts();
const CartSpec& default_cart();
std::optional<CartSpec> cart_named(std::string_view name);

// Which field takes each value of the table: a cart's first, then the rest.
std::vector<core::Binding> bind_tuning(Tuning& tuning, CartSpec& cart);
// That table, with these values. core::write_settings saves it as a file.
std::vector<core::Setting> tuning_table(Tuning tuning, CartSpec cart);
// Takes any of the table's values from a user's file, and returns warnings. After an error nothing has changed.
core::Result<std::vector<std::string>> apply_tuning(std::string_view bytes, std::string_view file, Tuning& tuning,
                                                    CartSpec& cart);
// Whether these are the shipped numbers and a shipped cart. Times set with anything else are not records.
bool is_standard(Tuning tuning, CartSpec cart);

}  // namespace sim
