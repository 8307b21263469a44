#include "game/tuning_bench.hpp"

#include <algorithm>
#include <cmath>

namespace game {

void TuningBench::choose_cart(const sim::CartSpec& shipped) {
  rule_set_ = shipped.rule_set();
  if (shipped != now().shipped) now().cart = now().shipped = shipped;
}

void TuningBench::set(size_t row, float value) {
  const std::vector<core::Setting> ranges = defaults();
  if (row >= ranges.size() || std::isnan(value)) return;
  const core::Setting& setting = ranges[row];
  value = std::clamp(setting.choices.empty() ? value : std::floor(value + 0.5F), setting.low, setting.high);
  for (const core::Binding& binding : sim::bind_tuning(now().tuning, now().cart)) {
    if (binding.section == setting.section && binding.key == setting.key) *binding.field = value;
  }
}

core::Result<std::vector<std::string>> TuningBench::load(std::string_view bytes, std::string_view file) {
  TuningBench loaded = *this;
  loaded.reset();
  auto warnings = sim::apply_tuning(bytes, file, loaded.now().tuning, loaded.now().cart);
  if (warnings) *this = loaded;
  return warnings;
}

void TuningBench::reset() {
  now().tuning = sim::default_tuning(rule_set_);
  now().cart = now().shipped;
}

CartRating rate_cart(const sim::CartSpec& cart) {
  constexpr float kLeast = 0.2F;
  const auto rate = [&](float sim::CartSpec::*field) {
    float low = cart.*field;
    float high = low;
    for (const sim::NamedCart& other : sim::shipped_carts(cart.rule_set())) {
      low = std::min(low, other.spec.*field);
      high = std::max(high, other.spec.*field);
    }
    return high > low ? kLeast + (1 - kLeast) * (cart.*field - low) / (high - low) : 1;
  };
  return {rate(&sim::CartSpec::top_speed_mps), rate(&sim::CartSpec::acceleration_mps2),
          rate(&sim::CartSpec::grip_mps2),     rate(&sim::CartSpec::mass_kg),
          rate(&sim::CartSpec::rack),          rate(&sim::CartSpec::reach_m),
          rate(&sim::CartSpec::burst_s),       rate(&sim::CartSpec::hold)};
}

}  // namespace game
