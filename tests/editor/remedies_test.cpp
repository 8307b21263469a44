// Each problem that the editor can show is made, and then mended as its message advises, until the track is ready.
#include <gmock/gmock.h>

#include "core/random.hpp"
#include "editor/remix.hpp"
#include "editor/samples.hpp"
#include "inspect/inspect.hpp"
#include "support/level_checks.hpp"

namespace editor_test {
namespace {

using testing::Contains;
using testing::IsEmpty;
using Edit = std::function<void(Document&)>;

constexpr Kind kCan = Kind::kFirstItem;

// Its straights run along y = 200 and y = 600, from x = 300 to 900.
Document oval() {
  return lap_through({{300, 200}, {600, 200}, {900, 200}, {1080, 400}, {900, 600}, {600, 600}, {300, 600}, {120, 400}},
                     {1200, 800});
}

// It crosses at 600, 450, and its right lobe runs down x = 1100.
Document bridged_eight() {
  Document document = lap_through(
      {{150, 200}, {350, 200}, {850, 700}, {1050, 700}, {1100, 450}, {1050, 200}, {850, 200}, {350, 700}, {150, 700}},
      {1400, 900});
  document.set_crossing(0, Over::kFirst);
  return document;
}

void paint(Document& document, Paint paint, float metres, const std::vector<Vec2>& points, On on = On::kAll) {
  for (size_t i = 1; i < points.size(); ++i) document.line({{paint, on}, metres}, points[i - 1], points[i]);
}

void side_road(Document& document, const std::vector<Vec2>& points) {
  const int curve = static_cast<int>(document.draft().curves.size());
  for (const Vec2 point : points) document.add_knot(curve, point, 10);
}

// The same oval with no curve, as a painted picture gives it.
Document painted_oval() {
  Document drawn = oval();
  return Document(*remix({picture_png(drawn.canvas().picture()), "track.png", "scale = 0.2", "Oval"}));
}

int add(Document& document, Kind kind, Vec2 at, std::optional<float> degrees = std::nullopt) {
  document.add_thing(kind, at, degrees);
  return document.added_id();
}

Edit moving(int id, Vec2 to) {
  return [=](Document& document) { document.move_thing(id, to); };
}

Edit painting(Paint ink, float metres, const std::vector<Vec2>& points) {
  return [=](Document& document) { paint(document, ink, metres, points); };
}

Edit scaling(float metres_per_pixel) {
  return [=](Document& document) { document.set_settings({.metres_per_pixel = metres_per_pixel}); };
}

// What "Allow this way" does.
void allow(Document& document) { add(document, Kind::kFork, *built(document).problems.at(0).pixel); }

// Each remedy by itself must leave no problem at all.
void expect_mended(Document& document, const std::string& code, const std::vector<Edit>& remedies) {
  ASSERT_THAT(codes_of(built(document)), Contains(code));
  for (size_t i = 0; i < remedies.size(); ++i) {
    Document mended(document.draft());
    remedies[i](mended);
    const level::Level level = built(mended);
    EXPECT_THAT(codes_of(level), IsEmpty()) << code << ", remedy " << i;
    EXPECT_TRUE(level.races()) << code << ", remedy " << i;
  }
}

Document oval_with_jump() {
  Document document = oval();
  add(document, Kind::kRamp, {555, 200});
  paint(document, Paint::kLowWall, 1.5F, {{600, 150}, {600, 250}}, On::kRoad);
  return document;
}

const std::vector<Vec2> kRoundTheJump = {{340, 200}, {450, 80}, {750, 80}, {860, 200}};

TEST(Remedies, ALowWallAcrossTheLapGetsAGapOrARoadRoundIt) {
  Document document = oval_with_jump();
  expect_mended(document, "lap_barred",
                {[](Document& it) {
                   it.line({{}, 6}, {560, 190}, {640, 190});
                 },
                 [](Document& it) { side_road(it, kRoundTheJump); }, painting(Paint::kRoad, 10, kRoundTheJump)});
}

TEST(Remedies, TheRoadRoundAJumpIsTheLapAndTravelsInThePng) {
  Document document = oval_with_jump();
  side_road(document, kRoundTheJump);
  side_road(document, {{340, 200}, {450, 320}, {750, 320}, {860, 200}});
  const level::Level level = level::build_level({export_png(document.draft(), document.canvas()), "oval.png", "", ""});
  ASSERT_THAT(codes_of(level), IsEmpty());
  EXPECT_EQ(level.track->route.paths.size(), 3U) << "the lap, the second side road and the jump";
  EXPECT_THAT(support::codes_of(inspect::inspect_track(level.track)), IsEmpty());
}

TEST(Remedies, AFlyoverStaysUpWhenItsLapTakesADetour) {
  const std::vector<Vec2> detour = {{1050, 700}, {1250, 620}, {1250, 280}, {1050, 200}};
  for (const Edit& remedy : {Edit([&](Document& it) { side_road(it, detour); }), painting(Paint::kRoad, 10, detour)}) {
    Document document = bridged_eight();
    add(document, Kind::kRamp, {1100, 495});
    paint(document, Paint::kLowWall, 1.5F, {{1050, 450}, {1150, 450}}, On::kRoad);
    remedy(document);
    const level::Level level = built(document);
    ASSERT_THAT(codes_of(level), IsEmpty());
    EXPECT_EQ(level.track->features.flyovers.size(), 1U);
  }
}

TEST(Remedies, NoWallOnAnyRoadBringsAWarningAboutPointsThatTheAuthorDidNotPlace) {
  for (int seed = 0; seed < seeds(6); ++seed) {
    core::Random random(seed);
    Document document = seed % 2 == 0 ? oval() : bridged_eight();
    const Road lap = document.canvas().roads()[0];
    const int first = random.below(lap.count());
    const int steps = lap.count() / 7;
    const auto beside = [&](int i, float px) { return lap.station(i).at + right_of(lap.direction(i)) * px; };
    const std::vector<Vec2> detour = {beside(first, 0), beside(first + steps / 2, -90), beside(first + steps, 0)};
    if (seed % 3 == 0) paint(document, Paint::kRoad, 10, detour);
    if (seed % 3 != 0) side_road(document, detour);
    const float across_px = random.below(3) == 0 ? -90 : 0;
    paint(document, random.below(2) == 0 ? Paint::kWall : Paint::kLowWall, 2,
          {beside(first + steps / 2, across_px - 35), beside(first + steps / 2, across_px + 35)}, On::kRoad);
    EXPECT_THAT(codes_of(built(document)),
                testing::Each(testing::Not(testing::AnyOf("waypoint_missed", "fork_not_found"))))
        << "seed " << seed;
  }
}

TEST(Remedies, AnEmptyPageGetsALoop) {
  Document document({1200, 800});
  const Edit loop = painting(Paint::kRoad, 10, {{200, 200}, {1000, 200}, {1000, 600}, {200, 600}, {200, 200}});
  expect_mended(document, "blank_picture", {loop});
}

TEST(Remedies, AnOpenRoadIsClosed) {
  Document document = oval();
  paint(document, Paint::kWall, 6, {{600, 550}, {600, 650}});
  expect_mended(document, "not_a_loop", {painting(Paint::kRoad, 10, {{550, 600}, {650, 600}})});
  Document open = oval();
  open.set_closed(0, false);
  expect_mended(open, "not_a_loop", {[](Document& it) { it.set_closed(0, true); }});
}

TEST(Remedies, ADeadEndIsJoinedOrPaintedOut) {
  Document document = oval();
  side_road(document, {{340, 200}, {450, 80}, {750, 80}});
  expect_mended(document, "dead_end",
                {[](Document& it) {
                   it.add_knot(1, {860, 200}, 10);
                 },
                 painting(Paint::kWall, 26, {{400, 100}, {800, 100}})});
}

TEST(Remedies, AWalledOffStretchOfTheLapIsPaintedOut) {
  Document document = oval();
  side_road(document, kRoundTheJump);
  paint(document, Paint::kWall, 4, {{760, 165}, {760, 235}});
  expect_mended(document, "dead_end", {painting(Paint::kWall, 14, {{440, 205}, {760, 205}})});
}

TEST(Remedies, ANarrowRoadIsWidenedOrScaledUp) {
  Document document = oval();
  paint(document, Paint::kWall, 7, {{560, 592}, {640, 592}});
  expect_mended(document, "too_narrow", {painting(Paint::kRoad, 10, {{500, 600}, {700, 600}})});
  Document painted = painted_oval();
  scaling(0.06F)(painted);
  expect_mended(painted, "too_narrow", {scaling(0.2F)});
}

TEST(Remedies, AShortcutIsClosedOrAllowed) {
  Document document = oval();
  paint(document, Paint::kRoad, 8, {{850, 200}, {850, 600}});
  expect_mended(document, "shortcut", {painting(Paint::kWall, 12, {{850, 255}, {850, 545}}), allow});
}

TEST(Remedies, ASecondWayIsAllowedOrLeftOutByRoutePoints) {
  Document document = painted_oval();
  add(document, Kind::kStart, {600, 600}, 180);
  paint(document, Paint::kRoad, 10, {{340, 200}, {450, 110}, {750, 110}, {860, 200}});
  expect_mended(document, "ambiguous_lap", {allow, [](Document& it) { add(it, Kind::kWaypoint, {600, 110}); }});
}

TEST(Remedies, AStartIsMovedToWhereThereIsOneWideRoad) {
  Document document = oval();
  side_road(document, kRoundTheJump);
  const int start = add(document, Kind::kStart, {600, 200}, 0);
  expect_mended(document, "start_bypassed", {moving(start, {600, 600})});
  document.move_thing(start, {600, 400});
  expect_mended(document, "start_off_road", {moving(start, {600, 600})});
}

TEST(Remedies, AGridGetsRoom) {
  Document document = painted_oval();
  document.set_settings({.metres_per_pixel = 0.05F});
  expect_mended(document, "no_room_for_grid", {scaling(0.2F)});
}

TEST(Remedies, ARoutePointOrAForkIsMovedOntoItsRoad) {
  Document document = painted_oval();
  const int waypoint = add(document, Kind::kWaypoint, {600, 400});
  expect_mended(document, "waypoint_missed", {moving(waypoint, {600, 600})});
  Document forked = oval();
  paint(forked, Paint::kRoad, 10, kRoundTheJump);
  const int fork = add(forked, Kind::kFork, {600, 500});
  expect_mended(forked, "fork_not_found", {moving(fork, {600, 80})});
}

TEST(Remedies, AMisplacedThingIsMovedOrGetsItsBelt) {
  Document document = oval();
  const int can = add(document, kCan, {600, 400});
  expect_mended(document, "misplaced", {moving(can, {600, 600})});
  document.move_thing(can, {1190, 400});
  document.resize({0, 0, 1150, 800});
  expect_mended(document, "misplaced", {moving(can, {600, 600})});
  Document belted = oval();
  add(belted, Kind::kBelt, {600, 600});
  expect_mended(belted, "misplaced", {painting(Paint::kBelt, 4, {{540, 600}, {660, 600}})});
}

TEST(Remedies, AFlyoverIsMovedToItsCrossingOrGetsItsCorners) {
  Document document = bridged_eight();
  document.set_crossing(0, Over::kFlat);
  const int flyover = add(document, Kind::kFlyover, {1100, 450}, 45);
  expect_mended(document, "bad_flyover", {moving(flyover, {600, 450})});
  Document open = bridged_eight();
  open.fill({Paint::kGrass}, {600, 100});
  expect_mended(open, "bad_flyover", {[](Document& it) {
                  for (const Vec2 corner : {Vec2{600, 100}, Vec2{600, 800}}) it.fill({Paint::kWall}, corner);
                }});
}

TEST(Remedies, TooManyPatchesAreJoined) {
  Document document = oval();
  for (int i = 0; i < 270; ++i) {
    const int column = i / 3;
    const Vec2 at = {330.0F + 6 * column, 590.0F + 10 * (i % 3)};
    document.line({{i / 3 % 2 == 0 ? Paint::kIce : Paint::kOil}, 1}, at, at);
  }
  expect_mended(document, "too_many_patches", {painting(Paint::kIce, 7, {{325, 600}, {875, 600}})});
}

}  // namespace
}  // namespace editor_test
