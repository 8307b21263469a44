// The tuning bench's numbers: the simulation's tuning and the player's cart, as the player has changed them.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "sim/tuning.hpp"

namespace game {

class TuningBench {
 public:
  // The cart says which rule set it is. Another cart brings its own numbers. Changes to the rest stay, each with its
  // rule set.
  void choose_cart(const sim::CartSpec& shipped);
  // `row` is a place in table(). The value is brought into its range, and one that is not a number is passed over.
  void set(size_t row, float value);
  // The file's values over the defaults, and its warnings. After an error nothing has changed.
  core::Result<std::vector<std::string>> load(std::string_view bytes, std::string_view file);
  std::string save() const { return core::write_settings(table()); }
  void reset();

  std::vector<core::Setting> table() const { return sim::tuning_table(tuning(), cart()); }
  std::vector<core::Setting> defaults() const {
    return sim::tuning_table(sim::default_tuning(rule_set_), now().shipped);
  }
  bool changed() const { return cart() != now().shipped || !sim::is_standard(tuning(), now().shipped); }
  sim::RuleSet rule_set() const { return rule_set_; }
  const sim::Tuning& tuning() const { return now().tuning; }
  const sim::CartSpec& cart() const { return now().cart; }

 private:
  struct Numbers {
    explicit Numbers(sim::RuleSet rules) : tuning(sim::default_tuning(rules)), shipped(sim::default_cart(rules)) {}

    sim::Tuning tuning;
    sim::CartSpec shipped;
    sim::CartSpec cart = shipped;
  };

  Numbers& now() { return numbers_[static_cast<size_t>(rule_set_)]; }
  const Numbers& now() const { return numbers_[static_cast<size_t>(rule_set_)]; }

  sim::RuleSet rule_set_ = sim::RuleSet::kClassic;
  std::array<Numbers, sim::kRuleSets.size()> numbers_ = {Numbers(sim::RuleSet::kClassic), Numbers(sim::RuleSet::kRush)};
};

// How a cart compares with the other shipped ones: a fifth for the least, and 1 for the most.
struct CartRating {
  float speed = 0;
  float pull = 0;
  float grip = 0;
  float weight = 0;
  // With bags.
  float rack = 0;
  float reach = 0;
  float burst = 0;
  float hold = 0;
};

CartRating rate_cart(const sim::CartSpec& cart);

}  // namespace game
