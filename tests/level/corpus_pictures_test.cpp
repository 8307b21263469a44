// Other people's pictures, each with a start and the outcome that it must give.
#include <gmock/gmock.h>

#include "core/text.hpp"
#include "support/files.hpp"
#include "support/level_checks.hpp"

namespace {

using namespace support;
using core::Vec2;

std::vector<float> numbers_in(std::string_view text) {
  std::vector<float> numbers;
  for (const std::string_view part : core::split(text, ',')) numbers.push_back(std::stof(std::string(part)));
  return numbers;
}

void check_outcome(const level::Level& level, std::string_view expected) {
  if (expected.starts_with("races")) {
    EXPECT_TRUE(bots_race(level));
    EXPECT_EQ(level.problems.size(), expected.find("warning") == std::string_view::npos ? 0U : 1U);
    return;
  }
  ASSERT_THAT(codes_of(level.problems), testing::ElementsAre("not_a_loop"));
  EXPECT_TRUE(level.track);
  const size_t near = expected.find("near ");
  if (near == std::string_view::npos) return;
  const std::vector<float> place = numbers_in(expected.substr(near + 5));
  EXPECT_LT(distance(level.problems[0].pixel.value_or(Vec2{}), {place[0], place[1]}), 30);
}

TEST(CorpusPictures, EachGivesItsOutcomeWithItsStartAndWithout) {
  const std::filesystem::path folder = corpus().value_or("");
  if (folder.empty()) GTEST_SKIP() << "APRON_CORPUS is not set";
  const std::string table = read_file(folder / "pictures.tsv");
  int checked = 0;
  for (const std::string_view row : core::split(table, '\n')) {
    const std::vector<std::string_view> cells = core::split(row, '\t');
    if (cells.size() < 3 || cells[0] == "picture") continue;
    SCOPED_TRACE(cells[0]);
    const std::string bytes = read_file(folder / cells[0]);
    const std::vector<float> numbers = numbers_in(cells[1]);
    const level::Start start = {{numbers[0], numbers[1]}, numbers[2]};
    const level::Level given = level::build_level({bytes}, {.start = start});
    check_outcome(given, cells[2]);
    check_outcome(level::build_level({bytes}), cells[2]);
    ASSERT_TRUE(given.track);
    EXPECT_LT(distance(start_of(given).pixel, start.pixel), 2);
    EXPECT_LT(std::fabs(core::wrap_signed(start_of(given).heading_deg - start.heading_deg, 360)), 5);
    ++checked;
  }
  EXPECT_GT(checked, 0);
}

}  // namespace
