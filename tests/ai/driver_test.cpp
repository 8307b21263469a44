#include "ai/driver.hpp"

#include <gtest/gtest.h>

#include "support/trials.hpp"

namespace {

using namespace ai;
using support::NamedCourse;
using support::shipped_courses;

class EverySkill : public testing::TestWithParam<Skill> {};
INSTANTIATE_TEST_SUITE_P(Bots, EverySkill, testing::ValuesIn(kSkills),
                         [](const auto& each) { return std::string(skill_name(each.param)); });

// Twenty seeds on each track, five at each skill. The benchmark runs a hundred.
TEST_P(EverySkill, AllSixFinishEveryTrackAndHardlyEverReset) {
  int resets = 0;
  int laps = 0;
  for (const NamedCourse& course : shipped_courses()) {
    const support::Tally tally = support::race_bots(course, GetParam(), 6, 5);
    EXPECT_EQ(tally.unfinished, 0) << course.id;
    resets += tally.resets;
    laps += tally.laps;
  }
  EXPECT_LT(100 * resets, laps);
}

TEST_P(EverySkill, NoKeyChangesFasterThanEveryThirdFrame) {
  game::Match match = support::match_on(shipped_courses()[1], game::bot_seats(12, GetParam()), 2, 1);
  std::vector<std::array<int, 8>> changed(12, {-9, -9, -9, -9, -9, -9, -9, -9});
  int changes = 0;
  while (!match.race().all_finished() && !match.timed_out()) {
    const std::vector<sim::Cart> before = match.race().carts();
    match.step();
    for (size_t cart = 0; cart < before.size(); ++cart) {
      for (int key = 0; key < 8; ++key) {
        if (((before[cart].keys ^ match.race().carts()[cart].keys) >> key & 1) == 0) continue;
        ASSERT_GE(match.race().frame() - changed[cart][key], 3);
        changed[cart][key] = match.race().frame();
        ++changes;
      }
    }
  }
  EXPECT_GT(changes, 1000);
}

TEST_P(EverySkill, NoseToTheWallOrFacingBackwardsItIsRacingAgainWithinFourSeconds) {
  for (const NamedCourse& course : shipped_courses()) {
    const track::Route& route = course.track->route;
    for (int spot = 0; spot < 12; ++spot) {
      const track::RoutePoint road = track::point_at(route, route.length_m * spot / 12);
      const float forward_deg = core::degrees(angle_of(road.direction));
      const core::Vec2 left = road.position - right_of(road.direction) * (road.left_m - 1);
      const core::Vec2 right = road.position + right_of(road.direction) * (road.right_m - 1);
      for (const sim::Entrant& entrant :
           {support::cart_at(left, forward_deg - 90), support::cart_at(right, forward_deg + 90),
            support::cart_at(left, forward_deg - 125), support::cart_at(right, forward_deg + 180),
            support::cart_at(road.position, forward_deg + 180)}) {
        game::Match match = support::match_on(course, {{GetParam(), 0, entrant}}, 3, 1);
        const sim::Cart& cart = match.race().carts()[0];
        // In the mouth of a fork, either road will do.
        const auto racing = [&] {
          const core::Vec2 main = track::point_at(route, cart.progress.fix.progress_m).direction;
          return cart.speed_mps > 7 &&
                 std::max(dot(cart.ahead, main), dot(cart.ahead, route.point(cart.progress.fix).direction)) > 0.8F;
        };
        while (!racing() && match.race().time_s() < 10) match.step();
        SCOPED_TRACE(testing::Message() << course.id << " at " << entrant.at->position.x << ", "
                                        << entrant.at->position.y << ", turned by "
                                        << core::degrees(entrant.at->heading) - forward_deg);
        EXPECT_LE(match.race().time_s(), 4);
        EXPECT_EQ(cart.resets, 0);
      }
    }
  }
}

TEST(Bots, AnAcesFlyingLapIsWithinThreePercentOfItsIdealAndItSeldomTouchesAWall) {
  for (const std::string& id : support::shipped_level_ids()) {
    for (const bool reverse : {false, true}) {
      const NamedCourse course = support::course_of(id, support::shipped_track(id, reverse));
      EXPECT_NEAR(support::ace_flying_lap(course).share_of_ideal, 1, 0.03) << id;
      const support::Tally tally = support::race_bots(course, Skill::kAce, 1, 4);
      EXPECT_LT(10 * tally.wall_hits, tally.laps) << id;
    }
  }
}

TEST(Bots, SkillsKeepTheirOrderAndNeighboursDifferByFourToTwelvePercent) {
  std::array<double, kSkills.size() - 1> steps = {};
  std::array<double, kSkills.size() - 1> deviations_s = {};
  for (const NamedCourse& course : shipped_courses()) {
    std::vector<support::Tally> tallies;
    tallies.reserve(kSkills.size());
    for (const Skill skill : kSkills) tallies.push_back(support::race_bots(course, skill, 1, 3));
    for (size_t i = 0; i < steps.size(); ++i) {
      EXPECT_GT(tallies[i].mean_lap_s, tallies[i + 1].mean_lap_s) << course.id;
      deviations_s[i] += tallies[i].lap_deviation_s / shipped_courses().size();
      steps[i] += (tallies[i].mean_lap_s / tallies[i + 1].mean_lap_s - 1) / shipped_courses().size();
    }
  }
  for (const double step : steps) EXPECT_NEAR(step, 0.08, 0.04);
  EXPECT_TRUE(std::is_sorted(deviations_s.rbegin(), deviations_s.rend()));
  EXPECT_GT(deviations_s.back(), 0.05) << "even a hard bot varies from lap to lap";
}

TEST(Bots, ADifferentCartNeedsNoChangeToTheBot) {
  const auto altered = [](float top_mps, float grip_mps2, float braking_mps2, float steer_in_s, float width_m) {
    sim::CartSpec spec = sim::default_cart();
    spec.top_speed_mps = top_mps;
    spec.grip_mps2 = grip_mps2;
    spec.braking_mps2 = braking_mps2;
    spec.steer_in_s = steer_in_s;
    spec.width_m = width_m;
    return spec;
  };
  for (const sim::CartSpec& spec :
       {altered(30, 19, 22, 0.15F, 1.5F), altered(21, 10, 22, 0.15F, 1.9F), altered(24, 19, 8, 0.15F, 1.5F),
        altered(14, 35, 40, 0.08F, 1.1F), altered(21, 19, 22, 0.28F, 1.5F)}) {
    for (const NamedCourse& course : shipped_courses()) {
      const support::FlyingLap lap = support::ace_flying_lap(course, spec);
      EXPECT_NEAR(lap.share_of_ideal, 1, 0.05) << course.id << ' ' << spec.top_speed_mps << ' ' << spec.grip_mps2;
      EXPECT_LE(lap.wall_hits, 2) << course.id << ' ' << spec.top_speed_mps << ' ' << spec.steer_in_s;
    }
  }
}

TEST(Bots, AGoodLapNeedsBraking) {
  for (const NamedCourse& course : shipped_courses()) {
    // A steel rail is there to be leant on.
    const auto& materials = course.track->features.materials;
    if (std::any_of(materials.begin(), materials.end(),
                    [](const auto& wall) { return wall.material == track::Material::kSteel; }))
      continue;
    sim::Race race = support::race_of(course.track, {{}}, 2);
    Driver driver(course.lines, 0, Skill::kAce, personas()[0], 1);
    while (!race.all_finished() && race.time_s() < 300) {
      const sim::Keys keys = driver.decide(race);
      support::hold(
          race, {static_cast<sim::Keys>(race.carts()[0].speed_mps > 5 ? (keys & ~sim::kDown) | sim::kUp : keys)}, 1);
    }
    ASSERT_TRUE(race.all_finished());
    EXPECT_GT(race.carts()[0].wall_hits, 1) << course.id;
    EXPECT_GT(race.carts()[0].lap_s(1), support::race_bots(course, Skill::kAce, 1, 1).mean_lap_s) << course.id;
  }
}

TEST(Bots, TheirRecordedKeysGiveAPlayerTheSameRace) {
  std::vector<game::Seat> seats = game::bot_seats(6, Skill::kHard);
  game::Match bots = support::match_on(shipped_courses()[0], seats, 2, 7);
  std::vector<sim::Keys> recorded;
  while (!bots.race().carts()[3].finished) {
    bots.step();
    recorded.push_back(bots.race().carts()[3].keys);
  }
  seats[3].bot.reset();
  game::Match player = support::match_on(shipped_courses()[0], seats, 2, 7);
  for (const sim::Keys keys : recorded) player.step(std::vector<sim::Keys>{0, 0, 0, keys});
  EXPECT_EQ(player.race().carts()[3].lap_ends_s, bots.race().carts()[3].lap_ends_s);
  EXPECT_EQ(player.race().hash(), bots.race().hash());
}

TEST(Bots, AreNeverToldWrongWayOrMissedGateInACleanRace) {
  for (const NamedCourse& course : shipped_courses()) {
    game::Match match = support::match_on(course, game::bot_seats(6, Skill::kEasy), 1, 1);
    while (!match.race().all_finished() && !match.timed_out()) {
      match.step();
      for (const sim::Cart& cart : match.race().carts())
        ASSERT_FALSE(cart.progress.wrong_way || cart.progress.missed_gate);
    }
  }
}

}  // namespace
