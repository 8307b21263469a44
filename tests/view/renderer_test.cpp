#include "view/renderer.hpp"

#include <gtest/gtest.h>

#include "client/session.hpp"
#include "support/drawn_tracks.hpp"
#include "view/draw/palette.hpp"
#include "view/show.hpp"

namespace view {
namespace {

using core::Vec2;

// The track's art alone, magnified round a point.
class CloseUp {
 public:
  CloseUp(const TrackArt& art, Vec2 centre, TrackLayer first, TrackLayer last, float pixels_per_metre = 200)
      : projection_{{centre - Vec2{1, 1}, centre + Vec2{1, 1}}, pixels_per_metre} {
    Batch batch;
    canvas_.begin_frame(0, 0, kClear);
    canvas_.begin_view({0, 0, 1000, 1000});
    art.draw(first, last, batch, projection_);
    batch.flush(canvas_, nullptr);
  }
  Colour at(Vec2 point) const { return canvas_.colour_at(projection_.to_screen(point)); }

 private:
  Projection projection_;
  RecordingCanvas canvas_;
};

// An oval whose top straight has a tiny post, a thin wall and a sharp wedge on it.
track::Track obstacle_course() {
  track::Track track = *support::oval_track(100, 20, 16);
  std::vector<track::Outline> outlines = track.walls().outlines();
  outlines.push_back({{10, 4}, {10, 4.2F}, {10.2F, 4.2F}, {10.2F, 4}});
  outlines.push_back({{15, 3}, {15, 3.1F}, {25, 5.1F}, {25, 5}});
  outlines.push_back({{30, -4}, {42, -2.5F}, {42, -5.5F}});
  track.decks = {track::Walls(outlines)};
  return track;
}

TEST(TrackArt, ABarriersFaceIsTheWallThatIsHitAndTheRoadIsWholeUpToIt) {
  constexpr float kToleranceM = 0.03F;
  const track::Track track = obstacle_course();
  const TrackArt art(track);
  core::Random random(1);
  for (const track::Outline& outline : track.walls().outlines()) {
    for (int sample = 0; sample < 150; ++sample) {
      const size_t i = random.below(static_cast<int>(outline.size()));
      const Vec2 on_face = lerp(outline[i], outline[(i + 1) % outline.size()], random.unit());
      const Vec2 way = core::direction(random.between(0, core::kTau));
      const Vec2 point = on_face + way * random.between(0, kRailM - kToleranceM);
      const float gap_m = track.walls().distance(point);
      const int cover = CloseUp(art, point, TrackLayer::kBarrierBase, TrackLayer::kBarrierTrim).at(point).a;
      if (gap_m > kToleranceM) {
        ASSERT_EQ(cover, 0) << point.x << ", " << point.y;
        ASSERT_EQ(CloseUp(art, point, TrackLayer::kLawn, TrackLayer::kFloor).at(point), art.style().road)
            << point.x << ", " << point.y;
      } else if (gap_m < -kToleranceM) {
        ASSERT_GT(cover, 128) << point.x << ", " << point.y;
      }
    }
  }
}

TEST(TrackArt, AnEdgeIsSmoothedOverAboutOnePixelAtAnyZoom) {
  const TrackArt art(*support::oval_track());
  const Vec2 face = {20.3F, -5};
  for (const float zoom : {10.0F, 25.0F, 400.0F}) {
    const CloseUp view(art, face, TrackLayer::kBarrierBase, TrackLayer::kBarrierBase, zoom);
    EXPECT_EQ(view.at(face + Vec2{0, 0.7F / zoom}).a, 0);
    EXPECT_NEAR(view.at(face).a, 128, 20);
    EXPECT_EQ(view.at(face - Vec2{0, 0.7F / zoom}).a, 255);
  }
}

TEST(TrackArt, TheRailIsStripedOnTheOutsideOfABendAlone) {
  const TrackArt art(*support::oval_track(100, 14, 10));
  const auto has = [&](float radius_m, Colour colour) {
    for (int degrees = -20; degrees < 20; ++degrees) {
      const Vec2 point = Vec2{50, 14} + core::direction(core::radians(degrees)) * radius_m;
      if (CloseUp(art, point, TrackLayer::kLawn, TrackLayer::kBarrierTrim).at(point) == colour) return true;
    }
    return false;
  };
  EXPECT_TRUE(has(19.2F, kTaxiYellow));
  EXPECT_FALSE(has(8.8F, kTaxiYellow));
  EXPECT_TRUE(has(8.8F, kWhite));
}

TEST(Renderer, ASevenKilometreCircuitCostsAViewNoMoreThanAShortOne) {
  const auto vertices = [](float straight_m) {
    Show show(support::oval_track(straight_m));
    show.draw();
    size_t count = 0;
    for (const RecordingCanvas::Call& call : show.canvas.calls) count += call.vertices.size();
    return count;
  };
  EXPECT_LT(vertices(3460), 1.2 * vertices(150));
}

TEST(Renderer, DrawsEachViewThroughItsOwnCameraInAFewCalls) {
  Show show(support::oval_track(), {}, game::Mode::kDemonstration);
  show.hold(0, 400);
  const std::array<View, 2> views = {{{{0, 0, 960, kHeight}, 0}, {{960, 0, 960, kHeight}, 11}}};
  show.renderer.draw(show.session.match(),
                     {.width_px = kWidth, .height_px = kHeight, .views = views, .show_rivals_driving = true});
  EXPECT_LE(show.canvas.calls.size(), 8 * views.size());
  for (const View& view : views) {
    const ShownCart& shown = show.scene.carts()[view.cart];
    const Vec2 helmet = shown.sprite.chassis.position + normalized(shown.sprite.nose.position) * 0.08F;
    const Vec2 pixel = project(shown.camera, 960, kHeight).to_screen(helmet) + Vec2{1.0F * view.viewport.x, 0};
    EXPECT_LT(difference(show.canvas.colour_at(pixel), kPaint), 40);
  }
}

TEST(Renderer, ACartThatIsNotSolidIsSeeThrough) {
  Show show(support::oval_track());
  const auto bonnet = [&] {
    show.draw();
    const sim::Cart& cart = show.session.race().carts()[0];
    return show.colour_at(cart.position + rotated({0.5F, 0.3F}, cart.ahead));
  };
  const Colour solid = bonnet();
  EXPECT_EQ(solid, rgb(0xFF8A3D));
  show.hold(sim::kReset, 2);
  const Colour road = show.scene.look()->style->road;
  ASSERT_FALSE(show.session.race().carts()[0].solid);
  EXPECT_LT(difference(bonnet(), road), 0.6 * difference(solid, road));
  show.hold(0, 120);
  EXPECT_EQ(bonnet(), solid);
}

TEST(Renderer, ALostDriverIsShownAnArrow) {
  Show show(support::oval_track());
  const auto arrow_shown = [&] {
    show.draw();
    const Vec2 cart = show.session.race().carts()[0].position;
    return show.colour_at(cart + normalized(Vec2{cart.x + 8, 0} - cart) * 4) == kTaxiYellow;
  };
  show.hold(sim::kDown, 30);
  EXPECT_FALSE(arrow_shown());
  show.hold(sim::kDown, 210);
  ASSERT_TRUE(show.session.race().carts()[0].progress.wrong_way);
  EXPECT_TRUE(arrow_shown());
}

TEST(Renderer, MoreRubberOnAMarkedRoadDarkensItAndAddsNothingToDraw) {
  Show show(support::oval_track());
  const Vec2 spot = {8.05F, 2.05F};
  show.draw();
  const Colour clean = show.colour_at(spot);
  const auto lay_laps = [&](int laps) {
    for (int lap = 0; lap < laps; ++lap) show.scene.skidmarks().mark({-45, spot.y}, {45, spot.y}, 1, 1);
    show.draw();
    return show.canvas.calls[1].vertices.size();
  };
  const size_t first_vertices = lay_laps(1);
  const int first_shade = difference(show.colour_at(spot), clean);
  EXPECT_GT(first_shade, 30);
  EXPECT_EQ(lay_laps(200), first_vertices);
  EXPECT_GT(difference(show.colour_at(spot), clean), first_shade);
}

TEST(Renderer, ANewCanvasGetsTheRubberBack) {
  Show show(support::oval_track());
  show.hold(sim::kUp, 120);
  for (int frame = 0; frame < 30; ++frame) {
    show.hold(sim::kDown, 1);
    show.draw();
  }
  RecordingCanvas restored;
  Renderer renderer(restored, show.scene);
  renderer.draw(show.session.match(), {kWidth, kHeight, {&kWhole, 1}});
  const std::vector<Colour>& rubber = show.canvas.calls[1].texture->picture.pixels;
  EXPECT_TRUE(std::any_of(rubber.begin(), rubber.end(), [](Colour pixel) { return pixel.a > 50; }));
  EXPECT_TRUE(restored.calls[1].texture->picture.pixels == rubber);
}

TEST(Renderer, ArtOfAnySizeIsStretchedOverThePictureAndMirroredWithIt) {
  constexpr Colour kLeft = rgb(0xFF0000);
  constexpr Colour kRight = rgb(0x0000FF);
  level::Picture art = {5000, 3};
  for (int i = 0; i < art.width * art.height; ++i) art.pixels.push_back(i % art.width < 1250 ? kLeft : kRight);
  for (const bool mirrored : {false, true}) {
    auto track = std::make_shared<track::Track>(*support::oval_track());
    track->frame = {200, 100, 0.1F, mirrored};
    Show show(track, art);
    show.draw();
    // As far as the view reaches.
    for (int x = mirrored ? 35 : 5; x < (mirrored ? 200 : 170); x += 10) {
      EXPECT_EQ(show.colour_at(track->frame.to_world({1.0F * x, 53})), x < 50 ? kLeft : kRight) << x;
    }
  }
}

}  // namespace
}  // namespace view
