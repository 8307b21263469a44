// Figures of eight, with and without a flyover.
#include <gmock/gmock.h>

#include "game/match.hpp"
#include "inspect/wedges.hpp"
#include "level/palette.hpp"
#include "sim/walls.hpp"
#include "support/level_checks.hpp"
#include "support/racing.hpp"

namespace {

using namespace support;
using core::Vec2;
using level::Level;
using level::Paint;
using testing::ElementsAre;
using testing::IsEmpty;

constexpr Vec2 kMiddle = {450, 250};

struct Eight {
  float half_height;  // 200 crosses squarely, and 75 at 41 degrees
  bool reverse;
  bool mirror;

  float upper_deg() const { return core::degrees(core::atan2(2 * half_height, 400)); }

  Level build(const std::vector<level::Placement>& flyovers, level::LevelIni ini = {}) const {
    level::Picture picture = blank_picture(900, 500, swatch(Paint::kWall).colour);
    const Curve loop = trace_loop([&](float t) {
      return kMiddle + Vec2{400 * core::sin(t), half_height * core::sin(2 * t)};
    });
    paint_loop(picture, loop, 36, swatch(Paint::kRoad).colour, Edge::kSoft);
    ini.flyovers = flyovers;
    return level::build_level(picture, ini, {.reverse = reverse, .mirror = mirror});
  }

