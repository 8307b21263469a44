// Bots on varied ground. They still only press keys.
#include <gtest/gtest.h>

#include "support/drawn_tracks.hpp"
#include "support/funfair.hpp"
#include "support/trials.hpp"

namespace {

using ai::Skill;
using core::Vec2;
using support::NamedCourse;
using support::patch;
using track::ItemKind;
using track::Surface;

// The top straight runs from x = -100 to 100, between walls at y = -6 and 6.
NamedCourse oval_with(track::Features features) {
  static const support::TrackPtr plain = support::oval_track(200, 14, 12);
  return support::course_of("oval", support::with_features(*plain, std::move(features)));
}

struct Outing {
  std::array<int, track::kSurfaceCount> frames_on = {};
  std::array<int, 5> items = {};
  int take_offs = 0;
  int boost_key_frames = 0;
  int branch_frames = 0;
  sim::Cart cart;

  int on(Surface surface) const { return frames_on[static_cast<size_t>(surface)]; }
};

Outing three_laps(const NamedCourse& course, Skill skill = Skill::kAce, const char* cart_name = "tug",
                  uint64_t seed = 1) {
  game::Match match = support::match_on(course, game::bot_seats(1, skill, sim::cart_named(cart_name).value()), 3, seed);
  const sim::Cart& cart = match.race().carts()[0];
  Outing outing;
  while (!cart.finished && !match.timed_out()) {
    match.step();
    for (size_t surface = 0; surface < track::kSurfaceCount; ++surface) {
      outing.frames_on[surface] += cart.footing.touches(static_cast<Surface>(surface)) ? 1 : 0;
    }
    for (const sim::Event& event : match.race().events()) {
      if (event.kind == sim::EventKind::kItem)
        ++outing.items[static_cast<size_t>(course.track->features.items[event.other].kind)];
      outing.take_offs += event.kind == sim::EventKind::kTakeOff ? 1 : 0;
    }
    outing.boost_key_frames += (cart.keys & sim::kBoost) != 0 ? 1 : 0;
    outing.branch_frames += cart.progress.fix.path != 0 ? 1 : 0;
  }
  EXPECT_TRUE(cart.finished);
  EXPECT_EQ(cart.resets, 0);
  outing.cart = cart;
  return outing;
}

// Where the plain oval's racing line crosses x on the top straight.
Vec2 on_the_line(float x) {
  static const NamedCourse plain = oval_with({});
  const ai::Line& line = plain.lines->of(Skill::kAce);
  return ai::point_along(line, x).position;
}

TEST(Terrain, BotsDriveRoundSlowAndSlipperyGroundButAHoverCartGoesStraightOver) {
  for (const Surface surface : {Surface::kGrass, Surface::kGravel, Surface::kOil, Surface::kCounterBelt}) {
    const Vec2 spot = on_the_line(40);
    const NamedCourse course = oval_with({{patch(surface, spot - Vec2{8, 2.5F}, spot + Vec2{8, 2.5F})}});
    EXPECT_EQ(three_laps(course).on(surface), 0) << static_cast<int>(surface);
    EXPECT_LT(three_laps(course, Skill::kEasy).on(surface), 60) << static_cast<int>(surface);
    EXPECT_GT(three_laps(course, Skill::kAce, "hover").on(surface), 100);
  }
}

TEST(Terrain, AnAceGoesOutOfItsWayForABoostStripOrABelt) {
  const float plain_s = three_laps(oval_with({})).cart.lap_s(2);
  const float side = on_the_line(30).y > 0 ? -3 : 3;
  for (const auto& [surface, length_m] : {std::pair(Surface::kBoost, 4.0F), {Surface::kBelt, 35.0F}}) {
    const Outing outing = three_laps(oval_with({{patch(surface, {20, side - 1.6F}, {20 + length_m, side + 1.6F})}}));
    EXPECT_GT(outing.on(surface), 3 * length_m);
    EXPECT_LT(outing.cart.lap_s(2), plain_s - 0.15F);
    EXPECT_EQ(outing.cart.wall_hits, 0);
  }
}

TEST(Terrain, BotsSlowDownForAnIcyBend) {
  const NamedCourse course = oval_with({{patch(Surface::kIce, {75, -7}, {125, 35})}});
  for (const sim::NamedCart& named : sim::shipped_carts()) {
    for (const Skill skill : ai::kSkills) {
      EXPECT_LE(three_laps(course, skill, named.name.c_str()).cart.wall_hits, skill == Skill::kAce ? 0 : 2)
          << named.name << skill_name(skill);
    }
  }
}

TEST(Terrain, BotsBrakeBeforeARampThatWouldThrowThemIntoABend) {
  const Outing outing = three_laps(oval_with({{patch(Surface::kRamp, {80, -7}, {84, 7})}}));
  EXPECT_GT(outing.on(Surface::kRamp), 0);
  EXPECT_EQ(outing.cart.wall_hits, 0);
}

TEST(Terrain, BotsDodgeHazardsCollectCansAndSpendThem) {
  const NamedCourse course = oval_with(
      {.items = {{ItemKind::kBanana, {on_the_line(20), 0}},
                 {ItemKind::kLargeGum, {on_the_line(60), 0}},
                 {ItemKind::kLargeCan, {on_the_line(250) + Vec2{0, on_the_line(250).y > 28 ? -2.5F : 2.5F}, 0}}}});
  const Outing outing = three_laps(course);
  EXPECT_EQ(outing.items, (std::array{0, 3, 0, 0, 0}));
  EXPECT_GT(outing.boost_key_frames, 200);
  EXPECT_EQ(outing.cart.wall_hits, 0);
  EXPECT_LT(outing.cart.lap_s(2), three_laps(oval_with({})).cart.lap_s(2) - 0.2F);
}

// A lap that dips round three sides of a block, and a short cut along the block's top, with a low wall `gap_m` after a
// ramp.
NamedCourse short_cut(std::optional<float> gap_m, std::vector<track::Item> items = {}) {
  using support::hole;
  auto track = std::make_shared<track::Track>();
  const track::Outline outer = support::box({-105, -5}, {145, 85});
  std::vector<track::Outline> outlines = {
      outer, hole({15, 5}, {75, 25}), {{-95, 5}, {-95, 75}, {135, 75}, {135, 5}, {85, 5}, {85, 35}, {5, 35}, {5, 5}}};
  track->tall_decks.emplace_back(outlines);
  if (gap_m) outlines.push_back(hole({24 + *gap_m, -4.9F}, {25 + *gap_m, 4.9F}));
  track->decks.emplace_back(outlines);
  const auto rounded = [](const std::vector<Vec2>& corners, bool closed) {
    std::vector<Vec2> line = track::resample(corners, closed, 1);
    for (int pass = 0; pass < 20; ++pass) {
      for (size_t i = 1; i + 1 < line.size(); ++i) line[i] = (line[i - 1] + line[i] * 2 + line[i + 1]) / 4;
    }
    return line;
  };
  track->route = track::make_route(
      rounded({{-60, 0}, {10, 0}, {10, 30}, {80, 30}, {80, 0}, {140, 0}, {140, 80}, {-100, 80}, {-100, 0}}, true), true,
      {rounded({{0, 0}, {90, 0}}, false)}, track->tall_walls());
  if (gap_m) track->features.surfaces = {patch(Surface::kRamp, {20, -5}, {24, 5})};
  track->features.items = std::move(items);
  track::complete_track(*track);
  return support::course_of("short cut", track);
}

TEST(Terrain, BotsTakeTheQuickerArmOfAFork) {
  for (const Skill skill : ai::kSkills) EXPECT_GT(three_laps(short_cut(std::nullopt), skill).branch_frames, 400);
}

TEST(Terrain, BotsJumpALowWallThatTheyCanClear) {
  for (const Skill skill : {Skill::kNormal, Skill::kAce}) {
    const Outing outing = three_laps(short_cut(9), skill);
    EXPECT_EQ(outing.take_offs, 3);
    EXPECT_EQ(outing.cart.wall_hits, 0);
  }
}

TEST(Terrain, AJumpThatOnlyBoostMakesIsTriedOnlyWithBoost) {
  EXPECT_EQ(three_laps(short_cut(22)).take_offs, 0);
  const Outing outing = three_laps(short_cut(22, {{ItemKind::kLargeCan, {{0, 80}, 0}}}));
  EXPECT_EQ(outing.take_offs, 2) << "the first can comes after the first chance";
  EXPECT_EQ(outing.cart.wall_hits, 0);
}

TEST(Terrain, AResetBeforeAJumpGoesBackToTheFork) {
  sim::Race race = support::race_of(short_cut(22).track, {support::cart_at({-10, 0}, 0)});
  while (race.carts()[0].position.x < 40) support::hold(race, {support::keys_towards(race.carts()[0], {60, 0}, 8)}, 1);
  EXPECT_FALSE(race.carts()[0].progress.missed_gate);
  support::hold(race, {sim::kReset}, 1);
  EXPECT_LT(race.carts()[0].position.x, 2);
}

TEST(Terrain, AMixedFieldFinishesATrackWithOneOfEverything) {
  const NamedCourse course = support::course_of("funfair", support::funfair());
  for (const Skill skill : ai::kSkills) {
    for (uint64_t seed = 1; seed <= 5; ++seed) {
      std::vector<game::Seat> seats = game::bot_seats(6, skill);
      for (size_t i = 0; i < seats.size(); ++i) seats[i].entrant.spec = sim::shipped_carts()[i].spec;
      game::Match match = support::match_on(course, seats, 3, seed);
      match.run_to_flag();
      EXPECT_TRUE(match.race().all_finished());
      for (const sim::Cart& cart : match.race().carts()) EXPECT_EQ(cart.resets, 0);
    }
  }
}

TEST(Carts, WithAnAceEveryCartIsWithinFourPercentOfTheBestAndNoneIsBestEverywhere) {
  const std::vector<std::vector<double>> laps_s = support::ace_laps_by_course_and_cart();
  std::vector<double> shares(sim::shipped_carts().size());
  std::vector<size_t> wins(shares.size());
  for (const std::vector<double>& course : laps_s) {
    const auto best = std::min_element(course.begin(), course.end());
    ++wins[best - course.begin()];
    for (size_t cart = 0; cart < shares.size(); ++cart) shares[cart] += course[cart] / *best / laps_s.size();
  }
  for (size_t cart = 0; cart < shares.size(); ++cart) {
    EXPECT_LT(shares[cart], 1.04) << sim::shipped_carts()[cart].name;
    EXPECT_LT(wins[cart], laps_s.size()) << sim::shipped_carts()[cart].name;
  }
}

}  // namespace
