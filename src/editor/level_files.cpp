#include "editor/level_files.hpp"

#include <cstdio>

#include "core/text.hpp"
#include "editor/file.hpp"
#include "editor/things.hpp"
#include "level/carried.hpp"
#include "level/picture_formats.hpp"

namespace editor {
namespace {

constexpr size_t kMostListedPoints = 1000;
constexpr size_t kPointsInALine = 10;
constexpr float kWaypointsApartM = 25;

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

bool is_paved(Paint paint) { return is_drivable(paint) && paint != Paint::kGrass && paint != Paint::kGravel; }

// Close enough that every stretch between two junctions has one, and none where it could mean either of two roads.
std::vector<Vec2> route_of(const Draft& draft, const Canvas& canvas) {
  const Road& lap = canvas.roads()[0];
  const float apart_px = std::max(std::min(kWaypointsApartM / draft.settings.metres_per_pixel, lap.length_px() / 8),
                                  lap.length_px() / 500);
  const auto is_plain = [&](const Station& station) {
    for (const Crossing& crossing : lap.crossings) {
      if (distance(crossing.at, station.at) < 3 * station.radius_px) return false;
    }
    for (size_t side = 1; side < canvas.roads().size(); ++side) {
      const Road& road = canvas.roads()[side];
      const Station& nearest = road.line[road.nearest(station.at)];
      if (distance(nearest.at, station.at) < nearest.radius_px + station.radius_px) return false;
    }
    return is_paved(canvas.ground(station.at));
  };
  std::vector<Vec2> route;
  float due_px = 0;
  for (int i = 0; i < lap.count(); ++i) {
    if (lap.along_px[i] < due_px || !is_plain(lap.line[i])) continue;
    route.push_back(rounded(lap.line[i].at).vec());
    due_px = lap.along_px[i] + apart_px;
  }
  return route;
}

// Where a side road that leaves the lap and rejoins it is furthest from it.
std::optional<Vec2> fork_of(const Road& side, const Road& lap) {
  const auto clearance = [&](const Station& station) {
    const Station& nearest = lap.line[lap.nearest(station.at)];
    return distance(nearest.at, station.at) - nearest.radius_px - station.radius_px;
  };
  if (side.closed || clearance(side.line.front()) > 0 || clearance(side.line.back()) > 0) return std::nullopt;
  std::optional<Vec2> fork;
  float most = 0;
  for (const Station& station : side.line) {
    if (clearance(station) <= most) continue;
    most = clearance(station);
    fork = rounded(station.at).vec();
  }
  return fork;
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
  if (!draft.curves.empty()) {
    const Road& lap = canvas.roads()[0];
    for (size_t i = 0; i < std::min(draft.overs.size(), lap.crossings.size()); ++i) {
      if (draft.overs[i] == Over::kFlat) continue;
      const Pass& upper = draft.overs[i] == Over::kFirst ? lap.crossings[i].first : lap.crossings[i].second;
      add("flyover",
          written(rounded(lap.crossings[i].at).vec()) + ", " + written(whole_degrees(degrees_of(upper.direction))));
    }
  }
  if (draft.has_lap()) {
    route = route_of(draft, canvas);
    for (size_t side = 1; side < canvas.roads().size(); ++side) {
      if (const std::optional<Vec2> fork = fork_of(canvas.roads()[side], canvas.roads()[0])) forks.push_back(*fork);
    }
  }
  return ini + point_lines("route", route) + point_lines("fork", forks);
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
