#include "core/ini.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "core/settings.hpp"

namespace {

using testing::AllOf;
using testing::HasSubstr;

// "section.key=value" for each entry, or the error.
std::string summary(std::string_view text) {
  const auto entries = core::read_ini(text, "a.ini");
  if (!entries) return entries.error().message;
  std::string all;
  for (const core::IniEntry& entry : *entries) all += entry.section + "." + entry.key + "=" + entry.value + "\n";
  return all;
}

TEST(Ini, EveryWayOfTypingGivesTheSameEntry) {
  for (const char* text :
       {"[cart]\ntop_speed=21", "\xEF\xBB\xBF[ Cart ]\r\n\r\n  TOP SPEED : \"21\"  \r\n",
        "My cart\n=======\n\n[cart] ; the body\ntop-speed = 21 ; 2 more than before",
        "Exported: 12 May, 10:30\n[cart]\n# fast\n// very\ntop_speed = '21' # m/s", "[cart]\ntop_speed = 21;"}) {
    EXPECT_EQ(summary(text), "cart.top_speed=21\n") << text;
  }
}

TEST(Ini, TextKeepsItsPunctuation) {
  EXPECT_EQ(summary("a = #fast # remark\nb = # none"), ".a=#fast\n.b=\n");
  EXPECT_EQ(summary("a = Gate #4\nb = \"x ; y # z\" ; remark\nc = p=q:r;s\nd = \"Say \"hi\"\""),
            ".a=Gate #4\n.b=x ; y # z\n.c=p=q:r;s\n.d=Say \"hi\"\n");
}

TEST(Ini, ALineThatIsNoSettingIsNamed) {
  EXPECT_THAT(summary("a = 1\n\nwhat is this"), AllOf(HasSubstr("a.ini line 3"), HasSubstr("what is this")));
  EXPECT_THAT(summary("laps 3"), HasSubstr("line 1"));
  EXPECT_THAT(summary("name Oval\nno settings at all"), HasSubstr("line 1"));
  EXPECT_THAT(summary("[open\na = 1"), HasSubstr("line 1"));
}

TEST(Ini, LimitsAreNamed) {
  EXPECT_EQ(summary("a=" + std::string(15998, 'x')).size(), 16002U);
  EXPECT_THAT(summary("a=" + std::string(15999, 'x')), HasSubstr("16,000"));
  EXPECT_THAT(summary(std::string(core::kMaxIniBytes + 1, '\n')), HasSubstr("1 MB"));
}

TEST(Settings, TheCommentGivesMeaningUnitAndRange) {
  const auto settings = core::read_settings("[walls]\n; How [very] springy. [m/s, -1 to 2.5]\nbounce = 0,4", "a.ini");
  ASSERT_TRUE(settings);
  const core::Setting& bounce = settings->at(0);
  EXPECT_EQ(bounce.meaning, "How [very] springy.");
  EXPECT_EQ(bounce.unit, "m/s");
  EXPECT_EQ(bounce.low, -1);
  EXPECT_EQ(bounce.high, 2.5F);
  EXPECT_EQ(bounce.value, 0.4F);
}

TEST(Settings, AValueWithoutItsCommentOrOutOfRangeIsRefused) {
  EXPECT_THAT(core::read_settings("a = 1", "a.ini").error().message, HasSubstr("needs a comment"));
  EXPECT_THAT(core::read_settings("; A. [m, 0 to 1]\na = 2", "a.ini").error().message,
              AllOf(HasSubstr("line 2"), HasSubstr("0 to 1")));
}

TEST(Settings, BindingsAndFileMustAgree) {
  float value = 0;
  EXPECT_DEATH(core::load_settings("carts/tug.ini", {{"wings", "span", &value}}), "lacks .wings. span");
  EXPECT_DEATH(core::load_settings("carts/tug.ini", {{"body", "length", &value}}), "nothing reads .body.");
}

}  // namespace
