#include <gmock/gmock.h>

#include "cli/program.hpp"
#include "core/text.hpp"
#include "level/picture.hpp"
#include "support/files.hpp"
#include "support/picture_files.hpp"

namespace cli_test {
namespace {

namespace fs = std::filesystem;
using nlohmann::json;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::MatchesRegex;

class Command : public ProgramTest {
 protected:
  // Its message, having checked the status and the form of the JSON.
  std::string failure(int status, Words arguments) const {
    arguments.emplace_back("--json");
    const Outcome outcome = apron(arguments);
    EXPECT_EQ(outcome.status, status) << testing::PrintToString(arguments);
    const json report = outcome.json();
    EXPECT_EQ(report.at("ok"), false);
    EXPECT_FALSE(report.at("problems").empty());
    return report.at("error");
  }

  std::vector<Words> trace() const {
    std::vector<Words> rows;
    const std::string text = read("trace.csv");
    for (const std::string_view line : core::split(core::trim(text), '\n')) {
      const auto cells = core::split(line, ',');
      rows.emplace_back(cells.begin(), cells.end());
    }
    return rows;
  }

  // A ring road whose top straight runs along y = 26 from x = 100 to 300.
  void write_ring() const { write("ring.png", support::png_file(support::grey_ring(400, 200))); }

