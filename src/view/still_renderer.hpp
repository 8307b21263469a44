// Still pictures for the editor and the command, made in memory: any part of a track as a race shows it, with carts on
// its grid, and single things to place on it. Each picture is premultiplied, and good until the next is asked for.
#pragma once

#include <variant>

#include "view/draw/pixel_canvas.hpp"
#include "view/renderer.hpp"

namespace view {

// `origin` is the point of the world, in metres, at its top left.
struct StillFrame {
  core::Vec2 origin;
  float pixels_per_metre = 1;
  int width_px = 0;
  int height_px = 0;
};

using Thing = std::variant<track::ItemKind, track::PropKind, track::LandmarkKind>;

class StillRenderer {
 public:
  // The carts stand on the grid, or from that far round the lap onwards. `painted` is as for make_look.
  void show(const std::shared_ptr<const track::Track>& track, std::optional<float> progress_m = {},
            level::Picture painted = {});
  // The bare ground of a theme, for a level that is no track yet.
  void show(Theme theme);
  // Whether the tracks that are shown from now on have scenery besides their own landmarks.
  void set_scenery(bool scenery) { scenery_ = scenery; }

  // From the next show(), tracks are seen under Rush rules with their traffic as it is at that time. Without a time
  // they are seen under Classic rules.
  void set_traffic_time(std::optional<float> seconds) { traffic_s_ = seconds; }

  const level::Picture& draw(const StillFrame& frame);
  // Facing right, on nothing, with its middle at the world's origin.
  const level::Picture& draw(Thing thing, const StillFrame& frame);

 private:
  PixelCanvas canvas_;
  Scene scene_;
  Renderer renderer_{canvas_, scene_};
  std::optional<game::Match> parked_;
  Theme theme_ = Theme::kApron;
  std::optional<float> traffic_s_;
  bool scenery_ = true;
};

// What a driver sees at top speed, that far round the lap.
StillFrame frame_round(const track::Track& track, float progress_m, int width_px, int height_px);

// Half the length and width of a thing, in metres.
core::Vec2 half_size_of(Thing thing);

}  // namespace view
