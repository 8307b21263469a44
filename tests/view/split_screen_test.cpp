#include "view/split_screen.hpp"

#include <gtest/gtest.h>

namespace view {
namespace {

std::pair<int, int> shape(int views, int width_px, int height_px) {
  const Split split = split_screen(views, width_px, height_px);
  return {split.columns, split.rows};
}

TEST(SplitScreen, KeepsViewsNearToSquare) {
  EXPECT_EQ(shape(1, 1920, 1080), std::pair(1, 1));
  EXPECT_EQ(shape(2, 1920, 1080), std::pair(2, 1));
  EXPECT_EQ(shape(2, 1080, 1920), std::pair(1, 2));
  EXPECT_EQ(shape(3, 1920, 1080), std::pair(2, 2));
  EXPECT_EQ(shape(3, 3440, 1440), std::pair(3, 1));
  EXPECT_EQ(shape(3, 390, 844), std::pair(1, 3));
  EXPECT_EQ(shape(4, 1080, 1920), std::pair(2, 2));
  EXPECT_EQ(shape(4, 5120, 1440), std::pair(4, 1));
}

TEST(SplitScreen, CellsMeetExactlyAtOddSizes) {
  const Split quarters = {2, 2};
  const PixelRect first = quarters.cell(0, 1001, 601);
  const PixelRect last = quarters.cell(3, 1001, 601);
  EXPECT_EQ(std::pair(first.width, first.height), std::pair(last.x, last.y));
  EXPECT_EQ(std::pair(last.x + last.width, last.y + last.height), std::pair(1001, 601));
  EXPECT_EQ(quarters.across(2), -0.5F);
  EXPECT_EQ(quarters.across(3), 0.5F);
}

}  // namespace
}  // namespace view
