// The exports that show an author the track in hand. The editor calls them in workers.
#include <emscripten/bind.h>

#include "app/js.hpp"
#include "game/test_drive.hpp"
#include "view/still_renderer.hpp"

namespace app {
namespace {

val to_packed(const game::Course& course) {
  const std::string packed = game::pack_course(course);
  return copy_of(packed.data(), packed.size());
}

view::StillFrame to_frame(const val& frame) {
  return {{frame["x"].as<float>(), frame["y"].as<float>()},
          frame["pixelsPerMetre"].as<float>(),
          frame["width"].as<int>(),
          frame["height"].as<int>()};
}

// By its name in level.ini.
view::Thing thing_named(const std::string& name) {
  const auto place_in = [&](const auto& names) {
    return static_cast<size_t>(std::find(names.begin(), names.end(), name) - names.begin());
  };
  if (const size_t item = place_in(level::kItemKeys); item < level::kItemKeys.size())
    return static_cast<track::ItemKind>(item);
  if (const size_t prop = place_in(level::kPropKeys); prop < level::kPropKeys.size())
    return static_cast<track::PropKind>(prop);
  assert(place_in(level::kLandmarkNames) < level::kLandmarkNames.size());
  return static_cast<track::LandmarkKind>(place_in(level::kLandmarkNames));
}

void show_track(view::StillRenderer& easel, const std::string& packed) {
  easel.show(game::unpack_course(packed).track);
}
void show_ground(view::StillRenderer& easel, const std::string& theme) { easel.show(view::theme_named(theme)); }
val draw(view::StillRenderer& easel, const val& frame) { return to_image(easel.draw(to_frame(frame))); }

val draw_thing(view::StillRenderer& easel, const std::string& name, const val& frame) {
  return to_image(easel.draw(thing_named(name), to_frame(frame)));
}

val thing_size(const std::string& name) {
  const core::Vec2 size = view::half_size_of(thing_named(name)) * 2;
  return object({{"width", size.x}, {"height", size.y}});
}

val plan_course(const std::string& packed) {
  game::Course course = game::unpack_course(packed);
  course.lines = ai::plan_lines(*course.track);
  const ai::Line* fastest = &course.lines->of(ai::Skill::kAce);
  for (const ai::Way& way : course.lines->detours) {
    if (way.of(ai::Skill::kAce).ideal_lap_s < fastest->ideal_lap_s) fastest = &way.of(ai::Skill::kAce);
  }
  const val line = array(fastest->points, [](const ai::LinePoint& point) {
    return object({{"x", point.position.x}, {"y", point.position.y}, {"speed", point.speed_mps}});
  });
  return object({{"packed", to_packed(course)}, {"line", line}});
}

val test_drive_from(const std::string& packed, float x, float y) {
  return to_packed(game::test_drive_from(*game::unpack_course(packed).track, {x, y}));
}

}  // namespace

EMSCRIPTEN_BINDINGS(studio) {
  emscripten::class_<view::StillRenderer>("Easel")
      .constructor()
      .function("showTrack", &show_track)
      .function("showGround", &show_ground)
      .function("setScenery", &view::StillRenderer::set_scenery)
      .function("draw", &draw)
      .function("drawThing", &draw_thing);
  emscripten::function("thingSize", &thing_size);
  emscripten::function("planCourse", &plan_course);
  emscripten::function("testDriveFrom", &test_drive_from);
}

}  // namespace app
