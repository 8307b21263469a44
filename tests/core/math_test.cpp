#include "core/math.hpp"

#include <gtest/gtest.h>

#include <array>

#include "core/hash.hpp"
#include "core/random.hpp"
#include "core/vec2.hpp"

namespace {

TEST(Math, SineAndCosineAreWithinAFloatsRounding) {
  for (int i = -20000; i <= 20000; ++i) {
    const float angle = i * 0.0137F;
    ASSERT_NEAR(core::sin(angle), std::sin(static_cast<double>(angle)), 6e-8) << angle;
    ASSERT_NEAR(core::cos(angle), std::cos(static_cast<double>(angle)), 6e-8) << angle;
  }
}

TEST(Math, ArctangentIsRightInEveryQuadrant) {
  for (int y = -60; y <= 60; ++y) {
    for (int x = -60; x <= 60; ++x) ASSERT_NEAR(core::atan2(y, x), std::atan2(y, x), 2e-7) << x << "," << y;
  }
}

TEST(Math, ExponentialIsAccurateAndStaysFinite) {
  for (int i = -800; i <= 800; ++i) {
    const float x = i / 10.0F;
    ASSERT_NEAR(core::exp(x) / std::exp(static_cast<double>(x)), 1, 1e-6) << x;
  }
  EXPECT_TRUE(std::isfinite(core::exp(1e9F)));
}

TEST(Math, WrappingNeverReachesThePeriod) {
  EXPECT_EQ(core::wrap(-90.0F, 360.0F), 270);
  EXPECT_EQ(core::wrap(360.0F, 360.0F), 0);
  EXPECT_EQ(core::wrap(-1e-9F, 360.0F), 0);
  EXPECT_EQ(core::wrap(-11, 5), 4);
  EXPECT_EQ(core::wrap_signed(350, 360), -10);
}

TEST(Vec2, PositiveTurnsAreToTheDriversRight) {
  EXPECT_EQ(core::right_of({1, 0}), (core::Vec2{0, 1}));
  EXPECT_FLOAT_EQ(core::angle_between({1, 0}, {0, 1}), core::kPi / 2);
  EXPECT_FLOAT_EQ(core::curvature({5, 0}, {0, 5}, {-5, 0}), 0.2F);
}

TEST(Random, SeedZeroGivesThePublishedSplitMixSequence) {
  core::Random random(0);
  EXPECT_EQ(random.next(), 0xE220A8397B1DCDAFULL);
  EXPECT_EQ(random.next(), 0x6E789E6AA1B965F4ULL);
}

TEST(Random, SeedsAndStreamsDiffer) {
  EXPECT_NE(core::Random(1).next(), core::Random(2).next());
  EXPECT_NE(core::Random(1, 2).next(), core::Random(2, 1).next());
}

TEST(Random, DrawsAreEven) {
  core::Random random(7);
  std::array<int, 10> units{};
  std::array<int, 10> wholes{};
  for (int i = 0; i < 100000; ++i) {
    ++units.at(static_cast<size_t>(random.unit() * 10));
    ++wholes.at(random.below(10));
  }
  for (const int count : units) EXPECT_NEAR(count, 10000, 400);
  for (const int count : wholes) EXPECT_NEAR(count, 10000, 400);
}

template <typename... Fields>
std::string hash_of(Fields... fields) {
  core::Hasher hasher;
  hasher.add(fields...);
  return core::hex(hasher.value());
}

TEST(Hash, IsFnv1aOverLittleEndianBytes) {
  EXPECT_EQ(hash_of(0x626F6F66U), "dd120e790c2512af");  // the published value for "foob"
}

TEST(Hash, SeesOrderAndEveryBitButNotTheSignOfZero) {
  EXPECT_NE(hash_of(1, 2), hash_of(2, 1));
  EXPECT_NE(hash_of(1.0F), hash_of(std::nextafter(1.0F, 2.0F)));
  EXPECT_EQ(hash_of(0.0F), hash_of(-0.0F));
}

}  // namespace
