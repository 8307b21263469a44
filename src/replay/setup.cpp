#include "replay/setup.hpp"

#include <cstdio>

#include "core/say.hpp"
#include "core/text.hpp"
#include "sim/hashes.hpp"

namespace replay {
namespace {

struct Numbers {
  sim::Tuning tuning;
  sim::CartSpec cart;

  std::vector<core::Binding> bindings() { return sim::bind_tuning(tuning, cart); }
};

// Nine digits give back the very same float.
std::string changes(Numbers from, Numbers to) {
  const std::vector<core::Binding> before = from.bindings();
  const std::vector<core::Binding> after = to.bindings();
  std::string text;
  for (size_t i = 0; i < after.size(); ++i) {
    if (*before[i].field == *after[i].field) continue;
    char digits[32];
    std::snprintf(digits, sizeof digits, "%.9g", *after[i].field);
    std::string value = digits;
    for (const core::Setting& setting : sim::tuning_table(to.tuning, to.cart)) {
      const bool is_word =
          !setting.choices.empty() && setting.section == after[i].section && setting.key == after[i].key;
      if (is_word) value = setting.choices[static_cast<size_t>(setting.value)];
    }
    text.append("[").append(after[i].section).append("]\n").append(after[i].key).append("=").append(value).append("\n");
  }
  return text;
}

}  // namespace

Replay describe_setup(const sim::RaceSetup& setup) {
  const sim::RuleSet rules = setup.tuning.rule_set;
  const Numbers usual = {sim::default_tuning(rules), sim::default_cart(rules)};
  Replay replay = {.physics_version = sim::physics_version(rules),
                   .track_name = setup.track->name,
                   .track_hash = sim::hash_track(*setup.track, rules),
                   .track_metres_per_pixel = setup.track->frame.metres_per_pixel,
                   .tuning_changes = changes(usual, {setup.tuning, usual.cart}),
                   .tuning_hash = sim::hash_tuning(setup),
                   .laps = setup.laps,
                   .items = setup.items,
                   .contact = setup.contact};
  for (const sim::Entrant& entrant : setup.entrants) {
    Run run = {.at = entrant.at, .speed_mps = entrant.speed_mps};
    // A tuned cart is told as the shipped one that it is nearest to.
    for (const sim::NamedCart& shipped : sim::shipped_carts(rules)) {
      std::string text = changes({usual.tuning, shipped.spec}, {usual.tuning, entrant.spec});
      if (!run.cart.empty() && text.size() >= run.cart_changes.size()) continue;
      run.cart = shipped.name;
      run.cart_changes = std::move(text);
      if (run.cart_changes.empty()) break;
    }
    replay.runs.push_back(std::move(run));
  }
  return replay;
}

core::Result<sim::RaceSetup> restore_setup(const Replay& replay, std::shared_ptr<const track::Track> track) {
  const sim::RuleSet rules = replay.rule_set();
  sim::RaceSetup setup = {std::move(track), {}, replay.laps, sim::default_tuning(rules), replay.items, replay.contact};
  Numbers unused = {setup.tuning, sim::default_cart(rules)};
  if (const auto applied = sim::apply_tuning(
          replay.tuning_changes, core::say("replay.its_tuning", "The replay's tuning"), setup.tuning, unused.cart);
      !applied) {
    return applied.error();
  }
  for (const Run& run : replay.runs) {
    std::optional<sim::CartSpec> spec = sim::cart_named(run.cart, rules);
    if (!spec)
      return core::Error{core::say("replay.unknown_cart", "The replay's cart {0} is not in this version of the game.",
                                   {core::quoted(run.cart)})};
    if (const auto applied = sim::apply_tuning(run.cart_changes, core::say("replay.its_cart", "The replay's cart"),
                                               unused.tuning, *spec);
        !applied) {
      return applied.error();
    }
    if (!run.at && setup.entrants.size() >= setup.track->grid.size()) {
      return core::Error{
          core::say("replay.too_many_carts", "The replay has more carts than the track's grid has places.")};
    }
    setup.entrants.push_back({*spec, run.at, run.speed_mps});
  }
  return setup;
}

}  // namespace replay
