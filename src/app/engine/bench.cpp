// The exports of the tuning bench and the choice of carts.
#include "app/engine/shapes.hpp"

namespace app {

using game::TuningBench;

struct TuningRow {
  std::string section;
  std::string key;
  std::string meaning;
  std::string unit;
  float low = 0;
  float high = 0;
  float value = 0;
  float shipped = 0;
  std::vector<std::string> choices;  // empty for a number; otherwise the value is a place in it
};

struct LoadedTuning {
  std::vector<std::string> warnings;
};

struct CartCard {
  std::string name;
  game::CartRating ratings;
};

APRON_SHAPE(TuningRow, TuningRow, section, key, meaning, unit, low, high, value, shipped, choices);
APRON_SHAPE(LoadedTuning, LoadedTuning, warnings);
APRON_SHAPE(game::CartRating, CartRatings, speed, pull, grip, weight, rack, reach, burst, hold);
APRON_SHAPE(CartCard, CartCard, name, ratings);

namespace {

std::vector<TuningRow> table(const TuningBench& bench) {
  const std::vector<core::Setting> defaults = bench.defaults();
  std::vector<TuningRow> rows;
  for (const core::Setting& row : bench.table()) {
    rows.push_back({row.section, row.key, row.meaning, row.unit, row.low, row.high, row.value,
                    defaults[rows.size()].value, row.choices});
  }
  return rows;
}

core::Result<LoadedTuning> load(TuningBench& bench, const core::Blob& blob, const std::string& file) {
  const auto warnings = bench.load(blob.bytes, file);
  if (!warnings) return warnings.error();
  return LoadedTuning{*warnings};
}

std::vector<CartCard> shipped_carts(sim::RuleSet rules) {
  std::vector<CartCard> cards;
  for (const sim::NamedCart& cart : sim::shipped_carts(rules)) cards.push_back({cart.name, game::rate_cart(cart.spec)});
  return cards;
}

}  // namespace

APRON_EXPORTS(bench) {
  Class<TuningBench>("Engine")
      .add("chooseCart(name, rules)", [](TuningBench& it, const std::string& name,
                                         sim::RuleSet rules) { it.choose_cart(cart_or_standard(name, rules)); })
      .add<&table>("table()")
      .add<&TuningBench::set>("set(row, value)")
      .add<&load>("load(bytes, file)")
      .add<&TuningBench::save>("save()")
      .add<&TuningBench::reset>("reset()")
      .add<&TuningBench::changed>("changed()");
  Module("Engine").add<&shipped_carts>("shippedCarts(rules)");
}

}  // namespace app
