#include "game/leaderboard.hpp"

#include <gmock/gmock.h>

#include "replay/file.hpp"
#include "replay/ghost.hpp"
#include "support/novice.hpp"
#include "support/trials.hpp"

namespace game {
namespace {

using Keys = std::vector<sim::Keys>;

const Course& taxiway() {
  static const auto named = support::course_of("", support::shipped_track("taxiway"), sim::RuleSet::kRush);
  static const Course course = {named.track, named.lines};
  return course;
}

replay::Replay trial(uint64_t seed, std::optional<ai::Skill> bot = {}, int laps = 1) {
  Match match({.track = taxiway().track,
               .lines = taxiway().lines,
               .seats = {{.bot = bot, .entrant = {sim::default_cart(sim::RuleSet::kRush)}}},
               .laps = laps,
               .seed = seed,
               .tuning = sim::default_tuning(sim::RuleSet::kRush),
               .record = true,
               .mode = Mode::kTimeTrial});
  support::Novice novice(0, seed);
  while (match.race().carts()[0].racing()) match.step(std::array{novice.decide(match.race())});
  return *match.replay();
}

bool is_copy(const Keys& keys, const Keys& original) { return is_a_bots(prints_of(keys), prints_of(original)); }

TEST(Leaderboard, ListsAFairRunAtItsOwnTimeWithAGhostThatHasNoKeys) {
  const replay::Replay run = trial(1);
  const auto listed = list_run(run, taxiway().track);
  ASSERT_TRUE(listed) << listed.error().message;
  EXPECT_EQ(listed->time_s, run.runs[0].lap_ends_s.back());
  const auto ghost = replay::decode(listed->ghost, "");
  EXPECT_THAT(ghost->runs[0].keys, testing::Each(0));
  const replay::Trail exact = replay::make_ghosts(run, taxiway().track).ghosts.at(0).trail;
  const replay::Trail shown = replay::make_ghosts(*ghost, taxiway().track).ghosts.at(0).trail;
  for (int frame = 0; frame < run.frames; frame += 20)
    EXPECT_LT(distance(exact.at(frame).pose.position, shown.at(frame).pose.position), 1.5F) << frame;
}

TEST(Leaderboard, RefusesWhatIsFalseOrUnfairWithTheReason) {
  const auto refusal = [](const std::function<void(replay::Replay&)>& change) {
    replay::Replay run = trial(1);
    change(run);
    return list_run(run, taxiway().track).error().message;
  };
  using testing::HasSubstr;
  EXPECT_THAT(refusal([](auto& run) { run.runs[0].lap_ends_s[0] -= 1; }), HasSubstr("claims a time"));
  EXPECT_THAT(refusal([](auto& run) { run.runs[0].speed_mps = 9; }), HasSubstr("already had speed"));
  EXPECT_THAT(refusal([](auto& run) { run.runs[0].finished = false; }), HasSubstr("flag"));
  EXPECT_THAT(refusal([](auto& run) { run.items = false; }), HasSubstr("items"));
  EXPECT_THAT(refusal([](auto& run) { run.laps = 11; }), HasSubstr("10 laps"));
  EXPECT_THAT(refusal([](auto& run) { run.runs.push_back(run.runs[0]); }), HasSubstr("other carts"));
  EXPECT_THAT(refusal([](auto& run) { run.track_hash ^= 1; }), HasSubstr("another track"));
}

TEST(Leaderboard, ARunWithAFewKeysChangedOrBegunLaterIsACopyAndAnothersIsNot) {
  const Keys original = trial(1, {}, 3).runs[0].keys;
  for (uint64_t seed = 2; seed < 20; ++seed) {
    core::Random random(seed);
    Keys changed = original;
    for (int i = 0; i < 5; ++i) changed[random.below(static_cast<int>(changed.size()))] ^= sim::kLeft;
    changed.insert(changed.begin(), seed, 0);
    EXPECT_TRUE(is_copy(changed, original)) << seed;
    EXPECT_FALSE(is_copy(trial(seed, {}, 3).runs[0].keys, original)) << seed;
  }
}

TEST(Leaderboard, AShippedBotsKeysAreKnownWithoutItsName) {
  const std::vector<int> bots = prints_of_bots(taxiway(), sim::default_cart(sim::RuleSet::kRush), 1);
  for (const ai::Skill skill : ai::kSkills) EXPECT_TRUE(is_a_bots(prints_of(trial(1, skill).runs[0].keys), bots));
  for (uint64_t seed = 1; seed < 10; ++seed) EXPECT_FALSE(is_a_bots(prints_of(trial(seed).runs[0].keys), bots));
}

}  // namespace
}  // namespace game
