// What a driver is shown of speed, hits, passes, rivals and the end of a race.
#include <gtest/gtest.h>

#include "support/drawn_tracks.hpp"
#include "view/moving/cart_models.hpp"
#include "view/moving/item_art.hpp"
#include "view/portrait.hpp"
#include "view/show.hpp"

namespace view {
namespace {

using core::Vec2;

TEST(Feel, AtTopSpeedEveryCartIsLargeEnoughWithEnoughRoadInSight) {
  for (const auto& [tuning, share, sight_s] :
       {std::tuple{default_tuning().camera, 0.06F, 1.2F}, {default_tuning().phone, 0.07F, 1.0F}}) {
    for (const sim::RuleSet rules : sim::kRuleSets) {
      for (const auto& [name, spec] : sim::shipped_carts(rules)) {
        const Camera camera = camera_on({}, {0, spec.top_speed_mps}, tuning);
        // The scooter's rack hangs out behind.
        const float drawn_m = spec.length_m / 1.9F * (0.95F + std::max(0.95F, -model_of(spec).rack.low.x));
        EXPECT_GE(drawn_m / camera.span_m, share) << name;
        EXPECT_GE(camera.lead_m.y + camera.span_m / 2, sight_s * spec.top_speed_mps) << name;
      }
    }
  }
}

TEST(Feel, AHitKicksTheCameraInProportionAndBrieflyButNotWithReducedMotion) {
  const CameraTuning& tuning = default_tuning().camera;
  const auto kicked = [&](float impact_mps) {
    Camera camera = camera_on({}, {}, tuning);
    kick(camera, {1, 0}, impact_mps, tuning);
    return camera;
  };
  EXPECT_EQ(kicked(1).kick_m, Vec2{});
  EXPECT_GT(length(kicked(14).kick_m), 2 * length(kicked(6).kick_m));
  EXPECT_EQ(calmed(kicked(14), 21, tuning).kick_m, Vec2{});
  Camera camera = kicked(14);
  for (int frame = 0; frame < 18; ++frame) camera = followed(camera, {}, {}, tuning);
  EXPECT_LT(length(camera.kick_m), 0.01F);
}

// Two people on a straight: the first stands, that far ahead of the second.
struct Duel {
  explicit Duel(float gap_m)
      : match({.track = show.session.match().setup().track,
               .seats = {{.entrant = {.at = core::Pose{{20 + gap_m, -2}, 0}}},
                         {.entrant = {.at = core::Pose{{20, 2}, 0}}}}}) {
    show.scene.begin(show.scene.look(), match.race(), {ai::personas()[2], game::player_livery()});
  }
  void drive(sim::Keys keys, int frames) {
    for (int frame = 0; frame < frames; ++frame) {
      match.step(std::array<sim::Keys, 2>{0, keys});
      show.scene.follow(match.race());
    }
  }
  bool marks_the_rival_at_the_right_edge() {
    const View view = {kWhole.viewport, 1};
    show.renderer.draw(match, {kWidth, kHeight, {&view, 1}});
    for (int x = kWidth - 100; x < kWidth; x += 6) {
      for (int y = 380; y < 520; y += 6) {
        if (show.canvas.colour_at({x + 0.3F, y + 0.3F}) == rgb(ai::personas()[2].colour)) return true;
      }
    }
    return false;
  }

  Show show{support::oval_track(300)};
  game::Match match;
};

TEST(Feel, ARivalJustOutOfSightIsMarkedAtTheEdgeAndAFarOneIsNot) {
  EXPECT_TRUE(Duel(28).marks_the_rival_at_the_right_edge());
  EXPECT_FALSE(Duel(70).marks_the_rival_at_the_right_edge());
}

TEST(Feel, APassIsAnsweredOnceAndOnlyForTheCartThatMadeIt) {
  Duel duel(30);
  duel.drive(sim::kUp, 100);
  EXPECT_FALSE(duel.show.scene.carts()[1].pass_frame);
  duel.drive(sim::kUp, 140);
  const std::optional<int> frame = duel.show.scene.carts()[1].pass_frame;
  EXPECT_TRUE(frame);
  duel.drive(sim::kUp, 60);
  EXPECT_EQ(duel.show.scene.carts()[1].pass_frame, frame);
  EXPECT_FALSE(duel.show.scene.carts()[0].pass_frame);
}

TEST(Feel, TheWinnerStaysSolidToTheEyeAndAGateShutsJustAheadOfTheCartThatIsOut) {
  Show show(support::oval_track());
  game::Match match({.track = support::oval_track(),
                     .seats = game::bot_seats(3, ai::Skill::kNormal),
                     .laps = 2,
                     .mode = game::Mode::kElimination});
  show.scene.begin(show.scene.look(), match.race(), {ai::personas().begin(), ai::personas().begin() + 3});
  for (int after = 0; after < 120; after += match.bots_racing() ? 0 : 1) {
    match.step();
    show.scene.follow(match.race());
  }
  const ShownCart& winner = show.scene.carts()[match.race().order()[0]];
  EXPECT_EQ(winner.sprite.opacity, 1);
  EXPECT_FALSE(winner.gate);
  const ShownCart& last = show.scene.carts()[match.race().order()[2]];
  ASSERT_TRUE(last.gate);
  EXPECT_NEAR(dot(last.gate->position - last.sprite.body.position, last.gate->direction), 3, 2);
}

TEST(Feel, APortraitShowsEachBagOfTheRackApart) {
  for (const auto& [name, spec] : sim::shipped_carts(sim::RuleSet::kRush)) {
    level::Picture picture = portrait_of(spec, game::player_livery(), 160);
    const auto is_bag = [&](int at) { return difference(picture.pixels[at], kBagColour) < 90; };
    int bags = 0;
    // The rack is behind the middle.
    for (int at = 160; at < 160 * 119; ++at) {
      if (at % 160 > 72 || !is_bag(at)) continue;
      ++bags;
      for (std::vector<int> open = {at}; !open.empty();) {
        const int next = open.back();
        open.pop_back();
        if (!is_bag(next)) continue;
        picture.pixels[next] = kClear;
        open.insert(open.end(), {next - 1, next + 1, next - 160, next + 160});
      }
    }
    EXPECT_EQ(bags, spec.rack_size()) << name;
  }
}

}  // namespace
}  // namespace view
