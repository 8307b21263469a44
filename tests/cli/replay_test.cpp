#include <gmock/gmock.h>

#include <regex>

#include "cli/program.hpp"
#include "game/times.hpp"
#include "replay/file.hpp"
#include "support/files.hpp"

namespace cli_test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

using Replays = ProgramTest;

TEST_F(Replays, WhatEitherBuildRecordsTheOtherVerifiesWithTheSameResults) {
  const Words race = {"race",    shipped_level("cargo-bend"), "--reverse", "--laps", "1", "--cart", "drifter", "--json",
                      "--record"};
  const auto to = [&](const std::string& file) {
    Words words = race;
    words.push_back(file);
    return words;
  };
  const json raced = apron(to("native.apron")).json();
  ASSERT_EQ(apron_under_node(to("node.apron")).status, 0);
  EXPECT_EQ(read("native.apron"), read("node.apron"));
  for (const Outcome& outcome :
       {apron({"replay", "node.apron", "--json"}), apron_under_node({"replay", "native.apron", "--json"})}) {
    EXPECT_EQ(outcome.status, 0) << outcome.out;
    EXPECT_EQ(outcome.json()["verified"], true);
    for (const char* field : {"frames", "hash", "carts"}) EXPECT_EQ(outcome.json()[field], raced[field]);
  }
}

TEST_F(Replays, ALevelThatIsNotShippedMustBeGivenAndMustBeTheSame) {
  write("mine.png", support::read_file(shipped_level("taxiway") + "/track.png"));
  ASSERT_EQ(apron({"race", "mine.png", "--scale", "0.25", "--bots", "2", "--laps", "1", "--record", "r.apron"}).status,
            0);
  const Outcome without = apron({"replay", "r.apron", "--json"});
  EXPECT_EQ(without.status, 1);
  EXPECT_THAT(without.json()["error"].get<std::string>(), HasSubstr("--level"));
  EXPECT_EQ(apron({"replay", "r.apron", "--level", "mine.png", "--json"}).json()["verified"], true);
  const Outcome other = apron({"replay", "r.apron", "--level", shipped_level("gate-maze"), "--json"});
  EXPECT_EQ(other.status, 1);
  EXPECT_EQ(other.json()["verified"], false);
  EXPECT_THAT(other.json()["error"].get<std::string>(), HasSubstr("another track"));
}

TEST_F(Replays, ALinkVerifiesAsAnArgumentOrInAFileAndACutFileDoesNot) {
  apron({"race", shipped_level("taxiway"), "--bots", "1", "--laps", "1", "--record", "r.apron"});
  const std::string link =
      "https://example.org/" + apron({"replay", "r.apron", "--json"}).json()["link"].get<std::string>();
  write("link.txt", "\xEF\xBB\xBF" + link + "\r\n");
  EXPECT_EQ(apron({"replay", link}).status, 0);
  EXPECT_EQ(apron({"replay", "link.txt"}).status, 0);
  write("cut.apron", read("r.apron").substr(0, 200));
  const Outcome cut = apron({"replay", "cut.apron", "--json"});
  EXPECT_EQ(cut.status, 1);
  EXPECT_EQ(cut.json()["verified"], false);
  EXPECT_THAT(cut.json()["error"].get<std::string>(), HasSubstr("cut.apron is cut short"));
}

TEST_F(Replays, AnUnfairRunSaysWhyInTextAndJson) {
  write("fast.ini", "[motor]\ntop_speed = 30\n");
  const std::string level = shipped_level("taxiway");
  const json start = apron({"check", level, "--json"}).json()["start"];
  const std::string at = start["x"].dump() + "," + start["y"].dump() + "," + start["heading_deg"].dump();
  for (const Words& change : {Words{"--tuning", "fast.ini", "tuning"}, Words{"--at", at, "grid"},
                              Words{"--speed", "9", "speed"}, Words{"--scale", "0.23", "scale"}}) {
    ASSERT_EQ(apron({"race", level, "--bots", "1", "--laps", "1", "--record", "r.apron", change[0], change[1]}).status,
              0);
    const json report = apron({"replay", "r.apron", "--json"}).json();
    EXPECT_EQ(report["verified"], true);
    EXPECT_EQ(report["fair"], false);
    ASSERT_EQ(report["unfair"].size(), 1) << report["unfair"];
    EXPECT_THAT(report["unfair"][0].get<std::string>(), HasSubstr(change[2]));
    EXPECT_THAT(apron({"replay", "r.apron"}).out,
                HasSubstr("not a fair run:\n  " + report["unfair"][0].get<std::string>()));
  }
}

TEST_F(Replays, ARushRunWithoutItemsIsFairAndSaysSoAndItsLinkSurvivesChatPrograms) {
  apron({"race", shipped_level("jumbo"), "--bots", "1", "--rules", "rush", "--no-items", "--record", "r.apron"});
  const std::string link = apron({"replay", "r.apron", "--json"}).json()["link"];
  EXPECT_GT(link.size(), 500);
  EXPECT_FALSE(std::regex_search(link, std::regex(R"(\w{251})")));
  const json report = apron_under_node({"replay", link, "--json"}).json();
  EXPECT_EQ(report["fair"], true);
  EXPECT_EQ(report["unfair"], json::array());
  EXPECT_EQ(report["rules"], "rush");
  EXPECT_THAT(apron({"replay", "r.apron"}).out, HasSubstr("Verified, with items off."));
}

TEST_F(Replays, AReleasedChallengeOnAnEditorsTrackVerifies) {
  const auto link = support::project_root() / "tests/replay/fixtures/physics-1-editor-track-link.txt";
  const Outcome outcome = apron({"replay", link, "--json"});
  EXPECT_EQ(outcome.json()["verified"], true) << outcome.out;
  EXPECT_EQ(apron({"replay", outcome.json()["link"], "--json"}).json()["hash"], outcome.json()["hash"]);
}

TEST_F(Replays, TimesAreRoundedAsThePageRoundsThem) {
  const auto file = support::project_root() / "tests/replay/fixtures/physics-1-elimination.apron";
  const std::string text = apron({"replay", file}).out;
  const json report = apron({"replay", file, "--json"}).json();
  const replay::Replay replay = *replay::decode(support::read_file(file), "It");
  int laps = 0;
  for (const replay::Run& run : replay.runs) {
    if (run.lap_ends_s.empty()) continue;
    ++laps;
    EXPECT_THAT(text, HasSubstr(game::format_time(*game::best_lap(run.lap_ends_s))));
  }
  EXPECT_GT(laps, 1);
}

TEST_F(Replays, ARecordingThatMustBeTooLongIsRefusedBeforeTheFirstFrame) {
  write("keys", "400000 U\n400000 U\n");
  const Outcome outcome =
      apron({"drive", shipped_level("taxiway"), "--keys", "keys", "--record", "r.apron", "--trace", "/dev/stdout"});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err, HasSubstr("record"));
  EXPECT_LT(outcome.out.size(), 1000);
}

TEST_F(Replays, AZipIsToBeUnpacked) {
  write("level.zip", std::string("PK\3\4", 4) + std::string(26, '\0') + "track.png");
  for (const char* command : {"check", "replay"})
    EXPECT_THAT(apron({command, "level.zip", "--json"}).out, HasSubstr("Unpack it"));
}

}  // namespace
}  // namespace cli_test
