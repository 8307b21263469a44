// The game as a front end drives it, on a canvas that keeps what is drawn.
#include "client/game.hpp"

#include <gtest/gtest.h>

#include "client/drive.hpp"
#include "replay/file.hpp"
#include "support/racing.hpp"
#include "support/recording_canvas.hpp"

namespace client {
namespace {

class Playing : public testing::Test {
 protected:
  void SetUp() override {
    game_.set_course(oval(), {});
    game_.start({.carts = 3, .laps = 1});
  }

  view::RecordingCanvas& new_canvas() {
    auto canvas = std::make_unique<view::RecordingCanvas>();
    view::RecordingCanvas& kept = *canvas;
    game_.set_canvas(std::move(canvas));
    return kept;
  }

  const sim::Race& race() { return game_.session().race(); }

  void drive(int frames) {
    for (int frame = 0; frame < frames; ++frame) {
      game_.hold(0, support::keys_along_route(race(), game_.session().player(), 1, 14));
      game_.advance(sim::kFrameS);
    }
  }

  Game game_;
};

TEST_F(Playing, KeysMoveTheCartOnlyAfterTheCountdown) {
  drive(Match::kCountdownFrames - 5);
  EXPECT_EQ(race().frame(), 0);
  drive(65);
  EXPECT_GT(race().carts()[game_.session().player()].speed_mps, 5);
}

TEST_F(Playing, ANewCanvasShowsWhatTheLostOneDid) {
  const view::RecordingCanvas& first = new_canvas();
  drive(500);
  const auto sample = [&](const view::RecordingCanvas& canvas) {
    game_.draw(640, 360, false);
    std::vector<int> greens;
    for (float x = 10; x < 640; x += 20) greens.push_back(canvas.colour_at({x, 180}).g);
    return greens;
  };
  const std::vector<int> before = sample(first);
  ASSERT_NE(std::ranges::min(before), std::ranges::max(before));
  game_.set_canvas(nullptr);
  game_.draw(640, 360, false);
  EXPECT_EQ(sample(new_canvas()), before);
}

TEST_F(Playing, TheRaceWaitsWhileAReplayIsWatchedAndATakeOverReplacesIt) {
  drive(900);
  const core::Blob file = {replay::encode(*game_.session().match().replay())};
  const int frame = race().frame();
  ASSERT_TRUE(game_.watch(file, "You"));
  drive(120);
  game_.stop_watching();
  EXPECT_EQ(race().frame(), frame);

  ASSERT_TRUE(game_.watch(file, "You"));
  drive(120);
  ASSERT_TRUE(game_.take_over());
  EXPECT_NEAR(race().frame(), 120, 2);
  EXPECT_FALSE(game_.session().counts());
}

TEST_F(Playing, WhatIsNoReplayIsRefusedAndTheRaceGoesOn) {
  drive(200);
  const int frame = race().frame();
  EXPECT_FALSE(game_.watch({"a shopping list"}, "You"));
  drive(10);
  EXPECT_GT(race().frame(), frame);
}

TEST(People, TwelveSitAnywhereAndEachDrivesItsOwnCart) {
  std::vector<Seat> seats = bot_seats(16, ai::Skill::kEasy);
  std::vector<int> taken;
  for (int person = 0; person < kMostPeople; ++person) {
    taken.push_back(person * 7 % 16);
    seats[taken.back()] = {.player = person + 1};
  }
  Match match({.track = support::oval_track(200), .seats = seats, .laps = 1, .record = true});
  EXPECT_EQ(match.people(), taken);
  std::vector<sim::Keys> keys(seats.size());
  for (int person = 0; person < kMostPeople; ++person) keys[taken[person]] = person + 1;
  match.step(keys);
  const replay::Replay replay = *replay::decode(replay::encode(*match.replay()), "It");
  for (int person = 0; person < kMostPeople; ++person) {
    EXPECT_EQ(match.race().carts()[taken[person]].keys, person + 1);
    EXPECT_EQ(replay.runs[taken[person]].player, person + 1);
  }
}

}  // namespace
}  // namespace client
