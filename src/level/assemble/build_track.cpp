#include "level/assemble/build_track.hpp"

#include "core/say.hpp"
#include "level/assemble/flyovers.hpp"
#include "level/assemble/shapes.hpp"
#include "level/assemble/things.hpp"
#include "level/lap/route_lines.hpp"
#include "level/messages.hpp"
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
constexpr int kGridPlaces = 6;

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

void check_start(const track::Track& track, Vec2 asked, float width_px, std::vector<Problem>& problems) {
  if (distance(track.frame.to_picture(track.route.main()[0].position), asked) > 1.5F * width_px)
    problems.push_back(unsure_road({Doubt::kFarFromStart, asked}));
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
void lay_out(track::Track& track, const Lane& lane, const Reading& reading, const LevelIni& ini, const Options& options,
             std::vector<Problem>& problems) {
  track::PictureFrame as_painted = track.frame;
  as_painted.mirrored = false;
  Deck deck = deck_of(reading, {}, as_painted);
  std::optional<track::Walls> lane_walls;
  if (lane.region) lane_walls.emplace(outlines_of(*lane.region, as_painted));
  RouteLines lines = plan_route_lines(lane.survey, reading, ini, lane_walls ? *lane_walls : deck.walls,
                                      deck.tall_walls ? *deck.tall_walls : deck.walls, as_painted.metres_per_pixel,
                                      options.reader, problems);
  if (options.reverse) reverse_route_lines(lines, lane.survey.closed);
  if (track.frame.mirrored) {
    mirror(lines, track.frame.width_px * track.frame.metres_per_pixel);
    deck = deck_of(reading, {}, track.frame);
  }
  add_deck(track, std::move(deck));
  track.route = route_of(lines, lane.survey.closed, track);
}

}  // namespace

std::shared_ptr<const track::Track> build_track(const Picture& picture, const SurveyedRoad& road, const LevelIni& ini,
                                                const Options& options, std::vector<Problem>& problems) {
  const Reading& reading = road.reading;
  const Survey& survey = road.lane->survey;
  problems.insert(problems.end(), survey.problems.begin(), survey.problems.end());
  const float scale = ini.metres_per_pixel ? *ini.metres_per_pixel : choose_scale(survey, problems);
  if (std::optional<Problem> problem = size_problem(survey, reading.road, scale)) {
    problems.push_back(std::move(*problem));
    return nullptr;
  }

  options.report(core::say("stage.walls", "Building the walls"), 0.6F);
  auto track = std::make_shared<track::Track>();
  track->name = ini.name.value_or("");
  track->theme = ini.theme.value_or("");
  track->district = ini.district.value_or(1);
  track->laps = ini.laps.value_or(track->laps);
  track->frame = {picture.width, picture.height, scale, options.mirror};
  lay_out(*track, *road.lane, reading, ini, options, problems);
  options.report(core::say("stage.route", "Laying out the route"), 0.8F);
  add_patches(*track, reading, problems);
  // Gates come before flyovers, whose parapets would hide the crossings that gates must keep out of.
  track->gates = track::place_gates(*track);
  add_flyovers(*track, reading, ini.flyovers, problems);
  add_things(*track, ini, problems);
  add_traffic(*track, ini, options.reverse, problems);
  track->grid = track::place_grid(*track);
  track->hash = track::hash_track(*track);

  if (survey.closed) check_width(*track, problems);
  if (survey.closed && ini.start) check_start(*track, ini.start->pixel, survey.usual_width_px, problems);
  const int places = static_cast<int>(track->grid.size());
  if (places < (survey.closed ? kGridPlaces : 1)) {
    problems.push_back(no_room_for_grid(track->frame.to_picture(track->route.main()[0].position), places, kGridPlaces));
  }
  return places > 0 ? track : nullptr;
}

}  // namespace level
