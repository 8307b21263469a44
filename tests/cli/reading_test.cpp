// Hard pictures, traces and GPS tracks, through the command.
#include <gmock/gmock.h>

#include "cli/keys_file.hpp"
#include "cli/program.hpp"
#include "game/guidance.hpp"
#include "level/level.hpp"
#include "support/files.hpp"
#include "support/racing.hpp"

namespace cli_test {
namespace {

using nlohmann::json;

using Reading = ProgramTest;

std::string misread(const std::string& file) { return support::project_root() / "tests/level/misread" / file; }

TEST_F(Reading, BothBuildsReadAHardPictureAlike) {
  for (const char* file : {"photo-squared-paper.jpg", "start-banner.png", "one-line-1px.png"}) {
    const Outcome native = apron({"check", misread(file), "--json"});
    EXPECT_EQ(native.json()["ok"], true);
    EXPECT_EQ(apron_under_node({"check", misread(file), "--json"}).out, native.out);
  }
}

TEST_F(Reading, ARouteIsRecordedInTheReplay) {
  const std::string picture = misread("lanes.png"), route = "33,130;120,217;280,217;367,130;340,68;200,43";
  ASSERT_EQ(apron({"race", picture, "--route", route, "--bots", "1", "--laps", "1", "--record", "r.apron"}).status, 0);
  EXPECT_EQ(apron({"replay", "r.apron", "--level", picture, "--json"}).json()["verified"], true);
  EXPECT_EQ(apron({"check", picture, "--route", "1,2;east"}).status, 2);
}

TEST_F(Reading, AReplayOfWhatTheFirstReleaseMisreadStaysVerified) {
  const std::string replay = misread("dark-border.apron");
  EXPECT_EQ(apron({"replay", replay, "--level", misread("dark-border.png"), "--json"}).json()["verified"], true);
}

TEST_F(Reading, ARaceWarnsOfACutAsACheckDoes) {
  const json checked = apron({"check", misread("open-grass.png"), "--json"}).json();
  ASSERT_EQ(checked["problems"].size(), 1U);
  EXPECT_EQ(checked["problems"][0]["code"], "shortcut");
  EXPECT_EQ(apron({"race", misread("open-grass.png"), "--laps", "1", "--json"}).json()["problems"],
            checked["problems"]);
}

TEST_F(Reading, ADriverWhoCutsTheLawnIsToldWithinASecondOfLeavingTheRoad) {
  const level::Level level = level::build_level({support::read_file(misread("open-grass.png"))});
  sim::Race race = support::race_of(level.track, {{}});
  const sim::Cart& cart = race.carts()[0];
  int frames_on_grass = 0;
  const auto script = cli::read_keys(support::read_file(misread("open-grass.keys")), "keys");
  for (const sim::Keys keys : script->frames) {
    support::hold(race, {keys}, 1);
    if (game::is_off_the_road(cart, *level.track)) break;
    frames_on_grass += surface_at(level.track->features, cart.position) == track::Surface::kGrass;
  }
  EXPECT_TRUE(game::way_back(cart, *level.track));
  EXPECT_THAT(frames_on_grass, testing::AllOf(testing::Gt(0), testing::Lt(sim::kFramesPerSecond)));
}

TEST_F(Reading, AMapIsImportedAtItsTrueLengthOrAtRacingSize) {
  write("park.json",
        R"({"type": "Polygon", "coordinates": [[[0, 0], [0.006, 0], [0.006, 0.003], [0, 0.003], [0, 0]]]})");
  ASSERT_EQ(apron({"import", "park.json", "-o", "true"}).status, 0);
  ASSERT_EQ(apron({"import", "park.json", "-o", "small", "--racing-size"}).status, 0);
  EXPECT_NEAR(apron({"check", "true", "--json"}).json()["lap_m"].get<double>(), 2000, 60);
  EXPECT_NEAR(apron({"check", "small", "--json"}).json()["lap_m"].get<double>(), 1000, 60);
}

}  // namespace
}  // namespace cli_test
