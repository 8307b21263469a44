// Items, props, landmarks and belt directions, from the lines of level.ini to the track.
#include <gmock/gmock.h>

#include "level/palette.hpp"
#include "support/level_checks.hpp"

namespace {

using namespace support;
using core::Vec2;
using level::Level;
using level::Paint;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

level::Picture belt_box() {
  level::Picture picture = blank_picture(600, 400, swatch(Paint::kWall).colour);
  paint_loop(picture, box_loop({60, 60}, {540, 340}), 40, swatch(Paint::kRoad).colour);
  paint_box(picture, {200, 320}, {400, 360}, swatch(Paint::kBelt).colour);
  return picture;
}

Level level_with(const std::string& text, const level::Options& options = {}) {
  std::vector<level::Problem> problems;
  Level level = level::build_level(belt_box(), level::read_level_ini(text, problems), options);
  level.problems.insert(level.problems.end(), problems.begin(), problems.end());
  return level;
}

std::string only_message(const std::string& text) {
  std::vector<level::Problem> problems;
  level::read_level_ini(text, problems);
  return problems.size() == 1 ? problems[0].message : "not one problem";
}

TEST(Things, StandWhereThePictureSaysInEveryOrientation) {
  for (const bool mirror : {false, true}) {
    for (const bool reverse : {false, true}) {
      const Level level = level_with(
          "small_can = 100,60\nLarge gum = 140,5; 50\nsmall_can = 540,200,30\nsuitcase = 60,200,10\n"
          "landmark = Fuel truck 300,200,45\nlandmark = tree, -5, 10\nbelt = 300,340,20\ncup = 2\n",
          {.reverse = reverse, .mirror = mirror});
      ASSERT_THAT(codes_of(level.problems), IsEmpty());
      const track::Features& features = level.track->features;
      const track::PictureFrame& frame = level.track->frame;
      const auto expect_at = [&](core::Pose pose, Vec2 pixel, float heading_deg) {
        EXPECT_LT(distance(frame.to_picture(pose.position), pixel), 0.01F);
        EXPECT_NEAR(core::wrap_signed(frame.heading_to_picture_deg(pose.heading) - heading_deg, 360), 0, 2);
      };
      ASSERT_EQ(features.items.size(), 3);
      EXPECT_EQ(features.items[1].kind, track::ItemKind::kLargeGum);
      expect_at(features.items[1].pose, {140.5F, 50}, reverse ? 180 : 0);
      expect_at(features.items[2].pose, {540, 200}, 30);
      expect_at(features.props.at(0).pose, {60, 200}, 10);
      EXPECT_EQ(features.landmarks.at(0).kind, track::LandmarkKind::kFuelTruck);
      expect_at(features.landmarks.at(0).pose, {300, 200}, 45);
      expect_at(features.landmarks.at(1).pose, {-5, 10}, 0);
      expect_at({frame.to_world({}), angle_of(features.surfaces.at(0).belt_direction.value_or(Vec2{}))}, {}, 20);
    }
  }
}

TEST(Things, AMisplacedOneIsLeftOutAndItsLineIsNamed) {
  for (const char* line :
       {"banana = 300,200", "cone = 300,200", "cone = 900,60", "banana = -1,60", "belt = 300,60,0"}) {
    const Level level = level_with(std::string("laps = 2\n") + line);
    ASSERT_THAT(codes_of(level.problems), ElementsAre("misplaced")) << line;
    EXPECT_THAT(level.problems[0].message, HasSubstr("line 2"));
    EXPECT_EQ(level.track->features.items.size() + level.track->features.props.size(), 0);
  }
}

TEST(Things, APropThatOverlapsAWallIsMovedClear) {
  const Level level = level_with("suitcase = 300,40.5");
  ASSERT_THAT(codes_of(level.problems), IsEmpty());
  EXPECT_NEAR(level.track->walls().distance(level.track->features.props.at(0).pose.position), 0.57F, 0.03F);
}

TEST(Things, TheStartAndTheGridKeepOffThem) {
  const Level free_start = level_with("cone = 300,60");
  for (int i = 0; i < 6; ++i) {
    const Vec2 place = free_start.track->grid.at(i).position;
    EXPECT_EQ(track::surface_at(free_start.track->features, place), track::Surface::kRoad);
    EXPECT_GT(distance(place, free_start.track->features.props[0].pose.position), 5);
  }
  const Level set_start = level_with("start = 300,60,0\ncone = 288,52\ncone = 279,68");
  for (const core::Pose& place : set_start.track->grid) {
    for (const track::Prop& prop : set_start.track->features.props)
      EXPECT_GT(distance(place.position, prop.pose.position), 2);
  }
}

TEST(Things, BadValuesNameTheLineAndWhatIsExpected) {
  EXPECT_THAT(only_message("\ntheme = jungle"), AllOf(HasSubstr("line 2"), HasSubstr("cargo, snow or night")));
  EXPECT_THAT(only_message("cup = 6"), HasSubstr("1 to 5"));
  EXPECT_THAT(only_message("landmark = castle 1,2,3"), HasSubstr("containers or tree"));
  EXPECT_THAT(only_message("landmark = tree"), HasSubstr("KIND X,Y,DEG"));
  EXPECT_THAT(only_message("flyover = 10,20"), HasSubstr("X,Y,DEG"));
  EXPECT_THAT(only_message("cone = 10"), HasSubstr("X,Y or X,Y,DEG"));
  EXPECT_THAT(only_message("cone = 10,20; 30,40"), HasSubstr("one picture position"));
  std::string crowd;
  for (size_t i = 0; i <= track::kMaxProps; ++i) crowd += "cone = 1,2\n";
  EXPECT_THAT(only_message(crowd), AllOf(HasSubstr("line 101"), HasSubstr("at most 100")));
}

}  // namespace
