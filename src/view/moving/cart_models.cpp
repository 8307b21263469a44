#include "view/moving/cart_models.hpp"

#include <tuple>

namespace view {
namespace {

constexpr CartModel kModels[] = {
    {"tug", Sprite::kTugBody, Sprite::kTugTrim, 2, 1, 1, 0.06F, {{-0.86F, -0.56F}, {-0.16F, 0.56F}}, {0.1F, -0.53F}},
    {"scooter",
     Sprite::kScooterBody,
     Sprite::kScooterTrim,
     2,
     0.8F,
     0.8F,
     -0.08F,
     {{-1.28F, -0.68F}, {-0.7F, 0.68F}},
     {-0.5F, -0.36F}},
    {"hauler",
     Sprite::kHaulerBody,
     Sprite::kHaulerTrim,
     3,
     1,
     1,
     0.08F,
     {{-0.87F, -0.62F}, {-0.2F, 0.62F}},
     {0.12F, -0.58F}},
    {"shuttle",
     Sprite::kShuttleBody,
     Sprite::kShuttleTrim,
     2,
     0.8F,
     0.8F,
     0.02F,
     {{-0.86F, -0.46F}, {-0.2F, 0.46F}},
     {-0.3F, -0.58F}},
    {"drifter",
     Sprite::kDrifterBody,
     Sprite::kDrifterTrim,
     2,
     1.5F,
     0.8F,
     0.04F,
     {{-0.86F, -0.44F}, {-0.2F, 0.44F}},
     {-0.92F, -0.62F}},
    {"hover",
     Sprite::kHoverBody,
     Sprite::kHoverTrim,
     0,
     0,
     0.8F,
     0.06F,
     {{-0.84F, -0.42F}, {-0.2F, 0.42F}},
     {-0.36F, -0.56F}},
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