  Level with_flyover() const { return build({{kMiddle, upper_deg(), 1}}); }
};

constexpr Eight kEights[] = {{200, false, false}, {200, true, true}, {75, true, false}, {75, false, true}};

// In the middle of the crossing, or that far short of it, and facing along the road of that deck.
sim::Entrant cart_on(const track::Track& track, int deck, float short_m, float speed_mps = 0) {
  const auto gap = [&](const track::RoutePoint& point) {
    return track.deck_at(point.progress_m) == deck ? distance(point.position, track.frame.to_world(kMiddle)) : 1e9F;
  };
  const auto middle = std::min_element(track.route.main().begin(), track.route.main().end(),
                                       [&](const auto& a, const auto& b) { return gap(a) < gap(b); });
  const track::RoutePoint point = track::point_at(track.route, middle->progress_m - short_m);
  return cart_at(point.position, core::degrees(angle_of(point.direction)), speed_mps);
}

TEST(Flyovers, TheNamedRoadGoesOverAndBotsFinish) {
  for (const Eight& eight : kEights) {
    const Level level = eight.with_flyover();
    ASSERT_THAT(codes_of(level.problems), IsEmpty());
    const track::Track& track = *level.track;
    ASSERT_EQ(track.features.flyovers.size(), 1);
    const track::Flyover flyover = track.features.flyovers[0];
    const track::RoutePoint top = track::point_at(track.route, flyover.from_m + flyover.length_m / 2);
    EXPECT_NEAR(core::wrap_signed(track.frame.heading_to_picture_deg(angle_of(top.direction)) - eight.upper_deg(), 180),
                0, 5);
    for (const float along_m : {0.0F, 4.0F, 8.0F, flyover.length_m - 8, flyover.length_m}) {
      const track::Gate gate = track::gate_at(track.route, track.walls(1), flyover.from_m + along_m);
      for (const Vec2 end : {gate.left, gate.right}) EXPECT_NEAR(track.walls(0).distance(end), 0, 0.05F) << along_m;
    }
    EXPECT_EQ(track.gates.size(), eight.build({}).track->gates.size());
    EXPECT_EQ(inspect::find_wedges(track).size(), 0);
    EXPECT_TRUE(bots_race(level));
  }
}

TEST(Flyovers, CartsOnTheTwoDecksPassThroughEachOtherAndAResetKeepsTheDeck) {
  for (const Eight& eight : kEights) {
    const TrackPtr track = eight.with_flyover().track;
    sim::Race race = race_of(track, {cart_on(*track, 0, 30, 10), cart_on(*track, 1, 0)});
    float nearest_m = 100;
    for (int frame = 0; frame < 400 && nearest_m > 0.8F; ++frame) {
      hold(race, {keys_along_route(race, 0), 0}, 1);
      nearest_m = distance(race.carts()[0].position, race.carts()[1].position);
    }
    EXPECT_LE(nearest_m, 0.8F);
    hold(race, {sim::kReset, sim::kReset}, 1);
    for (const int deck : {0, 1}) {
      EXPECT_EQ(race.carts()[deck].deck, deck);
      EXPECT_EQ(race.carts()[deck].resets, 1);
    }
  }
}

TEST(Flyovers, NoDrivingLeadsFromOneRoadOntoTheOtherOrIntoAWall) {
  for (const Eight& eight : kEights) {
    const TrackPtr track = eight.with_flyover().track;
    for (int seed = 0; seed < 24; ++seed) {
      sim::Race race = race_of(track, {cart_on(*track, seed % 2, seed - 4.0F, 15)});
      const sim::Cart& cart = race.carts()[0];
      Monkey monkey(1, seed);
      for (int frame = 0; frame < 360; ++frame) {
        const float before_m = cart.progress.fix.progress_m;
        hold(race, {static_cast<sim::Keys>(monkey.next()[0] & ~sim::kReset)}, 1);
        ASSERT_GT(track->walls(cart.deck).distance(cart.position), 0.5F) << seed;
        ASSERT_LT(std::fabs(core::wrap_signed(cart.progress.fix.progress_m - before_m, track->route.length_m)), 5)
            << seed;
        ASSERT_TRUE(cart.progress.on_route) << seed;
      }
    }
  }
}

TEST(Flyovers, AFlatCrossingNeverSaysWrongWay) {
  for (const Eight& eight : kEights) {
    game::Match match({.track = eight.build({}).track, .seats = game::bot_seats(6, ai::Skill::kNormal), .laps = 2});
    while (!match.race().all_finished() && !match.timed_out()) {
      match.step();
      for (const sim::Cart& cart : match.race().carts())
        ASSERT_FALSE(cart.progress.wrong_way || cart.progress.missed_gate);
    }
    EXPECT_TRUE(match.race().all_finished());
  }
}

TEST(Flyovers, AThingOnTheCrossingIsOnTheRoadThatItLiesAlong) {
  for (const Eight& eight : kEights) {
    const auto can = [](Vec2 pixel, std::optional<float> heading_deg) {
      return level::Placed<track::ItemKind>{track::ItemKind::kSmallCan, {pixel, heading_deg}};
    };
    const auto along = [](float heading_deg) { return kMiddle + core::direction(core::radians(heading_deg)) * 55; };
    const float up = eight.upper_deg();
    const Level level = eight.build(
        {{kMiddle, up, 1}}, {.items = {can(kMiddle, up), can(kMiddle, -up), can(along(up), -up), can(along(-up), up)}});
    std::vector<int> decks;
    for (const track::Item& item : level.track->features.items) decks.push_back(item.deck);
    EXPECT_THAT(decks, ElementsAre(1, 0, 1, 0));
  }
}

TEST(Flyovers, TheStartMayBeOnEitherDeck) {
  for (const float heading_deg : {45, 135}) {
    const Level level = kEights[0].build({{kMiddle, 45, 1}}, {.start = {{kMiddle, heading_deg}}});
    ASSERT_THAT(codes_of(level.problems), IsEmpty());
    EXPECT_LT(distance(level.track->gates[0].left, level.track->gates[0].right), 11);
    EXPECT_TRUE(bots_race(level));
  }
}

TEST(Flyovers, OneThatCannotBeBuiltIsAProblem) {
  const Level astray = kEights[0].build({{{850, 250}, 90, 7}});
  ASSERT_THAT(codes_of(astray.problems), ElementsAre("bad_flyover"));
  EXPECT_THAT(astray.problems[0].message, testing::HasSubstr("line 7"));
  EXPECT_EQ(astray.track->decks.size(), 1);
  EXPECT_THAT(codes_of(kEights[0].build({{kMiddle, 45, 1}, {kMiddle, 135, 2}}).problems), ElementsAre("bad_flyover"));
  EXPECT_EQ(kEights[0].build({{kMiddle, 45, 1}, {kMiddle, 225, 2}}).track->features.flyovers.size(), 1);
}

}  // namespace
