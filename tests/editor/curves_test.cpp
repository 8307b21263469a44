#include <gmock/gmock.h>

#include "core/random.hpp"
#include "editor/samples.hpp"
#include "support/level_checks.hpp"

namespace editor_test {
namespace {

using testing::IsEmpty;

// The lap that the reader finds is the curve, in its order, with its whole width and no way to cut it.
void expect_sound(Document& document, float width_m = 10) {
  std::string knots;
  for (const Knot& knot : document.draft().curves[0].knots)
    knots += "[" + std::to_string(knot.at.x) + "," + std::to_string(knot.at.y) + "],";
  SCOPED_TRACE(knots);
  const level::Level level = built(document);
  ASSERT_THAT(codes_of(level), IsEmpty());
  const track::Track& track = *level.track;
  const std::vector<Station> line = lap_from_start(document.draft(), document.canvas());
  const float scale = track.frame.metres_per_pixel;
  for (const track::RoutePoint& point : track.route.main()) ASSERT_GT(point.left_m + point.right_m, 0.85F * width_m);
  size_t reached = 0;
  for (const track::RoutePoint& point : track.route.main()) {
    const auto off_m = [&](size_t i) { return distance(line[i % line.size()].at * scale, point.position); };
    size_t nearest = reached;
    for (size_t i = reached; i < reached + 10; ++i) nearest = off_m(i) < off_m(nearest) ? i : nearest;
    reached = nearest;
    ASSERT_LT(off_m(reached), 0.75F * width_m) << "at " << point.progress_m << " m";
  }
  EXPECT_NEAR(reached, line.size(), 6);
}

TEST(Curve, PassesThroughItsPointsWhereThereIsRoom) {
  Document document = figure_of_eight();
  for (const Knot& knot : document.draft().curves[0].knots)
    EXPECT_LT(distance(document.nearest_on_curve(knot.at.vec())->at, knot.at.vec()), 0.01F);
  expect_sound(document);
  EXPECT_TRUE(support::bots_race(built(document)));
}

TEST(Curve, HasTheWidthInMetresOfEachPoint) {
  Document document = lap_through({{300, 100}, {500, 300}, {300, 500}, {100, 300}}, {600, 600});
  document.set_width(0, 0, 16.1F);
  const auto across_px = [&](int from) {
    int road = 0;
    for (int y = from; y < from + 200; ++y) road += is_drivable(paint_at(document, 300, y)) ? 1 : 0;
    return road;
  };
  EXPECT_EQ(across_px(0), 80);
  EXPECT_EQ(across_px(400), 50);
}

TEST(Curve, KeepsAWallBetweenTheLegsOfAHairpin) {
  for (int seed = 0; seed < seeds(6); ++seed) {
    core::Random random(seed);
    const float gap = random.between(-25, 60);
    const float tip = random.between(400, 720);
    const float width_m = core::nearest_int(random.between(6, 13));
    Document document = lap_through({{80, 90},
                                     {220, 110},
                                     {320, 250 - gap / 2},
                                     {tip - 60, 250 - gap / 2},
                                     {tip, 250},
                                     {tip - 60, 250 + gap / 2},
                                     {320, 250 + gap / 2},
                                     {220, 390},
                                     {80, 410}},
                                    {800, 500}, width_m);
    // Points that are themselves the wrong way round may be meant as a loop.
    EXPECT_TRUE(gap < 1 || document.canvas().roads()[0].crossings.empty()) << seed;
    expect_sound(document, width_m);
  }
}

TEST(Curve, CrossesItselfAtAnyAngleFlatOrOnAFlyover) {
  for (int seed = 0; seed < seeds(3); ++seed) {
    core::Random random(seed);
    const float rise = random.between(5, 160);
    Document document = lap_through({{80, 110},
                                     {280, 250 - rise},
                                     {620, 250 + rise},
                                     {820, 390},
                                     {820, 110},
                                     {620, 250 - rise},
                                     {280, 250 + rise},
                                     {80, 390}},
                                    {900, 500});
    ASSERT_EQ(document.canvas().roads()[0].crossings.size(), 1U) << rise;
    document.set_crossing(0, static_cast<Over>(seed % 3));
    expect_sound(document);
    EXPECT_EQ(built(document).track->features.flyovers.size(), seed % 3 == 0 ? 0U : 1U);
  }
}

// Such as three roads through one place. They make one open square, which the reader may report as a shortcut.
bool has_crowded_crossings(const Road& lap) {
  for (const Crossing& a : lap.crossings) {
    for (const Crossing& b : lap.crossings) {
      if (&a != &b && distance(a.at, b.at) < 100) return true;
    }
  }
  return false;
}

TEST(Curve, NeverTwistsOrPinchesThroughRandomPoints) {
  for (int seed = 0; seed < seeds(5); ++seed) {
    core::Random random(seed);
    std::vector<Vec2> points(4 + seed % 5);
    for (Vec2& point : points) point.x = random.between(50, 1550);
    for (Vec2& point : points) point.y = random.between(50, 950);
    Document document = lap_through(points);
    EXPECT_TRUE(built(document).races()) << seed;
    if (!has_crowded_crossings(document.canvas().roads()[0])) expect_sound(document);
  }
}

TEST(Curve, IsDrivenInTheOrderOfItsPoints) {
  Document document = figure_of_eight();
  document.move_thing(start_of(document.draft())->id, start_of(document.draft())->at + Vec2{1, 0});
  const float degrees = *start_of(document.draft())->degrees;
  document.reverse_curve(0);
  EXPECT_EQ(*start_of(document.draft())->degrees, whole_degrees(degrees + 180));
  expect_sound(document);
}

// Whether the road from top left to bottom right is the upper one.
bool falling_road_is_on_top(Document& document) {
  const Crossing crossing = document.canvas().roads()[0].crossings.at(0);
  const Over over = document.draft().overs.at(0);
  const Vec2 upper = (over == Over::kFirst ? crossing.first : crossing.second).direction;
  return upper.x * upper.y > 0;
}

TEST(Crossing, KeepsItsChoiceThroughEveryEditOfTheCurve) {
  Document document = figure_of_eight();
  document.set_crossing(0, Over::kFirst);
  ASSERT_TRUE(falling_road_is_on_top(document));
  document.move_knot(0, 2, {470, 420});
  document.insert_knot(0, 0, {180, 90});
  document.remove_knot(0, 0);
  document.reverse_curve(0);
  document.resize({-300, -200, 800, 500});
  EXPECT_EQ(document.draft().overs, std::vector{Over::kSecond});
  EXPECT_TRUE(falling_road_is_on_top(document));
}

TEST(Crossing, ComesBackAsItWasWithinOneDrag) {
  Document document = lap_through({{100, 100}, {700, 400}, {700, 100}, {100, 400}}, {800, 900});
  document.set_crossing(0, Over::kSecond);
  document.begin();
  document.move_knot(0, 2, {400, 850});
  ASSERT_THAT(document.canvas().roads()[0].crossings, IsEmpty());
  document.move_knot(0, 2, {690, 110});
  document.commit();
  EXPECT_EQ(document.draft().overs, std::vector{Over::kSecond});
}

TEST(Scribble, BecomesAFewPointsAndLosesItsOvershoot) {
  core::Random random(1);
  std::vector<Vec2> scribble;
  for (int step = 0; step < 680; ++step) {
    const float angle = step / 100.0F;
    const Vec2 shake = core::direction(random.between(0, core::kTau)) * 3;
    scribble.push_back(Vec2{400, 400} + core::direction(angle) * (270 + 60 * core::sin(3 * angle)) + shake);
  }
  Document document({800, 800});
  document.fit(0, scribble, 10, true);
  EXPECT_LE(document.draft().curves.at(0).knots.size(), 14U);
  for (const Vec2 point : scribble) ASSERT_LT(distance(document.nearest_on_curve(point)->at, point), 18);
  expect_sound(document);
}

TEST(SideRoad, CountsAsAForkWhetherItIsACurveOrPaintedAndMarked) {
  const std::vector<Vec2> oval = {{200, 100}, {600, 100}, {750, 250}, {600, 400}, {200, 400}, {50, 250}};
  Document curved = lap_through(oval, {800, 500});
  for (const Vec2 point : {Vec2{560, 100}, Vec2{590, 250}, Vec2{560, 400}}) curved.add_knot(1, point, 8);
  Document painted = lap_through(oval, {800, 500});
  painted.add_thing(Kind::kStart, {300, 80}, std::nullopt);
  painted.line({{Paint::kRoad}, 8}, {570, 100}, {570, 400});
  EXPECT_EQ(built(painted).track->route.paths.size(), 1U);
  ASSERT_EQ(codes_of(built(painted)), std::vector<std::string>{"shortcut"});
  painted.add_thing(Kind::kFork, *built(painted).problems[0].pixel, std::nullopt);
  for (Document* document : {&curved, &painted}) {
    const level::Level level = built(*document);
    EXPECT_THAT(codes_of(level), IsEmpty());
    EXPECT_EQ(level.track->route.paths.size(), 2U);
  }
}

}  // namespace
}  // namespace editor_test
