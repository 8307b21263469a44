#include "level/level.hpp"

#include "core/say.hpp"
#include "level/assemble/build_track.hpp"
#include "level/carried.hpp"
#include "level/choose/choose.hpp"
#include "level/messages.hpp"
#include "level/palette.hpp"
#include "level/road/road_finder.hpp"
#include "sim/hashes.hpp"

namespace level {
namespace {

Choice read_road(const Picture& picture, const LevelIni& ini, const Options& options) {
  std::optional<RoadHint> hint;
  if (ini.start) hint = {ini.start->pixel, true};
  if (options.road_pixel) hint = {*options.road_pixel, false};
  if (hint && !Region(Box{0, 0, picture.width, picture.height}).contains(hint->pixel))
    return {{{.problems = {outside_picture(*hint, picture)}}}};

  options.report(core::say("stage.road", "Finding the road"), 0.1F);
  const Census census = take_census(picture);
  const bool in_palette = uses_palette(census, options.reader);
  Reading reading = in_palette ? read_palette_picture(picture, hint, options.reader) : find_road(picture, census, hint);
  const std::string stage = core::say("stage.lap", "Finding the lap");
  options.report(stage, 0.3F);
  SurveyedRoad road = survey_reading(std::move(reading), ini, ini.route);
  if (options.reader == Reader::kFirst) return {std::move(road)};
  if (in_palette) return {with_rough_points_moved(std::move(road), ini)};
  return choose_road(picture, std::move(road), ini, hint,
                     [&](float done) { options.report(stage, 0.3F + 0.3F * done); });
}

Level build_by_reader(const Picture& picture, LevelIni ini, const Options& options) {
  if (options.start) ini.start = options.start;
  if (options.metres_per_pixel) ini.metres_per_pixel = options.metres_per_pixel;
  if (!options.route.empty()) ini.route = options.route;
  Choice choice = read_road(picture, ini, options);
  const Reading& reading = choice.road.reading;
  Level level = {nullptr, reading.problems, std::move(choice.other_laps), reading.road};
  if (!choice.road.lane) return level;
  ini.route = choice.road.route;
  level.track = build_track(picture, choice.road, ini, options, level.problems);
  // What follows from a misplaced start would only distract from it.
  if (has_error(reading.problems)) level.problems = reading.problems;
  return level;
}

bool has_hash(const Level& level, uint64_t hash) {
  return level.track && (level.track->hash == hash || sim::hash_track(*level.track, sim::RuleSet::kRush) == hash);
}

}  // namespace

Level build_level(const Picture& picture, const LevelIni& ini, const Options& options) {
  Level level = build_by_reader(picture, ini, options);
  if (!options.recorded_hash || has_hash(level, *options.recorded_hash)) return level;
  Options as_before = options;
  as_before.reader = Reader::kFirst;
  Level before = build_by_reader(picture, ini, as_before);
  return has_hash(before, *options.recorded_hash) ? before : level;
}

Level build_level(const Source& source, const Options& options) {
  std::vector<Problem> problems;
  LevelIni ini = read_level_ini(ini_for(source.picture, source.ini), problems);
  if (!ini.name) ini.name = source.default_name;
  options.report(core::say("stage.picture", "Reading the picture"), 0);
  const core::Result<Picture> picture = decode_picture(source.picture, source.picture_file);
  Level level = picture ? build_level(*picture, ini, options)
                        : Level{nullptr, {{Severity::kError, "bad_picture", picture.error().message, std::nullopt}}};
  level.problems.insert(level.problems.begin(), problems.begin(), problems.end());
  return level;
}

}  // namespace level
