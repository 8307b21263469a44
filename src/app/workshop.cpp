// The exports that read and inspect levels. All but read_level_ini may take seconds, so the page calls them in workers.
#include <emscripten/bind.h>

#include "app/js.hpp"
#include "core/hash.hpp"
#include "game/course.hpp"
#include "inspect/inspect.hpp"
#include "level/level.hpp"
#include "view/draw/images.hpp"
#include "view/ground/painted_art.hpp"

namespace app {
namespace {

using core::Vec2;

val to_point(Vec2 point) { return object({{"x", point.x}, {"y", point.y}}); }

val to_problems(const std::vector<level::Problem>& problems) {
  return array(problems, [](const level::Problem& problem) {
    return object({{"severity", std::string(problem.severity == level::Severity::kError ? "error" : "warning")},
                   {"code", problem.code},
                   {"message", problem.message},
                   {"pixel", problem.pixel ? to_point(*problem.pixel) : val::null()}});
  });
}

level::Progress to_progress(const val& report) {
  return [report](std::string_view stage, float done) { report(std::string(stage), done); };
}

val to_outline(const track::Track& track) {
  constexpr float kSpacingM = 2;
  const val paths = array(track.route.paths, [&](const track::Path& path) {
    std::vector<Vec2> line;
    for (const track::RoutePoint& point : path) line.push_back(point.position);
    const bool loop = track.route.closed && &path == &track.route.main();
    return array(track::resample(line, loop, kSpacingM), to_point);
  });
  return object({{"name", track.name},
                 {"theme", track.theme},
                 {"hash", core::hex(track.hash)},
                 {"hasItems", !track.features.items.empty()},
                 {"laps", track.laps},
                 {"lapMetres", track.route.length_m},
                 {"closed", track.route.closed},
                 {"gridPlaces", track.grid.size()},
                 {"metresPerPixel", track.frame.metres_per_pixel},
                 {"mirrored", track.frame.mirrored},
                 {"paths", paths}});
}

val build_course(const val& request, const val& report) {
  const auto picture = request["picture"].as<std::string>();
  const auto ini = request["ini"].as<std::string>();
  level::Options options = to_options(request);
  options.progress = to_progress(report);
  const level::Level built = level::build_level(
      {picture, request["pictureFile"].as<std::string>(), ini, request["defaultName"].as<std::string>()}, options);
  val result = object({{"problems", to_problems(built.problems)}, {"races", built.races()}, {"track", val::null()}});
  if (!built.track) return result;
  const bool plan = built.races() && request["planLines"].as<bool>();
  const std::string packed = game::pack_course({built.track, plan ? ai::plan_lines(*built.track) : nullptr});
  result.set("track",
             object({{"outline", to_outline(*built.track)}, {"packed", copy_of(packed.data(), packed.size())}}));
  return result;
}

val inspect_course(const std::string& packed, const val& report) {
  const game::Course course = game::unpack_course(packed);
  return course.lines ? to_problems(inspect::inspect_track(course.track, course.lines, to_progress(report)))
                      : val::array();
}

// Premultiplied, and halved until it has no more than that many pixels.
val decode(const std::string& bytes, const std::string& file, int most_pixels) {
  auto picture = level::decode_picture(bytes, file);
  if (!picture) return object({{"image", val::null()}, {"error", picture.error().message}});
  const val size = object({{"width", picture->width}, {"height", picture->height}});
  view::premultiply(*picture);
  return object({{"image", to_image(view::shrunk_to(std::move(*picture), most_pixels))}, {"size", size}});
}

val decode_art(const std::string& bytes, const std::string& file) {
  return decode(bytes, file, view::PaintedArt::kMostPixels);
}

val decode_preview(const std::string& bytes, const std::string& file) { return decode(bytes, file, 2048 * 1024); }

val read_level_ini(const std::string& bytes) {
  std::vector<level::Problem> problems;
  const level::LevelIni ini = level::read_level_ini(bytes, problems);
  return object({{"name", ini.name ? val(*ini.name) : val::null()},
                 {"difficulty", ini.difficulty ? val(*ini.difficulty) : val::null()},
                 {"cup", ini.cup ? val(*ini.cup) : val::null()}});
}

}  // namespace

EMSCRIPTEN_BINDINGS(workshop) {
  emscripten::function("buildCourse", &build_course);
  emscripten::function("inspectCourse", &inspect_course);
  emscripten::function("decodeArt", &decode_art);
  emscripten::function("decodePreview", &decode_preview);
  emscripten::function("readLevelIni", &read_level_ini);
}

}  // namespace app
