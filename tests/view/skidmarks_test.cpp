#include "view/moving/skidmarks.hpp"

#include <gtest/gtest.h>

#include "support/drawn_tracks.hpp"
#include "view/moving/cart_art.hpp"
#include "view/scene.hpp"

namespace view {
namespace {

using core::Vec2;

// One cart on a very wide road, and the rubber under its left rear wheel at each frame.
class Skidpad {
 public:
  explicit Skidpad(const Tuning& tuning = default_tuning())
      : race_({support::oval_track(400, 100, 150), {{.at = core::Pose{{-150, -40}, 0}, .speed_mps = 20}}}),
        scene_(tuning) {
    scene_.begin(nullptr, race_, {{}});
  }

  void hold(sim::Keys keys, int frames) {
    for (int frame = 0; frame < frames; ++frame) {
      race_.step({&keys, 1});
      scene_.follow(race_);
      trail_.push_back(chassis_of(scene_.carts()[0].sprite, sim::default_cart()).moved(kRearWheels[0]).origin);
    }
  }

  float rubber(int frame) { return scene_.skidmarks().rubber_at(trail_[frame]); }
  int tiles() { return scene_.skidmarks().tiles_used(); }

 private:
  sim::Race race_;
  Scene scene_;
  std::vector<Vec2> trail_;
};

TEST(Skidmarks, AreNotLeftByAcceleratingOrByCoastingRoundABend) {
  Skidpad pad;
  pad.hold(sim::kUp, 60);
  pad.hold(sim::kRight, 60);
  EXPECT_EQ(pad.tiles(), 0);
}

TEST(Skidmarks, FromBrakingFadeInAndFadeOut) {
  Skidpad pad;
  pad.hold(sim::kDown, 20);
  pad.hold(0, 30);
  EXPECT_GT(pad.rubber(1), 0);
  EXPECT_LT(pad.rubber(1), pad.rubber(5));
  EXPECT_LT(pad.rubber(5), pad.rubber(15));
  EXPECT_GT(pad.rubber(15), pad.rubber(25));
  EXPECT_GT(pad.rubber(25), pad.rubber(30));
  EXPECT_GT(pad.rubber(30), 0);
  EXPECT_EQ(pad.rubber(45), 0);
}

TEST(Skidmarks, FromPoweredCorneringBeginAfterTheTunedTime) {
  for (const float wait_s : {0.3F, 1.0F}) {
    Tuning tuning = default_tuning();
    tuning.skids.corner_s = wait_s;
    Skidpad pad(tuning);
    pad.hold(sim::kUp | sim::kRight, 90);
    const int wait_frames = static_cast<int>(wait_s * sim::kFramesPerSecond);
    EXPECT_EQ(pad.rubber(wait_frames - 2), 0);
    EXPECT_GT(pad.rubber(wait_frames + 15), 0.2F);
  }
}

TEST(Skidmarks, AreLeftByASlidingTyreButNotInTheAirOrByAHoverCart) {
  sim::Cart cart = {.spec = sim::default_cart(), .speed_mps = 15, .slide_mps = 7};
  const auto strength = [&] { return worn({.strength = 0.5F}, cart, default_tuning().skids).strength; };
  EXPECT_GT(strength(), 0.5F);
  cart.flight.airborne = true;
  EXPECT_EQ(strength(), 0);
  cart.flight.airborne = false;
  cart.spec.gear_choice = static_cast<float>(sim::Gear::kHover);
  EXPECT_EQ(strength(), 0);
}

TEST(Skidmarks, StayForTheRace) {
  Skidpad pad;
  pad.hold(sim::kDown, 30);
  const float fresh = pad.rubber(15);
  pad.hold(0, 3600);
  EXPECT_GT(fresh, 0.3F);
  EXPECT_EQ(pad.rubber(15), fresh);
}

TEST(Skidmarks, AreEvenAcrossTilesAndAcrossTheJoinsOfAMark) {
  Skidmarks marks(default_tuning().skids);
  for (int i = -100; i < 100; ++i) marks.mark({i * 0.23F, 0.05F}, {(i + 1) * 0.23F, 0.05F}, 1, 1);
  for (int i = -200; i < 200; ++i)
    EXPECT_NEAR(marks.rubber_at({i * 0.1F, 0.05F}), default_tuning().skids.deposit, 0.09);
}

TEST(Skidmarks, GiveUpTheOldestTileWhenTheBudgetIsSpent) {
  Skidmarks marks(default_tuning().skids);
  const auto spot = [](int i) { return Vec2{20.0F * i + 3, 3}; };
  const int count = 2 * Skidmarks::kTiles;
  for (int i = 0; i < count; ++i) marks.mark(spot(i) - Vec2{0.3F, 0}, spot(i) + Vec2{0.3F, 0}, 1, 1);
  EXPECT_EQ(marks.tiles_used(), Skidmarks::kTiles);
  EXPECT_EQ(marks.rubber_at(spot(0)), 0);
  EXPECT_NEAR(marks.rubber_at(spot(count - 1)), default_tuning().skids.deposit, 0.01);
}

}  // namespace
}  // namespace view
