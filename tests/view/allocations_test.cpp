#include <gtest/gtest.h>

#include <cstdlib>
#include <new>

#include "client/hearing.hpp"
#include "net/predictor.hpp"
#include "net/sealer.hpp"
#include "support/trials.hpp"
#include "view/show.hpp"

namespace {
int allocations = 0;
}

// These replace the library's for this whole program.
void* operator new(size_t size) {
  ++allocations;
  return std::malloc(std::max<size_t>(size, 1));
}
void* operator new(size_t size, const std::nothrow_t& /*tag*/) noexcept { return operator new(size); }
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

TEST(Allocations, NoneInSavingSteppingAndRestoringAMatch) {
  for (const sim::RuleSet rules : sim::kRuleSets) {
    const support::NamedCourse course = support::course_of("", support::shipped_track("carousel"), rules);
    std::vector<game::Seat> seats = game::bot_seats(6, ai::Skill::kNormal, sim::default_cart(rules));
    seats[2].bot.reset();
    game::Match match = support::match_on(course, seats, 2, 1);
    game::Match::Snapshot snapshot;
    match.save(snapshot);
    std::vector<sim::Keys> keys(seats.size());
    const int before = allocations;
    while (match.race().carts()[2].racing()) {
      keys[2] = support::keys_along_route(match.race(), 2, 1, 14);
      match.save(snapshot);
      match.step();
      match.restore(snapshot);
      match.step(keys);
    }
    EXPECT_EQ(allocations - before, 0) << rule_set_name(rules);
  }
}

TEST(Allocations, NoneInRollingBackThirtyFrames) {
  const support::NamedCourse course = support::course_of("", support::shipped_track("carousel"), sim::RuleSet::kRush);
  const net::Lineup lineup = {.carts = 12, .people = {{}}};
  net::Sealer sealer({course.track, course.lines}, lineup);
  game::Match match(net::setup_for({course.track, course.lines}, lineup));
  net::Predictor predictor(match, {});
  const net::Predictor::Watcher watcher = {[] {}, [] {}, [] {}};
  predictor.receive(encode(net::FromServer{.pong = net::Pong{0, 500}}));
  int allocated = 0;
  for (int picture = 1; picture < 30 * 60; ++picture) {
    predictor.receive(sealer.seal(picture / 60.0));
    const int before = allocations;
    predictor.advance(match, 1 / 60.0, nullptr, watcher);
    if (picture > 1) allocated += allocations - before;
  }
  EXPECT_GE(predictor.steps_ahead(), 30);
  EXPECT_EQ(allocated, 0);
}

}  // namespace
}  // namespace view
