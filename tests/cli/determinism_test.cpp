// The native command and the WebAssembly one must agree to the bit.
#include <gmock/gmock.h>

#include <regex>

#include "cli/program.hpp"
#include "core/text.hpp"
#include "support/picture_files.hpp"

namespace cli_test {
namespace {

class BothBuilds : public ProgramTest {
 protected:
  // Compares the status, standard output, which holds the hashes, and the files named, which both builds must write.
  void expect_same(int status, const Words& arguments, const Words& outputs = {}) const {
    SCOPED_TRACE(testing::PrintToString(arguments));
    const Outcome native = apron(arguments);
    Words written;
    for (const std::string& name : outputs) {
      written.push_back(read(name));
      EXPECT_TRUE(std::filesystem::remove(folder_ / name)) << name;
    }
    const Outcome node = apron_under_node(arguments);
    EXPECT_EQ(native.status, status) << native.out << native.err;
    EXPECT_EQ(node.status, status) << node.err;
    EXPECT_EQ(node.out, native.out);
    for (size_t i = 0; i < outputs.size(); ++i) EXPECT_TRUE(read(outputs[i]) == written[i]) << outputs[i];
  }
};

TEST_F(BothBuilds, RaceEveryShippedLevelAlike) {
  const Words skills = {"easy", "ace", "normal", "hard"};
  const Words levels = shipped_levels();
  ASSERT_FALSE(levels.empty());
  for (size_t i = 0; i < levels.size(); ++i) {
    expect_same(0, {"race", levels[i], "--skill", skills[i % 4], "--bots", "12", "--seed", "12345678901", "--json"});
  }
}

TEST_F(BothBuilds, RaceEveryShippedLevelAlikeUnderRush) {
  for (const std::string& level : shipped_levels())
    expect_same(0, {"race", level, "--rules", "rush", "--skill", "easy,normal,hard,ace,ace", "--laps", "2", "--json"});
}

TEST_F(BothBuilds, DriveIntoWallsAlike) {
  write("keys", "200 U\n40 UL\n90 U\n60 DR\n1 X\n300 UR\n");
  expect_same(0, {"drive", shipped_level("taxiway"), "--mirror", "--keys", "keys", "--trace", "t.csv", "--json"},
              {"t.csv"});
}

TEST_F(BothBuilds, ReadEveryKindOfPictureAlike) {
  const level::Picture ring = support::grey_ring(330, 190);
  write("ring.png", support::png_file(ring, {support::PngColour::kRgba, 16, true}));
  write("ring.bmp", support::bmp_file(ring, {8, true}));
  write("rüng.jpg", support::jpeg_file(ring, support::exif_block(6, true)));
  for (const char* name : {"ring.png", "ring.bmp", "rüng.jpg"}) expect_same(0, {"check", name, "--json"});
  expect_same(0, {"preview", "rüng.jpg", "-o", "out.png"}, {"out.png"});
}

TEST_F(BothBuilds, ImportAlike) {
  write("ring.csv", ring_csv());
  expect_same(0, {"import", "ring.csv", "-o", "a/b", "--json"}, {"a/b/track.png", "a/b/level.ini"});
  expect_same(0, {"import", "ring.csv", "-o", folder_ / "a/b/"});
  expect_same(0, {"generate", "--date", "2026-12-24", "-o", "day", "--json"}, {"day/track.png", "day/level.ini"});
  expect_same(2, {"generate", "--date", "2026-02-30", "-o", "day"});
  expect_same(1, {"preview", "a/b", "-o", "a/../a/b/track.png", "--json"});
}

TEST_F(BothBuilds, WorkInAPipeline) {
  const std::string pipeline = "echo 3 U | \"$@\" --keys /dev/stdin --trace /dev/stdout | cat";
  const std::string level = shipped_level("taxiway");
  const Outcome native = run({"sh", "-c", pipeline, "sh", build_folder() / "apron", "drive", level});
  EXPECT_THAT(native.out, testing::AllOf(testing::StartsWith("frame,cart"), testing::HasSubstr("3 frames")));
  EXPECT_EQ(run({"sh", "-c", pipeline, "sh", "node", node_script(), "drive", level}).out, native.out);
}

TEST_F(BothBuilds, FailAlike) {
  write("huge.png", "");
  std::filesystem::resize_file(folder_ / "huge.png", uintmax_t{5} << 30);
  expect_same(1, {"check", "huge.png", "--json"});
  expect_same(1, {"check", "missing", "--json"});
  expect_same(1, {"check", ".", "--json"});
  expect_same(2, {"race", ".", "--bots", "0", "--json"});
  expect_same(0, {"race", "--help"});
}

TEST_F(BothBuilds, NeedNoTranscendentalFromTheCLibrary) {
  const std::regex transcendental(
      "_*(a?(sin|cos|tan)h?|atan2|sincos|exp(2|10|m1)?|log(2|10|1p)?|pow|cbrt|hypot|erfc?|[lt]gamma|cabs|carg)[fl]?"
      "(_finite)?");
  Words command = {"nm", "--undefined-only", "--portability", build_folder() / "libbox2d.a"};
  for (const std::string module : {"core", "track", "sim", "level", "ai", "replay", "game", "inspect", "editor"}) {
    command.push_back(build_folder() / "src" / module / ("libapron_" + module + ".a"));
  }
  const Outcome symbols = run(command);
  ASSERT_EQ(symbols.status, 0) << symbols.err;
  ASSERT_THAT(symbols.out, testing::HasSubstr("memcpy U"));
  std::string_view object;
  for (const std::string_view line : core::split(symbols.out, '\n')) {
    if (line.ends_with(':')) object = line;
    const std::string symbol(line.substr(0, line.find(' ')));
    EXPECT_FALSE(std::regex_match(symbol, transcendental)) << object << " calls " << symbol;
  }
}

}  // namespace
}  // namespace cli_test
