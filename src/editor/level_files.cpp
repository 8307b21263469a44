#include "editor/level_files.hpp"

#include <cstdio>

#include "core/text.hpp"
#include "editor/barriers.hpp"
#include "editor/file.hpp"
#include "editor/route_hints.hpp"
#include "editor/things.hpp"
#include "level/carried.hpp"
#include "level/level.hpp"
#include "level/picture_formats.hpp"

namespace editor {
namespace {

constexpr size_t kMostListedPoints = 1000;
constexpr size_t kPointsInALine = 10;

// With the fewest decimals that read back as the same number.
std::string written(float number) {
  std::array<char, 32> text{};
  for (int decimals = 0; decimals <= 14; ++decimals) {
    std::snprintf(text.data(), text.size(), "%.*f", decimals, static_cast<double>(number));
    if (static_cast<float>(core::parse_number(text.data()).value_or(0)) == number) break;
  }
  return text.data();
}

std::string written(Vec2 point) { return written(point.x) + ", " + written(point.y); }

std::string written(const track::TrafficPlan& plan) {
  std::string text(level::kTrafficNames[static_cast<size_t>(plan.kind)]);
  for (const Vec2& point : plan.points)
    text += (&point == plan.points.data() ? " " : "; ") + written(point.x) + "," + written(point.y);
  for (const auto& [word, value] :
       {std::pair{" every ", plan.every_s}, std::pair{" after ", plan.after_s}, std::pair{" speed ", plan.speed_mps}}) {
    if (value > 0) text += word + written(value);
  }
  return text;
}

std::string point_lines(std::string_view key, const std::vector<Vec2>& points) {
  std::string lines;
  for (size_t i = 0; i < std::min(points.size(), kMostListedPoints); ++i) {
    lines += i % kPointsInALine == 0 ? (i > 0 ? "\n" : "") + std::string(key) + " = " : "; ";
    lines += written(points[i].x) + "," + written(points[i].y);
  }
  return points.empty() ? lines : lines + "\n";
}

std::string name_line(const std::string& name) {
  const std::string_view trimmed = core::trim(name);
  if (trimmed.empty()) return "";
  std::string line = "name = \"" + std::string(trimmed) + "\"\n";
  std::vector<level::Problem> ignored;
  if (level::read_level_ini(line, ignored).name == trimmed) return line;
  // A quote before what looks like a comment cannot be written.
  std::replace(line.begin() + 8, line.end() - 2, '"', '\'');
  return line;
}

// The author cannot move a hint, so one that paint has made false is taken out and not reported.
void drop_false_hints(RouteHints& hints, const Canvas& canvas, const std::function<std::string()>& ini) {
  constexpr int kMostReadings = 3;
  const auto obstructed = [&](const Road& road) { return is_obstructed(road, canvas); };
  if (std::none_of(canvas.roads().begin(), canvas.roads().end(), obstructed)) return;
  const level::Picture picture = to_picture(canvas.picture());
  size_t dropped = 1;
  for (int reading = 0; reading < kMostReadings && dropped > 0; ++reading) {
    std::vector<level::Problem> ignored;
    dropped = 0;
    for (const level::Problem& problem : level::build_level(picture, level::read_level_ini(ini(), ignored)).problems) {
      if (problem.code == "waypoint_missed") dropped += std::erase(hints.route, problem.pixel);
      if (problem.code == "fork_not_found") dropped += std::erase(hints.forks, problem.pixel);
    }
  }
}

std::string png_chunk(std::string_view type, std::string_view data) {
  const auto word = [](size_t value) {
    return std::string{static_cast<char>(value >> 24), static_cast<char>(value >> 16), static_cast<char>(value >> 8),
                       static_cast<char>(value)};
  };
  const std::string body = std::string(type).append(data);
  return word(data.size()) + body + word(level::png_crc(body));
}

std::string text_chunk(std::string_view keyword, std::string_view text) {
  return png_chunk("iTXt", std::string(keyword).append(5, '\0').append(text));
}

// Four bits a pixel, each row as its difference from the one above.
std::string png_with(const Grid& paints, const std::string& chunks) {
  const int row_bytes = (paints.width + 1) / 2;
  std::string rows(static_cast<size_t>(row_bytes + 1) * paints.height, '\0');
  std::vector<uint8_t> above(row_bytes);
  char* out = rows.data();
  for (int y = 0; y < paints.height; ++y) {
    const uint8_t* row = paints.row(y);
    *out++ = 2;
    for (int i = 0; i < row_bytes; ++i) {
      const uint8_t pair = row[2 * i] << 4 | (2 * i + 1 < paints.width ? row[2 * i + 1] : 0);
      *out++ = static_cast<char>(pair - above[i]);
      above[i] = pair;
    }
  }
  std::string header;
  for (const int side : {paints.width, paints.height})
    header += {0, 0, static_cast<char>(side >> 8), static_cast<char>(side)};
  header += {4, 3, 0, 0, 0};
  std::string palette;
  for (const level::Swatch& each : level::kPalette) {
    for (const uint8_t channel : {each.colour.r, each.colour.g, each.colour.b}) palette += static_cast<char>(channel);
  }
  return "\x89PNG\r\n\x1A\n" + png_chunk("IHDR", header) + png_chunk("PLTE", palette) + chunks +
         png_chunk("IDAT", level::deflated(rows)) + png_chunk("IEND", "");
}

}  // namespace

level::Picture to_picture(const Grid& paints) {
  level::Picture picture = {paints.width, paints.height};
  picture.pixels.reserve(paints.bytes.size());
  for (const uint8_t paint : paints.bytes) picture.pixels.push_back(level::kPalette[paint].colour);
  return picture;
}

std::string level_ini(const Draft& draft, const Canvas& canvas) {
  const Settings& settings = draft.settings;
  std::string ini = "format = 1\n" + name_line(settings.name);
  const auto add = [&](std::string_view key, std::string_view value) {
    ini.append(key).append(" = ").append(value).append("\n");
  };
  add("theme", level::kThemes[settings.theme]);
  if (settings.district != 1) add("district", std::to_string(settings.district));
  if (settings.cup != 0) add("cup", std::to_string(settings.cup));
  if (settings.difficulty != 0) add("difficulty", std::to_string(settings.difficulty));
  add("laps", std::to_string(settings.laps));
  add("scale", written(settings.metres_per_pixel));

  std::vector<Vec2> route;
  std::vector<Vec2> forks;
  for (const Thing& thing : draft.things) {
    const std::string place = written(thing.at) + (thing.degrees ? ", " + written(*thing.degrees) : "");
    if (has_no_direction(thing.kind)) {
      (thing.kind == Kind::kFork ? forks : route).push_back(thing.at);
    } else if (thing.kind >= Kind::kFirstLandmark) {
      add("landmark", std::string(name_of(thing.kind)) + " " + place);
    } else if (!is_pad(thing.kind)) {
      add(name_of(thing.kind), place);
    }
  }
  for (const track::TrafficPlan& plan : draft.traffic) add("traffic", written(plan));
  if (!draft.curves.empty()) {
    const Road& lap = canvas.roads()[0];
    for (size_t i = 0; i < std::min(draft.overs.size(), lap.crossings.size()); ++i) {
      if (draft.overs[i] == Over::kFlat) continue;
      const Pass& upper = draft.overs[i] == Over::kFirst ? lap.crossings[i].first : lap.crossings[i].second;
      add("flyover",
          written(rounded(lap.crossings[i].at).vec()) + ", " + written(whole_degrees(degrees_of(upper.direction))));
    }
  }
  if (!draft.has_lap()) return ini + point_lines("route", route) + point_lines("fork", forks);
  RouteHints hints = route_hints(draft, canvas);
  const auto with_hints = [&] {
    std::vector<Vec2> all_forks = forks;
    all_forks.insert(all_forks.end(), hints.forks.begin(), hints.forks.end());
    return ini + point_lines("route", hints.route) + point_lines("fork", all_forks);
  };
  drop_false_hints(hints, canvas, with_hints);
  return with_hints();
}

std::string picture_png(const Grid& paints) { return png_with(paints, ""); }

std::string export_png(const Draft& draft, const Canvas& canvas) {
  const std::string ini = level::carried_heading(draft.width, draft.height) + level_ini(draft, canvas);
  return png_with(canvas.picture(),
                  text_chunk(level::kIniKeyword, ini) + text_chunk(kDraftKeyword, to_text(encode(draft))));
}

std::vector<Station> lap_from_start(const Draft& draft, const Canvas& canvas) {
  if (!draft.has_lap()) return {};
  const Road& lap = canvas.roads()[0];
  std::vector<Station> line = lap.line;
  if (const Thing* start = start_of(draft)) {
    const int first = lap.nearest(start->at);
    std::rotate(line.begin(), line.begin() + first, line.end());
    if (dot(lap.direction(first), ahead_of(*start)) < 0) std::reverse(line.begin() + 1, line.end());
  }
  return line;
}

}  // namespace editor
