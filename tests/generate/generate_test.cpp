#include "generate/generate.hpp"

#include <gtest/gtest.h>

#include "editor/document.hpp"
#include "editor/file.hpp"
#include "level/picture_formats.hpp"
#include "support/generated.hpp"

namespace generate {
namespace {

// generate_bench.cpp does the same for 500 seeds.
TEST(Generator, ItsTracksHaveNoProblemAndSixBotsFinishUnderBothRules) {
  for (uint64_t seed = 1; seed <= 4; ++seed)
    EXPECT_EQ(support::fault_of(generate_track(game::itinerary_of_seed(seed))), "") << seed;
}

TEST(Generator, ItsDocumentOpensInTheEditorAsItIsAndFitsInAShortLink) {
  const editor::Draft draft = generate_track(game::itinerary_of_seed(7));
  const std::string bytes = editor::encode(draft);
  const auto opened = editor::decode(bytes);
  ASSERT_TRUE(opened) << opened.error().message;
  EXPECT_EQ(editor::encode(editor::Document(*opened).draft()), bytes);
  EXPECT_LT(editor::to_text(bytes).size(), 900U);
}

// If this fails, the generator or something under it has changed: add an edition, and leave these as they are.
TEST(Generator, AReleasedDayKeepsItsTrack) {
  for (const auto& [date, checksum] : {std::pair{"2026-12-01", 380953018U},
                                       {"2026-12-24", 2998609641U},
                                       {"2027-01-02", 4289553681U},
                                       {"2027-03-09", 2313627305U}}) {
    const std::string bytes = editor::encode(generate_flight(*game::parse_day(date)));
    // A document ends in its own checksum.
    EXPECT_EQ(level::png_crc(bytes.substr(0, bytes.size() - 4)), checksum) << date;
  }
}

}  // namespace
}  // namespace generate
