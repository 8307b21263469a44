#include "sim/tuning.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "sim/flight.hpp"
#include "sim/walls.hpp"
#include "sim/yard.hpp"
#include "support/funfair.hpp"

namespace {

using namespace sim;
using support::hold;

struct Numbers {
  Tuning tuning = default_tuning();
  CartSpec cart = default_cart();

  core::Result<std::vector<std::string>> load(std::string_view text) {
    return apply_tuning(text, "mine.ini", tuning, cart);
  }
};

// Each value is at an end of its range, anywhere in it, or left alone.
Numbers wild_numbers(core::Random& random) {
  static const std::vector<core::Setting> table = tuning_table(default_tuning(), default_cart());
  Numbers numbers;
  const std::vector<core::Binding> bindings = bind_tuning(numbers.tuning, numbers.cart);
  for (const core::Setting& setting : table) {
    const auto binding = std::find_if(bindings.begin(), bindings.end(), [&](const core::Binding& each) {
      return each.section == setting.section && each.key == setting.key;
    });
    const float anywhere = random.between(setting.low, setting.high);
    const float values[] = {setting.low, setting.high, setting.choices.empty() ? anywhere : std::round(anywhere),
                            setting.value};
    *binding->field = values[random.below(4)];
  }
  return numbers;
}

RC_GTEST_PROP(Tuning, AnyValuesInRangeLeaveTheStateFiniteAndNoCartInAWall, (uint64_t seed)) {
  static const support::TrackPtr track = support::funfair();
  core::Random random(seed);
  const Numbers numbers = wild_numbers(random);
  Race race({track, std::vector(6, Entrant{numbers.cart}), 0, numbers.tuning});
  support::Monkey monkey(6, seed);
  for (int frame = 0; frame < 900; ++frame) {
    if (frame == 600) {
      const Numbers others = wild_numbers(random);
      race.retune(others.tuning, std::vector(6, others.cart));
    }
    std::vector<Keys> keys = monkey.next();
    for (int cart = 0; cart < 3; ++cart)
      keys[cart] = support::keys_along_route(race, cart, 1, 8.0F + 8 * cart) | kBoost;
    race.step(keys);
    for (const Cart& cart : race.carts()) {
      RC_ASSERT(length(cart.velocity()) < 150);
      RC_ASSERT(
          std::isfinite(cart.heading + cart.spin_radps + cart.progress.distance_m + length(cart.shove.flowing_m)));
      RC_ASSERT(cart.flight.height_m >= 0 && cart.flight.height_m < 250);
      RC_ASSERT(clear_of_walls(walls_for(cart, *track, race.setup().tuning.flight), cart.spec, cart.pose()));
    }
    for (const Prop& prop : race.props()) RC_ASSERT(track->walls().distance(prop.pose.position) > 0);
  }
}

RC_GTEST_PROP(Tuning, WhatIsSavedLoadsAgain, (uint64_t seed)) {
  core::Random random(seed);
  const Numbers wild = wild_numbers(random);
  const std::string saved = core::write_settings(tuning_table(wild.tuning, wild.cart));
  Numbers loaded;
  const auto warnings = loaded.load(saved);
  RC_ASSERT(warnings && warnings->empty());
  RC_ASSERT(core::write_settings(tuning_table(loaded.tuning, loaded.cart)) == saved);
}

TEST(Tuning, TheShippedValuesSavedAndLoadedAreStillStandard) {
  for (const NamedCart& named : shipped_carts()) {
    Numbers numbers;
    ASSERT_TRUE(numbers.load(core::write_settings(tuning_table(default_tuning(), named.spec))));
    EXPECT_EQ(numbers.cart, named.spec);
    EXPECT_TRUE(is_standard(numbers.tuning, numbers.cart));
  }
}

TEST(Tuning, AFileSetsOnlyWhatItNamesAsPeopleTypeIt) {
  Numbers numbers;
  ASSERT_TRUE(numbers.load(
      "\xEF\xBB\xBFTop Speed = 25,5\r\n[ Tyres ]\r\ncombining = \"Ellipse\"\r\n[walls]\r\nfriction=0.1 ; slick\r\n"));
  EXPECT_EQ(numbers.cart.top_speed_mps, 25.5F);
  EXPECT_EQ(numbers.tuning.tyres.combining(), Combining::kEllipse);
  EXPECT_EQ(numbers.tuning.walls.friction, 0.1F);
  EXPECT_EQ(numbers.tuning.contact.friction, default_tuning().contact.friction);
  EXPECT_FALSE(is_standard(numbers.tuning, numbers.cart));
}

TEST(Tuning, ABadValueIsRefusedWithItsLineAndRangeAndChangesNothing) {
  Numbers numbers;
  EXPECT_EQ(numbers.load("grip = 30\n\ntop_speed = 400\n").error().message,
            "mine.ini line 3: top_speed is \"400\", but must be a number from 5 to 40.");
  EXPECT_EQ(numbers.load("combining = all\n").error().message,
            "mine.ini line 1: combining is \"all\", but must be one of none, ellipse, trim, combined.");
  EXPECT_EQ(numbers.load("friction = 0\n").error().message,
            "mine.ini line 1: friction must stand under [walls] or [contact].");
  EXPECT_TRUE(is_standard(numbers.tuning, numbers.cart));
  EXPECT_EQ(numbers.load("top_sped = 9\n")->at(0),
            "mine.ini line 1: the key \"top_sped\" is unknown and was ignored. Did you mean \"top_speed\"?");
}

TEST(Tuning, AChangeActsAtOnceAndTheRaceSetsNoRecordEvenIfItIsUndone) {
  Race race = yard::solo(yard::open(), "tug", {0, 0}, 0, 21);
  EXPECT_TRUE(race.standard());
  CartSpec faster = default_cart();
  faster.top_speed_mps = 30;
  race.retune(default_tuning(), std::vector{faster});
  hold(race, {kUp}, 1);
  EXPECT_GT(race.carts()[0].speed_mps, 21);
  race.retune(default_tuning(), std::vector{default_cart()});
  EXPECT_FALSE(race.standard());
}

TEST(Tuning, ASoftWallTakesTheEdgeOffAHitAtItsCorrectionRate) {
  const auto impact_mps = [](std::string_view text) {
    Numbers numbers;
    EXPECT_TRUE(numbers.load(text));
    Race race = yard::solo(yard::walled(), "tug", {0, -3}, 90, 15, numbers.tuning);
    while (race.events().empty() && race.frame() < 60) hold(race, {0}, 1);
    return race.events().empty() ? 0 : race.events()[0].impact_mps;
  };
  const float soft_mps = impact_mps("[walls]\nsoftness = 0.4\ncorrection = 15");
  EXPECT_LT(soft_mps, 0.9F * impact_mps(""));
  EXPECT_LT(impact_mps("[walls]\nsoftness = 0.4\ncorrection = 40"), 0.9F * soft_mps);
}

TEST(Tuning, CartsHaveFrictionSoftnessAndARateOfSeparation) {
  const auto after = [](std::string_view text, const Entrant& first, const Entrant& second) {
    Numbers numbers;
    EXPECT_TRUE(numbers.load("[contact]\n" + std::string(text)));
    Race race({yard::open(), {first, second}, 0, numbers.tuning});
    hold(race, {0, 0}, 1);
    return race.carts()[1];
  };
  using support::cart_at;
  const auto glancing = [&](std::string_view text) {
    return after(text, cart_at({0, 0}, 20, 20), cart_at({0, 1.7F}, 0, 5));
  };
  EXPECT_GT(glancing("friction = 0.5").speed_mps, glancing("friction = 0").speed_mps + 1);
  EXPECT_LT(glancing("softness = 0.9").knock_mps.y, 0.6F * glancing("softness = 0").knock_mps.y);
  const auto overlapping = [&](std::string_view text) {
    return after(text, cart_at({0, 0}, 0), cart_at({1, 0}, 0)).position.x - 1;
  };
  EXPECT_LT(overlapping("separation = 10"), 0.3F * overlapping("separation = 240"));
}

}  // namespace
