#include "sim/tuning.hpp"

#include <algorithm>

#include "core/assets.hpp"
#include "core/text.hpp"

namespace sim {
namespace {

constexpr std::string_view kTuningFile = "tuning.ini";
constexpr std::string_view kCartFolder = "carts/";
constexpr std::string_view kStandardCartFile = "carts/tug.ini";

std::vector<core::Binding> bind_rules(Tuning& t) {
  return {
      {"walls", "bounce", &t.walls.bounce},
      {"walls", "rebound_limit", &t.walls.rebound_limit_mps},
      {"walls", "friction", &t.walls.friction},
      {"walls", "scrape_friction", &t.walls.scrape_friction},
      {"walls", "ease_rate", &t.walls.ease_per_s},
      {"walls", "ease_limit", &t.walls.ease_limit_radps},
      {"walls", "ease_out", &t.walls.ease_out_rad},
      {"walls", "ease_full", &t.walls.ease_full_rad},
      {"walls", "pivot", &t.walls.pivot_radps},
      {"walls", "softness", &t.walls.softness_m},
      {"walls", "correction", &t.walls.correction_per_s},
      {"walls", "rubber_friction", &t.walls.rubber_friction},
      {"walls", "rubber_bounce", &t.walls.rubber_bounce},
      {"walls", "steel_friction", &t.walls.steel_friction},
      {"walls", "steel_bounce", &t.walls.steel_bounce},
      {"contact", "knock_decay", &t.contact.knock_decay_per_s},
      {"contact", "touch", &t.contact.touch_mps},
      {"contact", "hard_hit", &t.contact.hard_hit_mps},
      {"contact", "hard_hit_loss", &t.contact.hard_hit_loss},
      {"contact", "side_braking", &t.contact.side_braking},
      {"contact", "separation", &t.contact.separation_per_s},
      {"contact", "shove", &t.contact.shove_m},
      {"contact", "shove_peak", &t.contact.shove_peak_s},
      {"contact", "attacker_share", &t.contact.attacker_share},
      {"contact", "friction", &t.contact.friction},
      {"contact", "softness", &t.contact.softness},
      {"surfaces", "grass_speed", &t.surfaces.grass_speed},
      {"surfaces", "gravel_speed", &t.surfaces.gravel_speed},
      {"surfaces", "ice_grip", &t.surfaces.ice_grip},
      {"surfaces", "oil_grip", &t.surfaces.oil_grip},
      {"surfaces", "belt_speed", &t.surfaces.belt_mps},
      {"surfaces", "belt_pickup", &t.surfaces.belt_pickup_per_s},
      {"tyres", "combining", &t.tyres.combining_choice},
      {"tyres", "curve_shape", &t.tyres.curve_shape},
      {"tyres", "locked_steering", &t.tyres.locked_steering},
      {"tyres", "slip_step", &t.tyres.slip_step_mps},
      {"tyres", "grip_0", &t.tyres.grip_curve[0]},
      {"tyres", "grip_1", &t.tyres.grip_curve[1]},
      {"tyres", "grip_2", &t.tyres.grip_curve[2]},
      {"tyres", "grip_3", &t.tyres.grip_curve[3]},
      {"tyres", "stability", &t.tyres.stability_per_s},
      {"tyres", "self_righting", &t.tyres.self_righting_per_s},
      {"tyres", "force_limit", &t.tyres.force_limit_mps2},
      {"tyres", "torque_limit", &t.tyres.torque_limit_radps2},
      {"tyres", "spin_limit", &t.tyres.spin_limit_radps},
      {"flight", "take_off_speed", &t.flight.take_off_mps},
      {"flight", "lift", &t.flight.lift},
      {"flight", "gravity", &t.flight.gravity_mps2},
      {"flight", "fall_limit", &t.flight.fall_limit_mps},
      {"flight", "air_steering", &t.flight.air_steering},
      {"flight", "low_wall", &t.flight.low_wall_m},
      {"flight", "tilt_time", &t.flight.tilt_s},
      {"boost", "speed", &t.boost.speed},
      {"boost", "power", &t.boost.power},
      {"boost", "strip_time", &t.boost.strip_s},
      {"boost", "small_can", &t.boost.small_can_s},
      {"boost", "large_can", &t.boost.large_can_s},
      {"boost", "tank", &t.boost.tank_s},
      {"items", "respawn", &t.items.respawn_s},
      {"items", "banana_speed", &t.items.banana_speed},
      {"items", "banana_time", &t.items.banana_s},
      {"items", "banana_spin", &t.items.banana_spin_radps},
      {"items", "gum_speed", &t.items.gum_speed},
      {"items", "small_gum", &t.items.small_gum_s},
      {"items", "large_gum", &t.items.large_gum_s},
      {"props", "suitcase_mass", &t.props.suitcase_kg},
      {"props", "cone_mass", &t.props.cone_kg},
      {"props", "bounce", &t.props.bounce},
      {"props", "drag", &t.props.drag_mps2},
      {"rules", "wrong_way_time", &t.rules.wrong_way_s},
      {"rules", "wrong_way_distance", &t.rules.wrong_way_m},
      {"rules", "reset_wait", &t.rules.reset_wait_s},
      {"rules", "ghost_time", &t.rules.ghost_s},
  };
}

std::vector<core::Binding> bind_cart(CartSpec& c) {
  return {
      {"body", "length", &c.length_m},
      {"body", "width", &c.width_m},
      {"body", "mass", &c.mass_kg},
      {"body", "bounciness", &c.bounciness},
      {"motor", "top_speed", &c.top_speed_mps},
      {"motor", "acceleration", &c.acceleration_mps2},
      {"motor", "braking", &c.braking_mps2},
      {"motor", "coasting", &c.coasting_mps2},
      {"motor", "reverse_speed", &c.reverse_speed_mps},
      {"motor", "reverse_acceleration", &c.reverse_acceleration_mps2},
      {"steering", "tightest_radius", &c.tightest_radius_m},
      {"steering", "grip", &c.grip_mps2},
      {"steering", "steer_in", &c.steer_in_s},
      {"steering", "steer_out", &c.steer_out_s},
      {"wheels", "running_gear", &c.gear_choice},
      {"wheels", "peak_slip", &c.peak_slip_rad},
      {"wheels", "glide", &c.glide_s},
  };
}

std::vector<NamedCart> load_carts() {
  CartSpec standard;
  core::load_settings(kStandardCartFile, bind_cart(standard));
  const std::vector<core::Setting> table = core::current_settings(kStandardCartFile, {});
  std::vector<NamedCart> carts;
  for (const core::Asset& asset : core::assets()) {
    if (!asset.name.starts_with(kCartFolder)) continue;
    const std::string_view file = asset.name.substr(kCartFolder.size());
    NamedCart cart = {std::string(file.substr(0, file.rfind('.'))), standard};
    const auto warnings =
        core::apply_settings(asset.bytes, "assets/" + std::string(asset.name), table, bind_cart(cart.spec));
    if (!warnings || !warnings->empty()) core::refuse_asset(warnings ? warnings->front() : warnings.error().message);
    carts.insert(asset.name == kStandardCartFile ? carts.begin() : carts.end(), cart);
  }
  return carts;
}

}  // namespace

const Tuning& default_tuning() {
  static const Tuning shipped = [] {
    Tuning tuning;
    core::load_settings(kTuningFile, bind_rules(tuning));
    return tuning;
  }();
  return shipped;
}

const std::vector<NamedCart>& shipped_carts() {
  static const std::vector<NamedCart> carts = load_carts();
  return carts;
}

const CartSpec& default_cart() { return shipped_carts()[0].spec; }

std::optional<CartSpec> cart_named(std::string_view name) {
  for (const NamedCart& cart : shipped_carts()) {
    if (cart.name == core::lower(core::trim(name))) return cart.spec;
  }
  return std::nullopt;
}

std::vector<core::Binding> bind_tuning(Tuning& tuning, CartSpec& cart) {
  std::vector<core::Binding> bindings = bind_cart(cart);
  for (const core::Binding& binding : bind_rules(tuning)) bindings.push_back(binding);
  return bindings;
}

std::vector<core::Setting> tuning_table(Tuning tuning, CartSpec cart) {
  std::vector<core::Setting> table = core::current_settings(kStandardCartFile, bind_cart(cart));
  for (core::Setting& setting : core::current_settings(kTuningFile, bind_rules(tuning)))
    table.push_back(std::move(setting));
  return table;
}

core::Result<std::vector<std::string>> apply_tuning(std::string_view bytes, std::string_view file, Tuning& tuning,
                                                    CartSpec& cart) {
  return core::apply_settings(bytes, file, tuning_table(tuning, cart), bind_tuning(tuning, cart));
}

bool is_standard(Tuning tuning, CartSpec cart) {
  Tuning shipped = default_tuning();
  const std::vector<core::Binding> ours = bind_rules(tuning);
  const std::vector<core::Binding> theirs = bind_rules(shipped);
  return std::equal(ours.begin(), ours.end(), theirs.begin(),
                    [](const auto& a, const auto& b) { return *a.field == *b.field; }) &&
         std::any_of(shipped_carts().begin(), shipped_carts().end(),
                     [&](const NamedCart& named) { return named.spec == cart; });
}

}  // namespace sim
