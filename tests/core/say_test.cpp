#include "core/say.hpp"

#include <gtest/gtest.h>

#include "core/ini.hpp"
#include "game/times.hpp"

namespace {

using core::say;

// Knows two messages, and writes decimals with a comma.
class InGerman : public testing::Test {
 protected:
  InGerman() {
    const auto translate = [](std::string_view code, std::span<const core::Word> words) -> std::optional<std::string> {
      if (code == "at_line") return words[0].text + ", Zeile " + words[1].text + ": ";
      if (code == "expected.number") return "eine Zahl von " + words[0].text + " bis " + words[1].text;
      return std::nullopt;
    };
    core::set_wording({translate, ','});
  }
  ~InGerman() override { core::set_wording({}); }
};

TEST(Say, FillsGapsInAnyOrder) {
  EXPECT_EQ(say("test", "{1} of {0}: {2} m, {1}", {12'345'678, "three", 0.5F}), "three of 12345678: 0.5 m, three");
}

TEST(Say, AUsersBracesStayText) {
  EXPECT_EQ(say("test", "{0} and {1}", {"{1}.png", "{0}"}), "{1}.png and {0}");
  EXPECT_EQ(say("test", "{} {x} {7} {0", {"word"}), "{} {x} {7} {0");
}

TEST_F(InGerman, AMessageIsWordedPartByPartAndFallsBackOnEnglish) {
  const auto number = core::number_in_range({.key = "scale", .value = "x", .line = 3}, 0.5F, 2, "level.ini");
  EXPECT_EQ(number.error().message, "level.ini, Zeile 3: scale is \"x\", but must be eine Zahl von 0,5 bis 2.");
}

TEST_F(InGerman, TimesTakeTheDecimalMark) {
  EXPECT_EQ(game::format_time(6205), "1:02,05");
  EXPECT_EQ(game::format_gap(-31), "-0,31");
}

}  // namespace
