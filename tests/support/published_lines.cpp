#include "support/published_lines.hpp"

#include <cassert>

#include "ai/line.hpp"
#include "ai/pace.hpp"
#include "core/text.hpp"
#include "level/level.hpp"
#include "support/files.hpp"

namespace support {
namespace {

using core::Vec2;

float number(std::string_view text) { return static_cast<float>(core::parse_number(text).value_or(NAN)); }

std::string_view between(std::string_view text, std::string_view open, char close) {
  text.remove_prefix(text.find(open) + open.size());
  return text.substr(0, text.find(close));
}

// In picture pixels.
std::vector<Vec2> read_line(const std::string& stem, int height_px) {
  const std::string yaml = read_file(stem + "_map.yaml");
  const float resolution = number(between(yaml, "resolution:", '\n'));
  const auto origin = core::split(between(yaml, "origin: [", ']'), ',');
  const std::string csv = read_file(stem + "_raceline.csv");
  std::vector<Vec2> pixels;
  for (const std::string_view row : core::split(csv, '\n')) {
    const auto cells = core::split(row, ';');
    if (row.starts_with('#') || cells.size() < 3) continue;
    pixels.push_back({(number(cells[1]) - number(origin[0])) / resolution,
                      height_px - (number(cells[2]) - number(origin[1])) / resolution});
  }
  if (distance(pixels.front(), pixels.back()) < 0.5F) pixels.pop_back();
  return pixels;
}

float clearance(const std::vector<Vec2>& path, const track::Walls& walls) {
  float least = 1e9F;
  for (const Vec2 point : track::resample(path, true, 0.1F)) least = std::min(least, walls.distance(point));
  return least;
}

LineComparison compare(const std::string& stem) {
  const core::Result<level::Picture> picture = level::decode_picture(read_file(stem + "_map.png"), stem);
  std::vector<Vec2> published = read_line(stem, picture->height);
  const level::Start start = {published[0], core::degrees(angle_of(published[2] - published[0]))};
  const level::Level level = level::build_level(*picture, {.start = start});
  assert(level.races());
  for (Vec2& point : published) point = level.track->frame.to_world(point);

  const track::Walls& walls = level.track->walls();
  const sim::CartSpec& spec = sim::default_cart();
  const ai::Terrain terrain(*level.track, spec, sim::default_tuning());
  const float theirs_m = clearance(published, walls);
  // Between its points a line comes a little closer than it was planned to, so it is planned again until it does not.
  float planned_m = std::max(theirs_m, 0.1F);
  std::vector<Vec2> ours = ai::racing_path(terrain, planned_m);
  for (int retry = 0; retry < 8 && clearance(ours, walls) < theirs_m; ++retry) {
    planned_m += theirs_m - clearance(ours, walls) + 0.01F;
    ours = ai::racing_path(terrain, planned_m);
  }
  return {std::filesystem::path(stem).filename(), theirs_m, clearance(ours, walls),
          ai::ideal_pace(published, spec).lap_s, ai::ideal_pace(ours, spec).lap_s};
}

}  // namespace

std::vector<LineComparison> compare_published_lines(const std::filesystem::path& corpus) {
  constexpr std::string_view kEnding = "_raceline.csv";
  std::vector<std::string> stems;
  for (const auto& entry : std::filesystem::directory_iterator(corpus / "outlines")) {
    const std::string path = entry.path();
    if (path.ends_with(kEnding)) stems.push_back(path.substr(0, path.size() - kEnding.size()));
  }
  std::sort(stems.begin(), stems.end());
  std::vector<LineComparison> rows(stems.size());
  std::transform(stems.begin(), stems.end(), rows.begin(), compare);
  return rows;
}

}  // namespace support
