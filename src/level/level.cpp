#include "level/level.hpp"

#include "level/course.hpp"
#include "level/messages.hpp"
#include "level/outline.hpp"
#include "level/palette.hpp"
#include "level/road_finder.hpp"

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
constexpr float kLongestSegmentM = 2;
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

track::Walls walls_of(const Region& road, float scale) {
  std::vector<track::Outline> outlines = trace_outlines(road, kLongestSegmentM / scale);
  for (track::Outline& outline : outlines) {
    for (Vec2& point : outline) point *= scale;
  }
  return track::Walls(std::move(outlines));
}

void mirror(Course& course, track::Walls& walls, float width_m) {
  const auto flip = [&](Line& line) {
    for (Vec2& point : line) point.x = width_m - point.x;
  };
  flip(course.line);
  for (Line& branch : course.branches) flip(branch);
  std::vector<track::Outline> outlines = walls.outlines();
  for (track::Outline& outline : outlines) {
    flip(outline);
    std::reverse(outline.begin(), outline.end());
  }
  walls = track::Walls(std::move(outlines));
}

// `ini` already has the options that override it.
std::shared_ptr<const track::Track> build_track(const Picture& picture, const Reading& reading, const LevelIni& ini,
                                                const Options& options, std::vector<Problem>& problems) {
  const auto refuse = [&](Problem problem) {
    problems.push_back(std::move(problem));
    return nullptr;
  };
  const int islands = static_cast<int>(holes(reading.road).size());
  if (islands > kMostIslands) return refuse(too_many_islands(reading.road.inner_point(), islands, kMostIslands));

  report(options, "Finding the lap", 0.4F);
  LapHints hints = {std::nullopt, ini.route, ini.forks};
  if (reading.start_lines.size() == 1) hints.start = reading.start_lines[0];
  std::optional<Vec2> ahead;
  if (ini.start) {
    hints.start = ini.start->pixel;
    ahead = core::direction(core::radians(ini.start->heading_deg));
  } else if (hints.start && reading.direction_mark) {
    ahead = normalized(*reading.direction_mark - *hints.start);
  }
  const std::optional<Survey> survey = survey_road(reading.road, hints, ahead);
  if (!survey) return refuse(no_road(reading.road.inner_point()));
  problems.insert(problems.end(), survey->problems.begin(), survey->problems.end());
  const float scale = ini.metres_per_pixel ? *ini.metres_per_pixel : choose_scale(*survey, problems);
  if (std::optional<Problem> problem = size_problem(*survey, reading.road, scale)) return refuse(std::move(*problem));

  report(options, "Building the walls", 0.6F);
  track::Walls walls = walls_of(reading.road, scale);
  report(options, "Laying out the route", 0.8F);
  Course course = plan_course(*survey, reading, ini, walls, scale, problems);
  if (options.reverse) reverse_course(course, survey->closed);
  if (options.mirror) mirror(course, walls, picture.width * scale);

  auto track = std::make_shared<track::Track>();
  track->name = ini.name.value_or("");
  track->theme = ini.theme.value_or("");
  track->laps = ini.laps.value_or(track->laps);
  track->frame = {picture.width, picture.height, scale, options.mirror};
  track->route = track::make_route(course.line, survey->closed, course.branches, walls);
  track->decks.push_back(std::move(walls));
  track::complete_track(*track);

  if (survey->closed) check_width(*track, problems);
  const int places = static_cast<int>(track->grid.size());
  if (places < (survey->closed ? kGridPlaces : 1)) {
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

  report(options, "Finding the road", 0.1F);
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
  LevelIni ini = read_level_ini(source.ini, problems);
  if (!ini.name) ini.name = source.default_name;
  report(options, "Reading the picture", 0);
  const core::Result<Picture> picture = decode_picture(source.picture, source.picture_file);
  Level level = picture ? build_level(*picture, ini, options)
                        : Level{nullptr, {{Severity::kError, "bad_picture", picture.error().message, std::nullopt}}};
  level.problems.insert(level.problems.begin(), problems.begin(), problems.end());
  return level;
}

}  // namespace level
