#include "cli/keys_file.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

std::string error_of(std::string_view text) { return cli::read_keys(text, "lap.txt").error().message; }

TEST(KeysFile, EveryWayOfTypingGivesTheSameFrames) {
  for (const char* text :
       {"2 UL\n1 -\n", "\xEF\xBB\xBF  2\tlu \r\n\r\n0 D\r\n1 -", "# a lap\n2 U L ; turn in\n1 - # coast",
        "frames,keys\n\"2\",\"UL\"\n,\n1,-", "2 ; UL\n; remark\n1.0;-", "2 U+L\n1 –"}) {
    const auto script = cli::read_keys(text, "lap.txt");
    ASSERT_TRUE(script) << text << script.error().message;
    EXPECT_THAT(script->frames, ElementsAre(sim::kUp | sim::kLeft, sim::kUp | sim::kLeft, 0)) << text;
    EXPECT_TRUE(script->warnings.empty()) << text;
  }
}

TEST(KeysFile, ATitleIsSkippedWithAWarning) {
  const auto script = cli::read_keys("My best lap\n1 X", "lap.txt");
  ASSERT_TRUE(script);
  EXPECT_THAT(script->frames, ElementsAre(sim::kReset));
  EXPECT_THAT(script->warnings, ElementsAre(HasSubstr("line 1")));
}

TEST(KeysFile, AMistakeNamesItsLineAndCause) {
  EXPECT_THAT(error_of("1 U\n\n5 UQ"), AllOf(HasSubstr("lap.txt line 3"), HasSubstr("\"UQ\"")));
  for (const std::string line : {"-1 U", "1.5 U", "1,000 U", "ninety U", "U 90", "99999999999 U"}) {
    EXPECT_THAT(error_of(line + "\n1 U"), AllOf(HasSubstr("line 1"), HasSubstr("whole number"))) << line;
  }
  EXPECT_THAT(error_of("90"), HasSubstr("keys are missing"));
  EXPECT_THAT(error_of("only some words"), HasSubstr("line 1"));
  EXPECT_THAT(error_of("# nothing\n"), HasSubstr("has no keys"));
  EXPECT_THAT(error_of("6000000 U\n6000000 U"), AllOf(HasSubstr("line 2"), HasSubstr("limit")));
}

}  // namespace
