#include "game/party.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cmath>
#include <set>

#include "client/board.hpp"
#include "client/drive.hpp"
#include "client/game.hpp"
#include "client/hearing.hpp"
#include "client/playback.hpp"
#include "replay/file.hpp"

namespace client {
namespace {

using testing::ElementsAre;

RaceRequest party_of(size_t people, RaceRequest rules = {}) {
  rules.party.assign(people, sim::default_cart());
  if (rules.laps == 0) rules.laps = 1;
  return rules;
}

// Each person goes round the middle of the road at a speed of their own. One without a speed holds no key.
struct Sofa {
  explicit Sofa(const RaceRequest& rules, const Course& course = oval()) : session(course, rules) {}

  const sim::Cart& cart(int person) const { return session.race().carts()[session.people()[person]]; }

  template <typename Done>
  void drive_until(Done done, const std::vector<float>& speeds_mps) {
    for (int frame = 0; !done(); ++frame) {
      ASSERT_LT(frame, 30000);
      for (size_t person = 0; person < speeds_mps.size(); ++person) {
        const sim::Cart& own = cart(person);
        const core::Vec2 target = track::point_ahead(session.race().track().route, own.progress.fix, 6).position;
        const float turn = angle_between(own.ahead, target - own.position);
        const int steer = (turn > 0.05F ? sim::kRight : 0) | (turn < -0.05F ? sim::kLeft : 0);
        keys[person].hold(speeds_mps[person] == 0 ? 0 : (own.speed_mps < speeds_mps[person] ? sim::kUp : 0) | steer);
      }
      session.advance(1.0 / 60, keys, [] {});
    }
  }
  void drive_to(Phase phase, const std::vector<float>& speeds_mps) {
    drive_until([&] { return session.phase() == phase; }, speeds_mps);
  }

