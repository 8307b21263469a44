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

using OwnColours = Choice (*)(const Picture&, const Census&, const LevelIni&, const std::optional<RoadHint>&,
                              const Options&);

std::string lap_stage() { return core::say("stage.lap", "Finding the lap"); }

SurveyedRoad surveyed(Reading reading, const LevelIni& ini, const Options& options) {
  options.report(lap_stage(), 0.3F);
  return survey_reading(std::move(reading), ini, ini.route);
}

Choice read_own_colours(const Picture& picture, const Census& census, const LevelIni& ini,
                        const std::optional<RoadHint>& hint, const Options& options) {
  SurveyedRoad road = surveyed(find_road(picture, census, hint), ini, options);
  if (options.reader == Reader::kFirst) return {std::move(road)};
  return choose_road(picture, std::move(road), ini, hint,
                     [&](float done) { options.report(lap_stage(), 0.3F + 0.3F * done); });
}

Choice read_road(const Picture& picture, const LevelIni& ini, const Options& options, OwnColours own_colours) {
  std::optional<RoadHint> hint;
  if (ini.start) hint = {ini.start->pixel, true};
  if (options.road_pixel) hint = {*options.road_pixel, false};
  if (hint && !Region(Box{0, 0, picture.width, picture.height}).contains(hint->pixel))
    return {{{.problems = {outside_picture(*hint, picture)}}}};

  options.report(core::say("stage.road", "Finding the road"), 0.1F);
  const Census census = take_census(picture);
  if (!uses_palette(census, options.reader))
    return own_colours != nullptr ? own_colours(picture, census, ini, hint, options) : Choice{};
  SurveyedRoad road = surveyed(read_palette_picture(picture, hint, options.reader), ini, options);
  return {options.reader == Reader::kFirst ? std::move(road) : with_rough_points_moved(std::move(road), ini)};
}

Level build_by_reader(const Picture& picture, LevelIni ini, const Options& options, OwnColours own_colours) {
  if (options.start) ini.start = options.start;
  if (options.metres_per_pixel) ini.metres_per_pixel = options.metres_per_pixel;
  if (!options.route.empty()) ini.route = options.route;
  Choice choice = read_road(picture, ini, options, own_colours);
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

// Neither a track nor a problem.
bool is_unread(const Level& level) { return !level.track && level.problems.empty(); }

Level build(const Picture& picture, const LevelIni& ini, const Options& options, OwnColours own_colours) {
  Level level = build_by_reader(picture, ini, options, own_colours);
  if (!options.recorded_hash || has_hash(level, *options.recorded_hash)) return level;
  Options as_before = options;
  as_before.reader = Reader::kFirst;
  Level before = build_by_reader(picture, ini, as_before, own_colours);
  return has_hash(before, *options.recorded_hash) || is_unread(before) ? before : level;
}

std::optional<Level> build(const Source& source, const Options& options, OwnColours own_colours) {
  std::vector<Problem> problems;
  LevelIni ini = read_level_ini(ini_for(source.picture, source.ini), problems);
  if (!ini.name) ini.name = source.default_name;
  options.report(core::say("stage.picture", "Reading the picture"), 0);
  const core::Result<Picture> picture = decode_picture(source.picture, source.picture_file);
  Level level = picture ? build(*picture, ini, options, own_colours)
                        : Level{nullptr, {{Severity::kError, "bad_picture", picture.error().message, std::nullopt}}};
  if (own_colours == nullptr && is_unread(level)) return std::nullopt;
  level.problems.insert(level.problems.begin(), problems.begin(), problems.end());
  return level;
}

}  // namespace

Level build_level(const Picture& picture, const LevelIni& ini, const Options& options) {
  return build(picture, ini, options, read_own_colours);
}

Level build_level(const Source& source, const Options& options) {
  return build(source, options, read_own_colours).value();
}

std::optional<Level> build_palette_level(const Source& source, const Options& options) {
  return build(source, options, nullptr);
}

}  // namespace level
