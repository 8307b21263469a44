#include "inspect/inspect.hpp"

#include <gmock/gmock.h>

#include "inspect/preview.hpp"
#include "support/level_checks.hpp"
#include "support/racing.hpp"

namespace {

using namespace support;
using core::Vec2;
using level::Picture;
using level::Problem;
using testing::ElementsAre;
using testing::IsEmpty;

Picture box() {
  Picture picture = blank_picture(600, 400, kWhite);
  paint_loop(picture, box_loop({60, 60}, {540, 340}), 40, kBlack);
  return picture;
}

TEST(Inspect, SoundTracksHaveNoProblems) {
  EXPECT_THAT(codes_of(inspect::inspect_track(level::build_level(box(), {}).track)), IsEmpty());
  for (const std::string& id : shipped_level_ids()) {
    EXPECT_THAT(codes_of(inspect::inspect_track(shipped_track(id))), IsEmpty()) << id;
  }
}

TEST(Inspect, BananaSkinsAreNoFaultOfTheRoadAndShowInThePreview) {
  level::LevelIni ini;
  for (int i = 0; i < 40; ++i) ini.items.push_back({track::ItemKind::kBanana, {{470.0F + i, 43.0F + i % 8 * 5}}});
  const level::Level level = level::build_level(box(), ini);
  ASSERT_EQ(level.track->features.items.size(), 40);
  EXPECT_THAT(codes_of(inspect::inspect_track(level.track)), testing::Each("reset_hazard"));
  const level::Rgba shown = inspect::draw_preview(box(), level.track.get(), {}).at(509, 78);
  EXPECT_GT(std::min(shown.r, shown.g), shown.b + 100) << "yellow";
}

TEST(Inspect, AHazardWhereCartsAreResetIsMarked) {
  level::LevelIni ini;
  ini.items.push_back({track::ItemKind::kBanana, {{200, 340}}});
  const std::vector<Problem> problems = inspect::inspect_track(level::build_level(box(), ini).track);
  ASSERT_THAT(codes_of(problems), ElementsAre("reset_hazard"));
  EXPECT_LT(distance(problems[0].pixel.value_or(Vec2{}), {200, 340}), 2);
}

TEST(Inspect, TrafficThatBlocksTheRoadIsMarkedAndTrafficThatCrossesItIsNot) {
  const auto problems_with = [](const track::TrafficPlan& plan) {
    return inspect::inspect_track(level::build_level(box(), {.traffic = {{plan}}}).track);
  };
  EXPECT_THAT(codes_of(problems_with({track::TrafficKind::kTrain, {{200, 290}, {200, 390}}})), IsEmpty());
  const std::vector<Problem> problems = problems_with({track::TrafficKind::kDoors, {{200, 318}, {200, 398}}});
  ASSERT_THAT(codes_of(problems), ElementsAre("traffic_blocks"));
  EXPECT_LT(distance(problems[0].pixel.value_or(Vec2{}), {200, 340}), 10);
}

TEST(Inspect, AWedgeIsMarkedInThePictureAsPainted) {
  Picture picture = box();
  paint_where(picture, kBlack,
              [](Vec2 pixel) { return pixel.y > 60 && std::fabs(pixel.x - 200) < 0.15F * (170 - pixel.y); });
  for (const bool mirror : {false, true}) {
    const std::vector<Problem> problems =
        inspect::inspect_track(level::build_level(picture, {}, {.mirror = mirror}).track);
    ASSERT_THAT(codes_of(problems), ElementsAre("wedge"));
    EXPECT_LT(distance(problems[0].pixel.value_or(Vec2{}), {200, 150}), 10);
  }
}

// The bots' lines are planned for the clear road, and the road that they race has a wall in their way.
std::vector<Problem> problems_with_wall(Vec2 low, Vec2 high) {
  const level::LevelIni ini = {.metres_per_pixel = 0.25F, .start = {{{300, 60}, 0}}};
  const auto clear = level::build_level(box(), ini).track;
  Picture picture = box();
  paint_box(picture, low, high, kWhite);
  auto blocked = std::make_shared<track::Track>(*clear);
  blocked->decks = level::build_level(picture, ini).track->decks;
  return inspect::inspect_track(blocked, ai::plan_lines(*clear));
}

TEST(Inspect, ASpotWhereBotsCrashIsMarked) {
  const std::vector<Problem> problems = problems_with_wall({290, 334}, {310, 370});
  ASSERT_THAT(codes_of(problems), ElementsAre("crash_spot"));
  EXPECT_LT(distance(problems[0].pixel.value_or(Vec2{}), {310, 345}), 40);
}

TEST(Inspect, ASpotThatBotsCannotPassIsAnError) {
  const std::vector<Problem> problems = problems_with_wall({290, 310}, {310, 370});
  ASSERT_THAT(codes_of(problems), testing::Contains("bots_stuck"));
  EXPECT_TRUE(has_error(problems));
  EXPECT_LT(distance(problems[0].pixel.value_or(Vec2{}), {310, 340}), 60);
}

TEST(Inspect, AnUnclosedTrackIsNotRaced) {
  Picture picture = box();
  paint_box(picture, {290, 310}, {330, 370}, kWhite);
  EXPECT_THAT(codes_of(inspect::inspect_track(level::build_level(picture, {}).track)), IsEmpty());
}

int changed_round(const Picture& before, const Picture& after, int x, int y, int reach) {
  int changed = 0;
  for (int row = y - reach; row <= y + reach; ++row) {
    for (int column = x - reach; column <= x + reach; ++column)
      changed += before.at(column, row) == after.at(column, row) ? 0 : 1;
  }
  return changed;
}

TEST(Preview, DrawsTheRouteOnThePictureAsPainted) {
  Picture picture = blank_picture(800, 400, kWhite);
  paint_loop(picture, box_loop({60, 60}, {540, 340}), 40, kBlack);
  const Picture preview =
      inspect::draw_preview(picture, level::build_level(picture, {}, {.mirror = true}).track.get(), {});
  EXPECT_GT(changed_round(picture, preview, 60, 200, 3), 0);
  EXPECT_EQ(changed_round(picture, preview, 700, 200, 90), 0);
}

TEST(Preview, MarksProblemsWithoutATrack) {
  const Picture picture = box();
  const std::vector<Problem> problems = {{}, {.pixel = Vec2{300, 200}}, {.pixel = Vec2{-50, 9000}}};
  const Picture preview = inspect::draw_preview(picture, nullptr, problems);
  EXPECT_GT(changed_round(picture, preview, 300, 200, 30), 100);
  EXPECT_EQ(changed_round(picture, preview, 150, 200, 60), 0);
}

}  // namespace
