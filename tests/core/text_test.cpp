#include "core/text.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <rapidcheck.h>

namespace {

using namespace std::string_literals;
using testing::ElementsAre;
using testing::Optional;

TEST(Text, EveryEncodingGivesTheSameUtf8) {
  for (const std::string& bytes : {"é€\n"s, "\xEF\xBB\xBFé€\r\n"s, "\xE9\x80\r"s, "\xFF\xFE\xE9\0\xAC\x20\n\0"s,
                                   "\xFE\xFF\0\xE9\x20\xAC\0\n"s, "\xE9\0\xAC\x20\r\0\n\0"s, "\0\xE9\x20\xAC\0\n"s}) {
    EXPECT_EQ(core::decode_text(bytes), "é€\n");
  }
  EXPECT_EQ(core::decode_text("\xFF\xFE\x3D\xD8\xEB\xDE"), "🛫");
}

TEST(Text, TypographyBecomesPlain) { EXPECT_EQ(core::decode_text("\u22121\u00A02\u200B\x1A"), "-1 2"); }

TEST(Text, DecodingTwiceChangesNothing) {
  EXPECT_TRUE(rc::check([](const std::string& bytes) {
    const std::string text = core::decode_text(bytes);
    RC_ASSERT(core::decode_text(text) == text);
  }));
}

TEST(Text, BinaryFilesAreToldFromText) {
  EXPECT_TRUE(core::refuse_non_text("\x89PNG\r\n\x1A\n\0\0\0\rIHDR"s, "a"));
  EXPECT_TRUE(core::refuse_non_text("{\\rtf1\\ansi", "a"));
  EXPECT_FALSE(core::refuse_non_text("l\0a\0p\0s\0"s, "a"));
}

TEST(Text, ANumberHasAPointOrACommaAndNothingElse) {
  for (const char* text : {"1.5", " 1,5 ", "+1.50", "15e-1"}) EXPECT_EQ(core::parse_number(text), 1.5) << text;
  for (const char* text : {"", "-", "1.5 m", "1.2.3", "nan", "inf", "1e999", "0x10"}) {
    EXPECT_FALSE(core::parse_number(text)) << text;
  }
}

TEST(Text, CommasInAListPartNumbersOrMarkDecimals) {
  EXPECT_THAT(core::parse_numbers("1,5, -2", false), Optional(ElementsAre(1, 5, -2)));
  EXPECT_THAT(core::parse_numbers("1,5, -2", true), Optional(ElementsAre(1.5, -2)));
  EXPECT_FALSE(core::parse_numbers("1, two", false));
}

TEST(Text, OnlyASurroundingPairOfQuotesIsRemoved) {
  EXPECT_EQ(core::unquote("“a b”"), "a b");
  EXPECT_EQ(core::unquote("\"a\" and \"b\""), "\"a\" and \"b\"");
  EXPECT_EQ(core::unquote("\""), "\"");
}

TEST(Text, LongTextIsShortenedBetweenCharacters) {
  EXPECT_EQ(core::quoted(std::string(59, 'a') + "éé"), '"' + std::string(59, 'a') + "...\"");
}

TEST(Text, TheNearestWordIsSuggested) {
  EXPECT_EQ(core::nearest_word("scael", {"start", "scale", "name"}), "scale");
  EXPECT_EQ(core::nearest_word("track_name", {"start", "difficulty", "name"}), "name");
  EXPECT_EQ(core::nearest_word("number_of_laps", {"format", "name", "laps"}), "laps");
}

}  // namespace
