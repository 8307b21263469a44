#include "sim/items.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "sim/walls.hpp"
#include "sim/yard.hpp"

namespace {

using namespace sim;
using core::Vec2;
using support::hold;
using track::ItemKind;
using track::PropKind;
using yard::solo;

const float kTopMps = default_cart().top_speed_mps;

support::TrackPtr with_item(ItemKind kind, Vec2 position = {0, 0}) {
  return support::with_features(*yard::open(), {.items = {{kind, {position, 0}}}});
}

int triggered(Race& race, int frames, Keys keys = kUp) {
  int count = 0;
  for (int frame = 0; frame < frames; ++frame) {
    hold(race, {keys}, 1);
    for (const Event& event : race.events()) count += event.kind == EventKind::kItem ? 1 : 0;
  }
  return count;
}

RC_GTEST_PROP(Items, TouchingAgreesWithPointsOfTheTwoDrawnShapes, (uint64_t seed)) {
  core::Random random(seed);
  const CartSpec& spec = shipped_carts()[random.below(6)].spec;
  track::Item item = {static_cast<ItemKind>(random.below(5))};
  item.pose.position.x = random.between(-2.2F, 2.2F);
  item.pose.position.y = random.between(-2.2F, 2.2F);
  item.pose.heading = random.between(-3, 3);
  const float heading = random.between(-3, 3);
  const track::ItemShape shape = track::item_shape(item.kind);
  float gap_m = 1e9F;
  for (int step = -50; step <= 50; ++step) {
    const Vec2 point = item.pose.position + core::direction(item.pose.heading) * (shape.half_line_m * step / 50);
    const Vec2 local = rotated(point, core::direction(-heading));
    const Vec2 outside = {std::max(0.0F, std::fabs(local.x) - spec.length_m / 2 + kCornerRadiusM),
                          std::max(0.0F, std::fabs(local.y) - spec.width_m / 2 + kCornerRadiusM)};
    gap_m = std::min(gap_m, length(outside) - kCornerRadiusM - shape.radius_m);
  }
  RC_PRE(std::fabs(gap_m) > 0.005F);
  RC_ASSERT(touches(spec, {{0, 0}, heading}, item) == (gap_m < 0));
}

TEST(Items, TheSizesOfCartAndItemDecideATouch) {
  for (const char* name : {"scooter", "hauler"}) {
    for (const ItemKind kind :
         {ItemKind::kSmallCan, ItemKind::kLargeCan, ItemKind::kBanana, ItemKind::kSmallGum, ItemKind::kLargeGum}) {
      for (const float gap_m : {-0.02F, 0.02F}) {
        const float beside_m = cart_named(name).value().width_m / 2 + track::item_shape(kind).radius_m + gap_m;
        Race race = solo(with_item(kind), name, {-5, beside_m}, 0, 28);
        EXPECT_EQ(triggered(race, 40), gap_m < 0 ? 1 : 0) << name << static_cast<int>(kind);
      }
    }
  }
}

TEST(Items, ACanIsKeptUntilTheBoostKeySpendsIt) {
  const BoostTuning& boost = default_tuning().boost;
  for (const auto& [kind, seconds] :
       {std::pair(ItemKind::kSmallCan, boost.small_can_s), {ItemKind::kLargeCan, boost.large_can_s}}) {
    Race race = solo(with_item(kind, {-150, 0}), "tug", {-160, 0}, 0, kTopMps);
    const Cart& cart = race.carts()[0];
    hold(race, {kUp | kBoost}, 20);
    EXPECT_EQ(cart.speed_mps, kTopMps) << "the tank starts empty";
    hold(race, {kUp}, 60);
    EXPECT_EQ(cart.effects.tank_s, seconds);
    hold(race, {kUp | kBoost}, 30);
    EXPECT_NEAR(cart.effects.tank_s, seconds - 0.5F, 1e-3F);
    EXPECT_GT(cart.speed_mps, 1.15F * kTopMps);
    hold(race, {kUp | kBoost}, 400);
    EXPECT_EQ(cart.effects.tank_s, 0);
    EXPECT_NEAR(cart.speed_mps, kTopMps, 0.2F);
  }
}

TEST(Items, ACanComesBackAndTheTankHasALimit) {
  Race race = solo(with_item(ItemKind::kLargeCan), "tug", {0, 0}, 0, 0);
  const int respawn_frames = static_cast<int>(default_tuning().items.respawn_s * kFramesPerSecond);
  EXPECT_EQ(triggered(race, respawn_frames - 1, 0), 1);
  EXPECT_FALSE(race.item_present(0));
  EXPECT_EQ(triggered(race, 2, 0), 1);
  EXPECT_EQ(race.carts()[0].effects.tank_s, default_tuning().boost.tank_s);
}

TEST(Items, ABananaSkinCostsSpeedAndGripForAMoment) {
  for (const char* name : {"tug", "hover"}) {
    Race race = solo(with_item(ItemKind::kBanana, {0, 0.5F}), name, {-3, 0}, 0, kTopMps);
    const Cart& cart = race.carts()[0];
    hold(race, {kUp}, 15);
    EXPECT_TRUE(cart.slipping());
    EXPECT_LT(cart.speed_mps, 0.85F * kTopMps);
    EXPECT_GT(cart.heading, core::radians(5));
    hold(race, {kUp}, 60);
    EXPECT_FALSE(cart.slipping());
    EXPECT_LT(std::fabs(cart.heading), core::radians(30));
  }
}

TEST(Items, LargeGumHoldsLongerThanSmallAndBothNeedAWheelOnTheGround) {
  const auto after = [](ItemKind kind, const char* name, bool ramp) {
    track::Features features = {.items = {{kind, {{6, 0}, 0}}}};
    if (ramp) features.surfaces = {support::patch(track::Surface::kRamp, {-3, -3}, {0, 3})};
    Race race = solo(support::with_features(*yard::open(), features), name, {-5, 0}, 0, kTopMps);
    hold(race, {kUp}, 120);
    return race.carts()[0].position.x + 5;
  };
  EXPECT_LT(after(ItemKind::kSmallGum, "tug", false), 2 * kTopMps - 4);
  EXPECT_LT(after(ItemKind::kLargeGum, "tug", false), after(ItemKind::kSmallGum, "tug", false) - 2);
  EXPECT_GT(after(ItemKind::kLargeGum, "tug", true), 2 * kTopMps - 0.1F);
  EXPECT_GT(after(ItemKind::kLargeGum, "hover", false), 2 * kTopMps - 0.1F);
}

track::Features heap() {
  track::Features features;
  for (int i = 0; i < 20; ++i) {
    const int row = i / 5;
    features.props.push_back(
        {i % 2 == 0 ? PropKind::kSuitcase : PropKind::kCone, {{1.2F * (i % 5) - 2.4F, -1.5F - 1.2F * row}, 0.4F * i}});
  }
  return features;
}

TEST(Props, TheyScatterBounceOffWallsAndStayWhereTheyLand) {
  // The wall behind them is 2 cm thick.
  const auto track = support::with_features(*yard::make({support::hole({-100, 0}, {100, 0.02F})}), heap());
  Race race = solo(track, "hauler", {0.2F, -12}, 80, 28);
  bool bounced = false;
  for (int frame = 0; frame < 360; ++frame) {
    hold(race, {frame < 120 ? kUp : static_cast<Keys>(kUp | kDown)}, 1);
    for (const Prop& prop : race.props()) {
      ASSERT_LT(prop.pose.position.y, -0.27F);
      bounced = bounced || (prop.pose.position.y > -0.8F && prop.velocity_mps.y < -2);
    }
  }
  EXPECT_TRUE(bounced);
  const std::vector<Prop> landed = race.props();
  hold(race, {0}, 300);
  int moved = 0;
  int turned = 0;
  for (size_t i = 0; i < landed.size(); ++i) {
    EXPECT_LT(distance(race.props()[i].pose.position, landed[i].pose.position), 0.01F);
    moved += distance(landed[i].pose.position, track->features.props[i].pose.position) > 1 ? 1 : 0;
    turned += std::fabs(landed[i].pose.heading - track->features.props[i].pose.heading) > 0.5F ? 1 : 0;
  }
  EXPECT_GE(moved, 8);
  EXPECT_GE(turned, 4);
}

TEST(Props, ASuitcaseCostsALittleSpeedAndNeverTurnsTheCart) {
  Race race = solo(support::with_features(*yard::open(), {.props = {{PropKind::kSuitcase, {{0, 0.3F}, 0}}}}), "tug",
                   {-2, 0}, 0, kTopMps);
  hold(race, {kUp}, 6);
  EXPECT_LT(race.carts()[0].speed_mps, 0.99F * kTopMps);
  EXPECT_GT(race.carts()[0].speed_mps, 0.92F * kTopMps);
  EXPECT_EQ(race.carts()[0].heading, 0);
}

TEST(Props, ARestoredRaceScattersThemInTheSameWay) {
  const auto track = support::with_features(*yard::walled(), heap());
  for (int saved_frame = 10; saved_frame < 60; saved_frame += 7) {
    Race race = solo(track, "tug", {0, -12}, 85, 20);
    hold(race, {kUp}, saved_frame);
    const Race::Snapshot saved = race.save();
    hold(race, {kUp | kLeft}, 120);
    const uint64_t first = race.hash();
    race.restore(saved);
    hold(race, {kUp | kLeft}, 120);
    EXPECT_EQ(race.hash(), first);
  }
}

TEST(Items, TheRaceOptionTurnsThemAllOff) {
  track::Features features = heap();
  features.items = {{ItemKind::kLargeGum, {{0, -8}, 0}}, {ItemKind::kLargeCan, {{0, -5}, 0}}};
  Race race({.track = support::with_features(*yard::open(), features),
             .entrants = {support::cart_at({0, -12}, 90, kTopMps)},
             .items = false});
  EXPECT_EQ(triggered(race, 60), 0);
  EXPECT_EQ(race.carts()[0].speed_mps, kTopMps);
  EXPECT_TRUE(race.props().empty());
}

}  // namespace
