#include "client/session.hpp"

#include <gtest/gtest.h>

#include "ai/driver.hpp"
#include "client/board.hpp"
#include "client/drive.hpp"
#include "game/guidance.hpp"
#include "game/packing.hpp"
#include "game/times.hpp"
#include "support/drawn_tracks.hpp"

namespace client {
namespace {

using core::Vec2;

Hundredths parse_time(const std::string& time) {
  return std::stoll(time) * 6000 + std::stoll(time.substr(time.size() - 5)) * 100 +
         std::stoll(time.substr(time.size() - 2));
}

TEST(Session, PutsThePlayerAtTheBackOfAFieldThatFitsTheGrid) {
  Drive six;
  EXPECT_EQ(six.cart().place, 6);
  EXPECT_FALSE(six.session.match().setup().seats.back().bot);
  EXPECT_EQ(Drive({.carts = 40}).session.race().carts().size(), 12U);
  auto cramped = std::make_shared<track::Track>(*oval().track);
  cramped->grid.resize(7);
  EXPECT_EQ(Drive({.carts = 12}, {cramped, oval().lines}).session.race().carts().size(), 7U);
}

TEST(Session, ACourseWithoutLinesOrGridIsDrivenAlone) {
  auto unfinished = std::make_shared<track::Track>(*oval().track);
  unfinished->grid.clear();
  const Drive drive({}, {unfinished});
  EXPECT_EQ(drive.session.request().mode, Mode::kPractice);
  EXPECT_EQ(drive.session.race().carts().size(), 1U);
  EXPECT_EQ(Drive({Mode::kDemonstration}, {unfinished}).session.request().mode, Mode::kDemonstration);
}

TEST(Session, AThrottleHeldThroughTheCountdownPullsAwayAtOnce) {
  Drive drive;
  drive.keys.hold(sim::kUp);
  for (const int shown : {3, 2, 1}) {
    EXPECT_EQ(drive.session.match().countdown(), shown);
    drive.pass(60);
  }
  EXPECT_EQ(drive.session.match().countdown(), 0);
  EXPECT_EQ(drive.cart().speed_mps, 0);
  drive.pass(1);
  EXPECT_GT(drive.cart().speed_mps, 0);
}

TEST(Session, NoTimePassesInAPauseAndOnlyKeysStillHeldOutlastIt) {
  Drive drive({Mode::kPractice});
  drive.session.clock().set_paused(true);
  drive.keys.hold(sim::kUp | sim::kReset);
  drive.keys.hold(sim::kUp);
  drive.pass(100);
  drive.session.clock().set_paused(false);
  drive.pass(1);
  EXPECT_EQ(drive.session.race().frame(), 1);
  EXPECT_EQ(drive.cart().keys, sim::kUp);
}

TEST(Session, ATapShorterThanAFrameCountsForOneFrame) {
  Drive drive({Mode::kPractice});
  drive.keys.hold(sim::kLeft);
  drive.keys.hold(0);
  drive.session.advance(0.001, drive.keys, [] {});
  drive.pass(1);
  EXPECT_EQ(drive.cart().keys, sim::kLeft);
  drive.pass(1);
  EXPECT_EQ(drive.cart().keys, 0);
}

TEST(Session, ALongStallDoesNotMakeTheRaceJump) {
  Drive drive({Mode::kPractice});
  drive.session.advance(30, drive.keys, [] {});
  EXPECT_EQ(drive.session.race().frame(), 15);
}

TEST(Session, BotsBehindThePlayerAreRacedToTheFlagAndTheResultsAddUp) {
  Drive drive({.skill = ai::Skill::kEasy});
  ai::Driver ace(oval().lines, drive.session.player(), ai::Skill::kAce, ai::personas()[0], 1);
  drive.pass(Match::kCountdownFrames);
  while (drive.session.phase() == Phase::kDriving && !drive.session.match().timed_out()) {
    drive.keys.hold(ace.decide(drive.session.race()));
    drive.pass(1);
  }
  const std::string shown_at_flag = dashboard(drive.session.race(), drive.session.player()).time;
  drive.pass(Match::kFlagFrames - 1);
  ASSERT_FALSE(drive.session.race().all_finished());
  drive.pass(1);
  ASSERT_EQ(drive.session.phase(), Phase::kResults);

  const sim::Race& race = drive.session.race();
  const std::vector<Result> rows = results(race);
  ASSERT_EQ(rows.size(), 6U);
  for (size_t i = 0; i < rows.size(); ++i) {
    EXPECT_EQ(rows[i].cart, race.order()[i]);
    EXPECT_EQ(dashboard(race, rows[i].cart).place, static_cast<int>(i) + 1);
    ASSERT_EQ(rows[i].laps.size(), 3U);
    Hundredths sum = 0;
    for (const std::string& lap : rows[i].laps) sum += parse_time(lap);
    EXPECT_EQ(sum, parse_time(rows[i].total));
  }
  EXPECT_EQ(rows[drive.cart().place - 1].total, shown_at_flag);
}

TEST(Session, PracticeTimesEachLapAndComparesItWithTheBest) {
  Drive drive({Mode::kPractice});
  drive.drive_until([&] { return drive.cart().progress.laps_done == 1; }, 8);
  drive.drive_until([&] { return drive.cart().progress.laps_done == 2; }, 12);
  const Dashboard board = dashboard(drive.session.race(), 0);
  EXPECT_EQ(board.lap, 3);
  EXPECT_LE(parse_time(board.time), 2);
  EXPECT_EQ(board.best_lap, board.last_lap);
  EXPECT_EQ(board.last_lap_gap[0], '-');
}

TEST(Session, MovedToAChangedCourseKeepsTheCartsPlaceInThePicture) {
  Drive drive({Mode::kPractice});
  drive.keys.hold(sim::kUp);
  drive.pass(90);
  auto larger = std::make_shared<track::Track>(*support::oval_track(80, 28, 20));
  larger->frame.metres_per_pixel = 2;
  const Session moved = drive.session.moved_to({larger});
  EXPECT_EQ(moved.race().carts()[0].position, drive.cart().position * 2);
  EXPECT_EQ(moved.race().carts()[0].speed_mps, drive.cart().speed_mps);
}

TEST(Course, UnpackedGivesTheSameRace) {
  Drive original({Mode::kDemonstration});
  Drive unpacked({Mode::kDemonstration}, unpack_course(pack_course(oval())));
  original.pass(900);
  unpacked.pass(900);
  EXPECT_EQ(unpacked.session.race().hash(), original.session.race().hash());
  EXPECT_EQ(track::hash_track(unpacked.session.race().track()), oval().track->hash);
  EXPECT_EQ(unpack_course(pack_course({oval().track})).lines, nullptr);
}

TEST(Guidance, PointsBackToAMissedGateAndOnwardsForTheWrongWay) {
  const track::Track& track = *oval().track;
  sim::Cart cart;
  cart.position = {15, 0};
  cart.progress.fix = track::fix_at(track.route, 15);
  cart.progress.last_fair = track::fix_at(track.route, 5);
  EXPECT_FALSE(way_back(cart, track));
  cart.progress.wrong_way = true;
  EXPECT_GT(way_back(cart, track).value_or(Vec2{}).x, 0.9F);
  cart.progress.missed_gate = true;
  EXPECT_LT(way_back(cart, track).value_or(Vec2{}).x, -0.9F);

  // From the far straight the gate is behind a wall, and the arrow follows the road.
  const track::RoutePoint far = track::point_at(track.route, track.route.length_m / 2);
  cart.position = far.position;
  cart.progress.fix = track::fix_at(track.route, far.progress_m);
  EXPECT_LT(dot(way_back(cart, track).value_or(Vec2{}), far.direction), -0.9F);
}

TEST(Times, ShownLapsAddUpWhereRoundingEachWouldNot) {
  EXPECT_EQ(shown_laps(std::vector{10.004, 20.008, 30.012}), (std::vector<Hundredths>{1000, 1001, 1000}));
}

TEST(Times, AreWrittenAsMinutesSecondsAndHundredths) {
  EXPECT_EQ(format_time(to_hundredths(41.28)), "0:41.28");
  EXPECT_EQ(format_time(to_hundredths(59.996)), "1:00.00");
  EXPECT_EQ(format_time(to_hundredths(3725.05)), "62:05.05");
  EXPECT_EQ(format_gap(-31), "-0.31");
  EXPECT_EQ(format_gap(6250), "+1:02.50");
}

}  // namespace
}  // namespace client
