// The pictures of tests/level/misread, which colours alone get wrong, and drawings made from seeds.
#include <gmock/gmock.h>

#include "core/text.hpp"
#include "support/drawings.hpp"
#include "support/files.hpp"
#include "support/level_checks.hpp"

namespace {

using namespace support;
using core::Vec2;
using level::Level;
using testing::HasSubstr;
using testing::IsEmpty;

std::string bytes_of(const std::string& file) { return read_file(project_root() / "tests/level/misread" / file); }

Level read(const std::string& file, const level::Options& options = {}) {
  return level::build_level({bytes_of(file), file, "", ""}, options);
}

// By file, for the rows that have them.
std::map<std::string, Curve> true_laps() {
  std::map<std::string, Curve> laps;
  const std::string table = bytes_of("misread.tsv");
  for (const std::string_view row : core::split(table, '\n')) {
    const std::vector<std::string_view> cells = core::split(row, '\t');
    std::string points(cells.size() > 1 ? cells[1] : "");
    std::replace(points.begin(), points.end(), ' ', ';');
    std::replace(points.begin(), points.end(), ':', ',');
    if (const auto lap = level::parse_points(points)) laps[std::string(cells[0])] = *lap;
  }
  return laps;
}

void expect_lap(const Level& level, const Curve& points) {
  ASSERT_TRUE(level.races()) << level.problems.at(0).message;
  EXPECT_THAT(codes_of(level.problems), IsEmpty());
  EXPECT_LT(furthest_from(points, route_of(level)) * level.track->frame.metres_per_pixel, 4) << "metres from the lap";
  EXPECT_THAT(level.track->route.length_m, testing::AllOf(testing::Gt(180), testing::Lt(900)));
}

TEST(Misread, EveryPictureGivesItsLapWithNoHintAndBotsRaceIt) {
  ASSERT_EQ(true_laps().size(), 23U);
  for (const auto& [file, points] : true_laps()) {
    SCOPED_TRACE(file);
    const Level level = read(file);
    expect_lap(level, points);
    EXPECT_TRUE(level.races() && bots_race(level));
  }
}

TEST(Misread, RoughPointsTraceTheSameLapsAndGiveTheDirection) {
  core::Random random(1, 1);
  for (const char* file : {"start-banner.png", "photo-pen-on-table.jpg", "one-line-1px.png", "pit-lane.png"}) {
    SCOPED_TRACE(file);
    const Curve lap = route_of(read(file));
    Curve rough;
    for (size_t k = 8; k > 0; --k)
      rough.push_back(lap[(k - 1) * lap.size() / 8] + core::direction(random.between(0, core::kTau)) * 30);
    const Level level = read(file, {.route = rough});
    expect_lap(level, true_laps()[file]);
    const level::Start start = start_of(level);
    const auto nearest = std::min_element(lap.begin(), lap.end() - 1, [&](Vec2 a, Vec2 b) {
      return distance(a, start.pixel) < distance(b, start.pixel);
    });
    EXPECT_LT(dot(nearest[1] - nearest[0], core::direction(core::radians(start.heading_deg))), 0) << "reversed";
  }
}

TEST(Misread, WhereThereIsNoRoadItIsLaidAlongTheTrace) {
  const Curve points = {{100, 100}, {400, 60}, {700, 120}, {720, 400}, {400, 300}, {120, 420}};
  level::Picture noise = blank_picture(800, 500, kGrass);
  add_noise(noise, 90, 1);
  for (const level::Picture& picture : {blank_picture(800, 500, kWhite), noise}) {
    const Level level = level::build_level(picture, {.route = points});
    expect_lap(level, points);
    EXPECT_TRUE(level.races() && bots_race(level));
  }
}

TEST(Misread, AnArenaKeepsItsFourIslands) {
  const Level level = read("arena.png");
  EXPECT_TRUE(level.races());
  EXPECT_EQ(level::holes(level.road).size(), 4U);
}

TEST(Misread, PixelArtRaisesNoDoubt) { EXPECT_THAT(codes_of(read("pixel-art.png").problems), IsEmpty()); }

TEST(Misread, GrassWithNoWallIsDrivenOn) {
  const Level level = read("grass-without-wall.png");
  EXPECT_GT(room_at(level, {600, 450}), 5);
  EXPECT_EQ(surface_at(level.track->features, level.track->frame.to_world({600, 450})), track::Surface::kGrass);
}

TEST(Misread, ARecordedHashBringsBackTheFirstReadersTrack) {
  const Level first = read("dark-border.png", {.reader = level::Reader::kFirst}), latest = read("dark-border.png");
  ASSERT_NE(first.track->hash, latest.track->hash);
  for (const Level& wanted : {first, latest})
    EXPECT_EQ(read("dark-border.png", {.recorded_hash = wanted.track->hash}).track->hash, wanted.track->hash);
}

std::string doubt_of(const Level& level) {
  for (const level::Problem& problem : level.problems) {
    if (problem.code == "unsure_road") return problem.message;
  }
  return "";
}

TEST(Doubt, ASecondLoopAsGoodAsTheFirstIsSpokenOfAndOffered) {
  level::Picture picture = blank_picture(900, 400, kWhite);
  const Curve loops[] = {box_loop({50, 50}, {400, 350}), box_loop({500, 60}, {850, 340})};
  for (const Curve& loop : loops) paint_loop(picture, loop, 30, kBlack);
  const Level level = level::build_level(picture, {});
  EXPECT_THAT(doubt_of(level), HasSubstr("leaves out much"));
  ASSERT_EQ(level.other_laps.size(), 1U);
  const Level other = level::build_level(picture, {.route = level.other_laps[0]});
  EXPECT_THAT(codes_of(other.problems), IsEmpty());
  EXPECT_LT(furthest_from(route_of(level), loops[0]), 15);
  EXPECT_LT(furthest_from(route_of(other), loops[1]), 15);
}

TEST(Doubt, ALapIsNeverSilentlyFarFromTheGivenStart) {
  level::Picture picture = blank_picture(900, 400, kWhite);
  paint_loop(picture, box_loop({50, 50}, {500, 350}), 30, kBlack);
  paint_line(picture, {{500, 200}, {850, 200}}, 30, kBlack);
  EXPECT_TRUE(has_doubt(level::build_level(picture, {.start = {{{830, 200}, 0}}})));
}

TEST(Doubt, ALapOverStretchesOfGroundSaysSo) {
  level::Picture picture = blank_picture(600, 400, kGrass);
  paint_loop(picture, box_loop({60, 60}, {540, 340}), 40, kTarmac);
  for (const float x : {60.0F, 540.0F}) paint_box(picture, {x - 30, 180}, {x + 30, 215}, kGrass);
  EXPECT_THAT(doubt_of(level::build_level(picture, {})), HasSubstr("wall or a gap"));
}

// The benchmark of drawings reads 500.
TEST(Drawings, NoneIsMisreadInSilenceAndNearlyAllAreRight) {
  int right = 0;
  for (uint64_t seed = 0; seed < 24; ++seed) {
    const Drawing drawing = make_drawing(13 * seed);
    const Level level = level::build_level(drawing.picture, {});
    EXPECT_TRUE(has_lap(level, drawing) || has_doubt(level)) << drawing.name;
    right += has_lap(level, drawing) && !has_doubt(level);
  }
  EXPECT_GE(right, 22);
}

}  // namespace
