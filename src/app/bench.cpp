// The exports of the tuning bench and the choice of carts.
#include "game/bench.hpp"

#include <emscripten/bind.h>

#include "app/js.hpp"

namespace app {
namespace {

val to_words(const std::vector<std::string>& words) {
  return array(words, [](const std::string& word) { return word; });
}

void choose_cart(game::Bench& bench, const std::string& name) {
  bench.choose_cart(sim::cart_named(name).value_or(sim::default_cart()));
}

val table(const game::Bench& bench) {
  const std::vector<core::Setting> defaults = bench.defaults();
  size_t row = 0;
  return array(bench.table(), [&](const core::Setting& setting) {
    return object({{"section", setting.section},
                   {"key", setting.key},
                   {"meaning", setting.meaning},
                   {"unit", setting.unit},
                   {"low", setting.low},
                   {"high", setting.high},
                   {"value", setting.value},
                   {"shipped", defaults[row++].value},
                   {"choices", to_words(setting.choices)}});
  });
}

val load(game::Bench& bench, const std::string& bytes, const std::string& file) {
  const auto warnings = bench.load(bytes, file);
  return object({{"error", warnings.error().message}, {"warnings", warnings ? to_words(*warnings) : val::array()}});
}

val shipped_carts() {
  return array(sim::shipped_carts(), [](const sim::NamedCart& cart) {
    const game::CartRating rating = game::rate_cart(cart.spec);
    return object({{"name", cart.name},
                   {"speed", rating.speed},
                   {"pull", rating.pull},
                   {"grip", rating.grip},
                   {"weight", rating.weight}});
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(bench) {
  emscripten::class_<game::Bench>("Bench")
      .constructor()
      .function("chooseCart", &choose_cart)
      .function("table", &table)
      .function("set", &game::Bench::set)
      .function("load", &load)
      .function("save", &game::Bench::save)
      .function("reset", &game::Bench::reset)
      .function("changed", &game::Bench::changed);
  emscripten::function("shippedCarts", &shipped_carts);
}

}  // namespace app
