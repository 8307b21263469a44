#include "level/region.hpp"

#include <gtest/gtest.h>

#include "core/random.hpp"

namespace {

using level::Box;
using level::Region;
using level::Touch;

Region scattered(uint64_t seed) {
  core::Random random(seed);
  std::vector<level::Run> runs(150);
  for (level::Run& run : runs) {
    run = {random.below(30) - 5, random.below(30) - 5};
    run.to = run.from + random.below(6);
  }
  return Region(runs);
}

TEST(Region, SetOperationsAgreeWithThePixels) {
  for (uint64_t seed = 0; seed < 10; ++seed) {
    const Region a = scattered(seed);
    const Region b = scattered(seed + 100);
    const Region either = a | b;
    const Region both = a & b;
    const Region only_a = a - b;
    for (int i = 0; i < 40 * 40; ++i) {
      const int x = i % 40 - 7;
      const int y = i / 40 - 7;
      ASSERT_EQ(either.contains(x, y), a.contains(x, y) || b.contains(x, y));
      ASSERT_EQ(both.contains(x, y), a.contains(x, y) && b.contains(x, y));
      ASSERT_EQ(only_a.contains(x, y), a.contains(x, y) && !b.contains(x, y));
    }
    EXPECT_EQ(a.overlap(b), both.area());
    EXPECT_EQ(unite(pieces(a, Touch::kSides)).overlap(a), a.area());
  }
}

TEST(Region, APixelGrowsToNearlyADiscAndShrinksBack) {
  const Region disc = Region(Box{0, 0, 1, 1}).grown(30);
  EXPECT_EQ(disc.bounds().width(), 61);
  EXPECT_NEAR(disc.area(), core::kPi * 30.5F * 30.5F, 300);
  EXPECT_EQ(disc.shrunk(30).area(), 1);
}

TEST(Region, PixelsThatMeetAtACornerTouchOnlyIfAsked) {
  const Region pair = Region(Box{0, 0, 2, 2}) | Region(Box{2, 2, 5, 5});
  EXPECT_EQ(pieces(pair, Touch::kCornersToo).size(), 1U);
  ASSERT_EQ(pieces(pair, Touch::kSides).size(), 2U);
  EXPECT_EQ(pieces(pair, Touch::kSides)[0].area(), 9);
}

TEST(Region, OnlySmallHolesAreSpecks) {
  const Region plate = Region(Box{0, 0, 40, 40}) - Region(Box{5, 5, 7, 7}) - Region(Box{20, 20, 30, 30});
  EXPECT_EQ(holes(plate).size(), 2U);
  EXPECT_EQ(without_specks(plate, 5).area(), plate.area() + 4);
}

TEST(Region, TheTypicalWidthOfARingIsItsWidth) {
  EXPECT_NEAR(typical_width(Region(Box{0, 0, 500, 400}) - Region(Box{40, 40, 460, 360})), 40, 2);
}

}  // namespace
