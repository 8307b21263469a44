#include <gtest/gtest.h>

#include "replay/file.hpp"
#include "replay/verify.hpp"
#include "support/funfair.hpp"
#include "support/network.hpp"

namespace net {
namespace {

using support::Link;
using support::NetworkRace;

const support::NamedCourse& funfair() {
  static const auto course = support::course_of("", support::funfair_with_traffic(), sim::RuleSet::kRush);
  return course;
}

const sim::Cart& cart_of(const NetworkRace& race, int person) {
  return race.sealer.match().race().carts()[race.sealer.match().people()[person]];
}

TEST(RoomRace, EveryScreenHasTheServersResultWhateverGoesWrong) {
  for (uint32_t seed = 0; seed < 6; ++seed) {
    NetworkRace race(funfair(), support::faulty_links(seed), seed);
    race.run();
    EXPECT_TRUE(race.agrees()) << seed;
  }
}

TEST(RoomRace, LeavesAReplayThatVerifiesEvenAfterAReload) {
  NetworkRace race(funfair(), {{}, {.reload_s = 8}}, 1);
  race.run();
  const std::string file = replay::encode(*race.screens[1].match->replay());
  EXPECT_EQ(file, replay::encode(*race.screens[0].match->replay()));
  const auto read = replay::decode(file, "");
  EXPECT_EQ(read->runs.back().name, "Ann");
  EXPECT_TRUE(replay::verify(*read, funfair().track).verified());
}

TEST(RoomRace, KeysComeInTimeAndACartThatIsAloneIsNeverCorrected) {
  for (const double drift : {-0.003, 0.003}) {
    NetworkRace race(funfair(), {{.round_trip_s = 0.15, .drift = drift}}, 1, 2, 2);
    race.run();
    const support::Screen& screen = race.screens[0];
    EXPECT_EQ(screen.late_frames, 0);
    ASSERT_FALSE(screen.own_errors_m.empty());
    EXPECT_EQ(support::percentile(screen.own_errors_m, 1), 0);
  }
}

TEST(RoomRace, RivalsAreShownNearWhereTheyAre) {
  for (const auto& [round_trip_s, most_m] : {std::pair(0.1, 0.2F), std::pair(0.2, 0.6F)}) {
    NetworkRace race(funfair(), std::vector<Link>(2, {.round_trip_s = round_trip_s}), 1);
    race.run();
    EXPECT_LT(support::percentile(race.screens[0].rival_errors_m, 0.95F), most_m);
    EXPECT_LT(static_cast<double>(std::max(race.screens[0].down.bytes, race.screens[0].up.bytes)) / race.now_s, 8000);
  }
}

TEST(RoomRace, ASlowOrSilentPlayerStallsNobodyAndABotDrivesMeanwhile) {
  NetworkRace race(funfair(), {{}, {.round_trip_s = 0.5}, {.hidden_from_s = 4, .hidden_to_s = 9}}, 1, 2);
  race.run_until(5.2);
  const float before_m = cart_of(race, 2).progress.distance_m;
  race.run_until(9);
  EXPECT_GT(cart_of(race, 2).progress.distance_m, before_m + 25);
  race.run_until(10);
  const int late_frames = race.screens[2].late_frames;
  race.run();
  EXPECT_EQ(race.screens[2].late_frames, late_frames);
  EXPECT_TRUE(race.agrees());
  for (const int person : {0, 1}) {
    const support::Screen& screen = race.screens[person];
    EXPECT_EQ(screen.stalled_pictures + screen.late_frames, 0);
    const auto flag = screen.shown.begin() + static_cast<int>(cart_of(race, person).lap_ends_s.back() * 60);
    EXPECT_TRUE(std::none_of(screen.shown.begin(), flag, [](const auto& carts) { return carts.empty(); }));
  }
}

TEST(RoomRace, AScreenThatHasGoneWrongRunsTheKeysAgain) {
  NetworkRace race(funfair(), {{}}, 1);
  race.run_until(6.5);
  const_cast<game::Match::Snapshot&>(race.screens[0].predictor->confirmed()).race.state.carts[0].position.x += 1;
  race.run();
  EXPECT_EQ(race.screens[0].predictor->desyncs(), 1);
  EXPECT_EQ(race.screens[0].match->race().whole_hash(), race.sealer.match().race().whole_hash());
}

TEST(RoomRace, AnyNumberOfPeopleFillAGrid) {
  for (size_t people = 1; people <= game::kMostCarts; ++people) {
    const game::Match match(setup_for({funfair().track, funfair().lines},
                                      {.carts = 12, .people = std::vector<Person>(people, {"", "no such cart"})}));
    EXPECT_EQ(match.people().size(), people);
    EXPECT_EQ(match.race().carts().size(), 12U);
  }
}

class Sealing : public testing::Test {
 protected:
  void send(std::vector<Change> changes) {
    ASSERT_TRUE(sealer_.receive(kOwn, encode(FromClient{{}, std::move(changes)}), now_s_));
  }
  FromServer pass(int steps) {
    now_s_ += steps / 60.0;
    return decode_from_server(sealer_.seal(now_s_)).value();
  }
  // Holds the keys for so many seconds.
  void hold(sim::Keys keys, int seconds) {
    for (int half = 0; half < 2 * seconds && !sealer_.over(); ++half) {
      send({{0, {keys}}});
      pass(30);
    }
  }
  const sim::Cart& cart() const { return sealer_.match().race().carts()[seat_]; }

