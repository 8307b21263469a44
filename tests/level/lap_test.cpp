// Crossings, islands, forks and shortcuts.
#include <gmock/gmock.h>

#include "support/level_checks.hpp"
#include "support/racing.hpp"

namespace {

using namespace support;
using core::Vec2;
using level::Level;
using level::Picture;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr float kRoad = 40;
const Curve kBox = box_loop({60, 60}, {740, 440});

Picture with_loop(const Curve& loop) {
  Picture picture = blank_picture(800, 600, kWhite);
  paint_loop(picture, loop, kRoad, kBlack);
  return picture;
}

Picture box_with(const Curve& road) {
  Picture picture = with_loop(kBox);
  paint_line(picture, road, kRoad, kBlack);
  return picture;
}

// It runs beside the bottom of the box, and is a little longer.
const Curve kArm = {{600, 440}, {540, 530}, {260, 530}, {200, 440}};
constexpr level::Start kOnTop = {{400, 60}, 0};

TEST(Lap, ARoadThatCrossesItselfIsDrivenStraightOver) {
  const auto eight = [](float slant) {
    return trace_loop([=](float t) {
      return Vec2{400 + 350 * core::cos(t),
                  300 + 200 * core::sin(2 * t) * core::lerp(slant, 1, core::square(core::cos(t)))};
    });
  };
  const Curve plait = trace_loop([](float t) { return Vec2{400 + 350 * core::cos(t), 300 + 230 * core::sin(3 * t)}; });
  const Curve knot = trace_loop([](float t) {
    return Vec2{400 + 110 * (core::sin(t) + 2 * core::sin(2 * t)), 330 + 90 * (core::cos(t) - 2 * core::cos(2 * t))};
  });
  for (const Curve& loop : {eight(1), eight(0.4F), eight(0.15F), plait, knot}) {
    const Level level = level::build_level(with_loop(loop), {});
    ASSERT_TRUE(level.races());
    EXPECT_THAT(codes_of(level.problems), IsEmpty());
    // Followed from its first point, the painted loop goes once round the route, and never jumps.
    const track::Track& track = *level.track;
    const Vec2 first = track.frame.to_world(loop[0]);
    track::RouteFix fix = locate(track.route, track.walls(), {first, angle_of(direction_on(loop, 0))});
    for (const Vec2 pixel : loop) {
      fix = follow(track.route, fix, track.frame.to_world(pixel));
      ASSERT_LT(distance(track.route.point(fix).position, track.frame.to_world(pixel)), 3.5F)
          << pixel.x << "," << pixel.y;
    }
    EXPECT_TRUE(bots_race(level));
  }
}

TEST(Lap, OutlinesThatPassOverThemselvesMakeACrossing) {
  const Curve eight = trace_loop([](float t) { return Vec2{400 + 350 * core::cos(t), 300 + 200 * core::sin(2 * t)}; });
  Picture picture = blank_picture(800, 600, kWhite);
  for (const float side : {-22.0F, 22.0F}) paint_loop(picture, beside(eight, side), 3, kBlack);
  paint_line(picture, {eight.begin() + 45, eight.begin() + 75}, kRoad, kWhite);
  const Level level = level::build_level(picture, {});
  ASSERT_TRUE(level.races());
  EXPECT_LT(furthest_from(eight, route_of(level)), kRoad / 3);
}

TEST(Lap, ALinkAcrossTheInfieldIsLeftOutWithAWarning) {
  const Level level = level::build_level(box_with({{300, 60}, {300, 440}}), {});
  ASSERT_THAT(codes_of(level.problems), ElementsAre("shortcut"));
  EXPECT_LT(distance(*level.problems[0].pixel, {300, 250}), 80);
  EXPECT_LT(furthest_from(route_of(level), kBox), kRoad / 2);
  EXPECT_TRUE(bots_race(level));
}

TEST(Lap, ARoadThatSavesDistanceIsReportedEvenIfRoutePointsLeaveItOut) {
  const level::LevelIni ini = {.metres_per_pixel = 0.25F, .route = {{150, 60}, {740, 60}, {740, 440}, {150, 440}}};
  // The second saves only a fifth of the stretch that it goes round.
  for (const Curve& road : {Curve{{300, 60}, {300, 440}}, Curve{{160, 60}, {740, 300}}}) {
    EXPECT_THAT(codes_of(level::build_level(box_with(road), ini).problems), ElementsAre("shortcut")) << road[0].x;
  }
}

TEST(Lap, ALinkFromTheTipOfAHairpinIsNoCrossing) {
  const Curve loop = {{60, 60}, {330, 60}, {370, 380}, {430, 380}, {470, 60}, {740, 60}, {740, 520}, {60, 520}};
  for (const float x : {340.0F, 400.0F, 460.0F}) {
    Picture picture = with_loop(loop);
    paint_line(picture, {{400, 380}, {x, 520}}, 1.2F * kRoad, kBlack);
    const Level level = level::build_level(picture, {});
    EXPECT_THAT(codes_of(level.problems), ElementsAre("shortcut")) << x;
    EXPECT_LT(furthest_from(route_of(level), loop), kRoad) << x;
  }
}

TEST(Lap, RoutePointsChooseTheLapAndItsDirection) {
  const Picture picture = box_with({{300, 60}, {300, 440}});
  const Level level = level::build_level(picture, {.route = {{150, 440}, {300, 250}, {150, 60}}});
  EXPECT_THAT(codes_of(level.problems), IsEmpty());
  const Curve route = route_of(level);
  EXPECT_LT(furthest_from(route, box_loop({60, 60}, {300, 440})), kRoad / 2);
  EXPECT_LT(cross(route[0] - Vec2{180, 250}, route[1] - route[0]), 0) << "anticlockwise";
  EXPECT_TRUE(bots_race(level));
}

TEST(Lap, PointsThatAreOnNoRoadAreReported) {
  const Level level = level::build_level(with_loop(kBox), {.route = {{400, 250}}, .forks = {{400, 60}}});
  EXPECT_THAT(codes_of(level.problems), ElementsAre("waypoint_missed", "fork_not_found"));
  EXPECT_TRUE(level.races());
}

TEST(Lap, AnUndeclaredForkWarnsAndADeclaredOneDoesNot) {
  EXPECT_THAT(codes_of(level::build_level(box_with(kArm), {}).problems), ElementsAre("ambiguous_lap"));
  for (const Vec2 fork : {Vec2{400, 530}, Vec2{400, 440}}) {
    const Level level = level::build_level(box_with(kArm), {.forks = {fork}});
    EXPECT_THAT(codes_of(level.problems), IsEmpty());
    ASSERT_EQ(level.track->route.paths.size(), 2U);
    EXPECT_LT(furthest_from({fork}, route_of(level, 1)), 5);
    EXPECT_TRUE(bots_race(level));
  }
}

TEST(Lap, EachArmOfAForkPassesEveryGateAndGainsProgress) {
  for (const bool reverse : {false, true}) {
    const Level level =
        level::build_level(box_with(kArm), {.start = kOnTop, .forks = {{400, 530}}}, {.reverse = reverse});
    const track::Route& route = level.track->route;
    ASSERT_EQ(route.paths.size(), 2U);
    const track::Path& arm = route.paths[1];
    for (size_t i = 1; i < arm.size(); ++i) ASSERT_GT(arm[i].progress_m, arm[i - 1].progress_m);
    for (const track::RoutePoint& end : {arm.front(), arm.back()}) {
      EXPECT_LT(distance(end.position, point_at(route, end.progress_m).position), 1.5F);
    }
    for (const track::Gate& gate : level.track->gates) {
      EXPECT_TRUE(gate.progress_m < arm.front().progress_m || gate.progress_m > arm.back().progress_m);
    }
  }
}

TEST(Lap, AnArmThatGoesFarRoundTheStartLineIsReported) {
  const Curve far_arm = {{600, 440}, {540, 565}, {260, 565}, {200, 440}};
  const Level level = level::build_level(box_with(far_arm), {.start = {{{400, 440}, 180}}});
  EXPECT_THAT(codes_of(level.problems), ElementsAre("start_bypassed"));
  EXPECT_TRUE(bots_race(level));
}

TEST(Lap, ALapThroughAPitLaneBesideTheLineCounts) {
  for (const level::Options& way : {level::Options{}, {.reverse = true}, {.mirror = true}}) {
    const Level level = level::build_level(box_with(kArm), {.start = {{{400, 440}, 180}}}, way);
    EXPECT_THAT(codes_of(level.problems), IsEmpty());
    EXPECT_TRUE(bots_race(level));
    const track::Route& route = level.track->route;
    ASSERT_EQ(route.paths.size(), 2U);
    const track::Path& pit = route.paths[1];
    std::vector<core::Vec2> way_round;
    for (const track::RoutePoint& point : route.main()) {
      if (point.progress_m < pit.front().progress_m) way_round.push_back(point.position);
    }
    for (const track::RoutePoint& point : pit) way_round.push_back(point.position);

    sim::Race race = race_of(level.track, {{}});
    const sim::Cart& cart = race.carts()[0];
    for (size_t next = 0; next < way_round.size() && race.frame() < 120 * sim::kFramesPerSecond;) {
      hold(race, {keys_towards(cart, way_round[next], 9)}, 1);
      next += distance(cart.position, way_round[next]) < 4;
    }
    EXPECT_EQ(cart.progress.laps_done, 1);
    EXPECT_FALSE(cart.progress.missed_gate);
  }
}

TEST(Lap, ASmallIslandMayBePassedOnEitherSide) {
  Picture picture = with_loop(kBox);
  paint_line(picture, {{320, 440}, {480, 440}}, 90, kBlack);
  paint_line(picture, {{400, 440}}, 24, kWhite);
  const Level level = level::build_level(picture, {});
  EXPECT_THAT(codes_of(level.problems), IsEmpty());
  EXPECT_LT(room_at(level, {400, 440}), 0);
  EXPECT_EQ(level.track->route.paths.size(), 2U);
  EXPECT_TRUE(bots_race(level));
}

TEST(Lap, ARoadThatLeadsNowhereIsReported) {
  const Level level = level::build_level(box_with({{400, 60}, {400, 330}}), {});
  ASSERT_THAT(codes_of(level.problems), ElementsAre("dead_end"));
  EXPECT_LT(distance(*level.problems[0].pixel, {400, 330}), kRoad);
}

// A hairpin whose legs, 300 px long, share a wall one pixel thick.
Picture with_thin_wall() {
  Picture picture =
      with_loop({{60, 60}, {740, 60}, {740, 500}, {421, 500}, {421, 180}, {380, 180}, {380, 500}, {60, 500}});
  paint_box(picture, {400, 200}, {401, 530}, kWhite);
  return picture;
}

TEST(Lap, LegsThatShareAThinWallStayApart) {
  const Level level = level::build_level(with_thin_wall(), {});
  EXPECT_THAT(codes_of(level.problems), IsEmpty());
  EXPECT_LT(room_at(level, {400.5F, 350}), 0);
  EXPECT_TRUE(bots_race(level));
}

TEST(Lap, AGapThatCutsTheLapIsMarkedWithTheDistanceThatItSaves) {
  Picture picture = with_thin_wall();
  paint_box(picture, {400, 400}, {401, 420}, kBlack);
  const Level level = level::build_level(picture, {.metres_per_pixel = 0.25F});
  ASSERT_THAT(codes_of(level.problems), ElementsAre("shortcut"));
  EXPECT_LT(distance(*level.problems[0].pixel, {400, 410}), 8);
  // Up one leg and down the other is twice 230 px, less the rounding of the turn.
  const std::string& message = level.problems[0].message;
  ASSERT_THAT(message, HasSubstr("saves "));
  EXPECT_NEAR(std::stof(message.substr(message.find("saves ") + 6)), 0.25F * 450, 12);
  EXPECT_LT(furthest_from({{400, 180}}, route_of(level)), kRoad / 2);
}

}  // namespace
