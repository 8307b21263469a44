#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "support/drawn_tracks.hpp"
#include "support/racing.hpp"

namespace {

sim::Race crowd(int carts) {
  static const support::TrackPtr track = support::oval_track();
  return support::race_of(track, std::vector<sim::Entrant>(carts));
}

uint64_t run(sim::Race& race, uint64_t seed, int frames) {
  support::Monkey monkey(race.carts().size(), seed);
  for (int frame = 0; frame < frames; ++frame) race.step(monkey.next());
  return race.hash();
}

RC_GTEST_PROP(Snapshot, SavingRunningOnRestoringAndRunningAgainGivesTheSameHash, (uint64_t seed)) {
  sim::Race race = crowd(*rc::gen::inRange(1, 13));
  const uint64_t at_save = run(race, seed, *rc::gen::inRange(0, 200));
  const sim::Race::Snapshot saved = race.save();
  const uint64_t first = run(race, seed + 1, 120);
  race.restore(saved);
  RC_ASSERT(race.hash() == at_save);
  run(race, seed + 2, 60);
  race.restore(saved);
  RC_ASSERT(run(race, seed + 1, 120) == first);
}

TEST(Snapshot, RacesDoNotDisturbEachOtherAndTheHashFollowsTheKeys) {
  sim::Race alone = crowd(track::kMaxCarts);
  run(alone, 1, 200);
  const uint64_t expected = run(alone, 2, 200);

  sim::Race one = crowd(track::kMaxCarts);
  sim::Race other = crowd(track::kMaxCarts);
  run(one, 1, 200);
  run(other, 1, 200);
  EXPECT_NE(run(other, 3, 200), expected);
  sim::Race moved = std::move(one);
  EXPECT_EQ(run(moved, 2, 200), expected);
}

TEST(Snapshot, AFullFieldOnOneSpotFitsInTheWorldsMemory) {
  sim::Race race = support::race_of(support::oval_track(), std::vector(track::kMaxCarts, support::cart_at({0, 0}, 0)));
  const sim::Race::Snapshot saved = race.save();
  const uint64_t first = run(race, 1, 120);
  race.restore(saved);
  EXPECT_EQ(run(race, 1, 120), first);
}

}  // namespace
