#include <numeric>

#include "game/drive.hpp"
#include "game/medals.hpp"
#include "game/rivalry.hpp"
#include "game/theatre.hpp"

namespace game {
namespace {

// One lap of a time trial, against a ghost if there is one.
struct Trial : Drive {
  explicit Trial(float speed_mps, const std::shared_ptr<const replay::Ghost>& ghost = nullptr)
      : Drive({.mode = Mode::kTimeTrial, .laps = 1}) {
    if (ghost) rivalry.add(ghost);
    int seen = -1;
    drive_until(
        [&] {
          if (std::exchange(seen, session.race().frame()) != session.race().frame()) rivalry.follow(session.race(), 0);
          const auto split = ghost ? rivalry.split(0) : std::nullopt;
          if (split && (splits.empty() || splits.back() != *split)) splits.push_back(*split);
          return session.phase() == Phase::kFlag;
        },
        speed_mps);
  }

  std::shared_ptr<const replay::Ghost> ghost() const {
    return std::make_shared<replay::Ghost>(replay::make_ghosts(*session.contest().replay(), oval().track).ghosts.at(0));
  }

  Rivalry rivalry;
  std::vector<Hundredths> splits;
};

replay::Replay short_race() {
  Drive drive({.carts = 3, .laps = 1});
  drive.drive_until([&] { return drive.session.phase() == Phase::kResults; }, 14);
  return *drive.session.contest().replay();
}

uint64_t hash_at(Theatre& theatre, int frame) {
  theatre.seek(frame);
  EXPECT_TRUE(theatre.catch_up([] {}, [] {}));
  return theatre.contest().race().hash();
}

TEST(Ghosts, TheRaceIsTheSameWithAndWithoutThem) {
  const Trial alone(14);
  const Trial haunted(14, alone.ghost());
  EXPECT_EQ(haunted.session.race().hash(), alone.session.race().hash());
  EXPECT_EQ(haunted.splits, std::vector<Hundredths>{0});
}

TEST(Ghosts, ASlowerDriveLosesTimeAtEverySector) {
  const Trial quick(14);
  const Trial slow(11, quick.ghost());
  ASSERT_EQ(slow.splits.size(), Rivalry::kSectors);
  EXPECT_TRUE(std::is_sorted(slow.splits.begin(), slow.splits.end()));
  const Hundredths gap = to_hundredths(slow.cart().lap_ends_s[0]) - to_hundredths(quick.cart().lap_ends_s[0]);
  EXPECT_EQ(slow.splits.back(), gap);
  const std::vector<Hundredths> lost = slow.rivalry.time_lost(0);
  EXPECT_NEAR(std::accumulate(lost.begin(), lost.end(), Hundredths{0}), gap, 0.05 * gap);
  EXPECT_EQ(Trial(14, slow.ghost()).splits.back(), -gap);
}

TEST(Ghosts, AMedalsGhostDrivesItsTime) {
  const MedalRuns runs = medal_runs(oval()).value_or(MedalRuns{});
  for (size_t i = 0; i < runs.times.size(); ++i) {
    const replay::GhostSet ghosts = replay::make_ghosts(runs.replays[i], oval().track);
    ASSERT_EQ(ghosts.standing, replay::Standing::kVerified);
    const replay::Ghost ghost = paced(ghosts.ghosts[0], runs.times[i]);
    const std::vector<Hundredths> laps = shown_laps(ghost.lap_ends_s);
    EXPECT_EQ(*std::min_element(laps.begin(), laps.end()), runs.times[i]);
    EXPECT_NEAR(ghost.trail.time_at(oval().track->route.length_m).value_or(0), ghost.lap_ends_s[0], 0.1);
  }
}

TEST(Theatre, OnlyRacesWithAFlagAreRecorded) {
  for (const Mode mode : {Mode::kRace, Mode::kTimeTrial, Mode::kElimination, Mode::kCup})
    EXPECT_TRUE(Session(oval(), {.mode = mode}).contest().replay());
  for (const Mode mode : {Mode::kPractice, Mode::kDemonstration})
    EXPECT_FALSE(Session(oval(), {.mode = mode}).contest().replay());
}

TEST(Theatre, GoingBackShowsEveryFrameAgainFromTheStart) {
  const replay::Replay race = short_race();
  auto theatre = Theatre::open(oval(), race, "Player");
  ASSERT_TRUE(theatre);
  EXPECT_EQ(theatre->liveries()[theatre->followed()].name, "Player");
  const uint64_t early = hash_at(*theatre, 200);
  EXPECT_EQ(hash_at(*theatre, race.frames + 99), race.final_hash);
  EXPECT_FALSE(theatre->can_take_over());
  int seen = -1;
  theatre->seek(200);
  theatre->catch_up([&] { seen = 0; }, [&] { ++seen; });
  EXPECT_EQ(seen, 200);
  EXPECT_EQ(theatre->contest().race().hash(), early);
}

TEST(Theatre, ATakeOverGoesOnFromThatMomentAndDoesNotCount) {
  auto theatre = Theatre::open(oval(), short_race(), "Player");
  const uint64_t moment = hash_at(*theatre, 200);
  theatre->follow(0);
  Drive drive;
  drive.session = std::move(*theatre).take_over();
  drive.pass(Session::kCountdownFrames - 1);
  EXPECT_EQ(drive.session.race().hash(), moment);
  EXPECT_EQ(drive.session.player(), 0);
  drive.drive_until([&] { return drive.session.phase() == Phase::kResults; }, 14);
  EXPECT_TRUE(drive.session.race().all_finished());
  EXPECT_FALSE(drive.session.counts());
}

TEST(Theatre, AnotherVersionPlaysAsGhostsAndAFalseTimeIsRefused) {
  replay::Replay race = short_race();
  race.runs[0].lap_ends_s[0] -= 0.01;
  EXPECT_FALSE(Theatre::open(oval(), race, ""));
  --race.physics_version;
  auto theatre = Theatre::open(oval(), race, "");
  ASSERT_TRUE(theatre);
  EXPECT_FALSE(theatre->verified());
  EXPECT_FALSE(theatre->can_take_over());
  theatre->seek(race.frames);
  EXPECT_EQ(race.runs[theatre->order().front()].place, 1);
  EXPECT_EQ(theatre->laps_done(0).size(), 1);
}

}  // namespace
}  // namespace game
