#include "ai/racecraft.hpp"

#include <gtest/gtest.h>

#include <set>

#include "ai/driver.hpp"
#include "support/drawn_tracks.hpp"
#include "support/trials.hpp"

namespace {

using namespace ai;
using support::cart_at;
using support::NamedCourse;
using support::shipped_courses;

// Its top straight runs from x = -200 to 200, between walls at y = -5 and 5.
const NamedCourse& long_oval() {
  static const NamedCourse course = support::course_of("oval", support::oval_track(400));
  return course;
}

int cart_hits(const sim::Race& race, float harder_than_mps = 0) {
  return static_cast<int>(std::count_if(race.events().begin(), race.events().end(), [&](const sim::Event& event) {
    return event.kind == sim::EventKind::kCartHit && event.impact_mps > harder_than_mps;
  }));
}

TEST(Racecraft, ABotPassesOnTheSideWithRoom) {
  for (const float y : {-2.9F, 2.9F}) {
    // The slow cart leaves a gap by the wall that is too narrow, and the bot starts in line with that gap.
    sim::Race race = support::race_of(long_oval().track, {cart_at({-100, 1.25F * y}, 0, 20), cart_at({-80, y}, 0, 12)});
    Driver driver(long_oval().lines, 0, Skill::kHard, personas()[0], 1);
    while (race.carts()[0].position.x < race.carts()[1].position.x && race.time_s() < 8) {
      race.step(std::vector<sim::Keys>{driver.decide(race), race.carts()[1].speed_mps < 12 ? sim::kUp : sim::Keys{0}});
      ASSERT_EQ(cart_hits(race), 0);
    }
    EXPECT_LT(race.time_s(), 4);
    EXPECT_LT((race.carts()[0].position.y - y) * y, 0);
  }
}

TEST(Racecraft, ABotAvoidsACartThatHasStoppedOnItsLine) {
  int hits = 0;
  int trials = 0;
  for (const NamedCourse& course : shipped_courses()) {
    for (const Skill skill : kSkills) {
      const Line& line = course.lines->of(skill);
      for (int spot = 2 + static_cast<int>(skill); spot < 20; spot += 4, ++trials) {
        const LinePoint point = point_along(line, line.length_m() * spot / 21);
        std::vector<game::Seat> seats = {
            {skill}, {std::nullopt, 0, cart_at(point.position, core::degrees(angle_of(point.direction)))}};
        game::Match match = support::match_on(course, seats, 1, spot);
        bool hit = false;
        while (!match.race().carts()[0].finished && !match.timed_out()) {
          match.step();
          hit = hit || cart_hits(match.race()) > 0;
          EXPECT_EQ(cart_hits(match.race(), 8), 0)
              << course.id << " at " << point.position.x << ", " << point.position.y;
        }
        hits += hit ? 1 : 0;
        ASSERT_TRUE(match.race().carts()[0].finished);
        ASSERT_EQ(match.race().carts()[0].resets, 0);
      }
    }
  }
  EXPECT_LE(hits, trials / 20);
}

struct Duel {
  int defences = 0;
  int hits = 0;
};

// A bot comes round the bend and down the top straight. A player with a stronger cart keeps station on it there,
// `gap_m` ahead and 2.6 m to the side, surging and falling back.
Duel duel(const Persona& persona, float gap_m, uint64_t seed) {
  sim::Entrant player = cart_at({-70, 28}, 180, 20);
  player.spec.top_speed_mps = 28;
  sim::Race race = support::race_of(long_oval().track, {cart_at({-80, 28}, 180, 20), player});
  Driver driver(long_oval().lines, 0, Skill::kAce, persona, seed);
  const sim::Cart& bot = race.carts()[0];
  const sim::Cart& rival = race.carts()[1];
  Duel result;
  while (bot.position.x < 150 && race.time_s() < 60) {
    sim::Keys keys = support::keys_along_route(race, 1, 1, rival.position.x < -180 ? 14 : 20);
    if (rival.position.y < 5 && rival.position.x > -195) {
      const float behind_m =
          bot.position.x + gap_m + core::sin(2 * static_cast<float>(race.time_s())) - rival.position.x;
      const float lane_m = point_along(long_oval().lines->of(Skill::kAce), 0).position.y > 0 ? -2.6F : 2.6F;
      const Line& line = long_oval().lines->of(Skill::kAce);
      const float line_y =
          point_along(line, along_at_progress(line, rival.progress.fix.progress_m, race.track().route.length_m))
              .position.y;
      keys = support::keys_towards(rival, {rival.position.x + 10, std::clamp(line_y + lane_m, -3.8F, 3.8F)},
                                   bot.speed_mps + behind_m);
    }
    const bool was_defending = driver.racecraft().defending();
    race.step(std::vector<sim::Keys>{driver.decide(race), keys});
    if (bot.position.y > 5 || bot.position.x < -150) continue;
    result.defences += driver.racecraft().defending() && !was_defending ? 1 : 0;
    result.hits += cart_hits(race);
  }
  return result;
}

TEST(Racecraft, ABotDefendsOnceOnAStraightIfThatIsItsTemperament) {
  for (uint64_t seed = 1; seed <= 5; ++seed) {
    EXPECT_EQ(duel({.defence = 1}, -5.5F, seed).defences, 1);
    EXPECT_EQ(duel({.defence = 0}, -5.5F, seed).defences, 0);
  }
}

TEST(Racecraft, TheBoldLeanOnACartAlongsideAndTheMeekDoNot) {
  int bold_hits = 0;
  int meek_hits = 0;
  for (uint64_t seed = 1; seed <= 10; ++seed) {
    bold_hits += duel({.boldness = 1}, 0, seed).hits;
    meek_hits += duel({.boldness = 0}, 0, seed).hits;
  }
  EXPECT_GE(bold_hits, 10);
  EXPECT_EQ(meek_hits, 0);
}

TEST(Racecraft, TwelveCartsGetThroughTheFirstBendWithoutAPileUp) {
  for (const NamedCourse& course : shipped_courses()) {
    for (const Skill skill : kSkills) {
      for (uint64_t seed = 1; seed <= 2; ++seed) {
        game::Match match = support::match_on(course, game::bot_seats(12, skill), 3, seed);
        const auto& carts = match.race().carts();
        while (carts[match.race().order().back()].progress.distance_m < 160) {
          match.step();
          const auto crawling =
              std::count_if(carts.begin(), carts.end(), [](const sim::Cart& cart) { return cart.speed_mps < 3; });
          ASSERT_TRUE(match.race().time_s() < 3 || crawling < 2)
              << course.id << ' ' << skill_name(skill) << ' ' << seed;
        }
      }
    }
  }
}

TEST(Racecraft, AnAceStartingLastBeatsFiveEasyBots) {
  double wins = 0;
  for (const NamedCourse& course : shipped_courses()) wins += support::ace_wins_from_last(course, 2);
  EXPECT_GE(wins / shipped_courses().size(), 0.9);
}

TEST(Racecraft, ANoviceReachesThePodiumInMostEasyRacesAndNeverWinsAHardOne) {
  constexpr int kSeeds = 2;
  size_t podiums = 0;
  for (const NamedCourse& course : shipped_courses()) {
    const std::vector<int> easy = support::novice_places(course, Skill::kEasy, kSeeds);
    const std::vector<int> hard = support::novice_places(course, Skill::kHard, kSeeds);
    podiums += std::count_if(easy.begin(), easy.end(), [](int place) { return place <= 3; });
    EXPECT_EQ(std::count(hard.begin(), hard.end(), 1), 0) << course.id;
  }
  EXPECT_GT(podiums, kSeeds * shipped_courses().size() / 2);
}

TEST(Racecraft, SixtyFourBotsAllFinish) {
  const support::Tally tally = support::race_bots(support::course_of("taxiway", support::shipped_track("taxiway")),
                                                  Skill::kNormal, track::kMaxCarts, 1);
  EXPECT_EQ(tally.unfinished, 0);
  EXPECT_LT(100 * tally.resets, tally.laps);
}

TEST(Personas, ThereAreTwelveAndNoTwoLookOrSoundAlike) {
  std::set<std::string> names;
  std::set<int> numbers;
  std::set<uint32_t> colours;
  for (const Persona& persona : personas()) {
    names.insert(persona.name);
    numbers.insert(persona.number);
    colours.insert(persona.colour);
  }
  EXPECT_EQ(names.size(), 12U);
  EXPECT_EQ(numbers.size(), 12U);
  EXPECT_EQ(colours.size(), 12U);
}

TEST(Personas, AFaultInTheFileIsNamedWithItsLine) {
  const auto message = [](std::string_view text) { return read_personas(text, "drivers.ini").error().message; };
  EXPECT_EQ(message("[a]\nname = A\nboldness = 2\n"),
            "drivers.ini line 3: boldness is \"2\", but must be a number from 0 to 1.");
  EXPECT_EQ(message("[a]\ncolor = 112233\n"),
            "drivers.ini line 2: the key \"color\" is unknown. Did you mean \"colour\"?");
  EXPECT_EQ(message("[a]\nname = A\n"), "drivers.ini line 2: [a] has no number.");
  EXPECT_EQ(message(""), "drivers.ini names no driver.");
}

}  // namespace
