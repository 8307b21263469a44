// Surfaces, wall materials, run-off and jumps, painted in the palette.
#include <gmock/gmock.h>

#include <set>

#include "game/match.hpp"
#include "level/palette.hpp"
#include "support/level_checks.hpp"
#include "support/picture_files.hpp"

namespace {

using namespace support;
using core::Vec2;
using level::build_level;
using level::Level;
using level::Paint;
using level::Picture;
using testing::ElementsAre;
using testing::IsEmpty;
using track::Material;
using track::Surface;

const Curve kBox = box_loop({100, 100}, {700, 400});
constexpr std::pair<Paint, Surface> kSurfaces[] = {
    {Paint::kGrass, Surface::kGrass}, {Paint::kGravel, Surface::kGravel},
    {Paint::kIce, Surface::kIce},     {Paint::kOil, Surface::kOil},
    {Paint::kBoost, Surface::kBoost}, {Paint::kRamp, Surface::kRamp},
    {Paint::kBelt, Surface::kBelt},   {Paint::kCounterBelt, Surface::kCounterBelt}};

level::Rgba colour(Paint paint) { return swatch(paint).colour; }

Picture walled(const Curve& loop = kBox) {
  Picture picture = blank_picture(800, 500, colour(Paint::kWall));
  paint_loop(picture, loop, 40, colour(Paint::kRoad));
  return picture;
}

Surface surface_under(const Level& level, Vec2 pixel) {
  return track::surface_at(level.track->features, level.track->frame.to_world(pixel));
}

Material material_under(const Level& level, Vec2 pixel) {
  return track::material_at(level.track->features, level.track->frame.to_world(pixel));
}

TEST(Paints, EverySurfaceAndMaterialIsWhereItWasPainted) {
  Picture picture = walled();
  for (int i = 0; i < 8; ++i)
    paint_box(picture, {200.0F + 40 * i, 380}, {240.0F + 40 * i, 420}, colour(kSurfaces[i].first));
  paint_box(picture, {200, 79}, {300, 80}, colour(Paint::kRubber));
  paint_box(picture, {300, 70}, {400, 80}, colour(Paint::kSteel));
  paint_box(picture, {400, 76}, {500, 80}, colour(Paint::kLowWall));
  for (const bool mirror : {false, true}) {
    const Level level = build_level(picture, {}, {.mirror = mirror});
    ASSERT_THAT(codes_of(level.problems), IsEmpty());
    EXPECT_EQ(level.track->features.surfaces.size(), 8);
    for (int i = 0; i < 8; ++i) EXPECT_EQ(surface_under(level, {220.0F + 40 * i, 400}), kSurfaces[i].second);
    EXPECT_EQ(material_under(level, {250, 80}), Material::kRubber);
    EXPECT_EQ(material_under(level, {350, 80}), Material::kSteel);
    EXPECT_EQ(material_under(level, {450, 80}), Material::kLow);
    EXPECT_EQ(material_under(level, {550, 80}), Material::kBarrier);
    EXPECT_TRUE(bots_race(level));
  }
}

TEST(Paints, NeighboursLeaveNoCrackAndNoSliverOfAThird) {
  // Every pair meets along a soft, slanting edge, in a bay of its own.
  Picture picture = blank_picture(1300, 500, colour(Paint::kWall));
  paint_loop(picture, box_loop({60, 100}, {1240, 400}), 40, colour(Paint::kRoad));
  std::vector<std::pair<Vec2, std::set<Surface>>> bays;
  for (int a = 0; a < 8; ++a) {
    for (int b = 0; b < a; ++b) {
      const Vec2 low = {100 + 38.0F * bays.size(), 120};
      paint_box(picture, low, low + Vec2{30, 60}, colour(kSurfaces[a].first));
      paint_line(picture, {low + Vec2{12, 22}, low + Vec2{18, 46}}, 14, colour(kSurfaces[b].first), Edge::kSoft);
      bays.push_back({low, {kSurfaces[a].second, kSurfaces[b].second}});
    }
  }
  for (const Picture& version : {picture, *level::decode_picture(jpeg_file(picture), "")}) {
    const Level level = build_level(version, {.metres_per_pixel = 0.25F});
    ASSERT_THAT(codes_of(level.problems), IsEmpty());
    EXPECT_EQ(level.track->features.surfaces.size(), 2 * bays.size());
    EXPECT_THAT(level.track->features.materials, IsEmpty());
    for (const auto& [low, surfaces] : bays) {
      std::set<Surface> found;
      for (int step = 0; step < 80 * 150; ++step) {
        const Vec2 pixel = low + Vec2{step % 80 * 0.4F - 1, 3 + std::floor(step / 80.0F) * 0.4F};
        if (room_at(level, pixel) > 0) found.insert(surface_under(level, pixel));
      }
      EXPECT_EQ(found, surfaces) << low.x;
    }
  }
}

TEST(Paints, RunOffMovesNeitherTheRouteNorTheScale) {
  const Level plain = build_level(walled(), {});
  Picture one_side = blank_picture(800, 500, colour(Paint::kWall));
  paint_box(one_side, {10, 10}, {790, 100}, colour(Paint::kGravel));
  paint_box(one_side, {700, 10}, {790, 490}, colour(Paint::kGrass));
  Picture open_field = blank_picture(800, 500, colour(Paint::kWall));
  paint_box(open_field, {20, 20}, {780, 480}, colour(Paint::kGrass));
  for (Picture picture : {one_side, open_field}) {
    paint_loop(picture, kBox, 40, colour(Paint::kRoad));
    paint_box(picture, {398, 5}, {402, 125}, colour(Paint::kStartLine));
    const Level level = build_level(picture, {});
    ASSERT_THAT(codes_of(level.problems), IsEmpty());
    EXPECT_NEAR(level.track->frame.metres_per_pixel, plain.track->frame.metres_per_pixel, 0.005F);
    EXPECT_LT(furthest_from(route_of(level), route_of(plain)), 4);
    EXPECT_LT(distance(start_of(level).pixel, {400, 100}), 3);
    EXPECT_NE(surface_under(level, {400, 50}), Surface::kRoad) << "the start line leaves no path through it";
    EXPECT_GE(level.track->gates.size(), 8);
    EXPECT_TRUE(bots_race(level));
  }
}

TEST(Paints, ALapThatMustCrossGravelKeepsToTheRoadElsewhere) {
  for (const float length : {10, 70, 200}) {
    Picture picture = blank_picture(800, 500, colour(Paint::kWall));
    paint_box(picture, {10, 10}, {790, 100}, colour(Paint::kGrass));
    paint_loop(picture, kBox, 40, colour(Paint::kRoad));
    paint_box(picture, {300, 380}, {300 + length, 420}, colour(Paint::kGravel));
    const Level level = build_level(picture, {});
    ASSERT_THAT(codes_of(level.problems), IsEmpty()) << length;
    EXPECT_NEAR(level.track->frame.metres_per_pixel, 0.25F, 0.015F) << length;
    for (const Vec2 pixel : route_of(level)) EXPECT_NE(surface_under(level, pixel), Surface::kGrass) << length;
    EXPECT_TRUE(bots_race(level)) << length;
  }
}

TEST(Paints, AStripOfGravelDownTheMiddleMakesNoForkAndNoNarrows) {
  Picture picture = walled();
  paint_box(picture, {200, 392}, {600, 408}, colour(Paint::kGravel));
  const Level level = build_level(picture, {});
  ASSERT_THAT(codes_of(level.problems), IsEmpty());
  EXPECT_NEAR(level.track->frame.metres_per_pixel, 0.25F, 0.02F);
  EXPECT_EQ(level.track->route.paths.size(), 1);
  for (const Vec2 pixel : route_of(level)) EXPECT_EQ(surface_under(level, pixel), Surface::kRoad);
}

// The lap dips round three sides of a block, and an arm goes straight on along its top.
Picture with_arm() {
  Picture picture =
      walled({{100, 100}, {300, 100}, {300, 240}, {560, 240}, {560, 100}, {700, 100}, {700, 400}, {100, 400}});
  paint_box(picture, {300, 80}, {560, 120}, colour(Paint::kRoad));
  return picture;
}

TEST(Paints, AForkMayCrossGravel) {
  Picture picture = with_arm();
  paint_box(picture, {350, 80}, {510, 120}, colour(Paint::kGravel));
  const Level level = build_level(picture, {.forks = {{430, 100}}});
  ASSERT_THAT(codes_of(level.problems), IsEmpty());
  EXPECT_EQ(level.track->route.paths.size(), 2);
}

TEST(Paints, ARampBeforeALowWallMakesABranchThatBotsJump) {
  Picture picture = with_arm();
  paint_box(picture, {440, 80}, {444, 120}, colour(Paint::kLowWall));
  paint_box(picture, {390, 80}, {406, 120}, colour(Paint::kRamp));
  paint_box(picture, {478, 80}, {494, 120}, colour(Paint::kRamp));
  for (const bool flipped : {false, true}) {
    const Level level = build_level(picture, {}, {.reverse = flipped, .mirror = flipped});
    ASSERT_THAT(codes_of(level.problems), IsEmpty());
    const track::Track& track = *level.track;
    ASSERT_EQ(track.route.paths.size(), 2);
    EXPECT_LT(room_at(level, {442, 100}), 0);
    EXPECT_GT(track.tall_walls().distance(track.frame.to_world({442, 100})), 2);
    for (const track::RoutePoint& point : track.route.main()) EXPECT_GT(track.walls().distance(point.position), 1);
    for (const Vec2 point : track.walls().outlines()[0]) {
      if (std::fabs(track.frame.to_picture(point).x - 442) > 6) {
        EXPECT_NEAR(track.tall_walls().distance(point), 0, 0.03F);
      }
    }
    game::Match match({.track = level.track, .seats = game::bot_seats(1, ai::Skill::kAce), .laps = 2});
    int frames_over_wall = 0;
    while (!match.race().all_finished() && !match.timed_out()) {
      match.step();
      frames_over_wall += track.walls().distance(match.race().carts()[0].position) < 0 ? 1 : 0;
    }
    EXPECT_TRUE(match.race().all_finished());
    EXPECT_GT(frames_over_wall, 2);
    EXPECT_EQ(match.race().carts()[0].resets, 0);
  }
}

TEST(Paints, ABarredArmWithoutARampIsADeadEnd) {
  Picture picture = with_arm();
  paint_box(picture, {520, 80}, {524, 120}, colour(Paint::kLowWall));
  const Level level = build_level(picture, {});
  EXPECT_THAT(codes_of(level.problems), ElementsAre("dead_end"));
  EXPECT_EQ(level.track->route.paths.size(), 1);
}

TEST(Paints, ALowWallAcrossTheOnlyRoadIsAnError) {
  Picture picture = walled();
  paint_box(picture, {440, 70}, {441, 130}, colour(Paint::kLowWall));
  paint_box(picture, {390, 80}, {406, 120}, colour(Paint::kRamp));
  const Level level = build_level(picture, {});
  ASSERT_THAT(codes_of(level.problems), ElementsAre("lap_barred"));
  EXPECT_LT(distance(level.problems[0].pixel.value_or(Vec2{}), {440, 100}), 10);
  EXPECT_FALSE(level.races());
}

TEST(Paints, GatesReachOverALowWallAndARampBesideItIsNoJump) {
  Picture picture = walled();
  paint_box(picture, {150, 40}, {650, 80}, colour(Paint::kRoad));
  paint_box(picture, {150, 76}, {650, 80}, colour(Paint::kLowWall));
  paint_box(picture, {390, 80}, {406, 120}, colour(Paint::kRamp));
  const Level level = build_level(picture, {});
  ASSERT_THAT(codes_of(level.problems), IsEmpty());
  EXPECT_EQ(level.track->route.paths.size(), 1);
  EXPECT_EQ(level.track->gates.size(), build_level(walled(), {}).track->gates.size());
  for (const track::Gate& gate : level.track->gates) EXPECT_LT(level.track->tall_walls().distance(gate.left), 0.05F);
}

TEST(Paints, TooManyPatchesAreAnError) {
  Picture picture = walled();
  for (int i = 0; i < 300; ++i) {
    const Vec2 low = {110 + i % 75 * 7.0F, 84 + std::floor(i / 75.0F) * 8};
    paint_box(picture, low, low + Vec2{4, 4}, colour(Paint::kIce));
  }
  const Level level = build_level(picture, {});
  EXPECT_THAT(codes_of(level.problems), ElementsAre("too_many_patches"));
  EXPECT_EQ(level.track->features.surfaces.size(), track::kMaxPatches);
}

TEST(Paints, AStrangersPictureInSimilarColoursHasNoSurfaces) {
  for (const Paint ground : {Paint::kGrass, Paint::kOil}) {
    Picture picture = blank_picture(800, 500, colour(ground));
    paint_loop(picture, kBox, 46, colour(Paint::kWall));
    paint_loop(picture, kBox, 40, colour(Paint::kRoad));
    EXPECT_FALSE(level::uses_palette(level::take_census(picture)));
  }
}

}  // namespace
