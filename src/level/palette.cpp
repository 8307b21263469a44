#include "level/palette.hpp"

#include "level/messages.hpp"

namespace level {
namespace {

// Allows for JPEG noise and colour management, and is well short of any blend of two other swatches.
constexpr int kCloseEnough = 14;
constexpr int kSoftEdgePx = 4;
constexpr int kLeastBlobPx = 12;
constexpr size_t kMostMarks = 64;
constexpr size_t kMostStraysReported = 5;

// Each swatch has a layer for each of these.
enum Match { kExact, kBlend, kStray, kMatches };

const Swatch& nearest_swatch(int bin) {
  if (bin == kClearBin) return swatch(Paint::kWall);
  return *std::min_element(kPalette.begin(), kPalette.end(), [&](const Swatch& a, const Swatch& b) {
    return squared_distance(colour_of(bin), a.colour) < squared_distance(colour_of(bin), b.colour);
  });
}

Match match_of(int bin) {
  if (bin == kClearBin || difference(colour_of(bin), nearest_swatch(bin).colour) <= kCloseEnough) return kExact;
  for (size_t a = 0; a < kPalette.size(); ++a) {
    for (size_t b = 0; b < a; ++b) {
      if (is_blend(colour_of(bin), kPalette[a].colour, kPalette[b].colour)) return kBlend;
    }
  }
  return kStray;
}

int layer_of(Paint paint, Match match) { return static_cast<int>(paint) * kMatches + match; }

std::vector<uint8_t> layer_table() {
  std::vector<uint8_t> table(kBins);
  for (int bin = 0; bin < kBins; ++bin) table[bin] = layer_of(nearest_swatch(bin).paint, match_of(bin));
  return table;
}

Region all_of(const std::vector<Region>& layers, Paint paint) {
  return layers[layer_of(paint, kExact)] | layers[layer_of(paint, kBlend)] | layers[layer_of(paint, kStray)];
}

// A mark is road between the surfaces that it touches, so a start line may overshoot onto the wall.
Region road_under(const Region& mark, const Region& surfaces, const Region& wall) {
  const Region reach = mark.grown(kSoftEdgePx);
  Region under = convex_hull(surfaces & reach) & reach;
  // Wall that goes no further than the mark's soft edge is only noise.
  for (const Region& part : pieces(wall & reach.grown(1), Touch::kCornersToo)) {
    if (part.overlap(reach) < part.area()) under = under - part;
  }
  return under;
}

void report_strays(const std::vector<Region>& layers, Reading& reading) {
  size_t reported = 0;
  for (const Swatch& each : kPalette) {
    const Region strays = layers[layer_of(each.paint, kStray)].opened(1);
    for (const Region& blob : pieces(strays, Touch::kCornersToo, kLeastBlobPx)) {
      if (++reported > kMostStraysReported) return;
      const bool on_road = reading.road.contains(blob.inner_point());
      reading.problems.push_back(stray_colour(blob.inner_point(), on_road ? "road" : "wall"));
    }
  }
}

}  // namespace

bool uses_palette(const Census& census) {
  int solid = 0;
  int surface = 0;
  for (int bin = 0; bin < kClearBin; ++bin) {
    if (census.counts[bin] == 0 || match_of(bin) != kExact) continue;
    const Role role = nearest_swatch(bin).role;
    solid += role == Role::kSolid ? census.counts[bin] : 0;
    surface += role == Role::kSurface ? census.counts[bin] : 0;
  }
  const int opaque = census.samples - census.counts[kClearBin];
  return std::min(solid, surface) * 1000 > opaque && (solid + surface) * 10 > opaque * 7;
}

Reading read_palette_picture(const Picture& picture, const std::optional<RoadHint>& hint) {
  static const std::vector<uint8_t> kTable = layer_table();
  const std::vector<Region> layers = split_layers(picture, kTable, kPalette.size() * kMatches);
  if (layers.empty()) return {.problems = {too_busy(middle_of(picture))}};

  Region surfaces;
  for (const Swatch& each : kPalette) {
    if (each.role == Role::kSurface) surfaces = surfaces | all_of(layers, each.paint);
  }
  Region drivable = surfaces;
  std::array<std::vector<Region>, kPalette.size()> marks;
  for (const Swatch& each : kPalette) {
    if (each.role != Role::kMark) continue;
    std::vector<Region> blobs = pieces(all_of(layers, each.paint), Touch::kCornersToo, 2);
    blobs.resize(std::min(blobs.size(), kMostMarks));
    for (const Region& blob : blobs) {
      const Region under = road_under(blob, surfaces, layers[layer_of(Paint::kWall, kExact)]);
      drivable = drivable | under;
      const bool is_meant = !(blob & layers[layer_of(each.paint, kExact)]).empty();
      if (is_meant) marks[static_cast<size_t>(each.paint)].push_back(blob & under);
    }
  }

  Reading reading = {.is_palette = true};
  for (Region& piece : pieces(drivable, Touch::kSides, kLeastBlobPx)) {
    if (hint && !piece.contains(hint->pixel)) continue;
    reading.road = std::move(piece);
    break;
  }
  if (reading.road.empty()) return {.problems = {hint ? off_the_road(*hint) : no_road(middle_of(picture))}};
  const auto place_of = [&](Paint paint) -> std::optional<core::Vec2> {
    for (const Region& mark : marks[static_cast<size_t>(paint)]) {
      if (!(mark & reading.road).empty()) return mark.centre();
    }
    return std::nullopt;
  };
  if (const std::optional<core::Vec2> line = place_of(Paint::kStartLine)) reading.start_lines = {*line};
  reading.direction_mark = place_of(Paint::kDirectionMark);
  report_strays(layers, reading);
  return reading;
}

}  // namespace level
