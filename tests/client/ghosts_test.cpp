#include <numeric>

#include "client/drive.hpp"
#include "client/ghost_race.hpp"
#include "client/playback.hpp"
#include "client/replays.hpp"
#include "game/medals.hpp"
#include "game/packing.hpp"
#include "replay/file.hpp"

namespace client {
namespace {

// One lap of a time trial, against a ghost if there is one.
struct Trial : Drive {
  explicit Trial(float speed_mps, const std::shared_ptr<const replay::Ghost>& ghost = nullptr)
      : Drive({.mode = Mode::kTimeTrial, .laps = 1}) {
    if (ghost) ghost_race.add(ghost);
    int seen = -1;
    drive_until(
        [&] {
          if (std::exchange(seen, session.race().frame()) != session.race().frame())
            ghost_race.follow(session.race(), 0);
          const auto split = ghost ? ghost_race.split(0) : std::nullopt;
          if (split && (splits.empty() || splits.back() != *split)) splits.push_back(*split);
          return session.phase() == Phase::kFlag;
        },
        speed_mps);
  }

  std::shared_ptr<const replay::Ghost> ghost() const {
    return std::make_shared<replay::Ghost>(replay::make_ghosts(*session.match().replay(), oval().track).ghosts.at(0));
  }

  GhostRace ghost_race;
  std::vector<Hundredths> splits;
};

replay::Replay short_race() {
  Drive drive({.carts = 3, .laps = 1});
  drive.drive_until([&] { return drive.session.phase() == Phase::kResults; }, 14);
  return *drive.session.match().replay();
}

uint64_t hash_at(Playback& playback, int frame) {
  playback.seek(frame);
  EXPECT_TRUE(playback.catch_up([] {}, [] {}));
  return playback.match().race().hash();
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
  ASSERT_EQ(slow.splits.size(), GhostRace::kSectors);
  EXPECT_TRUE(std::is_sorted(slow.splits.begin(), slow.splits.end()));
  const Hundredths gap = to_hundredths(slow.cart().lap_ends_s[0]) - to_hundredths(quick.cart().lap_ends_s[0]);
  EXPECT_EQ(slow.splits.back(), gap);
  const std::vector<Hundredths> lost = slow.ghost_race.time_lost(0);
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

TEST(Playback, OnlyRacesWithAFlagAreRecorded) {
  for (const Mode mode : {Mode::kRace, Mode::kTimeTrial, Mode::kElimination, Mode::kCup})
    EXPECT_TRUE(Session(oval(), {.mode = mode}).match().replay());
  for (const Mode mode : {Mode::kPractice, Mode::kDemonstration})
    EXPECT_FALSE(Session(oval(), {.mode = mode}).match().replay());
}

core::Result<Playback> watch(const replay::Replay& race) {
  const Verdict verdict = verify_replay({replay::encode(race)}, {game::pack_course(oval())});
  if (verdict.standing == Standing::kRefused) return core::Error{verdict.message};
  return Playback::open(oval(), race, "Player", game::unpack_ghosts(verdict.ghosts.bytes));
}

TEST(Playback, GoingBackShowsEveryFrameAgainFromTheStart) {
  const replay::Replay race = short_race();
  auto playback = watch(race);
  ASSERT_TRUE(playback);
  EXPECT_EQ(playback->liveries()[playback->followed()].name, "Player");
  const uint64_t early = hash_at(*playback, 200);
  EXPECT_EQ(hash_at(*playback, race.frames + 99), race.final_hash);
  EXPECT_FALSE(playback->can_take_over());
  int seen = -1;
  playback->seek(200);
  playback->catch_up([&] { seen = 0; }, [&] { ++seen; });
  EXPECT_EQ(seen, 200);
  EXPECT_EQ(playback->match().race().hash(), early);
}

TEST(Playback, ATakeOverGoesOnFromThatMomentAndDoesNotCount) {
  auto playback = watch(short_race());
  const uint64_t moment = hash_at(*playback, 200);
  playback->follow(0);
  Drive drive;
  drive.session = std::move(*playback).take_over();
  drive.pass(Match::kCountdownFrames - 1);
  EXPECT_EQ(drive.session.race().hash(), moment);
  EXPECT_EQ(drive.session.player(), 0);
  drive.drive_until([&] { return drive.session.phase() == Phase::kResults; }, 14);
  EXPECT_TRUE(drive.session.race().all_finished());
  EXPECT_FALSE(drive.session.counts());
}

TEST(Playback, AnotherVersionPlaysAsGhostsAndAFalseTimeIsRefused) {
  replay::Replay race = short_race();
  race.runs[0].lap_ends_s[0] -= 0.01;
  EXPECT_FALSE(watch(race));
  --race.physics_version;
  auto playback = watch(race);
  ASSERT_TRUE(playback);
  EXPECT_FALSE(playback->verified());
  EXPECT_FALSE(playback->can_take_over());
  playback->seek(race.frames);
  EXPECT_EQ(race.runs[playback->order().front()].place, 1);
  EXPECT_EQ(playback->laps_done(0).size(), 1);
}

}  // namespace
}  // namespace client
