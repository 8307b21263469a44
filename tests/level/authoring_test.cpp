// The files that authors start from must say what the code does.
#include <gmock/gmock.h>

#include <sstream>

#include "core/text.hpp"
#include "level/palette.hpp"
#include "sim/flight.hpp"
#include "support/files.hpp"
#include "support/level_checks.hpp"

namespace {

std::string project_file(const char* path) { return support::read_file(support::project_root() / path); }

TEST(Authoring, ThePaletteFileListsEverySwatch) {
  const std::string text = project_file("assets/authoring/apron-rush.gpl");
  ASSERT_TRUE(text.starts_with("GIMP Palette\n"));
  std::istringstream rows(text.substr(text.find("#\n") + 2));
  for (const level::Swatch& swatch : level::kPalette) {
    int red = -1;
    int green = -1;
    int blue = -1;
    std::string name;
    std::getline(rows >> red >> green >> blue >> std::ws, name);
    EXPECT_EQ(name, swatch.name);
    EXPECT_THAT((std::array{red, green, blue}),
                testing::ElementsAre(swatch.colour.r, swatch.colour.g, swatch.colour.b));
  }
  EXPECT_TRUE((rows >> std::ws).eof());
}

TEST(Authoring, TheTemplateUsesThePaletteAloneAndRaces) {
  const core::Result<level::Picture> picture = level::decode_picture(project_file("assets/authoring/template.png"), "");
  ASSERT_TRUE(picture);
  size_t in_palette = 0;
  for (const level::Swatch& swatch : level::kPalette) {
    const auto count = std::count(picture->pixels.begin(), picture->pixels.end(), swatch.colour);
    EXPECT_GT(count, 0) << swatch.name;
    in_palette += count;
  }
  EXPECT_EQ(in_palette, picture->pixels.size());
  const level::Level level = level::build_level(*picture, {});
  EXPECT_THAT(support::codes_of(level.problems), testing::IsEmpty());
  EXPECT_TRUE(support::bots_race(level));
}

TEST(Authoring, TheManualsJumpsAreThoseOfTheSimulation) {
  const std::string manual = project_file("docs/authors/painting.md");
  const sim::FlightTuning& flight = sim::default_tuning().flight;
  for (const int speed_mps : {15, 18, 21, 24, 28}) {
    const size_t row = manual.find("| " + std::to_string(speed_mps) + " m/s |");
    ASSERT_NE(row, std::string::npos) << speed_mps;
    const std::string line = manual.substr(row, manual.find('\n', row) - row);
    const std::vector<std::string_view> words = core::split(line, ' ');
    EXPECT_NEAR(core::parse_number(words.at(4)).value_or(0), sim::jump_length(speed_mps, 0, flight), 0.06);
    EXPECT_NEAR(core::parse_number(words.at(9)).value_or(0), sim::jump_length(speed_mps, flight.low_wall_m, flight),
                0.06);
  }
}

TEST(Authoring, TheManualListsEveryProblem) {
  const std::string manual = project_file("docs/authors/problems.md");
  const std::string sources = project_file("src/level/messages.cpp") + project_file("src/inspect/inspect.cpp");
  const std::vector<std::string_view> parts = core::split(sources, '"');
  int codes = 0;
  for (size_t i = 1; i < parts.size(); i += 2) {
    if (parts[i].find_first_not_of("abcdefghijklmnopqrstuvwxyz_") != std::string_view::npos) continue;
    EXPECT_NE(manual.find("`" + std::string(parts[i]) + "`"), std::string::npos) << parts[i];
    ++codes;
  }
  EXPECT_GT(codes, 15);
}

}  // namespace
