#include "game/test_drive.hpp"

#include "client/drive.hpp"

namespace client {
namespace {

using core::Vec2;

TEST(TestDrive, BeginsAtThePointFacingTheWayOfTheLap) {
  Drive drive({}, test_drive_from(*oval().track, {5, 30}));
  EXPECT_EQ(drive.session.request().mode, Mode::kPractice);
  EXPECT_LT(distance(drive.cart().position, Vec2{5, 30}), 0.01F);
  EXPECT_LT(drive.cart().ahead.x, -0.99F);
  drive.drive_until([&] { return drive.cart().progress.laps_done == 1 || drive.cart().progress.missed_gate; }, 12);
  EXPECT_FALSE(drive.cart().progress.missed_gate);
}

TEST(TestDrive, BeginsOnTheNearestRoadWhenThePointIsInAWall) {
  for (const Vec2 point : {Vec2{10, -40}, Vec2{10, 9}, Vec2{10, 4.5F}})
    EXPECT_LT(distance(Drive({}, test_drive_from(*oval().track, point)).cart().position, Vec2{10, 0}), 0.7F);
}

}  // namespace
}  // namespace client
