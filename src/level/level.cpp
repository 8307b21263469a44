#include "level/level.hpp"

#include "core/say.hpp"
#include "level/assemble/flyovers.hpp"
#include "level/assemble/shapes.hpp"
#include "level/assemble/things.hpp"
#include "level/carried.hpp"
#include "level/lap/jumps.hpp"
#include "level/lap/lane.hpp"
#include "level/lap/route_lines.hpp"
#include "level/messages.hpp"
#include "level/palette.hpp"
#include "level/road/road_finder.hpp"
#include "track/marshalling.hpp"

namespace level {
namespace {

using core::Vec2;

constexpr float kUsualWidthM = 10;
constexpr float kWidestUsualWidthM = 20;
constexpr float kComfortableWidthM = 4.5F;
constexpr float kTightWidthM = 3.6F;
constexpr float kLeastWidthM = 2.4F;
constexpr float kShortestLapM = 100;
constexpr float kLongestLapM = 30000;
constexpr float kLargestSideM = 10000;
constexpr int kMostIslands = 500;
constexpr int kGridPlaces = 6;

void report(const Options& options, std::string_view stage, float done) {
  if (options.progress) options.progress(stage, done);
}

Reading read_picture(const Picture& picture, const std::optional<RoadHint>& hint) {
  if (hint && !Region(Box{0, 0, picture.width, picture.height}).contains(hint->pixel)) {
    return {.problems = {outside_picture(*hint, picture)}};
  }
  const Census census = take_census(picture);
  return uses_palette(census) ? read_palette_picture(picture, hint) : find_road(picture, census, hint);
}

float choose_scale(const Survey& survey, std::vector<Problem>& problems) {
  float scale = kUsualWidthM / survey.usual_width_px;
  if (!survey.closed) return scale;
  scale = std::max(scale, kShortestLapM / length_of(survey.lap.line));
  const float to_pass = kComfortableWidthM / survey.least_width_px;
  // Enlarging is no cure for a mere crack, which is left to be reported as too narrow.
  if (to_pass <= scale || to_pass * survey.usual_width_px > kWidestUsualWidthM) return scale;
  if (to_pass > 1.25F * scale)
    problems.push_back(narrow_part_sets_scale(survey.narrowest, to_pass * survey.usual_width_px));
  return to_pass;
}

std::optional<Problem> size_problem(const Survey& survey, const Region& road, float scale) {
  const float lap_m = length_of(survey.lap.line) * scale;
  const float side_m = road.bounds().extent() * scale;
  if (side_m > kLargestSideM) return too_large(survey.lap.line[0], side_m, kLargestSideM);
  if (lap_m > kLongestLapM) return too_large(survey.lap.line[0], lap_m, kLongestLapM);
  if (survey.usual_width_px * scale >= kLeastWidthM / 2) return std::nullopt;
  return too_narrow(Severity::kError, survey.narrowest, survey.least_width_px * scale, kTightWidthM);
}

void check_width(const track::Track& track, std::vector<Problem>& problems) {
  constexpr int kMostReported = 5;
  constexpr float kApartM = 30;
  std::vector<std::pair<float, Vec2>> narrows;
  for (const track::RoutePoint& point : track.route.main()) {
    const float width_m = point.left_m + point.right_m;
    if (width_m < kTightWidthM) narrows.emplace_back(width_m, point.position);
  }
  for (int reported = 0; reported < kMostReported && !narrows.empty(); ++reported) {
    const auto narrowest = *std::min_element(narrows.begin(), narrows.end(),
                                             [](const auto& a, const auto& b) { return a.first < b.first; });
    problems.push_back(too_narrow(narrowest.first < kLeastWidthM ? Severity::kError : Severity::kWarning,
                                  track.frame.to_picture(narrowest.second), narrowest.first, kTightWidthM));
    std::erase_if(narrows, [&](const auto& other) { return distance(other.second, narrowest.second) < kApartM; });
  }
}

void mirror(RouteLines& lines, float width_m) {
  const auto flip = [&](Line& line) {
    for (Vec2& point : line) point.x = width_m - point.x;
  };
  flip(lines.line);
  for (Line& branch : lines.branches) flip(branch);
  for (Line& jump : lines.jumps) flip(jump);
}

// A jump is measured as if its low wall were not there.
track::Route route_of(const RouteLines& lines, bool closed, const track::Track& track) {
  track::Route route = track::make_route(lines.line, closed, lines.branches, track.walls());
  if (lines.jumps.empty()) return route;
  const track::Route flown = track::make_route(lines.line, closed, lines.jumps, track.tall_walls());
  route.paths.insert(route.paths.end(), flown.paths.begin() + 1, flown.paths.end());
  return route;
}

// Lays out the walls and route of a track that has its frame.
void lay_out(track::Track& track, const Lane& lane, const Reading& reading, const LevelIni& ini, bool reverse,
             std::vector<Problem>& problems) {
  track::PictureFrame as_painted = track.frame;
  as_painted.mirrored = false;
  Deck deck = deck_of(reading, {}, as_painted);
  std::optional<track::Walls> lane_walls;
  if (lane.region) lane_walls.emplace(outlines_of(*lane.region, as_painted));
  RouteLines lines =
      plan_route_lines(lane.survey, reading, ini, lane_walls ? *lane_walls : deck.walls,
                       deck.tall_walls ? *deck.tall_walls : deck.walls, as_painted.metres_per_pixel, problems);
  if (reverse) reverse_route_lines(lines, lane.survey.closed);
  if (track.frame.mirrored) {
    mirror(lines, track.frame.width_px * track.frame.metres_per_pixel);
    deck = deck_of(reading, {}, track.frame);
  }
  add_deck(track, std::move(deck));
  track.route = route_of(lines, lane.survey.closed, track);
}

// `ini` already has the options that override it.
std::shared_ptr<const track::Track> build_track(const Picture& picture, const Reading& reading, const LevelIni& ini,
                                                const Options& options, std::vector<Problem>& problems) {
  const auto refuse = [&](Problem problem) {
    problems.push_back(std::move(problem));
    return nullptr;
  };
  const int islands = static_cast<int>(holes(reading.ground()).size());
  if (islands > kMostIslands) return refuse(too_many_islands(reading.road.inner_point(), islands, kMostIslands));

  report(options, core::say("stage.lap", "Finding the lap"), 0.4F);
  LapHints hints = {std::nullopt, ini.route, ini.forks};
  if (reading.start_lines.size() == 1) hints.start = reading.start_lines[0];
  std::optional<Vec2> ahead;
  if (ini.start) {
    hints.start = ini.start->pixel;
    ahead = core::direction(core::radians(ini.start->heading_deg));
  } else if (hints.start && reading.direction_mark) {
    ahead = normalized(*reading.direction_mark - *hints.start);
  }
  std::optional<Lane> lane = find_lane(reading.road, reading.rough() & reading.road, hints, ahead);
  if (!lane) return refuse(no_road(reading.road.inner_point()));
  survey_low_walls(reading, hints, lane->survey);
  const Survey& survey = lane->survey;
  problems.insert(problems.end(), survey.problems.begin(), survey.problems.end());
  const float scale = ini.metres_per_pixel ? *ini.metres_per_pixel : choose_scale(survey, problems);
  if (std::optional<Problem> problem = size_problem(survey, reading.road, scale)) return refuse(std::move(*problem));

  report(options, core::say("stage.walls", "Building the walls"), 0.6F);
  auto track = std::make_shared<track::Track>();
  track->name = ini.name.value_or("");
  track->theme = ini.theme.value_or("");
  track->district = ini.district.value_or(1);
  track->laps = ini.laps.value_or(track->laps);
  track->frame = {picture.width, picture.height, scale, options.mirror};
  lay_out(*track, *lane, reading, ini, options.reverse, problems);
  report(options, core::say("stage.route", "Laying out the route"), 0.8F);
  add_patches(*track, reading, problems);
  // Gates come before flyovers, whose parapets would hide the crossings that gates must keep out of.
  track->gates = track::place_gates(*track);
  add_flyovers(*track, reading, ini.flyovers, problems);
  add_things(*track, ini, problems);
  add_traffic(*track, ini, options.reverse, problems);
  track->grid = track::place_grid(*track);
  track->hash = track::hash_track(*track);

  if (survey.closed) check_width(*track, problems);
  const int places = static_cast<int>(track->grid.size());
  if (places < (survey.closed ? kGridPlaces : 1)) {
    problems.push_back(no_room_for_grid(track->frame.to_picture(track->route.main()[0].position), places, kGridPlaces));
  }
  return places > 0 ? track : nullptr;
}

}  // namespace

Level build_level(const Picture& picture, const LevelIni& ini, const Options& options) {
  LevelIni settings = ini;
  if (options.start) settings.start = options.start;
  if (options.metres_per_pixel) settings.metres_per_pixel = options.metres_per_pixel;
  std::optional<RoadHint> hint;
  if (settings.start) hint = {settings.start->pixel, true};
  if (options.road_pixel) hint = {*options.road_pixel, false};

  report(options, core::say("stage.road", "Finding the road"), 0.1F);
  const Reading reading = read_picture(picture, hint);
  Level level = {nullptr, reading.problems};
  if (reading.road.empty()) return level;
  if (settings.start && !reading.road.contains(settings.start->pixel)) {
    level.problems.push_back(off_the_road({settings.start->pixel, true}));
    return level;
  }
  level.track = build_track(picture, reading, settings, options, level.problems);
  // What follows from a misplaced start would only distract from it.
  if (has_error(reading.problems)) level.problems = reading.problems;
  return level;
}

Level build_level(const Source& source, const Options& options) {
  std::vector<Problem> problems;
  LevelIni ini = read_level_ini(ini_for(source.picture, source.ini), problems);
  if (!ini.name) ini.name = source.default_name;
  report(options, core::say("stage.picture", "Reading the picture"), 0);
  const core::Result<Picture> picture = decode_picture(source.picture, source.picture_file);
  Level level = picture ? build_level(*picture, ini, options)
                        : Level{nullptr, {{Severity::kError, "bad_picture", picture.error().message, std::nullopt}}};
  level.problems.insert(level.problems.begin(), problems.begin(), problems.end());
  return level;
}

}  // namespace level
