#include <gmock/gmock.h>

#include "core/random.hpp"
#include "editor/file.hpp"
#include "editor/remix.hpp"
#include "editor/samples.hpp"
#include "level/carried.hpp"
#include "level/picture_formats.hpp"
#include "support/files.hpp"
#include "support/level_checks.hpp"
#include "support/picture_files.hpp"

namespace editor_test {
namespace {

using testing::HasSubstr;

std::string fixture(const std::string& name) {
  return support::read_file(support::project_root() / "tests/editor/fixtures" / name);
}

std::string with_checksum(const std::string& bytes) { return bytes + support::little_endian(level::png_crc(bytes), 4); }

// Links that people have sent depend on these. Never record them again: a change of pixels needs a new version.
TEST(Format, Version1GivesTheSamePixelsAndSettingsForEver) {
  const core::Result<Draft> draft = decode(from_text(fixture("version-1.txt")));
  ASSERT_TRUE(draft) << draft.error().message;
  Document document(*draft);
  EXPECT_EQ(hash_of(document.canvas().picture()), 1976243311U);
  EXPECT_EQ(level_ini(*draft, document.canvas()), fixture("version-1.ini"));
  EXPECT_EQ(hash_of(drawn_afresh(*decode(from_text(fixture("version-1-tangle.txt"))))), 1109323711U);
}

TEST(Format, KeepsEveryPart) {
  const Draft draft = kitchen_sink().draft();
  const Draft opened = *decode(encode(draft));
  EXPECT_TRUE(opened.settings == draft.settings && opened.curves == draft.curves && opened.overs == draft.overs);
  EXPECT_TRUE(drawn_afresh(opened) == drawn_afresh(draft));
  EXPECT_EQ(encode(opened), encode(draft));
}

TEST(Format, RefusesEveryCutAndEveryChangedByte) {
  const std::string bytes = from_text(fixture("version-1.txt"));
  ASSERT_GT(bytes.size(), 100U);
  for (size_t i = 0; i < bytes.size(); ++i) {
    std::string changed = bytes;
    changed[i] ^= 0x10;
    ASSERT_FALSE(decode(changed) || is_newer(changed) || decode(bytes.substr(0, i))) << i;
  }
  EXPECT_THAT(decode(bytes.substr(0, 50)).error().message, HasSubstr("cut short"));
  EXPECT_THAT(decode("<html>").error().message, HasSubstr("not a track"));
}

TEST(Format, TellsANewerVersionFromDamage) {
  const std::string newer = with_checksum("APRT\11anything");
  EXPECT_TRUE(is_newer(newer));
  EXPECT_THAT(decode(newer).error().message, HasSubstr("format 9"));
}

TEST(Format, NamesALimitThatAFilePasses) {
  const Draft draft = {.things = std::vector<Thing>(201, {.kind = Kind::kFirstItem})};
  EXPECT_THAT(decode(encode(draft)).error().message, HasSubstr("\"items\" is beyond the limit of 200"));
}

TEST(Sheet, GivesBackAnyBytes) {
  core::Random random(1);
  for (int round = 0; round < 60; ++round) {
    Grid grid(1 + round % 37, 1 + round % 11);
    uint8_t value = 1;
    for (uint8_t& byte : grid.bytes) {
      byte = value;
      if (random.below(1 + round) == 0) value = random.below(round % 2 == 0 ? 256 : 2);
    }
    ASSERT_TRUE(expand(*compress(grid)) == grid) << round;
  }
}

TEST(Link, OfFortyPointsAFlyoverAndThirtyThingsIsShortAndGivesTheSameTrack) {
  std::vector<Vec2> points;
  for (int i = 0; i < 40; ++i) {
    const float angle = (i + 0.5F) * core::kTau / 40;
    points.push_back({800 + 700 * core::cos(angle), 500 + 400 * core::sin(2 * angle)});
  }
  Document document = lap_through(points);
  document.set_settings({"The Long Way Round to Gate 47"});
  document.set_crossing(0, Over::kFirst);
  document.begin();
  for (int i = 0; i < 30; ++i)
    document.add_thing(kind_after(Kind::kFirstItem, i % 16), points[i] + Vec2{0.3F, 0.4F}, i * 37.7F);
  document.commit();
  std::string link = to_text(document.smallest_bytes());
  EXPECT_LT(link.size(), 500U);
  link.insert(70, "\r\n %20");
  Document opened(*decode(from_text(link + ").")));
  EXPECT_EQ(built(opened).track->hash, built(document).track->hash);
}

TEST(Remix, OfAShippedLevelIsTheSameTrack) {
  const std::filesystem::path levels = support::project_root() / "levels";
  std::vector<std::filesystem::path> folders = {levels / "cloverleaf", levels / "moving-walkways",
                                                levels / "take-off-run"};
  if (seeds(0) > 0) folders.assign(std::filesystem::directory_iterator(levels), {});
  for (const std::filesystem::path& folder : folders) {
    const std::string picture = support::read_file(folder / "track.png");
    const std::string ini = support::read_file(folder / "level.ini");
    const level::Source source = {picture, "track.png", ini, "unnamed"};
    Document document(*decode(encode(*remix(source))));
    const auto was = level::build_level(source).track;
    const auto now = built(document).track;
    EXPECT_EQ(now->hash, was->hash) << folder;
    EXPECT_TRUE(now->name == was->name && now->theme == was->theme && now->laps == was->laps) << folder;
    EXPECT_EQ(now->features.landmarks.size(), was->features.landmarks.size()) << folder;
  }
}

TEST(Remix, TurnsAPictureInItsOwnColoursIntoThePalette) {
  const std::string picture = level::encode_png(support::grey_ring(400, 300));
  Document document(*remix({picture, "ring.png", "", "Ring"}));
  const level::Level level = built(document);
  ASSERT_TRUE(level.races());
  EXPECT_EQ(level.track->name, "Ring");
  EXPECT_NEAR(level.track->route.length_m, level::build_level({picture, "ring.png"}).track->route.length_m, 1);
  EXPECT_THAT(remix({"GIF89a", "a.gif"}).error().message, HasSubstr("a.gif"));
}

TEST(Remix, LosesItsPaintedStartWhenAnotherIsPlaced) {
  Document original = figure_of_eight();
  const Pixel old = rounded(start_of(original.draft())->at);
  Document document(*remix({picture_png(original.canvas().picture()), "a.png"}));
  ASSERT_EQ(paint_at(document, old.x, old.y), Paint::kStartLine);
  document.add_thing(Kind::kStart, {800.0F - old.x, 500.0F - old.y}, std::nullopt);
  EXPECT_EQ(paint_at(document, old.x, old.y), Paint::kRoad);
}

class Export : public testing::Test {
 protected:
  Export() {
    document_.set_settings({"Eight"});
    document_.set_crossing(0, Over::kFirst);
    document_.reverse_curve(0);
    png_ = export_png(document_.draft(), document_.canvas());
  }

