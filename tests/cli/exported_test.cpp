// A PNG from the editor is a whole level to the command.
#include "cli/program.hpp"
#include "core/hash.hpp"
#include "editor/file.hpp"
#include "editor/level_files.hpp"
#include "level/level.hpp"
#include "replay/file.hpp"
#include "support/files.hpp"

namespace cli_test {
namespace {

class Exported : public ProgramTest {
 protected:
  void SetUp() override {
    ProgramTest::SetUp();
    const std::string link = support::read_file(support::project_root() / "tests/editor/fixtures/version-1.txt");
    const editor::Draft draft = *editor::decode(editor::from_text(link));
    editor::Canvas canvas;
    canvas.show(draft);
    write("track.png", editor::export_png(draft, canvas));
    const std::string plain = editor::picture_png(canvas.picture());
    hash_ = core::hex(level::build_level({plain, "", editor::level_ini(draft, canvas)}).track->hash);
  }

  std::string hash_;
};

TEST_F(Exported, HasTheEditorsTrackHashAsAPictureAndInAFolder) {
  for (const Outcome& outcome : {apron({"check", "track.png", "--json"}), apron_under_node({"check", ".", "--json"})}) {
    EXPECT_EQ(outcome.json()["track_hash"], hash_) << outcome.out;
    EXPECT_EQ(outcome.json()["laps"], 5);
  }
}

TEST_F(Exported, IsCarriedByAReplayThatVerifiesWithoutIt) {
  ASSERT_EQ(apron({"race", "track.png", "--bots", "1", "--laps", "1", "--record", "a.apron"}).status, 0);
  // As the page records it.
  replay::Replay carrying = *replay::decode(read("a.apron"), "a.apron");
  carrying.level.picture = read("track.png");
  write("a.apron", replay::encode(carrying));
  std::filesystem::remove(folder_ / "track.png");
  EXPECT_EQ(apron({"replay", "a.apron", "--json"}).json()["verified"], true);
}

}  // namespace
}  // namespace cli_test
