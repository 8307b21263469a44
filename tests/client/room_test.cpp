// What a screen shows of a race that is predicted.
#include <gtest/gtest.h>

#include "client/presenter.hpp"
#include "client/session.hpp"
#include "support/funfair.hpp"
#include "support/network.hpp"

namespace client {
namespace {

struct Shown {
  float largest_correction_m = 0;
  float largest_jerk_m = 0;  // of a cart as it is shown, beyond what its speed explains
};

// The first person of a race of twelve holds the throttle. The others' keys come 200 ms late.
Shown watch(uint32_t seed) {
  const auto course = support::course_of("", support::funfair_with_traffic(), sim::RuleSet::kRush);
  const net::Lineup lineup = {.carts = 12, .seed = seed, .people = {{}}};
  net::Sealer sealer({course.track, course.lines}, lineup);
  Session session({course.track, course.lines}, lineup, {0});
  const std::array ears = {Listener{session.player()}};
  Presenter presenter;
  presenter.begin(nullptr, session.race(), session.liveries(), ears);
  const auto& carts = presenter.scene().carts();

  Shown shown;
  const auto corrected = [&] {
    presenter.scene().correct(session.race());
    for (size_t i = 0; i < carts.size(); ++i) {
      if (session.race().carts()[i].resets == carts[i].sprite.resets)
        shown.largest_correction_m = std::max(shown.largest_correction_m, length(carts[i].error.position));
    }
  };
  const auto reached = [&] {
    presenter.follow(session.race(), ears);
    for (size_t i = 0; i < carts.size(); ++i) {
      if (carts[i].sprite.resets != carts[i].sprite_before.resets) continue;
      const core::Vec2 moved = carts[i].sprite.body.position - carts[i].sprite_before.body.position;
      const float jerk_m = distance(moved, session.race().carts()[i].velocity() * sim::kFrameS);
      shown.largest_jerk_m = std::max(shown.largest_jerk_m, jerk_m);
    }
  };
  const support::Link link = {.round_trip_s = 0.2};
  support::Pipe up, down;
  core::Random random(seed);
  KeyLatch keys;
  keys.hold(sim::kUp);
  for (int picture = 1; picture < 20 * 60; ++picture) {
    const double now_s = picture / 60.0;
    while (const auto bytes = up.take(now_s))
      down.send(*sealer.receive(std::array{0}, *bytes, now_s), now_s, link, random);
    down.send(sealer.seal(now_s), now_s, link, random);
    while (const auto bytes = down.take(now_s)) session.predictor()->receive(*bytes);
    session.predict(1 / 60.0, {&keys, 1}, {[&] { presenter.confirm(session.race(), ears); }, corrected, reached});
    up.send(session.predictor()->take_message(), now_s, link, random);
  }
  return shown;
}

TEST(Room, ACorrectionIsBlendedSoThatNothingJumps) {
  for (const uint32_t seed : {1, 2, 3}) {
    const Shown shown = watch(seed);
    EXPECT_GT(shown.largest_correction_m, 0.5F);
    EXPECT_LT(shown.largest_jerk_m, shown.largest_correction_m / 3);
  }
}

TEST(Room, AHitIsFeltOnceWhetherItWasForeseenOrNot) {
  const auto course = support::course_of("", support::funfair_with_traffic(), sim::RuleSet::kRush);
  Session session({course.track, course.lines}, {.carts = 2, .people = {{}}}, {0});
  const std::array ears = {Listener{session.player()}};
  game::Match match(session.match().setup());
  net::Row row;
  row.fill(sim::kUp);
  const auto is_hit = [&](const sim::Event& event) { return event.cart == ears[0].cart && event.impact_mps > 0; };
  while (std::ranges::none_of(match.race().events(), is_hit)) match.step_as_told(row);

  Presenter foresaw, did_not;
  foresaw.begin(nullptr, session.race(), session.liveries(), ears);
  foresaw.confirm(session.race(), ears);
  foresaw.follow(match.race(), ears);
  EXPECT_GT(foresaw.take_jolt(0), 0);
  foresaw.confirm(match.race(), ears);
  EXPECT_EQ(foresaw.take_jolt(0), 0);

  did_not.begin(nullptr, match.race(), session.liveries(), ears);
  did_not.confirm(match.race(), ears);
  EXPECT_GT(did_not.take_jolt(0), 0);
}

}  // namespace
}  // namespace client
