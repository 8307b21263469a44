#include <gmock/gmock.h>

#include <cmath>

#include "client/board.hpp"
#include "client/drive.hpp"
#include "game/cup.hpp"
#include "game/medals.hpp"

namespace client {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

size_t row_of(std::string_view section, std::string_view key) {
  const auto table = TuningBench().table();
  return std::find_if(table.begin(), table.end(),
                      [&](const auto& row) { return row.section == section && row.key == key; }) -
         table.begin();
}

std::vector<int> cup_order(const std::vector<std::vector<int>>& races) {
  std::vector<int> drivers;
  for (const CupStanding& row : cup_standings(races)) drivers.push_back(row.driver);
  return drivers;
}

TEST(TuningBench, KeepsValuesInRangeAndSavesWhatItLoads) {
  TuningBench bench;
  bench.set(row_of("motor", "top_speed"), 1000);
  bench.set(row_of("walls", "bounce"), NAN);
  bench.set(row_of("contact", "friction"), 0.25F);
  bench.set(row_of("tyres", "combining"), 1.4F);
  EXPECT_EQ(bench.cart().top_speed_mps, 40);
  EXPECT_EQ(bench.tuning().walls.bounce, sim::default_tuning().walls.bounce);
  EXPECT_EQ(bench.tuning().walls.friction, sim::default_tuning().walls.friction);
  EXPECT_EQ(bench.tuning().contact.friction, 0.25F);
  EXPECT_EQ(bench.tuning().tyres.combining_choice, 1);

  TuningBench other;
  ASSERT_TRUE(other.load(bench.save(), "mine.ini"));
  EXPECT_TRUE(other.changed());
  EXPECT_THAT(other.load("[motor]\ntop_speed = 99", "bad.ini").error().message, HasSubstr("line 2"));
  EXPECT_EQ(other.save(), bench.save());
  other.reset();
  EXPECT_FALSE(other.changed());
}

TEST(TuningBench, AnotherCartBringsItsNumbersAndLeavesTheRest) {
  TuningBench bench;
  bench.choose_cart(sim::shipped_carts()[1].spec);
  EXPECT_FALSE(bench.changed());
  bench.set(row_of("motor", "top_speed"), 9);
  bench.set(row_of("walls", "bounce"), 1);
  bench.choose_cart(sim::shipped_carts()[1].spec);
  EXPECT_EQ(bench.cart().top_speed_mps, 9);
  bench.choose_cart(sim::shipped_carts()[2].spec);
  EXPECT_EQ(bench.cart(), sim::shipped_carts()[2].spec);
  EXPECT_EQ(bench.tuning().walls.bounce, 1);
}

TEST(TuningBench, SlowMotionSingleStepsAndRetuningAreNotRecords) {
  Drive slow({.mode = Mode::kPractice});
  slow.pass(10);
  EXPECT_TRUE(slow.session.counts());
  slow.session.clock().set_speed(0.25);
  slow.pass(41);
  slow.session.clock().set_speed(1);
  EXPECT_EQ(slow.session.race().frame(), 20);
  EXPECT_FALSE(slow.session.counts());

  Drive stepped({.mode = Mode::kPractice});
  stepped.session.clock().set_paused(true);
  stepped.session.single_step({&stepped.keys, 1}, [] {});
  stepped.pass(5);
  EXPECT_EQ(stepped.session.race().frame(), 1);
  EXPECT_FALSE(stepped.session.counts());

  TuningBench bench;
  bench.set(row_of("motor", "top_speed"), 30);
  EXPECT_FALSE(Drive({.mode = Mode::kPractice, .bench = bench}).session.counts());
  Drive tuned({.mode = Mode::kPractice});
  tuned.session.retune(bench);
  EXPECT_EQ(tuned.cart().spec.top_speed_mps, 30);
  tuned.session.retune(TuningBench());
  EXPECT_FALSE(tuned.session.counts());
  EXPECT_FALSE(Drive({.mode = Mode::kPractice}).session.moved_to(oval()).counts());
}

TEST(Carts, RivalsDriveThePlayersCartUnlessTheFieldIsMixed) {
  TuningBench bench;
  bench.choose_cart(sim::shipped_carts()[2].spec);
  const Drive same({.carts = 3, .bench = bench});
  for (const sim::Cart& cart : same.session.race().carts()) EXPECT_EQ(cart.spec, bench.cart());
  const Drive mixed({.carts = 3, .mixed_field = true, .bench = bench});
  EXPECT_EQ(mixed.cart().spec, bench.cart());
  EXPECT_NE(mixed.session.race().carts()[0].spec, mixed.session.race().carts()[1].spec);
  EXPECT_TRUE(mixed.session.counts());
}

TEST(Cup, AddsPointsAndSettlesTiesByWinsAndThenByTheLatestRace) {
  const std::vector<std::vector<int>> races = {{1, 2, 3, 4, 5, 6}, {2, 1, 3, 4, 5, 6}};
  EXPECT_THAT(cup_order(races), ElementsAre(2, 1, 3, 4, 5, 6));
  EXPECT_EQ(cup_standings(races)[1].points, 17);
  EXPECT_EQ(cup_standings(races)[1].gained, 7);
  // 1 and 2 have twelve points each; 2 was ahead last time, but 1 has a win.
  EXPECT_THAT(cup_order({{1, 2, 3, 4, 5, 6}, {6, 5, 2, 4, 1, 3}}), ElementsAre(1, 2, 6, 5, 3, 4));
  EXPECT_TRUE(cup_order({}).empty());
}

TEST(TimeTrial, IsDrivenAloneWithItemsAndSplitsAgainstTheBestLap) {
  Drive first({.mode = Mode::kTimeTrial, .items = false});
  EXPECT_EQ(first.session.race().carts().size(), 1U);
  EXPECT_TRUE(first.session.race().setup().items);
  first.drive_until([&] { return first.cart().progress.distance_m > 50; }, 11);
  EXPECT_FALSE(first.session.splits().gap());
  first.drive_until([&] { return !first.cart().lap_ends_s.empty(); }, 11);
  const LapTrace lap = first.session.splits().last_lap();
  ASSERT_EQ(lap.size(), Splits::kMarks);
  EXPECT_TRUE(std::is_sorted(lap.begin(), lap.end()));
  EXPECT_EQ(format_time(lap.back()), dashboard(first.session.race(), 0).best_lap);

  const auto gap_at = [&](float speed_mps) {
    Drive next({.mode = Mode::kTimeTrial, .lap_to_beat = lap});
    next.drive_until([&] { return next.cart().progress.distance_m > 100; }, speed_mps);
    return next.session.splits().gap();
  };
  EXPECT_EQ(gap_at(11), 0);
  EXPECT_GT(gap_at(9), 100);
  EXPECT_LT(gap_at(13).value_or(0), -50);
}

TEST(Medals, ComeFromBotsAndGetHarder) {
  const MedalTimes times = medal_times(oval()).value_or(MedalTimes{});
  EXPECT_NEAR(times[3] / 100.0, oval().lines->of(ai::Skill::kAce).ideal_lap_s, 1);
  for (size_t i = 0; i < times.size(); ++i) {
    EXPECT_EQ(medal_for(times, times[i]), static_cast<Medal>(i + 1));
    EXPECT_EQ(medal_for(times, times[i] + 1), static_cast<Medal>(i));
  }
  EXPECT_FALSE(medal_times({oval().track, nullptr}));
}

TEST(Elimination, TakesTheLastCartOutOnEachLap) {
  Drive drive({.mode = Mode::kElimination, .carts = 4});
  const sim::Race& race = drive.session.race();
  EXPECT_EQ(race.setup().laps, 3);
  drive.drive_until([&] { return drive.cart().retired; }, 5);
  for (int rival = 0; rival < 3; ++rival) EXPECT_EQ(race.carts()[rival].lap_ends_s.size(), 1U);
  drive.pass(Match::kFlagFrames + 1);
  ASSERT_EQ(drive.session.phase(), Phase::kResults);
  std::vector<size_t> laps;
  for (const Result& row : results(race)) laps.push_back(row.laps.size());
  EXPECT_THAT(laps, ElementsAre(3, 2, 1, 0));
  EXPECT_TRUE(race.carts()[race.order()[0]].finished);
  EXPECT_EQ(drive.cart().place, 4);
}

}  // namespace
}  // namespace client
