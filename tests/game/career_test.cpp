#include "game/career.hpp"

#include <gmock/gmock.h>

#include <set>

#include "game/coach.hpp"
#include "game/cup.hpp"
#include "game/flights.hpp"
#include "game/medals.hpp"
#include "game/rewards.hpp"
#include "support/files.hpp"
#include "support/novice.hpp"
#include "support/shifts.hpp"

namespace game {
namespace {

using testing::HasSubstr;

constexpr int kAllStars = (1 << kStarsInAShift) - 1;

int stars_of(const Shift& shift, const Match& match) {
  int stars = 0;
  for (int star = 0; star < kStarsInAShift; ++star) stars |= judge(shift, match)[star].won ? 1 << star : 0;
  return stars;
}

int cup_place(const Shift& cup, uint64_t seed) {
  std::vector<std::vector<int>> orders;
  for (const auto& folder : std::filesystem::directory_iterator(support::project_root() / "levels")) {
    std::vector<level::Problem> ignored;
    if (!folder.is_directory() ||
        level::read_level_ini(support::read_file(folder.path() / "level.ini"), ignored).cup != cup.cup)
      continue;
    Shift round = cup;
    round.track = folder.path().filename();
    round.laps = 3;
    orders.push_back(support::drive_shift(round, ai::Skill::kAce, seed).race().order());
  }
  const std::vector<CupStanding> standings = cup_standings(orders);
  return 1 + static_cast<int>(std::find_if(standings.begin(), standings.end(),
                                           [](CupStanding row) { return row.driver == kCupCarts - 1; }) -
                              standings.begin());
}

TEST(Career, EveryStarCanBeWonByKeysAlone) {
  for (const Shift& shift : career().shifts) {
    int stars = 0;
    for (uint64_t seed = 1; seed <= 30 && stars != kAllStars; ++seed) {
      const ai::Skill skill = seed % 3 == 0 ? ai::Skill::kHard : ai::Skill::kAce;
      stars |= shift.cup > 0 ? cup_stars(shift, cup_place(shift, seed))
                             : stars_of(shift, support::drive_shift(shift, skill, seed, shift.title == "delivery"));
    }
    EXPECT_EQ(stars, kAllStars) << shift.id;
  }
}

Match novice_on(const Shift& shift, uint64_t seed) {
  std::optional<support::Novice> novice;
  return support::drive_shift(shift, [&](const sim::Race& race) {
    if (!novice) novice.emplace(static_cast<int>(race.carts().size()) - 1, seed);
    return novice->decide(race);
  });
}

TEST(Career, TheNoviceWinsTheFirstStarOfEveryTraineesShiftAndEachLessonTakesUnderAMinute) {
  int all_three = 0;
  for (const Shift& shift : career().shifts) {
    if (shift.rank > 0) continue;
    const Match match = novice_on(shift, 1);
    EXPECT_TRUE(judge(shift, match)[0].won) << shift.id;
    EXPECT_TRUE(shift.title == "race" || match.race().carts().back().total_s() < 60) << shift.id;
    all_three += stars_of(shift, match) == kAllStars;
  }
  EXPECT_LE(all_three, 3);
}

TEST(Career, OneStarAShiftOpensTheSecondRankAndUnderTwoOpenThemAll) {
  std::set<std::string> ids;
  int before = 0;
  for (const Shift& shift : career().shifts) {
    EXPECT_TRUE(ids.insert(shift.id).second) << shift.id;
    EXPECT_GE(rank_for(shift.rank == 1 ? before : 2 * before - 1), shift.rank == 0 ? -1 : shift.rank) << shift.id;
    ++before;
  }
  EXPECT_EQ(rank_for(0), 0);
  for (const Reward& reward : kRewards) EXPECT_LE(reward.stars, kStarsInAShift * before) << reward.name;
}

TEST(Career, AStarIsLostAsSoonAsItCannotBeWonAndNoneIsWonWithoutFinishingOrOnOtherTuning) {
  const Shift& shift = *shift_named("brake_test");
  const Match crashed =
      support::drive_shift(shift, [](const sim::Race& race) { return race.time_s() < 15 ? sim::kUp : sim::Keys{0}; });
  EXPECT_EQ(stars_of(shift, crashed), 0);
  EXPECT_FALSE(judge(shift, crashed)[0].lost);
  EXPECT_TRUE(judge(shift, crashed)[2].lost);

  Match clean = support::drive_shift(shift, ai::Skill::kAce, 1);
  EXPECT_EQ(stars_of(shift, clean), kAllStars);
  sim::CartSpec quicker = clean.race().carts()[0].spec;
  quicker.top_speed_mps += 1;
  clean.retune(clean.setup().tuning, quicker);
  EXPECT_EQ(stars_of(shift, clean), 0);
}

TEST(Career, AFaultInTheFileIsNamedWithItsLine) {
  const auto fault = [](const std::string& text) {
    return read_career("[a]\ntitle = race\ntrack = t\n" + text, "c.ini").error().message;
  };
  EXPECT_EQ(fault("star1 = finish\nstar2 = place 2\nstar3 = PLACE 1,walls 0\ncart = Hover"), "");
  EXPECT_THAT(fault("star1 = plaice 1"), HasSubstr("c.ini line 4"));
  EXPECT_THAT(fault("carts = 13"), HasSubstr("carts"));
  EXPECT_THAT(fault("star1 = finish"), HasSubstr("three stars"));
}

TEST(Coach, TeachesEachThingOnceAndOnlyToABeginner) {
  const Shift& shift = *shift_named("brake_test");
  Match match(setup_for(support::course_of(shift), request_for(shift)));
  EXPECT_EQ(prompt_for(match, 0, true), Prompt::kAccelerate);
  EXPECT_EQ(prompt_for(match, 0, false), Prompt::kNone);
  ai::Driver driver(match.setup().lines, 0, ai::Skill::kHard, ai::personas()[0], 1);
  std::set<Prompt> early;
  std::set<Prompt> late;
  while (match.race().carts()[0].racing()) {
    match.step(std::array{match.countdown() > 0 ? sim::Keys{0} : driver.decide(match.race())});
    (match.race().time_s() < 22 ? early : late).insert(prompt_for(match, 0, true));
  }
  EXPECT_THAT(early, testing::IsSupersetOf({Prompt::kAccelerate, Prompt::kBrake, Prompt::kThrow}));
  EXPECT_THAT(late, testing::ElementsAre(Prompt::kNone));
}

TEST(Coach, WarnsOfAJumpThatNeedsBoostTwoSecondsBeforeItAndOfNoOther) {
  const auto warned_frames = [](const char* id) {
    const Shift& shift = *shift_named(id);
    Match match(setup_for(support::course_of(shift), request_for(shift)));
    ai::Driver driver(match.setup().lines, 0, ai::Skill::kAce, ai::personas()[0], 1);
    int frames = 0;
    while (match.state().deeds[0].jumps == 0 && match.race().carts()[0].racing()) {
      match.step(std::array{match.countdown() > 0 ? sim::Keys{0} : driver.decide(match.race())});
      frames += prompt_for(match, 0, false) == Prompt::kJumpNeedsBoost;
    }
    return frames;
  };
  EXPECT_GE(warned_frames("mind_the_gap"), 2 * sim::kFramesPerSecond);
  EXPECT_EQ(warned_frames("first_jump"), 0);
}

TEST(Results, OfferHarderRivalsAfterAnEasyWinAloneAndNameTheNextMedal) {
  const Shift& shift = *shift_named("first_race");
  EXPECT_EQ(harder_rivals(support::drive_shift(shift, ai::Skill::kAce, 1), shift.carts - 1), ai::Skill::kNormal);
  EXPECT_FALSE(harder_rivals(support::drive_shift(shift, ai::Skill::kEasy, 1), shift.carts - 1));
  constexpr MedalTimes kTimes = {3000, 2800, 2600, 2500};
  EXPECT_EQ(next_medal(kTimes, 2720)->medal, Medal::kGold);
  EXPECT_EQ(next_medal(kTimes, 2720)->gap, 120);
  EXPECT_FALSE(next_medal(kTimes, 2500));
}

TEST(Rewards, AreRecordedAndChangeNoHash) {
  const auto raced = [](const replay::Looks& looks) {
    const Shift& shift = *shift_named("first_day");
    RaceRequest request = request_for(shift);
    request.looks = looks;
    Match match(setup_for(support::course_of(shift), request));
    for (int frame = 0; frame < 400; ++frame) match.step(std::array<sim::Keys, 1>{sim::kUp});
    return *match.replay();
  };
  const replay::Looks looks = {"glacier", "blue", "ship"};
  EXPECT_EQ(raced(looks).runs[0].looks, looks);
  EXPECT_EQ(raced(looks).final_hash, raced({}).final_hash);
  EXPECT_EQ(wearing(player_livery(), looks).colour, 0xB8F4FFU);
  EXPECT_EQ(wearing(player_livery(), {"of a later version"}).colour, player_livery().colour);
}

TEST(Flights, DatesAreReadStrictlyAndNeighbouringDaysDiffer) {
  EXPECT_EQ(parse_day("2026-12-01"), kFirstFlightDay);
  EXPECT_EQ(parse_day("2028-02-29"), *parse_day("2028-03-01") - 1);
  for (const char* bad : {"", "2027-02-29", "2026-13-01", "24.12.2026", "2026-12-24x", "1969-12-31", "2026--1-01"})
    EXPECT_FALSE(parse_day(bad)) << bad;
  for (int day = kFirstFlightDay; day < kFirstFlightDay + 500; ++day) {
    const Itinerary today = itinerary_of_day(day);
    const Itinerary next = itinerary_of_day(day + 1);
    EXPECT_TRUE(today.name != next.name && today.theme != next.theme && today.cart != next.cart) << day;
    EXPECT_TRUE(sim::cart_named(today.cart));
  }
}

TEST(Flights, AStreakLastsUntilAWholeDayIsMissed) {
  EXPECT_EQ(streak({5, 7, 8, 9}, 9), 3);
  EXPECT_EQ(streak({5, 7, 8, 9}, 10), 3);
  EXPECT_EQ(streak({5, 7, 8, 9}, 11), 0);
}

}  // namespace
}  // namespace game
