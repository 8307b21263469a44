#include <gmock/gmock.h>

#include <limits>

#include "core/random.hpp"
#include "editor/file.hpp"
#include "editor/samples.hpp"

namespace editor_test {
namespace {

Document ring() { return lap_through({{300, 100}, {500, 300}, {300, 500}, {100, 300}}, {600, 600}); }

TEST(Paint, TheEraserTakesPaintOffARemixAndLeavesItsRoad) {
  Document drawn = ring();
  drawn.line({{Paint::kIce, On::kRoad}, 20}, {500, 250}, {500, 350});
  drawn.line({{Paint::kRubber, On::kWall}, 4}, {540, 250}, {540, 350});
  Document document(Draft{600, 600, {}, compress(drawn.canvas().picture())});
  document.line({{Paint::kOil, On::kRoad}, 2}, {480, 330}, {520, 330});
  Grid expected = document.canvas().picture();
  for (int y = 290; y < 310; ++y) std::copy_n(drawn.canvas().under().row(y) + 400, 200, expected.row(y) + 400);
  ASSERT_FALSE(document.canvas().picture() == expected);

  document.begin_stroke({{}, 4}, {400, 300});
  document.extend_stroke({600, 300});
  document.end_stroke();
  EXPECT_TRUE(document.canvas().picture() == expected);
  EXPECT_TRUE(drawn_afresh(*decode(encode(document.draft()))) == expected);
  document.undo();
  EXPECT_EQ(paint_at(document, 500, 300), Paint::kIce);
  EXPECT_EQ(paint_at(document, 540, 300), Paint::kRubber);
}

TEST(Paint, ThatChangesNoPixelIsNoStepOfUndo) {
  Document drawn = ring();
  drawn.line({{Paint::kIce}, 4}, {500, 250}, {500, 350});
  const Draft remixed = {600, 600, {}, compress(drawn.canvas().picture())};
  Document document(remixed);
  document.begin_stroke({{}, 4}, {100, 250});
  document.extend_stroke({100, 350});
  document.end_stroke();
  document.line({{Paint::kIce, On::kRoad}, 4}, {280, 300}, {320, 300});
  document.fill({Paint::kWall}, {300, 300});
  EXPECT_FALSE(document.can_undo());
  EXPECT_TRUE(document.draft() == remixed);
}

TEST(Paint, OnTheRoadOnlyFollowsTheRoadWhenItIsMoved) {
  Document document = ring();
  document.line({{Paint::kIce, On::kRoad}, 8}, {300, 20}, {300, 250});
  EXPECT_EQ(paint_at(document, 300, 100), Paint::kIce);
  EXPECT_EQ(paint_at(document, 300, 180), Paint::kWall);
  document.move_knot(0, 0, {300, 180});
  EXPECT_EQ(paint_at(document, 300, 100), Paint::kWall);
  EXPECT_EQ(paint_at(document, 300, 180), Paint::kIce);
}

TEST(Paint, IsErasedDownToTheCurve) {
  Document document = ring();
  document.line({{Paint::kWall}, 4}, {150, 100}, {200, 200});
  document.fill({Paint::kGrass}, {300, 300});
  EXPECT_EQ(paint_at(document, 300, 200), Paint::kGrass);
  document.fill({}, {300, 300});
  EXPECT_EQ(paint_at(document, 300, 200), Paint::kWall);
  document.line({{}, 5}, {150, 100}, {200, 200});
  EXPECT_EQ(compress(document.canvas().cells()), nullptr);
}

TEST(Paint, FillStopsAtAnotherPaint) {
  Document document = ring();
  document.fill({Paint::kGrass}, {300, 300});
  EXPECT_EQ(paint_at(document, 300, 100), Paint::kRoad);
  EXPECT_EQ(paint_at(document, 20, 20), Paint::kWall);
}

TEST(Stroke, IsAsWideAsTheBrushAndDirtiesOnlyItsNewPart) {
  Document document({2000, 2000});
  document.begin_stroke({{Paint::kRoad}, 10}, {100, 100});
  document.extend_stroke({1500, 100});
  document.canvas().take_dirty();
  document.extend_stroke({1510, 100});
  const Box dirty = document.canvas().take_dirty();
  EXPECT_TRUE((Box{1470, 70, 1540, 130}.holds(dirty)) && dirty.holds({1500, 75, 1535, 125}));
  int across = 0;
  for (int y = 0; y < 200; ++y) across += paint_at(document, 800, y) == Paint::kRoad ? 1 : 0;
  EXPECT_EQ(across, 50);
}

TEST(Stroke, IsSmoothedAndSavedAsFarAsItHasGot) {
  Document document({600, 200});
  document.begin_stroke({{Paint::kRoad}, 1, 20}, {20, 100});
  for (int x = 24; x < 500; x += 4) document.extend_stroke(Pixel{x, x % 8 == 0 ? 108 : 92}.vec());
  const Grid saved = drawn_afresh(*decode(encode(document.draft())));
  for (int x = 60; x < 470; ++x) ASSERT_TRUE(saved.row(100)[x] == 1 && saved.row(106)[x] == 0) << x;
  document.undo();
  EXPECT_THAT(document.draft().marks, testing::IsEmpty());
}

TEST(Undo, GoesBackAThousandStepsOfWhichADragIsOne) {
  Document document({64, 64});
  document.add_thing(Kind::kFirstItem, {0, 0}, std::nullopt);
  for (int step = 1; step <= 1100; ++step) {
    document.begin();
    document.move_thing(1, {63, 63});
    document.move_thing(1, Pixel{step % 50, step / 50}.vec());
    document.commit();
  }
  int steps = 0;
  while (document.undo()) ++steps;
  EXPECT_EQ(steps, 1000);
  EXPECT_EQ(document.draft().things[0].at, (Vec2{0, 2}));
  while (document.redo()) --steps;
  EXPECT_EQ(steps, 0);
  EXPECT_EQ(document.draft().things[0].at, (Vec2{0, 22}));
}

TEST(Undo, ForgetsTheOldestStepsRatherThanHoldTooMuchMemory) {
  History history({});
  for (int step = 0; step < 40; ++step)
    history.add({.coat = std::make_shared<Sheet>(Sheet{1, 1, std::string(2 << 20, 'x')})});
  int steps = 0;
  while (history.undo()) ++steps;
  EXPECT_EQ(steps, 31);
}

TEST(Start, IsAutomaticUntilItIsMovedAndAgainOnceItIsRemoved) {
  Document document = ring();
  const Thing first = *start_of(document.draft());
  EXPECT_TRUE(first.automatic);
  document.add_thing(Kind::kRamp, first.at, std::nullopt);
  EXPECT_GT(distance(start_of(document.draft())->at, first.at), 100);
  document.add_thing(Kind::kStart, {500, 300}, std::nullopt);
  const int id = document.added_id();
  document.move_knot(0, 3, {80, 300});
  EXPECT_EQ(*start_of(document.draft()), (Thing{id, Kind::kStart, {500, 300}, 90}));
  EXPECT_EQ(thing_at(document.draft(), {520, 302}, 0), id);
  EXPECT_EQ(thing_at(document.draft(), {502, 320}, 0), 0);
  document.remove_thing(id);
  EXPECT_TRUE(start_of(document.draft())->automatic);
}

TEST(Limits, RefuseOneMoreThanTheReaderTakes) {
  Document document({64, 64});
  for (const auto& [kind, most] : {std::pair(Kind::kFirstItem, 200),
                                   {Kind::kFirstProp, 100},
                                   {Kind::kLast, 500},
                                   {Kind::kBelt, 256},
                                   {Kind::kFlyover, 16},
                                   {Kind::kRamp, 100}}) {
    for (int i = 0; i < most; ++i) ASSERT_FALSE(document.add_thing(kind, {10, 10}, 0));
    const Draft before = document.draft();
    EXPECT_EQ(document.add_thing(kind, {10, 10}, 0).value_or(Refusal{}).most, most);
    EXPECT_TRUE(document.draft() == before);
  }
  EXPECT_EQ(document.resize({0, 0, 4097, 100}).value_or(Refusal{}).limit, "size");
  std::vector<level::Problem> problems;
  EXPECT_EQ(level::read_level_ini(level_ini(document.draft(), document.canvas()), problems).landmarks.size(), 500U);
  EXPECT_THAT(problems, testing::IsEmpty());
  EXPECT_EQ(decode(encode(document.draft()))->things.size(), 1172U);
}

TEST(Name, StaysTextInLevelIni) {
  Document document({64, 64});
  const auto read_back = [&](const std::string& name) {
    document.set_settings({name});
    std::vector<level::Problem> problems;
    const level::LevelIni ini = level::read_level_ini(level_ini(document.draft(), document.canvas()), problems);
    EXPECT_TRUE(problems.empty() && ini.laps == 3);
    return ini.name.value_or("");
  };
  for (const std::string name : {"a ; b", "# 1 // 2", "\"Quoted\"", "Gâte 🧳", "[x] = y"})
    EXPECT_EQ(read_back(name), name);
  EXPECT_EQ(read_back("a\nlaps = 9"), "a laps = 9");
  EXPECT_EQ(read_back("5\" ; wide"), "5' ; wide");
  EXPECT_EQ(read_back(std::string(199, 'a') + "é"), std::string(199, 'a'));
}

// Any call, with values that are mostly sensible and sometimes absurd.
void edit_at_random(Document& document, core::Random& random) {
  const auto number = [&](float most) {
    constexpr std::array<float, 4> kWild = {std::numeric_limits<float>::quiet_NaN(),
                                            std::numeric_limits<float>::infinity(), -1e9F, 9000};
    return random.below(25) == 0 ? kWild[random.below(4)] : random.between(-most / 10, most);
  };
  const auto pick = [&](int count) { return static_cast<int>(random.below(count)); };
  const Vec2 at = {number(300), number(200)};
  const Vec2 to = {number(300), number(200)};
  const float metres = number(20);
  const int curve = pick(8) / 3 - pick(20) / 19;
  const int index = pick(6) - 1;
  const int paint = pick(16);
  const Brush brush = {{paint < 15 ? std::optional(static_cast<Paint>(paint)) : std::nullopt, static_cast<On>(pick(3))},
                       metres,
                       number(10)};
  const int id = document.draft().things.empty()
                     ? 0
                     : document.draft().things[pick(static_cast<int>(document.draft().things.size()))].id;
  const std::vector<std::function<void()>> calls = {
      [&] { document.add_knot(curve, at, metres); },
      [&] { document.add_knot(0, at, metres); },
      [&] { document.insert_knot(curve, index, at); },
      [&] { document.move_knot(curve, index, at); },
      [&] { document.set_handle(curve, index, at - to); },
      [&] { document.set_width(curve, index, metres); },
      [&] { document.remove_knot(curve, index); },
      [&] { document.set_closed(curve, index != 0); },
      [&] { document.reverse_curve(curve); },
      [&] { document.remove_curve(curve + index); },
      [&] {
        document.fit(curve, {at, to, {at.x, to.y}}, metres, index > 0);
      },
      [&] { document.set_crossing(curve, static_cast<Over>(paint % 3)); },
      [&] { document.begin_stroke(brush, at); },
      [&] {
        for (int i = 0; i < 12; ++i) document.extend_stroke(i % 2 == 0 ? at : to);
      },
      [&] { document.line(brush, at, to); },
      [&] { document.fill(brush.ink, at); },
      [&] { document.add_thing(static_cast<Kind>(pick(23)), at, index > 1 ? std::optional(to.x) : std::nullopt); },
      [&] { document.move_thing(id, at); },
      [&] { document.turn_thing(id, index > 0 ? std::optional(to.x) : std::nullopt); },
      [&] { document.size_thing(id, metres, to.x); },
      [&] { document.remove_thing(id); },
      [&] {
        document.set_settings({std::string(pick(300), static_cast<char>(paint * 17)), index, index,
                               rounded(to.x, -5, 2000), index, index, metres / 20});
      },
      [&] {
        const Pixel corner = rounded(at / 4);
        document.resize({corner.x, corner.y, corner.x + rounded(to.x, 0, 400), corner.y + rounded(to.y, 0, 300)});
      },
      [&] { document.begin(); },
      [&] { document.commit(); },
      [&] { document.cancel(); },
      [&] { document.undo(); },
      [&] { document.redo(); }};
  calls[pick(static_cast<int>(calls.size()))]();
}

void expect_to_open_again(Document& document, const std::string& bytes) {
  const core::Result<Draft> opened = decode(bytes);
  ASSERT_TRUE(opened) << opened.error().message;
  Document again(*opened);
  ASSERT_TRUE(again.canvas().picture() == document.canvas().picture());
  ASSERT_EQ(level_ini(again.draft(), again.canvas()), level_ini(document.draft(), document.canvas()));
}

TEST(Editing, NeverReachesAStateThatDoesNotOpenAgainAsTheSameTrack) {
  for (int seed = 0; seed < seeds(4); ++seed) {
    core::Random random(seed);
    Document document({300, 200});
    Grid seen;
    for (int step = 0; step < 60; ++step) {
      SCOPED_TRACE(testing::Message() << "seed " << seed << ", step " << step);
      edit_at_random(document, random);
      ASSERT_NO_FATAL_FAILURE(
          expect_to_open_again(document, step % 8 == 0 ? document.smallest_bytes() : encode(document.draft())));
      std::vector<level::Problem> problems;
      level::read_level_ini(level_ini(document.draft(), document.canvas()), problems);
      ASSERT_TRUE(problems.empty()) << problems[0].message;
      // A screen that copies only what is dirty shows the whole picture.
      const Grid& picture = document.canvas().picture();
      const Box dirty = document.canvas().take_dirty();
      if (seen.width != picture.width || seen.height != picture.height) seen = Grid(picture.width, picture.height);
      for (int y = dirty.top; y < dirty.bottom; ++y)
        std::copy_n(picture.row(y) + dirty.left, dirty.width(), seen.row(y) + dirty.left);
      ASSERT_TRUE(seen == picture);
    }
  }
}

TEST(Editing, GoesOnPaintingPastTheLimitOfAFileAndStillOpens) {
  Document document({200, 200});
  document.begin_stroke({{Paint::kRoad}, 4}, {0, 0});
  for (int i = 0; i < 600; ++i) document.extend_stroke(Pixel{i % 2 == 0 ? 8000 : -8000, i / 4}.vec());
  EXPECT_TRUE(document.draft().coat);
  expect_to_open_again(document, encode(document.draft()));
  document.undo();
  EXPECT_EQ(paint_at(document, 100, 100), Paint::kWall);
}

TEST(Editing, StopsAtTheLimitOfPointsAndStillOpens) {
  core::Random random(1);
  Draft draft = {.width = 400, .height = 400, .curves = {{true}}, .overs = std::vector(16, Over::kFirst)};
  for (int i = 0; i < kMostKnots; ++i)
    draft.curves[0].knots.push_back({rounded(Vec2{random.between(0, 400), random.between(0, 400)})});
  Document document(draft);
  EXPECT_EQ(document.add_knot(0, {1, 1}, 10).value_or(Refusal{}).limit, "points");
  EXPECT_EQ(document.set_crossing(16, Over::kFirst).value_or(Refusal{}).limit, "flyovers");
  expect_to_open_again(document, encode(document.draft()));
}

}  // namespace
}  // namespace editor_test
