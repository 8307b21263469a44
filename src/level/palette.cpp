#include "level/palette.hpp"

#include "core/say.hpp"
#include "level/messages.hpp"
#include "level/road/separation.hpp"

namespace level {
namespace {

using track::Material;
using track::Surface;

constexpr int kSoftEdgePx = 4;
constexpr int kLeastBlobPx = 12;
constexpr size_t kMostMarks = 64;
constexpr size_t kMostStraysReported = 5;

// Small, sharp things come first, because the earlier of two neighbours keeps its own edge.
constexpr std::pair<Paint, Surface> kSurfaces[] = {{Paint::kRamp, Surface::kRamp},
                                                   {Paint::kBoost, Surface::kBoost},
                                                   {Paint::kOil, Surface::kOil},
                                                   {Paint::kBelt, Surface::kBelt},
                                                   {Paint::kCounterBelt, Surface::kCounterBelt},
                                                   {Paint::kIce, Surface::kIce},
                                                   {Paint::kGravel, Surface::kGravel},
                                                   {Paint::kGrass, Surface::kGrass}};
constexpr std::pair<Paint, Material> kMaterials[] = {
    {Paint::kLowWall, Material::kLow}, {Paint::kRubber, Material::kRubber}, {Paint::kSteel, Material::kSteel}};

Region with_role(const PaintLayers& layers, Role role) {
  Region all;
  for (const Swatch& each : kPalette) {
    if (each.role == role) all = all | layers[each.paint];
  }
  return all;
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

// The wall that goes on under a line which is painted across two lanes, such as the road and its pit lane.
Region wall_between_lanes(const Region& mark, const Region& under, const Region& wall) {
  const int radius = kSoftEdgePx + whole(typical_width(mark));
  const Region hidden = (wall & mark.grown(3 * radius)).grown(radius).shrunk(radius) & under;
  const std::vector<Region> lanes = pieces(under - hidden, Touch::kSides, under.area() / 10);
  return lanes.size() > 1 ? hidden : Region();
}

struct Mark {
  Paint paint;
  Region region;
};

// Gives the marks that are meant, and adds the road under every mark to `drivable`.
std::vector<Mark> lift_marks(const Separation& separation, Reader reader, Region& drivable) {
  const Region surfaces = drivable;
  const Region walls = with_role(separation.exact, Role::kSolid) & with_role(separation.paints, Role::kSolid);
  std::vector<Mark> marks;
  for (const Paint paint : {Paint::kStartLine, Paint::kDirectionMark}) {
    std::vector<Region> blobs = pieces(separation.paints[paint], Touch::kCornersToo, 2);
    blobs.resize(std::min(blobs.size(), kMostMarks));
    for (const Region& blob : blobs) {
      Region under = road_under(blob, surfaces, walls);
      const bool may_span = reader != Reader::kFirst && paint == Paint::kStartLine && blob.area() > kLeastBlobPx;
      const Region hidden = may_span ? wall_between_lanes(blob, under, walls) : Region();
      drivable = drivable | (under - hidden);
      // The start is on the wider lane.
      if (!hidden.empty()) under = pieces(under - hidden, Touch::kSides)[0];
      if (blob.overlap(separation.exact[paint]) > 0) marks.push_back({paint, blob & under});
    }
  }
  return marks;
}

// A surface goes on under a mark that lies across it.
Region under_marks(Region paint, const std::vector<Mark>& marks) {
  for (const Mark& mark : marks) {
    if (mark.region.grown(2).overlap(paint) == 0) continue;
    const int radius = 2 + whole(1.25F * typical_width(mark.region));
    paint = paint | (paint.grown(radius).shrunk(radius) & mark.region);
  }
  return paint;
}

void find_coats(const PaintLayers& paints, const std::vector<Mark>& marks, const Region& drivable, Reading& reading) {
  const Region low = paints[Paint::kLowWall] - drivable;
  if (!low.empty()) {
    for (const Region& piece : pieces(drivable | low, Touch::kSides)) {
      if (piece.overlap(reading.road) == 0) continue;
      reading.low_walls = piece & low;
      reading.beyond = unite(pieces(piece - low - reading.road, Touch::kSides, kLeastBlobPx));
    }
  }
  const Region ground = reading.ground();
  for (const auto& [paint, surface] : kSurfaces) {
    if (paints[paint].empty()) continue;
    Region region = under_marks(paints[paint], marks) & ground;
    if (!region.empty()) reading.surfaces.push_back({surface, std::move(region)});
  }
  for (const auto& [paint, material] : kMaterials) {
    if (!paints[paint].empty()) reading.materials.push_back({material, paints[paint] - ground});
  }
}

// Of the paints that a stray colour can be read as.
std::string name_of(Paint paint) {
  switch (paint) {
    case Paint::kRoad:
      return core::say("paint.road", "road");
    case Paint::kGrass:
      return core::say("paint.grass", "grass");
    case Paint::kGravel:
      return core::say("paint.gravel", "gravel");
    case Paint::kIce:
      return core::say("paint.ice", "ice");
    case Paint::kOil:
      return core::say("paint.oil", "oil");
    case Paint::kBoost:
      return core::say("paint.boost_strip", "boost strip");
    case Paint::kRamp:
      return core::say("paint.ramp", "ramp");
    case Paint::kBelt:
      return core::say("paint.belt", "belt");
    case Paint::kCounterBelt:
      return core::say("paint.counter_belt", "counter-belt");
    case Paint::kLowWall:
      return core::say("paint.low_wall", "low wall");
    case Paint::kRubber:
      return core::say("paint.rubber_wall", "rubber wall");
    case Paint::kSteel:
      return core::say("paint.steel_rail", "steel rail");
    default:
      return core::say("paint.wall", "wall");
  }
}

void report_strays(const Separation& separation, Reading& reading) {
  for (size_t i = 0; i < std::min(kMostStraysReported, separation.strays.size()); ++i) {
    const core::Vec2 place = separation.strays[i];
    const bool on_road = reading.road.contains(place);
    Paint read_as = on_road ? Paint::kRoad : Paint::kWall;
    for (const Swatch& each : kPalette) {
      const bool counts = each.role == (on_road ? Role::kSurface : Role::kSolid);
      if (counts && separation.paints[each.paint].contains(place)) read_as = each.paint;
    }
    reading.problems.push_back(stray_colour(place, name_of(read_as)));
  }
}

}  // namespace

bool uses_palette(const Census& census, Reader reader) {
  int wall = 0;
  int road = 0;
  int others = 0;
  int grass = 0;
  for (int bin = 0; bin < kClearBin; ++bin) {
    const std::optional<Paint> paint = census.counts[bin] > 0 ? exact_paint(bin) : std::nullopt;
    if (!paint || swatch(*paint).role == Role::kMark) continue;
    (paint == Paint::kWall ? wall : paint == Paint::kRoad ? road : others) += census.counts[bin];
    if (paint == Paint::kGrass) grass += census.counts[bin];
  }
  const int opaque = census.samples - census.counts[kClearBin];
  // Nobody comes on both of these colours by chance.
  if (reader != Reader::kFirst && wall * 1000 <= opaque && std::min(road, grass) * 100 > opaque &&
      (road + others) * 10 > opaque * 9)
    return true;
  // Anybody's picture may be mostly black or green, so the other colours count only beside plenty of wall.
  const bool walled = (wall + census.counts[kClearBin]) * 20 > census.samples;
  return std::min(wall, road) * 1000 > opaque && (wall + road + (walled ? others : 0)) * 10 > opaque * 7;
}

Reading read_palette_picture(const Picture& picture, const std::optional<RoadHint>& hint, Reader reader) {
  const std::optional<Separation> separation = separate_paints(picture);
  if (!separation) return {.problems = {too_busy(middle_of(picture))}};
  Region drivable = with_role(separation->paints, Role::kSurface);
  const std::vector<Mark> marks = lift_marks(*separation, reader, drivable);

  Reading reading = {.is_palette = true};
  // A lawn beyond the walls may be larger than the track, so the piece with most plain road is taken.
  int most_road = -1;
  for (Region& piece : pieces(drivable, Touch::kSides, kLeastBlobPx)) {
    if (piece.area() <= most_road) break;
    const int road = piece.overlap(separation->paints[Paint::kRoad]);
    if ((hint && !piece.contains(hint->pixel)) || road <= most_road) continue;
    most_road = road;
    reading.road = std::move(piece);
  }
  if (reading.road.empty()) return {.problems = {hint ? off_the_road(*hint) : no_road(middle_of(picture))}};
  find_coats(separation->paints, marks, drivable, reading);

  const auto place_of = [&](Paint paint) -> std::optional<core::Vec2> {
    for (const Mark& mark : marks) {
      if (mark.paint != paint || mark.region.overlap(reading.road) == 0) continue;
      const std::vector<Region> paved = pieces(mark.region - reading.rough(), Touch::kCornersToo);
      return (paved.empty() || reading.surfaces.empty() ? mark.region : paved[0]).centre();
    }
    return std::nullopt;
  };
  if (const std::optional<core::Vec2> line = place_of(Paint::kStartLine)) reading.start_lines = {*line};
  reading.direction_mark = place_of(Paint::kDirectionMark);
  report_strays(*separation, reading);
  return reading;
}

}  // namespace level
