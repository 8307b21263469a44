#include <gtest/gtest.h>

#include "editor/file.hpp"
#include "editor/remix.hpp"
#include "editor/samples.hpp"
#include "support/files.hpp"

namespace editor_test {
namespace {

const track::TrafficPlan kBus = {track::TrafficKind::kBus, {{200, 20}, {210, 120}, {260, 200}}, 0, 6, 14, 2.5F};

TEST(Traffic, ItReachesTheTrackAndLeavesItsClassicHash) {
  Document document = figure_of_eight();
  const uint64_t hash = built(document).track->hash;
  ASSERT_FALSE(document.set_traffic(0, kBus));
  const auto track = built(document).track;
  const track::Traffic& bus = track->features.traffic.at(0);
  EXPECT_LT(distance(track->frame.to_picture(bus.path.back()), kBus.points.back()), 1);
  EXPECT_EQ(std::tuple(bus.speed_mps, bus.every_s, bus.after_s), std::tuple(6, 14, 2.5F));
  EXPECT_EQ(track->hash, hash);
}

TEST(Traffic, WithoutItADocumentIsVersion1AgainAndUndoBringsItBack) {
  Document document = figure_of_eight();
  const std::string plain = encode(document.draft());
  document.set_traffic(0, kBus);
  EXPECT_EQ(decode(encode(document.draft()))->traffic, std::vector{kBus});
  document.set_traffic(0, {});
  EXPECT_EQ(encode(document.draft()), plain);
  document.undo();
  EXPECT_EQ(document.draft().traffic, std::vector{kBus});
}

TEST(Traffic, ItMovesWithThePictureAndOneTooManyIsRefused) {
  Document document = figure_of_eight();
  for (size_t i = 0; i < track::kMaxTraffic; ++i) ASSERT_FALSE(document.set_traffic(i, kBus));
  EXPECT_TRUE(document.set_traffic(track::kMaxTraffic, kBus));
  ASSERT_FALSE(document.resize({-30, -10, 900, 700}));
  EXPECT_EQ(document.draft().traffic[0].points[0], (kBus.points[0] + Vec2{30, 10}));
}

TEST(Traffic, ARemixKeepsIt) {
  const std::filesystem::path folder = support::project_root() / "levels/crossed-runways";
  const std::string picture = support::read_file(folder / "track.png");
  const std::string ini = support::read_file(folder / "level.ini");
  Document document(*remix({.picture = picture, .ini = ini}));
  EXPECT_EQ(built(document).track->features.traffic.at(0).kind, track::TrafficKind::kAirliner);
}

TEST(Format, Version2KeepsItsTrafficForEver) {
  const std::string link = support::read_file(support::project_root() / "tests/editor/fixtures/version-2.txt");
  const core::Result<Draft> draft = decode(from_text(link));
  ASSERT_TRUE(draft) << draft.error().message;
  EXPECT_EQ(draft->traffic, std::vector{kBus});
}

TEST(Format, Version3KeepsItsDistrictForEverWhichChangesNoHash) {
  const std::string link = support::read_file(support::project_root() / "tests/editor/fixtures/version-3.txt");
  core::Result<Draft> draft = decode(from_text(link));
  ASSERT_TRUE(draft) << draft.error().message;
  Document stored(*draft);
  const auto track = built(stored).track;
  EXPECT_EQ(track->district, 4);
  draft->settings.district = 1;
  Document moved(*draft);
  EXPECT_EQ(built(moved).track->hash, track->hash);
}

}  // namespace
}  // namespace editor_test
