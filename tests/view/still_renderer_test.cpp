#include "view/still_renderer.hpp"

#include <gtest/gtest.h>

#include "core/random.hpp"
#include "support/drawn_tracks.hpp"
#include "support/funfair.hpp"
#include "view/show.hpp"

namespace view {
namespace {

using core::Vec2;

Colour at(const level::Picture& picture, int x, int y) { return picture.pixels[y * picture.width + x]; }

TEST(PixelCanvas, TrianglesThatShareEdgesCoverEachPixelOnce) {
  core::Random random(1);
  for (int round = 0; round < 200; ++round) {
    // On half pixels too, where edges run through pixels' centres.
    const auto coordinate = [&] { return round % 2 == 0 ? random.between(0, 16) : random.below(33) / 2.0F; };
    const Vec2 hub = {coordinate(), coordinate()};
    const Colour half = {100, 0, 0, 100};
    const Vertex vertices[] = {{hub, half}, {{-9, -9}, half}, {{25, -9}, half}, {{25, 25}, half}, {{-9, 25}, half}};
    PixelCanvas canvas;
    canvas.begin_frame(16, 16, kClear);
    canvas.draw(nullptr, vertices, std::array{0, 1, 2, 0, 3, 2, 3, 4, 0, 1, 0, 4});
    ASSERT_EQ(std::count(canvas.picture().pixels.begin(), canvas.picture().pixels.end(), half), 16 * 16) << round;
  }
}

TEST(PixelCanvas, DrawsARaceAsTheRecordingCanvasDoes) {
  Show show(support::funfair());
  show.draw();
  PixelCanvas canvas;
  Renderer(canvas, show.scene).draw(show.session.match(), {kWidth, kHeight, {&kWhole, 1}});
  for (int y = 7; y < kHeight; y += 131) {
    for (int x = 3; x < kWidth; x += 173)
      EXPECT_LE(difference(at(canvas.picture(), x, y), show.canvas.colour_at({x + 0.5F, y + 0.5F})), 9)
          << x << ", " << y;
  }
}

TEST(StillRenderer, ShowsTheTrackWithCartsOnItsGridAndThenBareGround) {
  const auto track = support::oval_track(40);
  StillRenderer stills;
  const auto colour_at = [&](Vec2 point) { return at(stills.draw({point - Vec2{0.1F, 0.1F}, 20, 4, 4}), 2, 2); };
  stills.show(track);
  EXPECT_LT(difference(colour_at({12, 2.2F}), style_of(*track).road), 100);
  EXPECT_GT(difference(colour_at(track->grid[0].position), style_of(*track).road), 150);
  stills.show(Theme::kApron);
  EXPECT_LT(difference(colour_at({13, 2.2F}), style_of(Theme::kApron).ground), 30);
}

TEST(StillRenderer, WithoutSceneryStillShowsTheAuthorsLandmarks) {
  const auto track =
      support::with_features(*support::oval_track(40), {.landmarks = {{track::LandmarkKind::kHangar, {{0, -30}}}}});
  StillRenderer stills;
  const auto covered = [&](Vec2 corner) {
    const level::Picture& picture = stills.draw({corner, 1, 40, 30});
    return std::count_if(picture.pixels.begin(), picture.pixels.end(),
                         [](Colour c) { return difference(c, style_of(Theme::kApron).ground) > 120; });
  };
  stills.show(track);
  EXPECT_GT(covered({-20, 38}), 50);
  stills.set_scenery(false);
  stills.show(track);
  EXPECT_EQ(covered({-20, 38}), 0);
  EXPECT_GT(covered({-20, -45}), 100);
}

TEST(StillRenderer, DrawsEveryThingOnNothingAndAboutAsLargeAsItSays) {
  std::vector<Thing> things = {track::PropKind::kSuitcase, track::PropKind::kCone};
  for (size_t i = 0; i < level::kItemKeys.size(); ++i) things.emplace_back(static_cast<track::ItemKind>(i));
  for (size_t i = 0; i < level::kLandmarkNames.size(); ++i) things.emplace_back(static_cast<track::LandmarkKind>(i));
  StillRenderer stills;
  for (const Thing& thing : things) {
    const Vec2 half = half_size_of(thing);
    const float pixels_per_metre = 16 / std::max(half.x, half.y);
    const level::Picture& picture = stills.draw(thing, {Vec2{-48, -48} / pixels_per_metre, pixels_per_metre, 96, 96});
    const auto solid = std::count_if(picture.pixels.begin(), picture.pixels.end(), [](Colour c) { return c.a > 240; });
    const float share = solid / (4 * half.x * half.y * pixels_per_metre * pixels_per_metre);
    EXPECT_TRUE(share > 0.1F && share < 1.3F) << &thing - things.data() << " covers " << share;
    EXPECT_EQ(at(picture, 0, 0), kClear);
  }
}

}  // namespace
}  // namespace view
