// One kind of loop, in the styles that people paint. APRON_SEEDS asks for more loops than the usual few.
#include <gmock/gmock.h>

#include <cstdlib>

#include "core/random.hpp"
#include "level/palette.hpp"
#include "support/level_checks.hpp"

namespace {

using namespace support;
using core::Vec2;
using level::Picture;
using level::Rgba;

constexpr int kWidth = 720;
constexpr int kHeight = 540;

struct Sketch {
  Curve loop;
  float road;  // its width
  int mark;    // where paint crosses it
  uint64_t seed;

  Picture filled(Rgba ground, Rgba colour) const {
    Picture picture = blank_picture(kWidth, kHeight, ground);
    paint_loop(picture, loop, road, colour, seed % 2 == 0 ? Edge::kHard : Edge::kSoft);
    return picture;
  }

  Picture outlined(Rgba paper, Rgba ink, float pen) const {
    Picture picture = blank_picture(kWidth, kHeight, paper);
    for (const float side : {-0.5F, 0.5F})
      paint_loop(picture, beside(loop, side * (road + pen)), pen, ink, Edge::kSoft);
    return picture;
  }

  Picture crossed(Picture picture, float thickness, Rgba colour, int squares = 1) const {
    paint_across(picture, loop, mark, road + 4, thickness * road, colour, squares);
    return picture;
  }

  Picture dashed(Picture picture, Rgba colour) const {
    for (int i = 0; i < kLoopPoints; i += 5) paint_line(picture, {loop[i], loop[i + 1], loop[i + 2]}, 2, colour);
    return picture;
  }

  Picture on(Picture ground, Rgba colour) const {
    paint_loop(ground, loop, road, colour, Edge::kSoft);
    return ground;
  }

