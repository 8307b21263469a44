// Scale, start, direction, and what is said of pictures that are no track yet.
#include <gmock/gmock.h>

#include "level/palette.hpp"
#include "sim/race.hpp"
#include "support/level_checks.hpp"

namespace {

using namespace support;
using core::Vec2;
using level::build_level;
using level::Level;
using level::Paint;
using level::Picture;
using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;

const Curve kBox = box_loop({60, 60}, {540, 340});

Picture box_in(level::Rgba ground, level::Rgba road) {
  Picture picture = blank_picture(600, 400, ground);
  paint_loop(picture, kBox, 40, road);
  return picture;
}

Picture plain_box() { return box_in(kWhite, kBlack); }

// The start line overshoots the road.
Picture palette_box() {
  Picture picture = box_in(swatch(Paint::kWall).colour, swatch(Paint::kRoad).colour);
  paint_box(picture, {298, 20}, {302, 100}, swatch(Paint::kStartLine).colour);
  return picture;
}

float degrees_apart(float a, float b) { return std::fabs(core::wrap_signed(a - b, 360)); }

void expect_error_near(const Level& level, const char* code, Vec2 pixel, float within) {
  ASSERT_THAT(codes_of(level.problems), ElementsAre(code));
  EXPECT_FALSE(level.races());
  ASSERT_TRUE(level.problems[0].pixel);
  EXPECT_LT(distance(level.problems[0].pixel.value_or(Vec2{}), pixel), within);
  EXPECT_THAT(level.problems[0].message, testing::MatchesRegex(".+\\. [A-Z].+\\.")) << "a fault, then a remedy";
}

float metres_driven_in_two_seconds(const Level& level) {
  sim::Race race({level.track, {{}}});
  const sim::Keys keys[] = {sim::kUp};
  for (int frame = 0; frame < 2 * sim::kFramesPerSecond; ++frame) race.step(keys);
  return distance(race.carts()[0].position, level.track->grid[0].position);
}

TEST(BuildLevel, ThePaintedLineIsTheStartAndTheMarkGivesTheDirection) {
  Picture picture = palette_box();
  const Level unmarked = build_level(picture, {});
  EXPECT_LT(distance(start_of(unmarked).pixel, {300, 60}), 1.5F);
  EXPECT_LT(degrees_apart(start_of(unmarked).heading_deg, 0), 1) << "clockwise";
  EXPECT_LT(room_at(unmarked, {300, 30}), 0) << "the overshoot is wall";
  paint_line(picture, {{275, 60}}, 14, swatch(Paint::kDirectionMark).colour, Edge::kSoft);
  const Level marked = build_level(picture, {});
  EXPECT_THAT(codes_of(marked.problems), IsEmpty());
  EXPECT_LT(degrees_apart(start_of(marked).heading_deg, 180), 1);
  EXPECT_GT(room_at(marked, {275, 60}), 18);
}

TEST(BuildLevel, WithoutALineTheStartIsOnAStraight) {
  const Level level = build_level(plain_box(), {});
  for (int place = 0; place < 6; ++place) {
    EXPECT_LT(degrees_apart(core::degrees(level.track->grid[place].heading), start_of(level).heading_deg), 2);
  }
}

TEST(BuildLevel, AGivenStartIsKept) {
  for (const level::Start given : {level::Start{{200, 60}, 0}, {{333, 349}, 180}, {{62, 200}, 97}, {{400, 55}, 175}}) {
    const Level level = build_level(plain_box(), {.start = {{{540, 200}, 90}}}, {.start = given});
    EXPECT_LT(distance(start_of(level).pixel, given.pixel), 1);
    EXPECT_LT(degrees_apart(start_of(level).heading_deg, given.heading_deg), 2);
    EXPECT_TRUE(bots_race(level));
  }
}

TEST(BuildLevel, AStartOffTheRoadOrOutsideThePictureIsAnError) {
  for (const Picture& picture : {plain_box(), palette_box()}) {
    expect_error_near(build_level(picture, {.start = {{{300, 200}, 0}}}), "start_off_road", {300, 200}, 1);
    expect_error_near(build_level(picture, {.start = {{{5, 5}, 0}}}), "start_off_road", {5, 5}, 1);
    expect_error_near(build_level(picture, {.start = {{{1e9F, 60}, 0}}}), "start_outside", {600, 60}, 2);
  }
}

TEST(BuildLevel, AClickChoosesAnotherRoad) {
  Picture picture = plain_box();
  const Curve inner = box_loop({150, 140}, {450, 260});
  paint_loop(picture, inner, 24, kRed);
  EXPECT_LT(furthest_from(route_of(build_level(picture, {})), kBox), 20);
  EXPECT_LT(furthest_from(route_of(build_level(picture, {}, {.road_pixel = inner[0]})), inner), 12);
}

TEST(BuildLevel, ReversedAndMirroredTracksStartOnTheSameLineAndRace) {
  Picture picture = palette_box();
  paint_line(picture, {{100, 200}}, 8, {235, 150, 180});
  for (const bool mirror : {false, true}) {
    for (const bool reverse : {false, true}) {
      const Level level = build_level(picture, {}, {.reverse = reverse, .mirror = mirror});
      EXPECT_LT(distance(start_of(level).pixel, {300, 60}), 1.5F);
      EXPECT_LT(degrees_apart(start_of(level).heading_deg, reverse ? 180 : 0), 1);
      EXPECT_EQ(level.track->route.main()[0].direction.x < 0, mirror != reverse);
      ASSERT_THAT(codes_of(level.problems), ElementsAre("stray_colour"));
      EXPECT_LT(distance(level.problems[0].pixel.value_or(Vec2{}), {100, 200}), 2);
      EXPECT_TRUE(bots_race(level));
    }
  }
}

TEST(BuildLevel, TheRoadIsAboutTenMetresWideAtAnyPictureSize) {
  for (const int width : {100, 700, 4000}) {
    Picture picture = blank_picture(width, width * 3 / 4, kGrass);
    paint_loop(picture, winding_loop(3, width, picture.height), width / 16.0F, kTarmac, Edge::kSoft);
    const Level level = build_level(picture, {});
    EXPECT_NEAR(level.track->frame.metres_per_pixel * width / 16, 10, 1) << width;
    EXPECT_TRUE(bots_race(level));
  }
}

TEST(BuildLevel, ARoadMayRunOffThePicturesEdge) {
  Picture picture = blank_picture(600, 400, kWhite);
  paint_loop(picture, box_loop({14, 14}, {540, 386}), 40, kBlack);
  EXPECT_TRUE(bots_race(build_level(picture, {})));
}

Picture pinched_to(float width) {
  Picture picture = plain_box();
  paint_where(picture, kWhite, [&](Vec2 pixel) {
    return pixel.y > 200 && std::fabs(pixel.x - 300) < 100 &&
           std::fabs(pixel.y - 340) > width / 2 + 0.25F * std::fabs(pixel.x - 300);
  });
  return picture;
}

TEST(BuildLevel, ANarrowPartRaisesTheScaleUnlessOneIsGiven) {
  const Level enlarged = build_level(pinched_to(11), {});
  EXPECT_THAT(codes_of(enlarged.problems), ElementsAre("too_narrow"));
  EXPECT_GT(enlarged.track->frame.metres_per_pixel * 11, 3.6F);
  EXPECT_TRUE(bots_race(enlarged));
  expect_error_near(build_level(pinched_to(11), {.metres_per_pixel = 0.18F}), "too_narrow", {300, 340}, 8);
}

TEST(BuildLevel, ACrackIsTooNarrowRatherThanAGap) {
  expect_error_near(build_level(pinched_to(2), {}), "too_narrow", {300, 340}, 8);
}

TEST(BuildLevel, AbsurdScalesAreErrors) {
  EXPECT_THAT(codes_of(build_level(plain_box(), {.metres_per_pixel = 100}).problems), ElementsAre("too_large"));
  EXPECT_THAT(codes_of(build_level(plain_box(), {.metres_per_pixel = 0.001F}).problems), ElementsAre("too_narrow"));
  EXPECT_THAT(codes_of(build_level(plain_box(), {.metres_per_pixel = 0.05F}).problems), Contains("no_room_for_grid"));
}

TEST(BuildLevel, AnUnfinishedTrackPointsAtItsGapAndCanBeTestDriven) {
  for (Picture picture : {plain_box(), palette_box(), box_in(kGrass, kTarmac)}) {
    for (const float gap : {10.0F, 40.0F, 120.0F}) {
      paint_box(picture, {500, 200 - gap / 2}, {600, 200 + gap / 2}, picture.at(0, 0));
      for (const level::LevelIni& ini : {level::LevelIni{}, {.start = {{{200, 340}, 0}}}}) {
        const Level level = build_level(picture, ini);
        expect_error_near(level, "not_a_loop", {540, 200}, 20);
        ASSERT_TRUE(level.track);
        EXPECT_FALSE(level.track->route.closed);
        EXPECT_GT(metres_driven_in_two_seconds(level), 8);
      }
    }
  }
}

TEST(BuildLevel, AnIslandDoesNotCloseAnUnfinishedTrack) {
  Picture picture = plain_box();
  paint_box(picture, {500, 180}, {600, 220}, kWhite);
  paint_line(picture, {{300, 340}}, 14, kWhite);
  expect_error_near(build_level(picture, {}), "not_a_loop", {540, 200}, 20);
}

TEST(BuildLevel, TwoOpenOutlinesCanBeTestDrivenBetween) {
  Picture picture = blank_picture(600, 400, kClear);
  paint_line(picture, {{20, 300}, {540, 300}, {540, 40}, {200, 40}}, 2, kBlack);
  paint_line(picture, {{20, 260}, {500, 260}, {500, 80}, {200, 80}}, 2, kBlack);
  const Level level = build_level(picture, {.start = {{{100, 280}, 0}}});
  ASSERT_THAT(codes_of(level.problems), ElementsAre("not_a_loop"));
  EXPECT_LT(distance(start_of(level).pixel, {100, 280}), 1);
  EXPECT_LT(distance(route_of(level).back(), {200, 60}), 40);
  EXPECT_NEAR(level.track->frame.metres_per_pixel * 38, 10, 1);
  EXPECT_GT(metres_driven_in_two_seconds(level), 8);
}

TEST(BuildLevel, AGapInAnOutlineIsClosedWithAWarning) {
  Picture picture = blank_picture(600, 400, kWhite);
  paint_loop(picture, kBox, 46, kBlack);
  paint_loop(picture, kBox, 40, kWhite);
  paint_line(picture, {{300, 361}}, 12, kWhite);
  const Level level = build_level(picture, {});
  ASSERT_THAT(codes_of(level.problems), ElementsAre("outline_gap"));
  EXPECT_LT(distance(level.problems[0].pixel.value_or(Vec2{}), {300, 361}), 8);
  EXPECT_TRUE(bots_race(level));
}

TEST(BuildLevel, ALineOfTheGroundsColourIsPaintOnlyIfItLooksLikeAStartLine) {
  const auto cut_by = [](Vec2 low, Vec2 high) {
    Picture picture = plain_box();
    paint_box(picture, low, high, kWhite);
    return build_level(picture, {});
  };
  EXPECT_THAT(codes_of(cut_by({300, 30}, {304, 90}).problems), ElementsAre("gap_bridged"));
  EXPECT_THAT(codes_of(cut_by({300, 30}, {301, 90}).problems), ElementsAre("not_a_loop"));
  EXPECT_LT(room_at(cut_by({300, 30}, {304, 58}), {302, 50}), 0) << "a wall that leaves a way past";
}

TEST(BuildLevel, PicturesWithNoTrackGetAnError) {
  expect_error_near(build_level(blank_picture(200, 100, kWhite), {}), "blank_picture", {100, 50}, 1);
  expect_error_near(build_level(blank_picture(200, 100, kClear), {}), "blank_picture", {100, 50}, 1);
  expect_error_near(build_level(blank_picture(1, 1, kRed), {}), "blank_picture", {0, 0}, 1);
  Picture noise = blank_picture(400, 400, {128, 128, 128});
  add_noise(noise, 127, 1);
  EXPECT_FALSE(build_level(noise, {}).races());
}

TEST(BuildLevel, ThousandsOfIslandsAreRefused) {
  Picture picture = blank_picture(600, 600, swatch(Paint::kRoad).colour);
  paint_where(picture, swatch(Paint::kWall).colour,
              [](Vec2 pixel) { return core::wrap(pixel.x, 10.0F) > 6 && core::wrap(pixel.y, 10.0F) > 6; });
  EXPECT_THAT(codes_of(build_level(picture, {}).problems), ElementsAre("too_busy"));
}

TEST(BuildLevel, OnlyPicturesInThePaletteAreReadAsSuch) {
  const auto is_palette = [](const Picture& picture) { return uses_palette(take_census(picture)); };
  EXPECT_TRUE(is_palette(palette_box()));
  EXPECT_FALSE(is_palette(box_in(kGrass, kTarmac)));
  EXPECT_FALSE(is_palette(box_in(kBlack, kWhite)));
  EXPECT_FALSE(is_palette(box_in(kWhite, swatch(Paint::kRoad).colour)));
  EXPECT_FALSE(is_palette(box_in({200, 200, 200}, {80, 80, 80})));
}

TEST(BuildLevel, TheHashIgnoresWhatDoesNotAffectDriving) {
  Picture hidden = box_in(kClear, kBlack);
  const uint64_t hash = build_level(hidden, {}).track->hash;
  paint_where(hidden, {200, 10, 90, 0}, [&](Vec2 pixel) { return pixel.x < 30; });
  EXPECT_EQ(build_level(hidden, {.name = "Other", .laps = 9}).track->hash, hash);
  EXPECT_EQ(build_level(plain_box(), {}).track->hash, hash);
  EXPECT_NE(build_level(plain_box(), {}, {.reverse = true}).track->hash, hash);
}

TEST(BuildLevel, ProgressOnlyGoesForward) {
  std::vector<float> shares;
  const std::string bytes = encode_png(plain_box());
  const Level level =
      build_level({bytes, "box.png", "", "Box"}, {.progress = [&](auto, float done) { shares.push_back(done); }});
  EXPECT_EQ(level.track->name, "Box");
  EXPECT_GE(shares.size(), 3U);
  EXPECT_TRUE(std::is_sorted(shares.begin(), shares.end()));
}

}  // namespace