  static constexpr std::array kOwn = {0};
  Sealer sealer_{{funfair().track, funfair().lines}, {.carts = 2, .laps = 1, .people = {{}, {}}}};
  int seat_ = sealer_.match().people()[0];
  double now_s_ = 0.001;
};

TEST_F(Sealing, EarlyKeysWaitForTheirStepAndAreRelayed) {
  send({{5, {sim::kUp}}});
  const FromServer first = pass(5);
  EXPECT_EQ(first.sealed.back()[seat_], 0);
  ASSERT_EQ(first.early.size(), 1U);
  EXPECT_EQ(first.early[0].step, 5);
  EXPECT_EQ(pass(1).sealed[0][seat_], sim::kUp);
}

TEST_F(Sealing, LateKeysActOnTheNextStepAndALateTapThrowsOnce) {
  pass(20);
  send({{3, {sim::kBoost}}, {4, {sim::kLeft}}});
  const FromServer news = pass(2);
  EXPECT_EQ(news.sealed[0][seat_], sim::kBoost | sim::kLeft);
  EXPECT_EQ(news.sealed[1][seat_], sim::kLeft);
}

TEST_F(Sealing, StepsThatAreSentInPairsAreSealedOneByOne) {
  pass(58);
  EXPECT_EQ(sealer_.seal(now_s_ + 1 / 60.0, 2), "");
  EXPECT_EQ(decode_from_server(sealer_.history()).value().sealed.size(), 59U);
  const FromServer pair = decode_from_server(sealer_.seal(now_s_ + 2 / 60.0, 2)).value();
  EXPECT_EQ(pair.first_step, 58);
  EXPECT_EQ(pair.sealed.size(), 2U);
  EXPECT_TRUE(pair.check);
}

TEST_F(Sealing, AScreenMovesOnlyItsOwnCarts) {
  send({{0, {sim::kUp, sim::kDown, sim::kDown, sim::kDown}}});
  EXPECT_EQ(pass(1).sealed[0][sealer_.match().people()[1]], 0);
  EXPECT_FALSE(sealer_.receive(kOwn, "\x02\x01\x01\xFF", now_s_));
}

TEST_F(Sealing, ACartThatStandsStillOrGoesBackIsNotSolidUntilItRacesAgain) {
  hold(0, 4);
  EXPECT_TRUE(cart().solid);
  hold(0, 2);
  EXPECT_FALSE(cart().solid);
  hold(sim::kUp, 2);
  EXPECT_TRUE(cart().solid);
  hold(sim::kDown, 4);
  EXPECT_FALSE(cart().solid);
}

TEST_F(Sealing, OneWhoNeverSetsOffHoldsNobodyUp) {
  hold(0, 120);
  EXPECT_TRUE(sealer_.over());
  EXPECT_EQ(sealer_.placings()[1].points, 10);
  EXPECT_EQ(sealer_.placings()[0].place, 2);
}

TEST(Contact, WithoutItCartsPassThroughEachOther) {
  for (const bool contact : {true, false}) {
    game::Match match(setup_for({funfair().track, funfair().lines}, {.carts = 12, .contact = contact, .people = {{}}}));
    int hits = 0;
    while (match.race().frame() < 900) {
      match.step();
      for (const sim::Event& event : match.race().events()) hits += event.kind == sim::EventKind::kCartHit;
    }
    EXPECT_EQ(hits > 0, contact);
  }
}

}  // namespace
}  // namespace net