  Picture noisy(Picture picture, int amplitude) const {
    add_noise(picture, amplitude, seed);
    return picture;
  }
};

Picture in_uneven_light(Picture picture) {
  for (int y = 0; y < picture.height; ++y) {
    for (int x = 0; x < picture.width; ++x) {
      Rgba& pixel = picture.at(x, y);
      const float light = 1 - 0.45F * x / picture.width - 0.15F * y / picture.height;
      for (uint8_t* channel : {&pixel.r, &pixel.g, &pixel.b}) *channel = static_cast<uint8_t>(*channel * light);
    }
  }
  return picture;
}

// Discs of any colour, or else of these two.
Picture spotted(Picture picture, uint64_t seed, int count, float size, const std::vector<Rgba>& colours = {}) {
  core::Random random(seed);
  const auto channel = [&] { return static_cast<uint8_t>(random.below(256)); };
  for (int i = 0; i < count; ++i) {
    const Vec2 place = {random.between(0, kWidth), random.between(0, kHeight)};
    const Rgba colour = colours.empty() ? Rgba{channel(), channel(), channel()} : colours[i % colours.size()];
    paint_line(picture, {place}, size, colour);
  }
  return picture;
}

struct Style {
  const char* name;
  Picture (*paint)(const Sketch&);
  bool starts_at_mark = false;
};

const Style kStyles[] = {
    {"Palette",
     [](const Sketch& s) {
       return s.crossed(s.filled(swatch(level::Paint::kWall).colour, swatch(level::Paint::kRoad).colour), 0.1F, kWhite);
     },
     true},
    {"BlackOnWhite", [](const Sketch& s) { return s.filled(kWhite, kBlack); }},
    {"WhiteOnBlack", [](const Sketch& s) { return s.filled(kBlack, kWhite); }},
    {"BlackOnDarkGreen",
     [](const Sketch& s) {
       return s.filled({4, 46, 4}, kBlack);
     }},
    {"OnTransparent", [](const Sketch& s) { return s.filled(kClear, kRed); }},
    {"TransparentOnMotley",
     [](const Sketch& s) { return s.on(spotted(s.filled(kGrass, kGrass), s.seed, 300, 90), kClear); }},
    {"Noisy", [](const Sketch& s) { return s.noisy(s.filled(kGrass, kTarmac), 30); }},
    {"TexturedGround", [](const Sketch& s) { return s.on(s.noisy(s.filled(kGrass, kGrass), 35), kTarmac); }},
    {"Specks",
     [](const Sketch& s) {
       return spotted(s.filled(kWhite, kBlack), s.seed, 1500, 2.5F, {kWhite, kBlack});
     }},
    {"UnevenLight", [](const Sketch& s) { return s.noisy(in_uneven_light(s.filled(kWhite, kTarmac)), 6); }},
    {"SandyVerges",
     [](const Sketch& s) {
       return s.on(Sketch{s.loop, 2.2F * s.road}.filled(kGrass, {222, 200, 140}), kTarmac);
     }},
    {"Kerbs",
     [](const Sketch& s) {
       Picture ground = Sketch{s.loop, s.road + 10}.filled(kGrass, kWhite);
       for (int i = 0; i < kLoopPoints; i += 3) paint_across(ground, s.loop, i, s.road + 10, 9, kRed);
       return s.crossed(s.on(ground, kTarmac), 0.12F, kWhite);
     },
     true},
    {"ChequerAndDashes",
     [](const Sketch& s) { return s.crossed(s.dashed(s.filled(kGrass, kTarmac), kWhite), 0.5F, kWhite, 6); }, true},
    {"ChequerInBlackAndWhite", [](const Sketch& s) { return s.crossed(s.filled(kWhite, kBlack), 0.45F, kWhite, 5); },
     true},
    {"ThickStroke", [](const Sketch& s) { return s.crossed(s.filled(kWhite, kBlack), 0.6F, kRed); }, true},
    {"ManyStrokes",
     [](const Sketch& s) {
       Picture picture = s.filled({240, 196, 50}, kTarmac);
       for (int i = 0; i < kLoopPoints; i += 24) paint_across(picture, s.loop, i, 1.8F * s.road, 4, kRed);
       return picture;
     }},
    {"CentreLine",
     [](const Sketch& s) {
       Picture picture = s.filled(kGrass, kTarmac);
       paint_loop(picture, s.loop, 2, {250, 220, 0});
       return s.crossed(picture, 0.15F, kWhite);
     }},
    {"EdgeAndCentreLines",
     [](const Sketch& s) {
       Picture picture = s.on(Sketch{s.loop, s.road + 6}.filled(kGrass, kWhite), kTarmac);
       paint_loop(picture, s.loop, 2, kWhite);
       return s.crossed(picture, 0.15F, kWhite);
     }},
    {"ColouredSectors",
     [](const Sketch& s) {
       Picture picture = s.filled(kWhite, kRed);
       paint_line(picture, {s.loop.begin(), s.loop.begin() + kLoopPoints / 2}, s.road, {20, 60, 220});
       return picture;
     }},
    {"Logo",
     [](const Sketch& s) {
       Picture picture = s.filled(kWhite, kBlack);
       paint_line(picture, {{kWidth / 2.0F, kHeight / 2.0F}}, 110, kBlack);
       paint_line(picture, {{kWidth / 2.0F, kHeight / 2.0F}}, 80, kWhite);
       return picture;
     }},
    {"Outlines", [](const Sketch& s) { return s.outlined(kWhite, kBlack, 2.5F); }},
    {"HairlineOutlines", [](const Sketch& s) { return s.outlined(kWhite, kBlack, 1.2F); }},
    {"OutlinesOnTransparent", [](const Sketch& s) { return s.outlined(kClear, kBlack, 2); }},
    {"OutlinesWithAStartStroke",
     [](const Sketch& s) { return s.crossed(s.outlined(kWhite, kBlack, 2.5F), 0.08F, kBlack); }, true},
    {"OutlinesWithARedStart", [](const Sketch& s) { return s.crossed(s.outlined(kWhite, kBlack, 2.5F), 0.15F, kRed); },
     true},
    {"PencilInUnevenLight",
     [](const Sketch& s) {
       return s.noisy(in_uneven_light(s.outlined(kWhite, {110, 110, 120}, 3)), 5);
     }},
};

Sketch sketch(uint64_t seed) {
  core::Random random(seed, 1);
  return {winding_loop(seed, kWidth, kHeight), random.between(28, 46), random.below(kLoopPoints), seed};
}

// The lap runs along the middle of the road, which is clear and as wide as it was painted.
void expect_road(const level::Level& level, const Sketch& painted) {
  ASSERT_TRUE(level.races()) << testing::PrintToString(codes_of(level.problems));
  EXPECT_THAT(codes_of(level.problems), testing::IsEmpty());
  EXPECT_EQ(level.track->walls().outlines().size(), 2U);
  EXPECT_LT(furthest_from(route_of(level), painted.loop), 0.25F * painted.road);
  EXPECT_LT(furthest_from(painted.loop, route_of(level)), 0.25F * painted.road);
  EXPECT_NEAR(painted.road * level.track->frame.metres_per_pixel, 10, 1.2);
  float least = 1e9F;
  for (const Vec2 point : painted.loop) least = std::min(least, room_at(level, point));
  EXPECT_GT(least, 0.3F * painted.road);
}

class Styles : public testing::TestWithParam<Style> {};

TEST_P(Styles, TheRoadIsFoundWithOrWithoutAStart) {
  const char* asked = std::getenv("APRON_SEEDS");
  const uint64_t seeds = asked != nullptr ? std::strtoul(asked, nullptr, 10) : 4;
  for (uint64_t seed = 0; seed < seeds; ++seed) {
    SCOPED_TRACE(testing::Message() << "seed " << seed);
    const Sketch painted = sketch(seed);
    const Picture picture = GetParam().paint(painted);
    const level::Level guessed = level::build_level(picture, {});
    expect_road(guessed, painted);
    if (guessed.track && GetParam().starts_at_mark) {
      EXPECT_LT(distance(start_of(guessed).pixel, painted.loop[painted.mark]), 0.3F * painted.road);
    }
    // On the mark, where there may be paint.
    const float heading_deg = core::degrees(angle_of(direction_on(painted.loop, painted.mark)));
    expect_road(level::build_level(picture, {.start = {{painted.loop[painted.mark], heading_deg}}}), painted);
  }
}

TEST_P(Styles, BotsLapATrackThatTheyHaveNeverSeen) {
  const auto seed = static_cast<uint64_t>(std::string_view(GetParam().name).size());
  EXPECT_TRUE(bots_race(level::build_level(GetParam().paint(sketch(seed)), {})));
}

INSTANTIATE_TEST_SUITE_P(Painted, Styles, testing::ValuesIn(kStyles), [](const auto& each) { return each.param.name; });

}  // namespace
