// A session with a steady driver at the keys.
#pragma once

#include <gtest/gtest.h>

#include "client/session.hpp"
#include "support/drawn_tracks.hpp"

namespace client {

using namespace game;

inline const Course& oval() {
  static const auto track = support::oval_track(40);
  static const Course course = {track, ai::plan_lines(*track)};
  return course;
}

struct Drive {
  explicit Drive(const RaceRequest& rules = {}, const Course& course = oval()) : session(course, rules) {}

  void pass(int frames) {
    for (int i = 0; i < frames; ++i) session.advance(1.0 / 60, keys, [] {});
  }
  const sim::Cart& cart() const { return session.race().carts()[session.player()]; }

  // Round the middle of the road.
  template <typename Done>
  void drive_until(Done done, float speed_mps) {
    for (int frame = 0; !done(); ++frame) {
      ASSERT_LT(frame, 20000);
      const core::Vec2 target = track::point_ahead(session.race().track().route, cart().progress.fix, 6).position;
      const float turn = angle_between(cart().ahead, target - cart().position);
      keys.hold((cart().speed_mps < speed_mps ? sim::kUp : 0) | (turn > 0.05F ? sim::kRight : 0) |
                (turn < -0.05F ? sim::kLeft : 0));
      pass(1);
    }
  }

  Session session;
  KeyLatch keys;
};

}  // namespace client
