#include "replay/file.hpp"

#include <gmock/gmock.h>

#include "replay/link.hpp"
#include "replay/recording.hpp"
#include "replay/verify.hpp"

namespace {

using namespace replay;
using recording::taxiway;
using testing::HasSubstr;

std::string fault(std::string_view bytes) { return decode(bytes, "a.apron").error().message; }

TEST(ReplayFile, ThreeLapsOfSixAreUnder24KBAndAStandingLapsLinkFitsIn1500Characters) {
  const std::string address = "https://games.example.org/some/portal/apron-rush/index.html";
  for (const support::NamedCourse& course : support::shipped_courses()) {
    for (const ai::Skill skill : {ai::Skill::kEasy, ai::Skill::kAce}) {
      EXPECT_LT(encode(recording::race(course, 6, 3, skill)).size(), 24'000U) << course.id;
      EXPECT_LE(address.size() + encode_link(recording::race(course, 1, 1, skill))->size(), 1500U) << course.id;
    }
  }
}

TEST(ReplayFile, EveryFieldComesBack) {
  Replay replay = recording::race(taxiway(), 2, 1);
  replay.level = {
      "",        true, true, level::Start{{1.5F, 2}, -30}, core::Vec2{3, 4}, 0.25F, std::string("\x89PNG\0\xFF", 6),
      "laps = 2"};
  replay.runs[0].name = "<b>Zoë</b> \"=1+1\"";
  const core::Result<Replay> read = decode(encode(replay), "a");
  ASSERT_TRUE(read);
  EXPECT_EQ(encode(*read), encode(replay));
  EXPECT_EQ(read->runs[0].name, replay.runs[0].name);
  EXPECT_EQ(read->runs[1].keys, replay.runs[1].keys);
  EXPECT_EQ(read->runs[1].path, replay.runs[1].path);
  EXPECT_EQ(read->level.picture, replay.level.picture);
  EXPECT_EQ(read->level.start.value().heading_deg, -30);
}

TEST(ReplayFile, EveryCutAndEveryChangedByteIsRefused) {
  const std::string bytes = encode(recording::race(taxiway(), 1, 1));
  for (size_t i = 1; i < bytes.size(); ++i) {
    ASSERT_THAT(fault(bytes.substr(0, i)), HasSubstr("is cut short")) << i;
    std::string changed = bytes;
    changed[i] ^= 0x10;
    ASSERT_FALSE(decode(changed, "a")) << i;
  }
  EXPECT_EQ(fault(""), "a.apron is empty.");
  EXPECT_EQ(fault("\x89PNG\r\n"), "a.apron is not an Apron Rush replay.");
  EXPECT_THAT(fault(bytes + "x"), HasSubstr("checksum"));
  EXPECT_THAT(fault("APRP\x03" + bytes.substr(5)), HasSubstr("format 3, from a newer version"));
}

TEST(ReplayFile, WhatIsBeyondALimitIsRefusedByName) {
  const Replay honest = recording::race(taxiway(), 2, 1);
  const auto refusal = [&](const auto& change) {
    Replay changed = honest;
    change(changed);
    return fault(encode(changed));
  };
  EXPECT_THAT(refusal([](Replay& replay) { replay.frames = 2'000'000'000; }),
              HasSubstr("length in frames is beyond the limit of 432000"));
  EXPECT_THAT(refusal([](Replay& replay) { replay.runs.resize(65); }), HasSubstr("number of carts"));
  EXPECT_THAT(refusal([](Replay& replay) { replay.second_hashes.clear(); }), HasSubstr("lacks its hashes"));
  EXPECT_THAT(refusal([](Replay& replay) { replay.level.id = "../elsewhere"; }), HasSubstr("is a path"));
  EXPECT_THAT(refusal([](Replay& replay) {
                replay.runs[0].at = core::Pose{{NAN, 0}};
              }),
              HasSubstr("position is out of range"));
  EXPECT_THAT(fault(std::string(kMaxFileBytes + 1, 'A')), HasSubstr("limit of 80 MB"));
}

TEST(Link, ItVerifiesAsItMayBePasted) {
  const std::string link = *encode_link(recording::race(taxiway(), 1, 1));
  const auto broken_by = [&](const char* gap) { return std::string(link).insert(70, gap); };
  const std::string in_a_message = "Beat this: <https://example.org/?a=1" + link + ">!";
  for (const std::string& text : {link, in_a_message, broken_by("\r\n"), broken_by("%20")}) {
    const core::Result<Replay> read = decode_link(text);
    ASSERT_TRUE(read) << read.error().message;
    EXPECT_TRUE(verify(*read, taxiway().track).verified());
  }
}

TEST(Link, ACutLinkSaysSoAndARaceOfSeveralHasNone) {
  const std::string link = *encode_link(recording::race(taxiway(), 1, 1));
  for (size_t size = 5; size < link.size() - 2; ++size) {
    ASSERT_THAT(decode_link(link.substr(0, size)).error().message, HasSubstr("The link is cut short")) << size;
  }
  EXPECT_FALSE(encode_link(recording::race(taxiway(), 2, 1)));
}

}  // namespace
