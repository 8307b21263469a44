#include "sim/tuning.hpp"

#include <algorithm>

#include "core/assets.hpp"
#include "core/text.hpp"
#include "sim/tuning_keys.hpp"

namespace sim {
namespace {

using Bindings = std::vector<core::Binding>;

constexpr std::string_view kTuningFile = "tuning.ini";
constexpr std::string_view kCartFolder = "carts/";
constexpr std::string_view kStandardCartFile = "carts/tug.ini";
constexpr std::string_view kRushFile = "rush/tuning.ini";

Bindings joined(Bindings first, const Bindings& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

Bindings bind_classic(Tuning& tuning) { return joined(bind_first_keys(tuning), bind_added_keys(tuning)); }

// What one rule set is played with.
struct Shipped {
  Tuning tuning;
  std::vector<NamedCart> carts;
};

Shipped load_classic() {
  Shipped classic;
  core::load_settings(kTuningFile, bind_classic(classic.tuning));
  CartSpec standard;
  core::load_settings(kStandardCartFile, bind_first_cart_keys(standard));
  const std::vector<core::Setting> table = core::current_settings(kStandardCartFile, {});
  for (const core::Asset& asset : core::assets()) {
    if (!asset.name.starts_with(kCartFolder)) continue;
    const std::string_view file = asset.name.substr(kCartFolder.size());
    NamedCart cart = {std::string(file.substr(0, file.rfind('.'))), standard};
    core::load_changes(asset.name, table, bind_first_cart_keys(cart.spec));
    classic.carts.insert(asset.name == kStandardCartFile ? classic.carts.begin() : classic.carts.end(), cart);
  }
  return classic;
}

Shipped load_rush(Shipped rush) {
  rush.tuning.rule_set = RuleSet::kRush;
  CartSpec standard;
  core::load_settings(kRushFile, joined(bind_rush_keys(rush.tuning), bind_rack_keys(standard)));
  const std::vector<core::Setting> table = tuning_table(rush.tuning, standard);
  core::load_changes("rush/changes.ini", table, bind_tuning(rush.tuning, standard));
  const Bindings usual_rack = bind_rack_keys(standard);
  for (NamedCart& cart : rush.carts) {
    const Bindings rack = bind_rack_keys(cart.spec);
    for (size_t i = 0; i < rack.size(); ++i) *rack[i].field = *usual_rack[i].field;
    core::load_changes("rush/carts/" + cart.name + ".ini", table, bind_tuning(rush.tuning, cart.spec));
  }
  return rush;
}

const Shipped& shipped(RuleSet rules) {
  static const Shipped classic = load_classic();
  if (rules == RuleSet::kClassic) return classic;
  static const Shipped rush = load_rush(classic);
  return rush;
}

}  // namespace

const Tuning& default_tuning(RuleSet rules) { return shipped(rules).tuning; }
const std::vector<NamedCart>& shipped_carts(RuleSet rules) { return shipped(rules).carts; }
const CartSpec& default_cart(RuleSet rules) { return shipped_carts(rules)[0].spec; }

std::optional<CartSpec> cart_named(std::string_view name, RuleSet rules) {
  for (const NamedCart& cart : shipped_carts(rules)) {
    if (cart.name == core::lower(core::trim(name))) return cart.spec;
  }
  return std::nullopt;
}

Bindings bind_tuning(Tuning& tuning, CartSpec& cart) {
  if (!tuning.rush()) return joined(bind_first_cart_keys(cart), bind_classic(tuning));
  return joined(joined(bind_first_cart_keys(cart), bind_rack_keys(cart)),
                joined(bind_classic(tuning), bind_rush_keys(tuning)));
}

std::vector<core::Setting> tuning_table(Tuning tuning, CartSpec cart) {
  const Bindings bindings = bind_tuning(tuning, cart);
  std::vector<core::Setting> table;
  for (const std::string_view file : {kStandardCartFile, kRushFile, kTuningFile}) {
    if (file == kRushFile && !tuning.rush()) continue;
    for (core::Setting& setting : core::current_settings(file, bindings)) {
      const bool of_cans = setting.key == "tank" || setting.key.ends_with("_can");
      if (!tuning.rush() || !of_cans) table.push_back(std::move(setting));
    }
  }
  return table;
}

core::Result<std::vector<std::string>> apply_tuning(std::string_view bytes, std::string_view file, Tuning& tuning,
                                                    CartSpec& cart) {
  return core::apply_settings(bytes, file, tuning_table(tuning, cart), bind_tuning(tuning, cart));
}

bool is_standard(Tuning tuning, CartSpec cart) {
  const std::vector<NamedCart>& carts = shipped_carts(tuning.rule_set);
  Tuning usual = default_tuning(tuning.rule_set);
  const Bindings ours = bind_tuning(tuning, cart);
  const Bindings theirs = bind_tuning(usual, cart);
  return std::equal(ours.begin(), ours.end(), theirs.begin(),
                    [](const auto& a, const auto& b) { return *a.field == *b.field; }) &&
         std::any_of(carts.begin(), carts.end(), [&](const NamedCart& named) { return named.spec == cart; });
}

}  // namespace sim
