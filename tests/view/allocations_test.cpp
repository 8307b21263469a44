#include <gtest/gtest.h>

#include <cstdlib>

#include "client/hearing.hpp"
#include "support/racing.hpp"
#include "view/show.hpp"

namespace {
int allocations = 0;
}

// These replace the library's for this whole program.
void* operator new(size_t size) {
  ++allocations;
  return std::malloc(std::max<size_t>(size, 1));
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, size_t /*size*/) noexcept { std::free(memory); }

namespace view {
namespace {

TEST(Allocations, AreCounted) {
  const int before = allocations;
  const std::vector<int> numbers(3);
  EXPECT_EQ(allocations, before + 1);
}

// Bots, walls, items, laps, splits, the recording, rubber, particles and sound, from the green light.
TEST(Allocations, NoneWhileRacing) {
  constexpr int kFrames = 50 * sim::kFramesPerSecond;
  for (const char* id : {"carousel", "cloverleaf", "jumbo", "loading-docks", "thin-ice"}) {
    Show show(support::shipped_track(id), {}, game::Mode::kRace);
    const sim::Race& race = show.session.race();
    client::Hearing hearing;
    hearing.follow(race, show.session.player());
    const std::function<void()> follow = [&] {
      show.scene.follow(race);
      hearing.follow(race, show.session.player());
      hearing.take();
    };
    show.hold(0, game::Match::kCountdownFrames);
    const int before = allocations;
    while (race.frame() < kFrames) {
      show.keys.hold(support::keys_along_route(race, show.session.player(), 1, 14));
      show.session.advance(sim::kFrameS, show.keys, follow);
    }
    EXPECT_EQ(allocations - before, 0) << id;
  }
}

}  // namespace
}  // namespace view
