#include "client/levels.hpp"

#include "core/hash.hpp"
#include "game/packing.hpp"
#include "inspect/inspect.hpp"
#include "sim/hashes.hpp"
#include "view/draw/images.hpp"

namespace client {
namespace {

Outline outline_of(const track::Track& track) {
  constexpr float kSpacingM = 2;
  Outline outline = {track.name,
                     track.theme,
                     core::hex(track.hash),
                     {core::hex(track.hash), core::hex(sim::hash_track(track, sim::RuleSet::kRush))},
                     !track.features.items.empty(),
                     track.laps,
                     track.route.length_m,
                     track.route.closed,
                     static_cast<int>(track.grid.size()),
                     track.frame.metres_per_pixel,
                     track.frame.mirrored};
  for (const track::Path& path : track.route.paths) {
    std::vector<core::Vec2> line;
    for (const track::RoutePoint& point : path) line.push_back(point.position);
    outline.paths.push_back(track::resample(line, track.route.closed && outline.paths.empty(), kSpacingM));
  }
  for (const track::Traffic& traffic : track.features.traffic) outline.traffic.push_back(traffic.path);
  return outline;
}

level::Source source_of(const BuildRequest& request) {
  return {request.picture.bytes, request.picture_file, request.ini.bytes, request.default_name};
}

level::Options options_of(const BuildRequest& request, const level::Progress& progress) {
  level::Options options = level_options(request.options);
  options.progress = progress;
  return options;
}

Built built(const level::Level& level, const BuildRequest& request) {
  if (!level.track) return {.problems = level.problems, .other_laps = level.other_laps};
  game::Course course = {level.track};
  if (const std::optional<sim::RuleSet> rules = request.plan_for; rules && level.races())
    course.lines = ai::plan_lines(*level.track, sim::default_cart(*rules), sim::default_tuning(*rules));
  return {level.problems, level.races(), BuiltTrack{outline_of(*level.track), {game::pack_course(course)}},
          level.other_laps};
}

}  // namespace

level::Options level_options(const ReadOptions& options) {
  level::Options read = {options.start,   options.road_pixel, options.metres_per_pixel,
                         options.reverse, options.mirror,     options.route};
  if (!options.recorded_hash.empty()) read.recorded_hash = core::from_hex(options.recorded_hash);
  return read;
}

ReadOptions read_options(const replay::Replay& replay) {
  const replay::LevelRef& level = replay.level;
  return {level.reverse,
          level.mirror,
          level.road_pixel,
          level.start,
          level.metres_per_pixel,
          level.route,
          core::hex(replay.track_hash)};
}

Built build_course(const BuildRequest& request, const level::Progress& progress) {
  return built(level::build_level(source_of(request), options_of(request, progress)), request);
}

std::optional<Built> build_palette_course(const BuildRequest& request, const level::Progress& progress) {
  const auto level = level::build_palette_level(source_of(request), options_of(request, progress));
  return level ? std::optional(built(*level, request)) : std::nullopt;
}

std::vector<level::Problem> inspect_course(const core::Blob& packed, const level::Progress& progress) {
  const game::Course course = game::unpack_course(packed.bytes);
  if (!course.lines) return {};
  const bool classic = course.lines->rule_set == sim::RuleSet::kClassic;
  return inspect::inspect_track(course.track, classic ? course.lines : nullptr, progress);
}

core::Result<DecodedPicture> decode_shrunk(const core::Blob& file, const std::string& name, int most_pixels) {
  core::Result<level::Picture> picture = level::decode_picture(file.bytes, name);
  if (!picture) return picture.error();
  const Size size = {static_cast<float>(picture->width), static_cast<float>(picture->height)};
  view::premultiply(*picture);
  return DecodedPicture{view::shrunk_to(std::move(*picture), most_pixels), size};
}

PlannedCourse plan_course(const core::Blob& packed) {
  game::Course course = game::unpack_course(packed.bytes);
  course.lines = ai::plan_lines(*course.track);
  const ai::Line* fastest = &course.lines->of(ai::Skill::kAce);
  for (const ai::Way& way : course.lines->detours) {
    if (way.of(ai::Skill::kAce).ideal_lap_s < fastest->ideal_lap_s) fastest = &way.of(ai::Skill::kAce);
  }
  PlannedCourse planned = {{game::pack_course(course)}};
  for (const ai::LinePoint& point : fastest->points)
    planned.line.push_back({point.position.x, point.position.y, point.speed_mps});
  return planned;
}

}  // namespace client
