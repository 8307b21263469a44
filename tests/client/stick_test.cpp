#include "client/stick.hpp"

#include <gtest/gtest.h>

#include "game/match.hpp"
#include "replay/link.hpp"
#include "sim/driving.hpp"
#include "support/racing.hpp"

namespace client {
namespace {

struct Trace {
  float mean_lock = 0;
  float changes_per_s = 0;
};

Trace trace_of(float lean, const sim::CartSpec& spec) {
  constexpr int kFrames = 600;
  Stick stick;
  stick.lean(lean);
  Trace trace;
  sim::Cart cart;
  cart.spec = spec;
  sim::Keys before = 0;
  for (int frame = 0; frame < kFrames; ++frame) {
    const sim::Keys keys = stick.take(cart);
    if (keys != std::exchange(before, keys)) trace.changes_per_s += 1 / (kFrames * sim::kFrameS);
    for (int tick = 0; tick < sim::kTicksPerFrame; ++tick) {
      cart.steer = sim::next_steer(spec, cart.steer, keys, sim::kTickS);
      trace.mean_lock += cart.steer / (kFrames * sim::kTicksPerFrame);
    }
  }
  return trace;
}

TEST(Stick, TheMeanLockFollowsTheLeanInEveryCartWithFewTaps) {
  for (const sim::NamedCart& cart : sim::shipped_carts()) {
    for (int step = -20; step <= 20; ++step) {
      const float lean = static_cast<float>(step) / 20;
      const Trace trace = trace_of(lean, cart.spec);
      EXPECT_NEAR(trace.mean_lock, lean, 0.05F) << cart.name;
      EXPECT_LE(trace.changes_per_s, 17) << lean;
    }
  }
}

TEST(Stick, AnswersInTheNextFrame) {
  Stick stick;
  sim::Cart cart;
  cart.spec = sim::default_cart();
  EXPECT_EQ(stick.take(cart), 0);
  stick.lean(0.1F);
  EXPECT_EQ(stick.take(cart), sim::kRight);
  stick.lean(-0.1F);
  EXPECT_EQ(stick.take(cart), sim::kLeft);
  stick.lean(0);
  EXPECT_EQ(stick.take(cart), 0);
}

TEST(Stick, ALapOfTheLongestTracksFitsInALinkOf1500Characters) {
  constexpr size_t kAddressCharacters = 60;
  for (const auto& [id, cart_name] :
       {std::pair{"gate-maze", "tug"}, {"jumbo", "tug"}, {"gate-maze", "scooter"}, {"jumbo", "scooter"}}) {
    const support::TrackPtr track = support::shipped_track(id);
    game::Match match({.track = track,
                       .seats = {game::Seat{.entrant = {sim::cart_named(cart_name).value_or(sim::default_cart())}}},
                       .laps = 1,
                       .record = true});
    const sim::Cart& cart = match.race().carts()[0];
    Stick stick;
    // A careful driver whose thumb is never at rest.
    for (int stalled = 0; cart.racing();) {
      ASSERT_LT(match.race().frame(), 120 * sim::kFramesPerSecond) << id;
      const float speed_mps = std::max(cart.speed_mps, 0.0F);
      const core::Vec2 to =
          track::point_ahead(track->route, cart.progress.fix, 3 + 0.4F * speed_mps).position - cart.position;
      const float lock = 2 * angle_between(cart.ahead, to) / length(to) / sim::tightest_curvature(cart.spec, speed_mps);
      stalled = speed_mps < 1 || cart.progress.missed_gate ? stalled + 1 : 0;
      stick.lean(lock);
      const sim::Keys keys = stick.take(cart) | (std::fabs(lock) > 1 && speed_mps > 9 ? sim::kDown : sim::kUp) |
                             (stalled % 60 == 59 ? sim::kReset : 0);
      match.step({&keys, 1});
    }
    const size_t characters = kAddressCharacters + replay::encode_link(*match.replay())->size();
    RecordProperty(std::string(id) + "-" + cart_name, static_cast<int>(characters));
    EXPECT_LE(characters, 1500U) << id;
  }
}

}  // namespace
}  // namespace client
