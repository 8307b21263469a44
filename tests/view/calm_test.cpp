// Reduced motion.
#include <gtest/gtest.h>

#include "support/drawn_tracks.hpp"
#include "view/show.hpp"

namespace view {
namespace {

DrawRequest shot_at(float time_s, bool calm) {
  return {.width_px = kWidth, .height_px = kHeight, .views = {&kWhole, 1}, .time_s = time_s, .calm = calm};
}

TEST(Calm, TheZoomStandsStillAndStillShowsTheRoadAhead) {
  Show show(support::oval_track());
  const auto zoom = [&](bool calm) { return projection_of(show.scene, shot_at(0, calm), kWhole).pixels_per_metre; };
  const float lively_at_rest = zoom(false);
  const float calm_at_rest = zoom(true);
  show.hold(sim::kUp, 120);
  EXPECT_LT(zoom(false), 0.9F * lively_at_rest);
  EXPECT_EQ(zoom(true), calm_at_rest);

  const CameraTuning& tuning = show.scene.tuning().camera;
  for (const sim::NamedCart& cart : sim::shipped_carts()) {
    const core::Vec2 velocity = {0, cart.spec.top_speed_mps};
    const Camera camera = calmed(camera_on({}, velocity, tuning), velocity.y, tuning);
    EXPECT_GT(camera.span_m / 2 + camera.lead_m.y, 1.2F * velocity.y) << cart.name;
  }
}

TEST(Calm, NothingMovesOrFlashesWhileTheRaceStandsStill) {
  Show show(support::oval_track());
  const auto picture = [&](float time_s, bool calm) {
    show.renderer.draw(show.session.match(), shot_at(time_s, calm));
    std::vector<std::pair<core::Vec2, Colour>> corners;
    for (const RecordingCanvas::Call& call : show.canvas.calls) {
      for (const Vertex& vertex : call.vertices) corners.emplace_back(vertex.position, vertex.colour);
    }
    return corners;
  };
  EXPECT_TRUE(picture(0, false) == picture(0, false));
  EXPECT_FALSE(picture(0, false) == picture(0.2F, false));
  EXPECT_TRUE(picture(0, true) == picture(0.2F, true));
}

}  // namespace
}  // namespace view
