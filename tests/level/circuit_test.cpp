#include "level/import/circuit.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "level/level.hpp"

namespace {

using core::Vec2;
using level::Circuit;
using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;

std::string csv_error(std::string_view text) { return level::read_circuit(text, "a.csv").error().message; }

std::string import_error(const Circuit& circuit) {
  return level::import_circuit(circuit, "a", {}, "a.csv").error().message;
}

// `shape` takes an angle from 0 to a whole turn.
Circuit loop_of(const std::function<Vec2(float)>& shape, float right_m, float left_m) {
  Circuit circuit;
  for (int i = 0; i < 200; ++i) circuit.push_back({shape(core::kTau * i / 200) - shape(0), right_m, left_m});
  return circuit;
}

Circuit circle(float radius_m, float right_m, float left_m) {
  return loop_of([=](float angle) { return core::direction(angle) * radius_m; }, right_m, left_m);
}

struct Imported {
  level::Level level;
  std::vector<std::string> notes;
};

Imported imported(const Circuit& circuit, std::string_view name = "a") {
  const auto files = level::import_circuit(circuit, name, {}, "a.csv");
  if (!files) throw std::runtime_error(files.error().message);
  std::vector<level::Problem> problems;
  Imported result{level::build_level(files->picture, level::read_level_ini(files->ini, problems)), files->notes};
  problems.insert(problems.end(), result.level.problems.begin(), result.level.problems.end());
  if (!problems.empty()) throw std::runtime_error(problems[0].message);
  return result;
}

float length_of(const Circuit& circuit) {
  float length_m = distance(circuit.back().position, circuit[0].position);
  for (size_t i = 1; i < circuit.size(); ++i) length_m += distance(circuit[i - 1].position, circuit[i].position);
  return length_m;
}

TEST(CircuitCsv, EveryWayOfSavingGivesTheSamePoints) {
  for (const std::string_view text : {
           "# x_m,y_m,w_tr_right_m,w_tr_left_m\n0,0,4,6\n1200.5,0,4,6\n0,30,4.5,6\n",
           "0, 0, 4, 6\r\n\r\n1200.5, 0, 4, 6\r\n0, 30, 4.5, 6\r\n0, 0, 4, 6",
           "\xEF\xBB\xBFsep=;\nMy circuit 2;;;\n;;;\nX;Y;Right;Left\n0;0;4;6\n1.200,5;0;4;6\n0;30;4,5;6\n;;;\n",
           "\"x\",\"y\",\"right\",\"left\"\n\"0\",\"0\",\"4\",\"6\"\n\"1,200.5\",0,4,6\n0,30,\"4,5\",6\n",
           "0\t0\t4\t6\n1200,5\t0\t4\t6\n1200,5\t0\t4\t6\n0\t30\t4,5\t6\n",
           "  0   0  4 6\n1.2005e3 0 4 6\n# a remark, 1, 2\n0 30 4.5 6\n",
           "id,widthLeft,y (m),x (km),widthRight,note\n1,6,0,0,4,start\n2,6,0,1.2005,4\n3,6,30,0,4.5,\"a, b\"\n",
           "```csv\n0 m,0 m,4 m,6 m\n1200.5m,0m,4m,6m\n0,30,4.5,6\n```\n",
           "500000,5000000,4,6\n501200.5,5000000,4,6\n500000,5000030,4.5,6\n",
       }) {
    SCOPED_TRACE(text);
    const auto circuit = level::read_circuit(text, "a.csv");
    ASSERT_TRUE(circuit) << circuit.error().message;
    ASSERT_EQ(circuit->size(), 3U);
    EXPECT_EQ((*circuit)[1].position, (Vec2{1200.5F, 0}));
    EXPECT_EQ((*circuit)[2].position, (Vec2{0, -30}));
    EXPECT_EQ((*circuit)[2].right_m, 4.5F);
    EXPECT_EQ((*circuit)[2].left_m, 6);
  }
}

TEST(CircuitCsv, OneWidthIsSharedBetweenTheSides) {
  const auto circuit = level::read_circuit("x,y,width\n0,0,9\n50,0,9\n0,50,9", "a.csv");
  ASSERT_TRUE(circuit);
  EXPECT_EQ((*circuit)[0].left_m, 4.5F);
  EXPECT_EQ((*circuit)[0].right_m, 4.5F);
}

TEST(CircuitCsv, ABadRowNamesItsLineAndCause) {
  const std::string head = "x,y,right,left\n0,0,4,4\n";
  EXPECT_THAT(csv_error(head + "1,north,4,4"), AllOf(HasSubstr("a.csv line 3"), HasSubstr("y is \"north\"")));
  EXPECT_THAT(csv_error(head + "1,2,-4,4"), AllOf(HasSubstr("right width"), HasSubstr("0 to 100")));
  EXPECT_THAT(csv_error(head + "1,2,4"), HasSubstr("left width is missing"));
  EXPECT_THAT(csv_error(head + "1,5,2,5,4,4"), HasSubstr("decimal commas"));
  EXPECT_THAT(csv_error(head + "#N/A,2,4,4"), HasSubstr("x is \"#N/A\""));
  EXPECT_THAT(csv_error(head + "\"1,250\",2.5,4,4"), HasSubstr("one decimal mark"));
  EXPECT_THAT(csv_error("nan,0,4,4\n" + head), HasSubstr("line 1"));
  EXPECT_THAT(csv_error("s;x;y;psi\n0;1;2;3"), HasSubstr("widths"));
  EXPECT_THAT(csv_error("lat,lon,width\n47.5,19.2,12"), HasSubstr("latitude"));
  EXPECT_THAT(csv_error(head), HasSubstr("at least 3"));
  EXPECT_THAT(csv_error("PK\3\4"), HasSubstr("workbook"));
}

TEST(CircuitImport, KeepsSizeDirectionAndEachSidesWidth) {
  // It turns right, so the wider right side is the inside: the road's middle has a radius of 57 m.
  const Imported result = imported(circle(60, 8, 2), "Süd ; \"ring\"");
  const track::Track& track = *result.level.track;
  EXPECT_EQ(track.name, "Süd ; 'ring'");
  EXPECT_NEAR(track.route.length_m, core::kTau * 57, 4);
  const track::RoutePoint& start = track.route.main()[0];
  EXPECT_NEAR(start.direction.y, 1, 0.01);
  EXPECT_NEAR(start.left_m + start.right_m, 10, 0.5);
  EXPECT_TRUE(result.notes.empty());
}

TEST(CircuitImport, AModelIsEnlargedWithANote) {
  const Imported result = imported(circle(12, 1.1F, 1.1F));
  EXPECT_THAT(result.notes, Contains(HasSubstr("enlarged 5 times")));
  EXPECT_NEAR(result.level.track->route.length_m, core::kTau * 60, 4);
}

TEST(CircuitImport, ACrossingStaysOpen) {
  const Circuit eight = loop_of(
      [](float angle) {
        return Vec2{120 * core::cos(angle), 45 * core::sin(2 * angle)};
      },
      5, 5);
  const Imported result = imported(eight);
  EXPECT_NEAR(result.level.track->route.length_m, length_of(eight), 12);
  EXPECT_TRUE(result.notes.empty());
}

TEST(CircuitImport, LegsThatOverlapKeepAWallBetweenThem) {
  // A bone, whose waist has two 12 m roads 9 m apart.
  const Circuit bone = loop_of(
      [](float angle) {
        return Vec2{150 * core::cos(angle),
                    core::sin(angle) * (4.5F + 90 * core::square(core::square(core::cos(angle))))};
      },
      6, 6);
  const Imported result = imported(bone);
  EXPECT_THAT(result.notes, Contains(HasSubstr("keep a wall")));
  const track::Track& track = *result.level.track;
  EXPECT_NEAR(track.route.length_m, length_of(bone), 15);
  for (float x = 20; x < 280; ++x)
    EXPECT_LT(track.walls().distance(track.route.main()[0].position - Vec2{x, 0}), 0) << x;
}

TEST(CircuitImport, AShapeThatCannotRaceIsRefused) {
  Circuit half = circle(60, 5, 5);
  half.resize(100);
  EXPECT_THAT(import_error(half), HasSubstr("not a loop"));
  EXPECT_THAT(import_error(circle(5, 5, 5)), HasSubstr("60 m to 30 km"));
  EXPECT_THAT(import_error(circle(1e6F, 5, 5)), HasSubstr("60 m to 30 km"));
  EXPECT_THAT(import_error(circle(4000, 5, 5)), HasSubstr("across"));
  EXPECT_THAT(import_error(circle(60, 0, 0)), HasSubstr("no width"));
}

}  // namespace
