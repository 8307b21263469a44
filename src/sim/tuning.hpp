// The numbers of the simulation. Their values, units, ranges and meanings are in assets/tuning.ini and, for a cart,
// assets/carts/NAME.ini. What Rush adds and changes is in assets/rush/.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/math.hpp"
#include "core/result.hpp"
#include "core/settings.hpp"
#include "sim/physics.hpp"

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
  // These four are 0 under Classic rules.
  float rack = 0;
  float reach_m = 0;
  float burst_s = 0;
  float hold = 0;

  RuleSet rule_set() const { return rack > 0 ? RuleSet::kRush : RuleSet::kClassic; }
  int rack_size() const { return core::nearest_int(rack); }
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
  float ease_floor_radps = 0;
  float pivot_below_mps = 0;
  float crash_friction = 0;
  float crash_mps = 0;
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
  float side_from = 0;
  float side_full = 0;
  float cart_height_m = 0;
  float prop_height_m = 0;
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
  float crawl_mps = 0;
  float wheel_angle_rad = 0;
  float drift_turn = 0;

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
  float tilt_rad = 0;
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
  float height_m = 0;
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
  float ghost_gap_m = 0;
};

struct BagTuning {
  float at_start = 0;
  float each_lap = 0;
  float small_pickup = 0;
  float large_pickup = 0;
  float life_s = 0;
  float kept_speed = 0;
  float toss_mps = 0;
  float drag_mps2 = 0;
  float wall_spill_mps = 0;
  float shove_spill_mps = 0;
  float scrape_s = 0;
  float scrape_mps = 0;
  float guard_s = 0;
};

struct SlipstreamTuning {
  float gain = 0;
  float length_m = 0;
  float half_width_m = 0;
  float from_mps = 0;
  float build_s = 0;
  float linger_s = 0;
};

struct TrafficTuning {
  float hold_s = 0;
  float wall_gap_m = 0;
  float blast_mps = 0;
  float blast_calm_m = 0;
  float reset_clear_m = 0;
};

struct Tuning {
  RuleSet rule_set = RuleSet::kClassic;
  WallTuning walls;
  ContactTuning contact;
  SurfaceTuning surfaces;
  TyreTuning tyres;
  FlightTuning flight;
  BoostTuning boost;
  ItemTuning items;
  PropTuning props;
  RuleTuning rules;
  BagTuning bags;
  SlipstreamTuning slipstream;
  TrafficTuning traffic;

  bool rush() const { return rule_set == RuleSet::kRush; }
};

const Tuning& default_tuning(RuleSet rules = RuleSet::kClassic);

struct NamedCart {
  std::string name;  // its file's, without ".ini"
  CartSpec spec;
};

// Every file of assets/carts/: the standard cart first, then by name.
const std::vector<NamedCart>& shipped_carts(RuleSet rules = RuleSet::kClassic);
const CartSpec& default_cart(RuleSet rules = RuleSet::kClassic);
std::optional<CartSpec> cart_named(std::string_view name, RuleSet rules = RuleSet::kClassic);

// Which field takes each value of the rule set's table: a cart's first, then the rest.
std::vector<core::Binding> bind_tuning(Tuning& tuning, CartSpec& cart);
// That table, with these values. core::write_settings saves it as a file.
std::vector<core::Setting> tuning_table(Tuning tuning, CartSpec cart);
// Takes any of the table's values from a user's file, and returns warnings. After an error nothing has changed.
core::Result<std::vector<std::string>> apply_tuning(std::string_view bytes, std::string_view file, Tuning& tuning,
                                                    CartSpec& cart);
// Whether these are the shipped numbers and a shipped cart. Times set with anything else are not records.
bool is_standard(Tuning tuning, CartSpec cart);

}  // namespace sim
