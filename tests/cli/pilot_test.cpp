#include <gmock/gmock.h>

#include "cli/program.hpp"
#include "core/text.hpp"
#include "support/files.hpp"

namespace cli_test {
namespace {

using nlohmann::json;

class Pilot : public ProgramTest {
 protected:
  // Each line that is printed in answer to that input.
  std::vector<json> lines_for(const std::string& input, const Words& options, int status = 0) const {
    write("input", input);
    Words command = {"sh", "-c", "\"$@\" <input", "sh", build_folder() / "apron", "pilot", shipped_level("taxiway")};
    command.insert(command.end(), options.begin(), options.end());
    const Outcome outcome = run(command);
    EXPECT_EQ(outcome.status, status) << outcome.err;
    std::vector<json> lines;
    for (const std::string_view line : core::split(core::trim(outcome.out), '\n')) lines.push_back(json::parse(line));
    return lines;
  }
};

TEST_F(Pilot, GivesTheRouteThenAStateForEachLineThenTheResults) {
  const std::vector<json> lines = lines_for("30 U\r\n6 ub\n", {"--bots", "2", "--rules", "rush"});
  ASSERT_EQ(lines.size(), 5);
  EXPECT_GT(lines[0]["route"].size(), 100);
  EXPECT_EQ(lines[1]["carts"].size(), 3);
  EXPECT_EQ(lines[2]["frame"], 30);
  EXPECT_GT(lines[2]["carts"][2]["speed_mps"], 1);
  EXPECT_EQ(lines[3]["carts"][2]["bags"], 2);
  for (size_t i = 0; i < lines.size(); ++i) EXPECT_EQ(lines[i].contains("ok"), i == 4);
  EXPECT_EQ(lines[4]["frames"], 36);
}

TEST_F(Pilot, AloneItIsTheRaceThatDriveGives) {
  const json piloted = lines_for("200 U\n40 UL\n", {"--bots", "0"}).back();
  EXPECT_EQ(piloted["hash"], apron({"drive", shipped_level("taxiway"), "--keys", "input", "--json"}).json()["hash"]);
}

TEST_F(Pilot, ABadLineIsNamed) {
  const json last = lines_for("3 U\n3 Q\n", {}, 1).back();
  EXPECT_EQ(last["ok"], false);
  EXPECT_THAT(last["error"].get<std::string>(), testing::HasSubstr("line 2"));
}

TEST_F(Pilot, TheManualsExampleFinishesWithEitherBuildAndItsRunVerifies) {
  const std::string page = support::read_file(support::project_root() / "docs/authors/pilot.md");
  const size_t from = page.find("```js\n") + 6;
  write("bot.mjs", page.substr(from, page.find("```", from) - from));
  Words said;
  for (Words command : {Words{build_folder() / "apron"}, Words{"node", node_script()}}) {
    command.insert(command.begin(), {"node", "bot.mjs"});
    command.insert(command.end(), {"pilot", shipped_level("taxiway"), "--rules", "rush", "--record", "r.apron"});
    const Outcome outcome = run(command);
    EXPECT_THAT(outcome.out, testing::StartsWith("Place ")) << outcome.err;
    said.push_back(outcome.out);
    const json report = apron({"replay", "r.apron", "--json"}).json();
    EXPECT_EQ(report["fair"], true);
    EXPECT_EQ(report["carts"].back()["finished"], true);
  }
  EXPECT_EQ(said[0], said[1]);
}

}  // namespace
}  // namespace cli_test
