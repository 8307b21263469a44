#include "game/bench.hpp"

#include <algorithm>
#include <cmath>

namespace game {

void Bench::choose_cart(const sim::CartSpec& shipped) {
  if (shipped != shipped_) cart_ = shipped_ = shipped;
}

void Bench::set(size_t row, float value) {
  static const std::vector<core::Setting> ranges = defaults();
  if (row >= ranges.size() || std::isnan(value)) return;
  const core::Setting& setting = ranges[row];
  value = std::clamp(setting.choices.empty() ? value : std::floor(value + 0.5F), setting.low, setting.high);
  for (const core::Binding& binding : sim::bind_tuning(tuning_, cart_)) {
    if (binding.section == setting.section && binding.key == setting.key) *binding.field = value;
  }
}

core::Result<std::vector<std::string>> Bench::load(std::string_view bytes, std::string_view file) {
  Bench loaded = *this;
  loaded.reset();
  auto warnings = sim::apply_tuning(bytes, file, loaded.tuning_, loaded.cart_);
  if (warnings) *this = loaded;
  return warnings;
}

void Bench::reset() {
  tuning_ = sim::default_tuning();
  cart_ = shipped_;
}

CartRating rate_cart(const sim::CartSpec& cart) {
  constexpr float kLeast = 0.2F;
  const auto rate = [&](float sim::CartSpec::*field) {
    float low = cart.*field;
    float high = low;
    for (const sim::NamedCart& other : sim::shipped_carts()) {
      low = std::min(low, other.spec.*field);
      high = std::max(high, other.spec.*field);
    }
    return high > low ? kLeast + (1 - kLeast) * (cart.*field - low) / (high - low) : 1;
  };
  return {rate(&sim::CartSpec::top_speed_mps), rate(&sim::CartSpec::acceleration_mps2), rate(&sim::CartSpec::grip_mps2),
          rate(&sim::CartSpec::mass_kg)};
}

}  // namespace game
