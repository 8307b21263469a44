#include <gmock/gmock.h>

#include "cli/program.hpp"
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

}  // namespace
}  // namespace cli_test
