// A session, its scene and a renderer that draws it on a recording canvas.
#pragma once

#include "client/session.hpp"
#include "support/recording_canvas.hpp"
#include "view/renderer.hpp"

namespace view {

constexpr int kWidth = 1920;
constexpr int kHeight = 1080;
constexpr View kWhole = {{0, 0, kWidth, kHeight}};

inline int difference(Colour a, Colour b) { return std::abs(a.r - b.r) + std::abs(a.g - b.g) + std::abs(a.b - b.b); }

struct Show {
  explicit Show(const std::shared_ptr<const track::Track>& track, level::Picture art = {},
                game::Mode mode = game::Mode::kPractice)
      : session({track, mode == game::Mode::kPractice ? nullptr : ai::plan_lines(*track)},
                {.mode = mode, .carts = 12}) {
    scene.begin(make_look(*track, std::move(art)), session.race(), session.liveries());
  }

  void hold(sim::Keys held, int frames) {
    keys.hold(held);
    for (int i = 0; i < frames; ++i) session.advance(1.0 / 60, keys, [&] { scene.follow(session.race()); });
  }
  void draw() { renderer.draw(session.match(), {kWidth, kHeight, {&kWhole, 1}}); }
  core::Vec2 pixel_of(core::Vec2 point) const {
    return project(scene.carts()[0].camera, kWidth, kHeight).to_screen(point);
  }
  Colour colour_at(core::Vec2 point) const { return canvas.colour_at(pixel_of(point)); }

  client::Session session;
  client::KeyLatch keys;
  Scene scene;
  RecordingCanvas canvas;
  Renderer renderer{canvas, scene};
};

}  // namespace view
