#include "replay/verify.hpp"

#include <gmock/gmock.h>

#include "replay/file.hpp"
#include "replay/recording.hpp"
#include "support/funfair.hpp"

namespace {

using namespace replay;
using recording::taxiway;
using testing::HasSubstr;

Verdict through_a_file(const Replay& replay, const support::TrackPtr& track = taxiway().track) {
  const core::Result<Replay> read = decode(encode(replay), "race.apron");
  return read ? verify(*read, track) : Verdict{Standing::kRefused, read.error().message};
}

TEST(Verify, ARaceWithEveryCartChangedTuningRandomKeysAndRetirementsVerifies) {
  game::MatchSetup setup = {.track = support::funfair(), .laps = 5, .record = true, .mode = Mode::kElimination};
  setup.tuning.flight.lift = 0.2345678F;
  setup.tuning.tyres.combining_choice = 1;
  for (const sim::NamedCart& cart : sim::shipped_carts()) setup.seats.push_back({ai::Skill::kHard, 0, {cart.spec}});
  setup.seats[2].entrant.spec.grip_mps2 = 13.3333F;
  setup.seats[5] = {std::nullopt, 0, support::cart_at({-20, 1}, 10, 5)};
  game::Match match(setup);
  support::Monkey monkey(6, 1);
  for (int frame = 1; frame <= 6000; ++frame) match.step(monkey.next());
  ASSERT_TRUE(match.race().carts()[5].retired);
  const Verdict verdict = through_a_file(*match.replay(), setup.track);
  ASSERT_TRUE(verdict.verified()) << verdict.message;
  EXPECT_EQ(verdict.race.value().hash(), match.race().hash());
  EXPECT_FALSE(verdict.race.value().standard());
}

TEST(Verify, AChangedTimeKeyPlaceOrPathIsRefusedByName) {
  const Replay honest = recording::race(taxiway(), 3, 2);
  ASSERT_TRUE(through_a_file(honest).verified());
  const auto refusal = [&](const auto& change) {
    Replay changed = honest;
    change(changed);
    const Verdict verdict = through_a_file(changed);
    EXPECT_EQ(verdict.standing, Standing::kRefused);
    return verdict.message;
  };
  EXPECT_THAT(refusal([](Replay& replay) { replay.runs[1].lap_ends_s[1] -= 0.001; }),
              HasSubstr("Cart 1 claims a time of"));
  EXPECT_THAT(refusal([](Replay& replay) { replay.runs[2].keys[610] ^= sim::kDown; }), HasSubstr("part in second 11."));
  EXPECT_THAT(refusal([](Replay& replay) { replay.runs[0].place = replay.runs[0].place % 3 + 1; }),
              HasSubstr("Cart 0 claims place"));
  EXPECT_THAT(refusal([](Replay& replay) { replay.runs[0].lap_ends_s.pop_back(); }), HasSubstr("claims 1 laps"));
  EXPECT_THAT(refusal([](Replay& replay) { replay.runs[0].path[9].x += 1; }),
              HasSubstr("a path that its keys do not give"));
  EXPECT_THAT(refusal([](Replay& replay) { replay.final_hash ^= 1; }), HasSubstr("end differently"));
  EXPECT_THAT(refusal([](Replay& replay) { replay.tuning_changes = "gravity = 0"; }), HasSubstr("from 3 to 30"));
  EXPECT_THAT(refusal([](Replay& replay) { replay.runs[0].cart = "bus"; }), HasSubstr("\"bus\""));
}

TEST(Verify, AnotherTrackIsNamedAsSuch) {
  const Verdict verdict = through_a_file(recording::race(taxiway(), 1, 1), support::shipped_track("taxiway", true));
  EXPECT_EQ(verdict.standing, Standing::kOtherTrack);
  EXPECT_THAT(verdict.message, HasSubstr("another track"));
}

TEST(Verify, AFalseReplayOfTwoHoursIsRefusedInItsFirstSecond) {
  Replay endless = recording::race(taxiway(), 6, 1);
  endless.frames = kMaxFrames;
  endless.second_hashes.assign(kMaxFrames / sim::kFramesPerSecond, 0);
  for (replay::Run& run : endless.runs) {
    run.keys.resize(kMaxFrames);
    run.path.resize(kMaxFrames / kFramesPerPathPoint + 1);
  }
  EXPECT_EQ(through_a_file(endless).race.value().frame(), sim::kFramesPerSecond);
}

TEST(Recorder, ARaceThatWasRetunedOrNotRecordedHasNoReplay) {
  game::Match match = recording::match(taxiway(), game::bot_seats(1, ai::Skill::kAce), 1);
  match.retune(sim::default_tuning(), sim::default_cart());
  EXPECT_THAT(match.replay().error().message, HasSubstr("tuning was changed"));
  EXPECT_FALSE(support::match_on(taxiway(), game::bot_seats(1, ai::Skill::kAce), 1, 1).replay());
}

TEST(Recorder, RewoundWithItsRaceItRecordsOnlyWhatWasDrivenLast) {
  const auto record = [](int detour_at) {
    sim::Race race({taxiway().track, {sim::Entrant{}}});
    Recorder recorder(race, Mode::kPractice);
    const auto drive = [&](sim::Keys keys, int until) {
      while (race.frame() < until) {
        race.step({&keys, 1});
        recorder.note(race);
      }
    };
    drive(sim::kUp, detour_at);
    const sim::Race::Snapshot before = race.save();
    drive(sim::kUp | sim::kLeft, detour_at + 70);
    race.restore(before);
    recorder.rewind(race.frame());
    drive(sim::kUp, 200);
    return *recorder.replay(race);
  };
  EXPECT_TRUE(through_a_file(record(0)).verified());
  for (const int frame : {14, 15, 59, 60, 61}) EXPECT_EQ(encode(record(frame)), encode(record(0))) << frame;
}

game::Match viewer(const Replay& replay) {
  return game::Match(*game::script_setup(std::make_shared<Replay>(replay), taxiway().track));
}

TEST(Playback, SeekingInBothDirectionsFindsTheRecordedRace) {
  const Replay replay = recording::race(taxiway(), 6, 2);
  game::Match match = viewer(replay);
  core::Random random(1);
  for (int jump = 0; jump < 8; ++jump) {
    const int second = random.below(static_cast<int>(replay.second_hashes.size()));
    match.seek((second + 1) * sim::kFramesPerSecond - 1);
    match.step();
    ASSERT_EQ(static_cast<uint32_t>(match.race().hash()), replay.second_hashes[second]);
  }
  match.seek(replay.frames + 100);
  match.step();
  EXPECT_EQ(match.race().hash(), replay.final_hash);
}

TEST(Playback, APersonTakesOverAtAnyMomentAndTheBotsRaceOn) {
  game::Match match = viewer(recording::race(taxiway(), 6, 2));
  match.seek(1234);
  const sim::Cart before = match.race().carts()[2];
  match.take_over(2);
  const std::vector<sim::Keys> brake = {0, 0, sim::kUp | sim::kDown};
  while (match.countdown() > 0) match.step(brake);
  match.step(brake);
  EXPECT_NEAR(distance(match.race().carts()[2].position, before.position), before.speed_mps * sim::kFrameS, 0.02F);
  for (int frame = 0; frame < 90; ++frame) match.step(brake);
  EXPECT_LT(match.race().carts()[2].speed_mps, 1);
  match.run_to_flag();
  EXPECT_EQ(match.race().carts()[2].place, 6);
  EXPECT_TRUE(match.race().carts()[5].finished);
}

}  // namespace
