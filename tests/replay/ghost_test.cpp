#include "replay/ghost.hpp"

#include <gmock/gmock.h>

#include <numeric>
#include <set>

#include "replay/file.hpp"
#include "replay/link.hpp"
#include "replay/recording.hpp"
#include "support/files.hpp"

namespace {

using namespace replay;
using recording::taxiway;

constexpr int kUnknownPhysics = 99;

// The two trails are of one run, and the second is from its coarse path.
void expect_alike(const Trail& exact, const Trail& coarse, float scale = 1) {
  ASSERT_EQ(exact.frames.size(), coarse.frames.size());
  for (size_t frame = 0; frame < exact.frames.size(); ++frame) {
    ASSERT_LT(distance(exact.frames[frame].pose.position * scale, coarse.frames[frame].pose.position), 1) << frame;
  }
  const float far_m = 0.9F * exact.frames.back().distance_m;
  EXPECT_NEAR(exact.time_at(far_m).value(), coarse.time_at(far_m * scale).value(), 0.15);
}

TEST(Ghosts, ARunFromOtherPhysicsStillPlaysAndShowsItsTimeUnverified) {
  // The race was really run on other numbers, which the replay then calls the shipped ones.
  game::MatchSetup setup = {
      .track = taxiway().track, .seats = game::bot_seats(1, ai::Skill::kHard), .laps = 2, .record = true};
  setup.seats[0].entrant.spec.top_speed_mps = 25;
  game::Match match(setup);
  match.run_to_flag();
  Replay replay = *match.replay();
  const GhostSet exact = make_ghosts(replay, setup.track);
  ASSERT_EQ(exact.standing, Standing::kVerified);
  replay.runs[0].cart_changes.clear();

  for (const int version : {replay.physics_version, kUnknownPhysics}) {
    replay.physics_version = version;
    const GhostSet old = make_ghosts(*decode_link(*encode_link(replay)), setup.track);
    ASSERT_EQ(old.standing, Standing::kOtherPhysics);
    EXPECT_EQ(old.ghosts.at(0).lap_ends_s, match.race().carts()[0].lap_ends_s);
    expect_alike(exact.ghosts[0].trail, old.ghosts[0].trail);
  }
}

TEST(Ghosts, ARunFollowsItsTrackToANewScale) {
  const Replay replay = recording::race(taxiway(), 1, 1);
  const std::string picture = support::read_file(support::project_root() / "levels/taxiway/track.png");
  const float scale = 1.25F * replay.track_metres_per_pixel;
  const GhostSet old = make_ghosts(replay, level::build_level({picture}, {.metres_per_pixel = scale}).track);
  ASSERT_EQ(old.standing, Standing::kOtherTrack);
  expect_alike(make_ghosts(replay, taxiway().track).ghosts[0].trail, old.ghosts.at(0).trail, 1.25F);
}

TEST(Ghosts, AFalseRunHasNone) {
  Replay replay = recording::race(taxiway(), 1, 1);
  replay.runs[0].lap_ends_s[0] -= 1;
  EXPECT_TRUE(make_ghosts(replay, taxiway().track).ghosts.empty());
}

TEST(Ghosts, SplitsAreSignedAndTheStretchesAddUpToTheGapAtTheFlag) {
  const Ghost ace = make_ghosts(recording::race(taxiway(), 1, 2, ai::Skill::kAce), taxiway().track).ghosts[0];
  const Ghost easy = make_ghosts(recording::race(taxiway(), 1, 2, ai::Skill::kEasy), taxiway().track).ghosts[0];
  const float route_m = taxiway().track->route.length_m;
  EXPECT_NEAR(split_s(ace.trail, route_m, easy.lap_ends_s[0]).value(), easy.lap_ends_s[0] - ace.lap_ends_s[0], 0.02);
  EXPECT_LT(split_s(easy.trail, route_m, ace.lap_ends_s[0]).value(), -1);
  EXPECT_FALSE(split_s(ace.trail, 3 * route_m, 0));
  const std::vector<float> lost_s = time_lost_by_stretch(easy.trail, ace.trail, route_m, 20);
  EXPECT_NEAR(std::accumulate(lost_s.begin(), lost_s.end(), 0.0), easy.lap_ends_s[1] - ace.lap_ends_s[1], 0.03);
}

// The track that a replay names or carries.
support::TrackPtr track_of(const LevelRef& level) {
  if (!level.picture.empty())
    return level::build_level({.picture = level.picture, .ini = level.ini}, level.options()).track;
  const std::filesystem::path folder = support::project_root() / "levels" / level.id;
  const std::string picture = support::read_file(folder / "track.png");
  const std::string ini = support::read_file(folder / "level.ini");
  return level::build_level({.picture = picture, .ini = ini}, level.options()).track;
}

TEST(Golden, EveryReleasedReplayVerifiesAndWouldStillPlayOnOtherPhysics) {
  std::set<int> versions;
  for (const auto& entry : std::filesystem::directory_iterator(support::project_root() / "tests/replay/fixtures")) {
    SCOPED_TRACE(entry.path());
    const std::string bytes = support::read_file(entry.path());
    // The command's tests open this one, since its track is in the link beside the run.
    if (bytes.find("track=") != std::string::npos) continue;
    core::Result<Replay> replay = looks_like_replay(bytes) ? decode(bytes, "It") : decode_link(bytes);
    ASSERT_TRUE(replay) << replay.error().message;
    const support::TrackPtr track = track_of(replay->level);
    const GhostSet now = make_ghosts(*replay, track);
    ASSERT_EQ(now.standing, Standing::kVerified) << now.message;
    ASSERT_EQ(now.ghosts.size(), replay->runs.size());
    versions.insert(replay->physics_version);

    replay->physics_version = kUnknownPhysics;
    const GhostSet later = make_ghosts(*replay, track);
    EXPECT_EQ(later.standing, Standing::kOtherPhysics);
    expect_alike(now.ghosts[0].trail, later.ghosts.at(0).trail);
  }
  EXPECT_EQ(versions.size(), sim::kRuleSets.size()) << "Record golden replays: see docs/formats/versions.md.";
}

}  // namespace