  // As a paint program would save it that keeps text, in the older kinds of chunk.
  std::string saved_again(const level::Picture& picture) const {
    const std::string ini = level::deflated(level::carried_text(png_, level::kIniKeyword));
    const std::string chunks =
        support::png_chunk("zTXt", std::string(level::kIniKeyword).append(2, '\0') + ini) +
        support::png_chunk("tEXt", std::string(kDraftKeyword) + '\0' + level::carried_text(png_, kDraftKeyword));
    return level::encode_png(picture).insert(33, chunks);
  }

  Document document_ = figure_of_eight();
  std::string png_;
};

TEST_F(Export, RacesByItselfAndOpensAsTheSameDocument) {
  const level::Level level = level::build_level({png_, "a.png", "\xEF\xBB\xBF\r\n"});
  EXPECT_EQ(level.track->hash, built(document_).track->hash);
  EXPECT_EQ(level.track->name, "Eight");
  EXPECT_EQ(encode(*remix({png_, "a.png"})), encode(document_.draft()));
}

TEST_F(Export, GivesWayWhollyToALevelIniBesideIt) {
  const level::Level level = level::build_level({png_, "a.png", "laps = 7", "folder"});
  EXPECT_TRUE(level.track->laps == 7 && level.track->name == "folder" && level.track->features.flyovers.empty());
  EXPECT_EQ(remix({png_, "a.png", "laps = 7"})->settings.laps, 7);
}

TEST_F(Export, KeepsItsCurvesBesideItsOwnLevelIni) {
  const std::string ini = level_ini(document_.draft(), document_.canvas());
  std::string from_notepad = "\xEF\xBB\xBF";
  for (const char letter : ini + "\n") from_notepad += letter == '\n' ? "\r\n" : std::string(1, letter);
  for (const std::string& beside : {ini, from_notepad}) {
    EXPECT_EQ(encode(*remix({png_, "track.png", beside})), encode(document_.draft()));
  }
}

TEST_F(Export, KeepsItsStartAndDirectionWithoutItsChunks) {
  const level::Level level = level::build_level({level::encode_png(*level::decode_picture(png_, "")), "a.png"});
  ASSERT_TRUE(level.races());
  const Thing& start = *start_of(document_.draft());
  EXPECT_LT(distance(support::start_of(level).pixel, start.at), 3);
  EXPECT_NEAR(core::wrap_signed(support::start_of(level).heading_deg - *start.degrees, 360), 0, 10);
}

TEST_F(Export, OpensWithThePixelsThatAPaintProgramChangedAndStillHasItsCurve) {
  level::Picture picture = *level::decode_picture(png_, "");
  for (int i = 0; i < 400; ++i) picture.at(90 + i % 20, 110 + i / 20) = level::swatch(Paint::kOil).colour;
  Document opened(*remix({saved_again(picture), "a.png"}));
  EXPECT_TRUE(to_picture(opened.canvas().picture()).pixels == picture.pixels);
  EXPECT_TRUE(opened.draft().curves == document_.draft().curves);
  EXPECT_EQ(built(opened).track->hash, level::build_level({saved_again(picture), "a.png"}).track->hash);
}

TEST_F(Export, IgnoresWhatItCarriesOnceItHasBeenCropped) {
  const std::string png = saved_again(to_picture(cropped(document_.canvas().picture(), {-100, -60, 800, 500})));
  EXPECT_THAT(codes_of(level::build_level({png, "a.png"})), testing::IsEmpty());
  EXPECT_EQ(remix({png, "a.png"})->width, 900);
}

}  // namespace
}  // namespace editor_test
