#include "editor/remix.hpp"

#include "core/text.hpp"
#include "editor/file.hpp"
#include "editor/level_files.hpp"
#include "editor/things.hpp"
#include "level/carried.hpp"
#include "level/choose/choose.hpp"
#include "level/road/separation.hpp"

namespace editor {
namespace {

void paint_region(const level::Region& region, Paint paint, Grid& grid) {
  (region & level::Region(grid.box())).for_each_run([&](level::Run run) {
    std::fill(grid.row(run.y) + run.from, grid.row(run.y) + run.to, static_cast<uint8_t>(paint));
  });
}

// None unless every pixel is the very colour of a paint.
std::optional<Grid> exact_paints(const level::Picture& picture) {
  Grid grid(picture.width, picture.height);
  uint8_t paint = 0;
  for (size_t i = 0; i < picture.pixels.size(); ++i) {
    for (size_t tried = 0; picture.pixels[i] != level::kPalette[paint].colour; ++tried) {
      if (tried == level::kPalette.size()) return std::nullopt;
      paint = (paint + 1) % level::kPalette.size();
    }
    grid.bytes[i] = paint;
  }
  return grid;
}

// None if the picture is in colours of its own.
std::optional<Grid> palette_paints(const level::Picture& picture) {
  std::optional<Grid> grid = exact_paints(picture);
  const bool in_palette = level::uses_palette(level::take_census(picture));
  // Too little road to race on is still a beginning.
  const bool begun = grid && 2 * std::count(grid->bytes.begin(), grid->bytes.end(), 0) > std::ssize(grid->bytes);
  if (grid && (in_palette || begun)) return grid;
  const std::optional<level::Separation> separation = in_palette ? level::separate_paints(picture) : std::nullopt;
  if (!separation) return std::nullopt;
  grid.emplace(picture.width, picture.height);
  for (const level::Swatch& each : level::kPalette) paint_region(separation->paints[each.paint], each.paint, *grid);
  return grid;
}

// The carried draft, with paint wherever the picture differs from it. None if that cannot give the picture.
std::optional<Draft> repainted(Draft draft, const level::Picture& picture) {
  if (draft.width != picture.width || draft.height != picture.height) return std::nullopt;
  Canvas canvas;
  canvas.show(draft);
  if (exact_paints(picture) == canvas.picture()) return draft;
  const std::optional<Grid> paints = palette_paints(picture);
  if (!paints) return std::nullopt;
  Grid cells = canvas.cells();
  for (size_t i = 0; i < cells.bytes.size(); ++i) {
    if (paints->bytes[i] != canvas.picture().bytes[i]) cells.bytes[i] = cell_of(static_cast<Paint>(paints->bytes[i]));
  }
  draft.coat = compress(cells);
  draft.marks.clear();
  canvas.show(draft);
  return canvas.picture() == *paints ? std::optional(draft) : std::nullopt;
}

// Without what a text editor may change unasked, nor the heading that only a carried level.ini has.
std::string substance_of(std::string_view ini, const level::Picture& picture) {
  const std::string heading = level::carried_heading(picture.width, picture.height);
  std::string text = core::decode_text(ini);
  if (text.starts_with(heading)) text.erase(0, heading.size());
  text.erase(text.find_last_not_of(" \t\n") + 1);
  return text;
}

std::vector<Thing> things_of(const level::LevelIni& ini) {
  std::vector<Thing> things;
  const auto add = [&](Kind kind, const level::Placement& at) {
    const std::optional<float> degrees = needs_direction(kind) ? at.heading_deg.value_or(0) : at.heading_deg;
    things.push_back({.id = static_cast<int>(things.size()) + 1,
                      .kind = kind,
                      .at = at.pixel,
                      .degrees = degrees,
                      .undrawn = kind == Kind::kStart});
  };
  if (ini.start) add(Kind::kStart, {ini.start->pixel, ini.start->heading_deg});
  for (const Vec2 point : ini.route) add(Kind::kWaypoint, {point});
  for (const Vec2 point : ini.forks) add(Kind::kFork, {point});
  for (const level::Placement& at : ini.belts) add(Kind::kBelt, at);
  for (const level::Placement& at : ini.flyovers) add(Kind::kFlyover, at);
  for (const auto& item : ini.items) add(kind_after(Kind::kFirstItem, static_cast<size_t>(item.kind)), item.at);
  for (const auto& prop : ini.props) add(kind_after(Kind::kFirstProp, static_cast<size_t>(prop.kind)), prop.at);
  for (const auto& mark : ini.landmarks) add(kind_after(Kind::kFirstLandmark, static_cast<size_t>(mark.kind)), mark.at);
  return things;
}

Settings settings_of(const level::LevelIni& ini, const std::string& default_name) {
  Settings settings = {.name = clean_name(ini.name.value_or(default_name)),
                       .cup = ini.cup.value_or(0),
                       .difficulty = ini.difficulty.value_or(0)};
  for (size_t i = 0; i < level::kThemes.size(); ++i) {
    if (ini.theme == level::kThemes[i]) settings.theme = static_cast<int>(i);
  }
  settings.district = ini.district.value_or(1);
  settings.laps = ini.laps.value_or(settings.laps);
  settings.metres_per_pixel = ini.metres_per_pixel.value_or(settings.metres_per_pixel);
  return settings;
}

// Of each square of four pixels, the one that is not road wins, so that no thin wall is lost.
Grid halved(const Grid& grid) {
  Grid half((grid.width + 1) / 2, (grid.height + 1) / 2);
  std::fill(half.bytes.begin(), half.bytes.end(), static_cast<uint8_t>(Paint::kRoad));
  for (int y = 0; y < grid.height; ++y) {
    for (int x = 0; x < grid.width; ++x) {
      uint8_t& paint = half.row(y / 2)[x / 2];
      if (is_drivable(static_cast<Paint>(paint)) && grid.row(y)[x] != static_cast<int>(Paint::kRoad))
        paint = grid.row(y)[x];
    }
  }
  return half;
}

void set_base(Draft& draft, Grid paints) {
  static_assert(level::kMaxPictureSide <= 2 * kMostSide);
  if (std::max(paints.width, paints.height) > kMostSide) {
    paints = halved(paints);
    draft.settings.metres_per_pixel *= 2;
    for (Thing& thing : draft.things) thing.at = thing.at / 2;
    for (track::TrafficPlan& plan : draft.traffic) {
      for (Vec2& point : plan.points) point = point / 2;
    }
  }
  float& scale = draft.settings.metres_per_pixel;
  scale = std::clamp(scale, level::kMinMetresPerPixel, level::kMaxMetresPerPixel);
  draft.width = std::max(paints.width, kLeastSide);
  draft.height = std::max(paints.height, kLeastSide);
  draft.base = compress(cropped(paints, draft.box()));
}

std::optional<core::Error> first_error(const std::vector<level::Problem>& problems) {
  for (const level::Problem& problem : problems) {
    if (problem.severity == level::Severity::kError) return core::Error{problem.message};
  }
  return std::nullopt;
}

}  // namespace

core::Result<Draft> remix(const level::Source& source, const level::Options& corrections) {
  const core::Result<level::Picture> picture = level::decode_picture(source.picture, source.picture_file);
  if (!picture) return picture.error();
  const std::string ini_text = level::ini_for(source.picture, source.ini);
  std::vector<level::Problem> problems;
  level::LevelIni ini = level::read_level_ini(ini_text, problems);
  if (const std::optional<core::Error> error = first_error(problems)) return *error;

  if (const core::Result<Draft> carried = decode(from_text(level::carried_text(source.picture, kDraftKeyword)))) {
    // A different level.ini beside the picture wins, as it does in a race.
    if (substance_of(ini_text, *picture) == substance_of(level::ini_for(source.picture, ""), *picture)) {
      if (std::optional<Draft> draft = repainted(*carried, *picture)) return *draft;
    }
  }

  std::optional<Grid> paints = palette_paints(*picture);
  const bool own_colours = !paints;
  // What the reader derived is pinned, so that it does not shift under the brush.
  if (own_colours || !ini.metres_per_pixel) {
    const level::Level level = level::build_level(*picture, ini, corrections);
    if (own_colours) {
      if (level.road.empty()) return first_error(level.problems).value();
      paints.emplace(picture->width, picture->height);
      paint_region(level.road, Paint::kRoad, *paints);
      // A rough point beside the road has done its work.
      if (ini.route.size() >= level::kLeastTracePoints)
        std::erase_if(ini.route, [&](Vec2 point) { return !level.road.contains(point); });
    }
    if (const auto& track = level.track) {
      ini.metres_per_pixel = track->frame.metres_per_pixel;
      const track::RoutePoint& first = track->route.main()[0];
      if (own_colours && !ini.start && track->route.closed) {
        ini.start = {rounded(track->frame.to_picture(first.position)).vec(),
                     whole_degrees(degrees_of(first.direction))};
      }
    }
  }
  Draft draft = {.settings = settings_of(ini, source.default_name), .things = things_of(ini)};
  for (Thing& thing : draft.things) thing.undrawn = thing.undrawn && !own_colours;
  for (const level::PlannedTraffic& planned : ini.traffic) draft.traffic.push_back(planned.plan);
  set_base(draft, std::move(*paints));
  return draft;
}

}  // namespace editor
