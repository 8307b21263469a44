#include "view/moving/cart_models.hpp"

#include <tuple>

namespace view {
namespace {

constexpr CartModel kModels[] = {
    {"tug", Sprite::kBody, Sprite::kTrim, 2, 1, 1, true, 3, {-0.22F, -0.5F}},
    {"scooter", Sprite::kScooterBody, Sprite::kScooterTrim, 2, 0.9F, 0.6F, true, 1, {-0.8F, -0.3F}},
    {"hauler", Sprite::kHaulerBody, Sprite::kHaulerTrim, 3, 1, 1, false, 0, {0.02F, -0.42F}},
    {"shuttle", Sprite::kShuttleBody, Sprite::kShuttleTrim, 2, 0.8F, 0.72F, false, 0, {-0.75F, 0}},
    {"drifter", Sprite::kDrifterBody, Sprite::kDrifterTrim, 2, 1.3F, 0.68F, true, 0, {-0.46F, 0}},
    {"hover", Sprite::kHoverBody, Sprite::kHoverTrim, 0, 0, 0.6F, true, 0, {-0.26F, -0.46F}},
};

}  // namespace

const CartModel& model_of(const sim::CartSpec& spec) {
  const auto unlikeness = [&](const sim::NamedCart& cart) {
    return std::tuple(cart.spec != spec, cart.spec.gear() != spec.gear(), std::fabs(cart.spec.mass_kg - spec.mass_kg));
  };
  const std::vector<sim::NamedCart>& shipped = sim::shipped_carts(spec.rule_set());
  const auto nearest = std::min_element(shipped.begin(), shipped.end(),
                                        [&](const auto& a, const auto& b) { return unlikeness(a) < unlikeness(b); });
  for (const CartModel& model : kModels) {
    if (model.name == nearest->name) return model;
  }
  return kModels[0];
}

}  // namespace view
