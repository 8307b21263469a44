#include <gmock/gmock.h>

#include "support/level_checks.hpp"

namespace {

using namespace support;
using testing::ElementsAre;
using testing::HasSubstr;
using track::TrafficKind;

std::vector<track::TrafficPlan> plans_of(const std::string& text) {
  std::vector<level::Problem> problems;
  std::vector<track::TrafficPlan> plans;
  for (const auto& each : level::read_level_ini(text, problems).traffic) plans.push_back(each.plan);
  EXPECT_THAT(codes_of(problems), ElementsAre());
  return plans;
}

TEST(TrafficKey, GivesAKindAPathAndATimetableAsPeopleTypeThem) {
  const track::TrafficPlan bus = {TrafficKind::kBus, {{120, 40}, {300, 85.5F}}, 0, 6, 12, 2.5F};
  for (const char* text : {"traffic = bus 120,40; 300,85.5 every 12 after 2.5 speed 6",
                           "\xEF\xBB\xBFTraffic=Bus  120, 40 ;300 , 85.5\tSPEED 6 after 2.5 Every 12 \r\n"})
    EXPECT_THAT(plans_of(text), ElementsAre(bus)) << text;
  EXPECT_EQ(plans_of("traffic = belt 1,2; 3,4\ntraffic = doors 5,6; 7,8").size(), 2);
}

TEST(TrafficKey, ABadOneIsNamedWithItsLine) {
  for (const auto& [value, cause] :
       {std::pair("tram 1,2; 3,4", "airliner"), std::pair("bus 1,2", "2 to 50"),
        std::pair("bus 1,2; 3,4 speed 99", "20"), std::pair("bus 1,2; 3,4 soon 4", "every")}) {
    std::vector<level::Problem> problems;
    level::read_level_ini(std::string("laps = 2\ntraffic = ") + value, problems);
    ASSERT_EQ(problems.size(), 1) << value;
    EXPECT_THAT(problems[0].message, testing::AllOf(HasSubstr("line 2"), HasSubstr(cause)));
  }
}

TEST(TrafficKey, ItsPathStaysOnThePictureMirroredAndIsDrivenBackwardsOnAReversedLap) {
  level::Picture picture = blank_picture(600, 400, kWhite);
  paint_loop(picture, box_loop({60, 60}, {540, 340}), 40, kBlack);
  const level::LevelIni ini = {.traffic = {{{TrafficKind::kBus, {{300, 10}, {320, 130}}}}}};
  for (const bool turned : {false, true}) {
    const auto track = level::build_level(picture, ini, {.reverse = turned, .mirror = turned}).track;
    const track::Traffic& bus = track->features.traffic.at(0);
    EXPECT_LT(distance(track->frame.to_picture(turned ? bus.path.back() : bus.path.front()), {300, 10}), 1);
    EXPECT_LT(distance(track->frame.to_picture(turned ? bus.path.front() : bus.path.back()), {320, 130}), 1);
    EXPECT_EQ(bus.crossings.size(), 2);
  }
}

}  // namespace