  Session session;
  std::array<KeyLatch, kMostPeople> keys;
};

// CIE L*, from 0 to 100.
double lightness(uint32_t colour) {
  const auto linear = [&](int shift) { return std::pow(((colour >> shift & 0xFF) / 255.0 + 0.055) / 1.055, 2.4); };
  return 116 * std::cbrt(0.2126 * linear(16) + 0.7152 * linear(8) + 0.0722 * linear(0)) - 16;
}

TEST(Party, PeopleDifferInNumberPatternAndGrey) {
  for (int a = 0; a < kMostLocalPeople; ++a) {
    EXPECT_EQ(player_livery(a).number, a + 1);
    for (int b = 0; b < a; ++b) {
      EXPECT_NE(player_livery(a).pattern, player_livery(b).pattern);
      EXPECT_GT(std::fabs(lightness(player_livery(a).colour) - lightness(player_livery(b).colour)), 12);
    }
  }
}

TEST(Party, NoTwoCartsOfAFullGridShareANumberOrAColour) {
  for (int people = 1; people <= kMostPeople; ++people) {
    std::set<int> numbers;
    std::set<uint32_t> colours;
    for (const ai::Persona& livery : Session(oval(), party_of(people, {.carts = 12})).liveries()) {
      numbers.insert(livery.number);
      colours.insert(livery.colour);
    }
    EXPECT_EQ(numbers.size(), 12U);
    EXPECT_EQ(colours.size(), 12U);
  }
}

TEST(Party, SharesTheBackOfTheGridInTurn) {
  const auto grid = [](int race) {
    RaceRequest rules = party_of(3);
    rules.races_before = race;
    return Session(oval(), rules).people();
  };
  EXPECT_THAT(grid(0), ElementsAre(3, 4, 5));
  EXPECT_THAT(grid(1), ElementsAre(5, 3, 4));
  EXPECT_THAT(grid(2), ElementsAre(4, 5, 3));
  EXPECT_EQ(grid(3), grid(0));
}

TEST(Party, EachHasTheirOwnCartAndKeysWhereverTheyStart) {
  RaceRequest rules = party_of(4, {.races_before = 1});
  for (size_t person = 0; person < 4; ++person) rules.party[person] = sim::shipped_carts()[person + 1].spec;
  Sofa sofa(rules);
  constexpr std::array<sim::Keys, 4> kHeld = {sim::kUp, sim::kDown, sim::kLeft, sim::kRight};
  for (int person = 0; person < 4; ++person) sofa.keys[person].hold(kHeld[person]);
  sofa.drive_until([&] { return sofa.session.race().frame() == 1; }, {});
  for (int person = 0; person < 4; ++person) {
    EXPECT_EQ(sofa.cart(person).keys, kHeld[person]);
    EXPECT_EQ(sofa.cart(person).spec, rules.party[person]);
    EXPECT_EQ(sofa.session.liveries()[sofa.session.people()[person]].number, person + 1);
  }
  EXPECT_FALSE(sofa.session.counts());
  EXPECT_EQ(sofa.session.match().setup().lines, oval().lines);
}

TEST(Party, FitsTheModeAndTheGrid) {
  const auto carts = [](const RaceRequest& rules) { return Session(oval(), rules).race().carts().size(); };
  EXPECT_EQ(carts(party_of(4, {.carts = 2})), 4U);
  EXPECT_EQ(carts(party_of(3, {.mode = Mode::kPractice})), 3U);
  EXPECT_EQ(carts(party_of(4, {.mode = Mode::kCup, .carts = 12})), 6U);
  EXPECT_EQ(Session(oval(), party_of(2, {.mode = Mode::kTimeTrial})).request().mode, Mode::kRace);
  auto cramped = std::make_shared<track::Track>(*oval().track);
  cramped->grid.resize(3);
  EXPECT_EQ(Session({cramped, oval().lines}, party_of(4)).people().size(), 3U);
  cramped->grid.clear();
  EXPECT_THAT(Session({cramped}, party_of(4)).people(), ElementsAre(0));
}

TEST(Party, ASlowDriverIsWaitedForWhileTheWinnerDrivesOn) {
  RaceRequest rules = party_of(2, {.carts = 2});
  rules.party[0] = *sim::cart_named("shuttle");
  Sofa sofa(rules);
  sofa.drive_until([&] { return sofa.cart(0).finished; }, {12, 3});
  const std::string time = dashboard(sofa.session.race(), sofa.session.player()).time;
  const int finish_frame = sofa.session.race().frame();
  float driven_m = 0;
  sofa.drive_until(
      [&] {
        driven_m += sofa.cart(0).speed_mps * sim::kFrameS;
        EXPECT_FALSE(sofa.session.patience().seconds_left(1));
        return sofa.session.phase() != Phase::kDriving;
      },
      {0, 3});
  EXPECT_TRUE(sofa.cart(1).finished);
  EXPECT_GT(sofa.session.race().frame() - finish_frame, Patience::kFrames);
  EXPECT_GT(driven_m, oval().track->route.length_m);
  EXPECT_EQ(dashboard(sofa.session.race(), sofa.session.player()).time, time);
}

TEST(Party, OneWhoHasStoppedIsWarnedAndThenLeftBehind) {
  Sofa sofa(party_of(2, {.carts = 4}));
  sofa.drive_until([&] { return sofa.cart(0).finished; }, {6, 0});
  EXPECT_FALSE(sofa.session.patience().seconds_left(1));
  const int finish_frame = sofa.session.race().frame();
  sofa.drive_until([&] { return sofa.session.patience().seconds_left(1).has_value(); }, {0, 0});
  EXPECT_EQ(sofa.session.patience().seconds_left(1), 10);
  EXPECT_FALSE(sofa.session.patience().seconds_left(0));
  sofa.drive_to(Phase::kResults, {0, 0});
  EXPECT_NEAR(sofa.session.race().frame() - finish_frame, Patience::kFrames + Match::kFlagFrames, 1);
  const Result last = results(sofa.session.race()).back();
  EXPECT_EQ(last.cart, sofa.session.people()[1]);
  EXPECT_EQ(last.total, "");
}

TEST(Party, DrivingOnEndsTheWarning) {
  Sofa sofa(party_of(2, {.carts = 2}));
  sofa.drive_until([&] { return sofa.session.patience().seconds_left(1) == 5; }, {12, 0});
  sofa.drive_to(Phase::kFlag, {0, 12});
  EXPECT_TRUE(sofa.cart(1).finished);
}

TEST(Party, EliminationGoesOnWhileAnyoneIsIn) {
  Sofa sofa(party_of(3, {.mode = Mode::kElimination, .carts = 3}));
  sofa.drive_until([&] { return sofa.cart(2).retired; }, {13, 10, 0});
  EXPECT_EQ(sofa.session.phase(), Phase::kDriving);
  sofa.drive_to(Phase::kResults, {13, 10, 0});
  EXPECT_EQ(sofa.session.race().order(), sofa.session.people());
}

TEST(Party, ItsReplayVerifiesAndKnowsWhoWasWho) {
  Sofa sofa(party_of(3, {.carts = 4, .races_before = 2}));
  sofa.drive_to(Phase::kResults, {12, 0, 10});
  const auto read = replay::decode(replay::encode(*sofa.session.match().replay()), "race.apron");
  ASSERT_TRUE(read);
  auto playback = Playback::open(oval(), *read, "Somebody", replay::make_ghosts(*read, oval().track));
  ASSERT_TRUE(playback);
  EXPECT_TRUE(playback->verified());
  EXPECT_EQ(playback->followed(), sofa.session.player());
  for (size_t cart = 0; cart < 4; ++cart) {
    EXPECT_EQ(playback->liveries()[cart].colour, sofa.session.liveries()[cart].colour);
    EXPECT_EQ(playback->liveries()[cart].name, sofa.session.liveries()[cart].name);
  }
}

TEST(Party, EveryoneHearsTheirOwnMotorOnTheirOwnSide) {
  Sofa sofa(party_of(2, {.carts = 3}));
  sofa.drive_until([&] { return sofa.session.race().frame() == 90; }, {0, 12});
  Hearing hearing;
  const std::array<Listener, 2> listeners = {{{sofa.session.people()[0], -0.5F}, {sofa.session.people()[1], 0.5F}}};
  hearing.follow(sofa.session.race(), listeners);
  const auto& motors = hearing.heard().motors;
  EXPECT_EQ(motors[0].pan, -0.5F);
  EXPECT_EQ(motors[0].speed_mps, std::fabs(sofa.cart(0).speed_mps));
  EXPECT_EQ(motors[1].pan, 0.5F);
  EXPECT_EQ(motors[1].speed_mps, sofa.cart(1).speed_mps);
  EXPECT_GT(hearing.heard().own.speed_mps, 5);
  // The one rival, as the nearer of the two hears it.
  const auto away_m = [&](int person) {
    return distance(sofa.session.race().carts()[0].position, sofa.cart(person).position);
  };
  EXPECT_FLOAT_EQ(motors[2].distance_m, std::min(away_m(0), away_m(1)));
  EXPECT_EQ(motors[3].running, 0);
}

TEST(Match, PlansNothingForPeopleBeforeTheFlag) {
  const Match match({.track = oval().track, .seats = {Seat{}, Seat{}}, .laps = 1});
  EXPECT_EQ(match.setup().lines, nullptr);
}

}  // namespace
}  // namespace client