  const std::string taxiway_ = shipped_level("taxiway");
};

TEST_F(Command, CheckDescribesTheLevel) {
  const Outcome outcome = apron({"check", taxiway_, "--json"});
  EXPECT_EQ(outcome.status, 0);
  const json report = outcome.json();
  EXPECT_EQ(report.at("ok"), true);
  EXPECT_EQ(report.at("name"), "Taxiway");
  EXPECT_EQ(report.at("laps"), 3);
  EXPECT_EQ(report.at("metres_per_pixel"), 0.2);
  EXPECT_THAT(report.at("track_hash").get<std::string>(), MatchesRegex("[0-9a-f]{16}"));
  EXPECT_THAT(apron({"check", taxiway_}).out, AllOf(HasSubstr("Taxiway"), HasSubstr("No problems")));
}

TEST_F(Command, StartScaleAndDirectionAreInThePicturesTerms) {
  write_ring();
  const Words check = {"check", "ring.png", "--start", "180,26,-180", "--scale", "0.4", "--json"};
  for (const std::string flag : {"--json", "--mirror", "--reverse"}) {
    Words arguments = check;
    arguments.push_back(flag);
    const json report = apron(arguments).json();
    EXPECT_EQ(report.at("name"), "ring");
    EXPECT_NEAR(report.at("lap_m"), (400 + 2 * 3.1416 * 74) * 0.4, 4);
    EXPECT_NEAR(report.at("start").at("x"), 180, 2) << flag;
    EXPECT_NEAR(report.at("start").at("y"), 26, 2) << flag;
    const double heading_deg = report.at("start").at("heading_deg");
    EXPECT_NEAR(std::cos(heading_deg * 3.1416 / 180), flag == "--reverse" ? 1 : -1, 0.01) << flag;
  }
}

TEST_F(Command, AFolderHoldsOneTrackPictureInAnyFormatAndCase) {
  write("Oval/Track.BMP", support::bmp_file(support::grey_ring(400, 200)));
  write("Oval/LEVEL.INI", "laps = 7\nlpas = 1");
  const Outcome outcome = apron({"check", "Oval/", "--json"});
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.json().at("name"), "Oval");
  EXPECT_EQ(outcome.json().at("laps"), 7);
  EXPECT_EQ(outcome.json().at("problems").at(0).at("severity"), "warning");
  write("Oval/track.png", "");
  EXPECT_THAT(failure(1, {"check", "Oval"}), HasSubstr("both Track.BMP and track.png"));
  write("layers/track.xcf", "");
  EXPECT_THAT(failure(1, {"check", "layers"}), HasSubstr("export that as track.png"));
}

TEST_F(Command, WrongUsageIsStatusTwoWithACause) {
  EXPECT_THAT(failure(2, {}), HasSubstr("command is required"));
  EXPECT_THAT(failure(2, {"chek", taxiway_}), HasSubstr("mean \"check\""));
  EXPECT_THAT(failure(2, {"race", taxiway_, "--bot", "3"}), HasSubstr("mean \"--bots\""));
  EXPECT_THAT(apron({"race", taxiway_, "--laps"}).err, HasSubstr("--laps needs a value"));
  EXPECT_THAT(failure(2, {"check"}), HasSubstr("LEVEL"));
  EXPECT_THAT(failure(2, {"drive", taxiway_}), HasSubstr("--keys"));
  for (const char* bots : {"0", "65", "-1", "2.5", "six"}) {
    EXPECT_THAT(failure(2, {"race", taxiway_, "--bots", bots}), HasSubstr("1 to 64"));
  }
  EXPECT_THAT(failure(2, {"race", taxiway_, "--skill", "best"}), HasSubstr("easy, normal, hard or ace"));
  EXPECT_THAT(failure(2, {"race", taxiway_, "--seed", "-1"}), HasSubstr("--seed"));
  EXPECT_THAT(failure(2, {"check", taxiway_, "--scale", "nan"}), HasSubstr("--scale"));
  EXPECT_THAT(failure(2, {"check", taxiway_, "--start", "1,2"}), HasSubstr("X,Y,DEG"));
  const Outcome plain = apron({"race"});
  EXPECT_EQ(plain.out, "");
  EXPECT_THAT(plain.err, HasSubstr("apron race --help"));
}

TEST_F(Command, HelpAndVersionSucceed) {
  EXPECT_THAT(apron({"--help"}).out, AllOf(HasSubstr("preview"), HasSubstr("Exit status")));
  EXPECT_THAT(apron({"race", "--help"}).out, HasSubstr("--skill"));
  EXPECT_EQ(apron({"race", "--help"}).status, 0);
  EXPECT_THAT(apron({"--version"}).out, MatchesRegex("apron [0-9]+\\.[0-9]+\\.[0-9]+\n"));
}

TEST_F(Command, BadFilesAreStatusOneWithACause) {
  EXPECT_THAT(failure(1, {"check", "caf\xE9.png"}), HasSubstr("no such file"));
  write("a.png", "GIF89a");
  EXPECT_THAT(failure(1, {"race", "a.png"}), HasSubstr("GIF"));
  EXPECT_THAT(failure(1, {"preview", "a.png", "-o", "b.png"}), HasSubstr("GIF"));
  write("keys", "10 U\n10 Q\n");
  EXPECT_THAT(failure(1, {"drive", taxiway_, "--keys", "keys", "--trace", "t.csv"}), HasSubstr("keys line 2"));
  EXPECT_THAT(files(), ElementsAre("a.png", "keys"));
}

TEST_F(Command, AHugeFileIsRefusedWithoutBeingRead) {
  write("huge.png", "\x89PNG");
  fs::resize_file(folder_ / "huge.png", 500 << 20);
  EXPECT_THAT(failure(1, {"check", "huge.png"}), HasSubstr("64 MB"));
  EXPECT_LT(apron({"check", "huge.png"}).peak_kb, 60000);
  write("wide.bmp", support::bmp_from_pixels(9000, 2400, {}, "", ""));
  fs::resize_file(folder_ / "wide.bmp", 63 << 20);
  EXPECT_THAT(failure(1, {"check", "wide.bmp"}), HasSubstr("8192"));
  EXPECT_LT(apron_under_node({"check", "wide.bmp"}).peak_kb, 100000);
}

TEST_F(Command, AFileOfSeveralMegabytesIsReadWhole) {
  const level::Picture ring = support::grey_ring(1000, 600);
  write("ring.bmp", support::bmp_file(ring));
  write("ring.png", support::png_file(ring));
  EXPECT_EQ(apron({"check", "ring.bmp"}).status, 0);
  EXPECT_EQ(apron({"check", "ring.png"}).out, apron({"check", "ring.bmp"}).out);
}

TEST_F(Command, ARaceReportsEveryCartAndRepeatsWithItsSeed) {
  const Words race = {"race", taxiway_, "--laps", "2", "--trace", "trace.csv", "--json"};
  const json report = apron(race).json();
  ASSERT_EQ(report.at("carts").size(), 6U);
  std::set<int> places;
  for (const json& cart : report.at("carts")) {
    places.insert(cart.at("place").get<int>());
    EXPECT_EQ(cart.at("finished"), true);
    EXPECT_NEAR(cart.at("total_s"), cart.at("laps_s").at(0).get<double>() + cart.at("laps_s").at(1).get<double>(),
                1e-9);
    EXPECT_LE(cart.at("total_s"), report.at("frames").get<double>() / 60);
  }
  EXPECT_THAT(places, ElementsAre(1, 2, 3, 4, 5, 6));
  EXPECT_EQ(trace().size(), 1 + 6 * (report.at("frames").get<size_t>() + 1));
  EXPECT_EQ(apron({"race", taxiway_, "--laps=2", "--seed=1", "--skill=NORMAL", "--json"}).json().at("hash"),
            report.at("hash"));
  EXPECT_NE(apron({"race", taxiway_, "--laps=2", "--seed=2", "--json"}).json().at("hash"), report.at("hash"));
}

TEST_F(Command, AFieldThatDoesNotFitIsAnError) {
  write_ring();
  EXPECT_THAT(failure(1, {"race", "ring.png", "--scale", "0.2", "--bots", "64"}), HasSubstr("not 64"));
}

TEST_F(Command, ATraceStartsBeforeAnyKeyAndFollowsTheScript) {
  write_ring();
  write("keys", "2 U\n1 lu\n1 -\n");
  const Outcome outcome = apron({"drive", "ring.png", "--scale", "0.4", "--mirror", "--keys", "keys", "--at",
                                 "150,26,-360", "--speed", "12", "--trace", "trace.csv", "--json"});
  EXPECT_EQ(outcome.json().at("frames"), 4);
  EXPECT_EQ(outcome.json().at("carts").at(0).at("total_s"), nullptr);
  const std::vector<Words> rows = trace();
  ASSERT_EQ(rows.size(), 6U);
  EXPECT_THAT(rows[0],
              ElementsAre("frame", "cart", "x", "y", "heading_deg", "speed_mps", "keys", "laps_done", "place"));
  EXPECT_THAT(rows[1], ElementsAre("0", "0", "150.0000", "26.0000", "0.0000", "12.0000", "-", "0", "1"));
  EXPECT_THAT((Words{rows[2][6], rows[3][6], rows[4][6], rows[5][6]}), ElementsAre("U", "U", "UL", "-"));
  EXPECT_NEAR(std::stod(rows[2][2]), 150 + 12.0 / 60 / 0.4, 0.02);
}

TEST_F(Command, ACartCannotBeginOffTheRoad) {
  write_ring();
  write("keys", "1 U");
  EXPECT_THAT(failure(1, {"drive", "ring.png", "--keys", "keys", "--at", "200,100,0"}), HasSubstr("inside a wall"));
  EXPECT_THAT(failure(1, {"race", "ring.png", "--at", "-5,26,0"}), HasSubstr("outside the picture"));
}

TEST_F(Command, AnUnclosedTrackIsDrivenAndDrawnButNotRaced) {
  level::Picture picture = support::grey_ring(400, 200);
  for (int i = 0; i < 30 * 100; ++i) picture.at(185 + i % 30, 100 + i / 30) = picture.at(0, 0);
  write("open/track.png", support::png_file(picture));
  write("open/level.ini", "start = 200,26,0\nscale = 0.4");
  write("keys", "60 U");
  failure(1, {"race", "open"});
  EXPECT_EQ(apron({"drive", "open", "--keys", "keys"}).status, 0);
  EXPECT_EQ(apron({"preview", "open", "-o", "out.png"}).status, 1);
  EXPECT_TRUE(level::decode_picture(read("out.png"), "out.png"));
}

TEST_F(Command, NoInputIsOverwritten) {
  write_ring();
  write("keys", "1 U");
  fs::create_symlink("ring.png", folder_ / "link.png");
  const std::string before = read("ring.png");
  EXPECT_THAT(failure(1, {"preview", "ring.png", "-o", "./ring.png"}), HasSubstr("overwrite"));
  EXPECT_THAT(failure(1, {"preview", "ring.png", "-o", "link.png"}), HasSubstr("overwrite"));
  EXPECT_THAT(failure(1, {"drive", "ring.png", "--keys", "keys", "--trace", "keys"}), HasSubstr("overwrite"));
  EXPECT_THAT(failure(1, {"preview", "ring.png", "-o", "none/a.png"}), HasSubstr("no such file or folder"));
  EXPECT_EQ(read("ring.png"), before);
  EXPECT_THAT(files(), ElementsAre("keys", "link.png", "ring.png"));
}

TEST_F(Command, ImportKeepsAnAuthorsWorkUnlessForced) {
  write("Ring.csv", ring_csv());
  const Words import = {"import", "Ring.csv", "-o", "levels/ring"};
  EXPECT_EQ(apron(import).status, 0);
  EXPECT_EQ(apron(import).status, 0);
  write("levels/ring/level.ini", "name = Mine");
  EXPECT_THAT(failure(1, import), HasSubstr("--force"));
  EXPECT_EQ(read("levels/ring/level.ini"), "name = Mine");
  const json forced = apron({"import", "Ring.csv", "-o", "levels/ring", "--force", "--enlarge", "2", "--json"}).json();
  EXPECT_EQ(forced.at("name"), "Ring");
  EXPECT_NEAR(forced.at("lap_m"), 2 * 3.1416 * 100, 5);
  EXPECT_THAT(files(), ElementsAre("Ring.csv", "levels/ring/level.ini", "levels/ring/track.png"));
}

TEST_F(Command, EveryShippedLevelIsFreeOfProblemsEveryWayRound) {
  ASSERT_GE(shipped_levels().size(), 3U);
  for (const std::string& level : shipped_levels()) {
    for (Words arguments : std::vector<Words>{{}, {"--reverse"}, {"--mirror"}, {"--reverse", "--mirror"}}) {
      arguments.insert(arguments.begin(), {"check", level, "--json"});
      const json report = apron(arguments).json();
      EXPECT_EQ(report.at("problems"), json::array()) << testing::PrintToString(arguments);
      EXPECT_GE(report.at("grid"), 12);
    }
  }
}

class RealCircuit : public Command, public testing::WithParamInterface<const char*> {};

TEST_P(RealCircuit, IsImportedAndRaced) {
  if (!support::corpus()) GTEST_SKIP() << "APRON_CORPUS is not set";
  const json imported = apron({"import", *support::corpus() / GetParam(), "-o", "level", "--json"}).json();
  ASSERT_EQ(imported.at("problems"), json::array());
  EXPECT_GT(imported.at("lap_m"), 1900);
  const json race = apron({"race", "level", "--skill", "hard", "--laps", "3", "--json"}).json();
  ASSERT_EQ(race.at("carts").size(), 6U);
  for (const json& cart : race.at("carts")) {
    EXPECT_EQ(cart.at("finished"), true);
    EXPECT_EQ(cart.at("resets"), 0);
  }
}

INSTANTIATE_TEST_SUITE_P(Corpus, RealCircuit,
                         testing::Values("circuits/Monza.csv", "circuits/Norisring.csv", "circuits/Oschersleben.csv",
                                         "circuits/Spielberg.csv", "circuits/Suzuka.csv",
                                         "outlines/Budapest_centerline.csv"));

}  // namespace
}  // namespace cli_test
