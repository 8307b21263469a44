#include "level/level_ini.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace {

using core::Vec2;
using level::Severity;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

level::LevelIni read_clean(std::string_view text) {
  std::vector<level::Problem> problems;
  level::LevelIni ini = level::read_level_ini(text, problems);
  for (const level::Problem& problem : problems) ADD_FAILURE() << problem.message;
  return ini;
}

std::string only_problem(std::string_view text, Severity severity) {
  std::vector<level::Problem> problems;
  level::read_level_ini(text, problems);
  return problems.size() == 1 && problems[0].severity == severity ? problems[0].message : "not one such problem";
}

TEST(LevelIni, ReadsEveryKeyUnderAnySection) {
  const level::LevelIni ini = read_clean(
      "format = 1\n[level]\nname = Gate #4, <b>Süd</b>\ntheme = Night\nlaps = 5\ndifficulty = 2\n[other]\n"
      "scale = 0.25\nstart = 10, 20.5, -90\nroute = 1,2; 3,4\nroute = 5,6\nfork = 7,8\n");
  EXPECT_EQ(ini.name, "Gate #4, <b>Süd</b>");
  EXPECT_EQ(ini.theme, "night");
  EXPECT_EQ(ini.laps, 5);
  EXPECT_EQ(ini.difficulty, 2);
  EXPECT_EQ(ini.metres_per_pixel, 0.25F);
  EXPECT_EQ(ini.start.value_or(level::Start{}).pixel, (Vec2{10, 20.5F}));
  EXPECT_EQ(ini.start.value_or(level::Start{}).heading_deg, 270);
  EXPECT_THAT(ini.route, ElementsAre(Vec2{1, 2}, Vec2{3, 4}, Vec2{5, 6}));
  EXPECT_THAT(ini.forks, ElementsAre(Vec2{7, 8}));
}

TEST(LevelIni, AnEmptyFileOrValueSetsNothing) {
  EXPECT_FALSE(read_clean("").name);
  EXPECT_FALSE(read_clean("laps =\n").laps);
}

TEST(LevelIni, AStartMayBeSpelledInManyWays) {
  for (const std::string text : {"10.5,20,90", "10.5 20 90", "10,5; 20; 90", "10,5 ; 20 ; 90 ; the pits",
                                 "10,5, 20, 90", "\"10.5, 20, 90\"", "(10.5, 20) 90°", "10.5,20,450"}) {
    const level::Start start = read_clean("start = " + text).start.value_or(level::Start{});
    EXPECT_EQ(start.pixel, (Vec2{10.5F, 20})) << text;
    EXPECT_EQ(start.heading_deg, 90) << text;
  }
}

TEST(LevelIni, PointsMayBeSpelledInManyWays) {
  for (const std::string text : {"1.5,2 3,4", "1.5,2; 3,4;", "1.5,2 ; 3,4", "(1.5, 2), (3, 4)", "1,5 2; 3 4",
                                 "1,5;2 | 3;4", "1,5; 2; 3; 4", "1.5,2 ; 3,4 ; by the tower"}) {
    EXPECT_THAT(read_clean("route = " + text).route, ElementsAre(Vec2{1.5F, 2}, Vec2{3, 4})) << text;
  }
}

TEST(LevelIni, ABadValueNamesItsLineAndRange) {
  const auto error = [](const std::string& line) { return only_problem("name = A\n\n" + line, Severity::kError); };
  for (const std::string laps : {"0", "2.5", "1000", "three", "nan"}) {
    EXPECT_THAT(error("laps = " + laps), AllOf(HasSubstr("level.ini line 3"), HasSubstr(laps), HasSubstr("1 to 999")));
  }
  EXPECT_THAT(error("scale = -1"), AllOf(HasSubstr("line 3"), HasSubstr("0.001 to 10")));
  EXPECT_THAT(error("difficulty = 6"), HasSubstr("1 to 5"));
  EXPECT_THAT(error("start = 1,2"), HasSubstr("X,Y,DEG"));
  EXPECT_THAT(error("start = 1e40,2,3"), HasSubstr("X,Y,DEG"));
  EXPECT_THAT(error("route = 1,2,3"), HasSubstr("X,Y"));
}

TEST(LevelIni, AnUnknownKeyIsAWarningThatSuggestsTheNearest) {
  EXPECT_THAT(only_problem("lpas = 3", Severity::kWarning), AllOf(HasSubstr("line 1"), HasSubstr("mean \"laps\"")));
}

TEST(LevelIni, ARepeatedKeyIsAWarning) {
  EXPECT_THAT(only_problem("laps = 3\nlaps = 4", Severity::kWarning), AllOf(HasSubstr("line 2"), HasSubstr("line 1")));
}

TEST(LevelIni, AFloodOfProblemsIsCutOff) {
  std::string text;
  for (int i = 0; i < 1000; ++i) text += "wind = 3\n";
  std::vector<level::Problem> problems;
  level::read_level_ini(text, problems);
  ASSERT_EQ(problems.size(), 51U);
  EXPECT_THAT(problems.back().message, HasSubstr("too many problems"));
}

TEST(LevelIni, ANewerFormatIsTheOnlyProblemReported) {
  EXPECT_THAT(only_problem("wind = 3\nformat = 2\nlaps = many", Severity::kError), HasSubstr("Update the game"));
}

}  // namespace
