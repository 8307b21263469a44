// The tuning bench's numbers: the simulation's tuning and the player's cart, as the player has changed them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "sim/tuning.hpp"

namespace game {

class Bench {
 public:
  // Another cart brings its own numbers. Changes to the rest stay.
  void choose_cart(const sim::CartSpec& shipped);
  // `row` is a place in table(). The value is brought into its range, and one that is not a number is passed over.
  void set(size_t row, float value);
  // The file's values over the defaults, and its warnings. After an error nothing has changed.
  core::Result<std::vector<std::string>> load(std::string_view bytes, std::string_view file);
  std::string save() const { return core::write_settings(table()); }
  void reset();

  std::vector<core::Setting> table() const { return sim::tuning_table(tuning_, cart_); }
  std::vector<core::Setting> defaults() const { return sim::tuning_table(sim::default_tuning(), shipped_); }
  bool changed() const { return cart_ != shipped_ || !sim::is_standard(tuning_, shipped_); }
  const sim::Tuning& tuning() const { return tuning_; }
  const sim::CartSpec& cart() const { return cart_; }

 private:
  sim::Tuning tuning_ = sim::default_tuning();
  sim::CartSpec shipped_ = sim::default_cart();
  sim::CartSpec cart_ = shipped_;
};

// How a cart compares with the other shipped ones: a fifth for the least, and 1 for the most.
struct CartRating {
  float speed = 0;
  float pull = 0;
  float grip = 0;
  float weight = 0;
};

CartRating rate_cart(const sim::CartSpec& cart);

}  // namespace game
