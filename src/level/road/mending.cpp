#include "level/road/mending.hpp"

#include "level/road/strokes.hpp"

namespace level {
namespace {

// Nothing can be painted on a road that is narrower.
constexpr float kLeastPaintedWidthPx = 5;
constexpr int kLeastDashes = 4;
constexpr int kLeastSquares = 3;
constexpr size_t kManySpecks = 30;
constexpr int kMostLanes = 4;
constexpr size_t kMostHolesJudged = 2000;

// The layers, other than the road's own, that fill at least `percent` of a strip.
Region colours_in(const Region& strip, int percent, const Region& own, const std::vector<Layer>& layers) {
  const int least = (strip.area() / 100 + 1) * percent;
  Region found;
  for (const Layer& layer : layers) {
    if (strip.overlap(layer.pixels) >= least) found = found | layer.pixels;
  }
  return found - own;
}

Roadside roadside_of(const Region& road, float width_px, const Region& own, const std::vector<Layer>& layers) {
  const Region edge = road.grown(std::max(2, whole(width_px / 16))) - road;
  const Region verge = verge_of(road, width_px);
  Region ground = colours_in(verge, 8, own, layers);
  const bool is_motley = 10 * verge.overlap(ground | own) < 8 * verge.area();
  if (is_motley) ground = colours_in(verge, 2, own, layers);
  return {ground, colours_in(edge, 15, own, layers)};
}

// Joins a lane that lies beyond a solid centre line, and adds the line to `seams`.
bool join_lane(const std::vector<Region>& parts, Region& road, Region& seams, float lane_px) {
  const int line_px = 2 + whole(0.3F * lane_px);
  const Region reach = road.grown(line_px);
  const float length_px = road.area() / typical_width(road);
  for (const Region& part : parts) {
    if (part.overlap(reach) < 0.2F * line_px * length_px || part.overlap(road) > 0) continue;
    const float other_px = typical_width(part);
    if (other_px < 0.6F * lane_px || other_px > 1.6F * lane_px || part.area() < 0.3F * lane_px * length_px) continue;
    const Region both = road | part;
    const Region gaps = both.grown(line_px).shrunk(line_px) - both;
    seams = seams | (gaps & reach & part.grown(line_px));
    // A thin start line meets the centre line, and goes with it.
    road = both | (gaps & seams.grown(whole(0.9F * lane_px)));
    return true;
  }
  return false;
}

// Chequered lines that have the road's colour for half their squares. The other half show as small gaps in that colour
// that meet corner to corner.
Region chequered_lines(const Region& own, float width_px) {
  const Region colour = own & unite(pieces(own.opened(1).grown(2), Touch::kCornersToo, whole(width_px * width_px)));
  const int radius = 1 + whole(0.18F * width_px);
  std::vector<Region> squares = pieces((colour.grown(radius).shrunk(radius) - colour).shrunk(1), Touch::kSides);
  std::erase_if(squares, [&](const Region& square) {
    const int extent = square.bounds().extent();
    return extent < std::max(3.0F, 0.08F * width_px - 2) || extent + 2 > 0.45F * width_px ||
           5 * square.area() < 2 * extent * extent;
  });
  squares.resize(std::min(squares.size(), kMostHolesJudged));
  Region lines;
  for (const Region& group : pieces(unite(squares).grown(3), Touch::kCornersToo)) {
    if (group.bounds().extent() < 0.5F * width_px || group.bounds().extent() > 3 * width_px) continue;
    const auto is_member = [&](const Region& square) { return square.overlap(group) > 0; };
    if (std::count_if(squares.begin(), squares.end(), is_member) < kLeastSquares) continue;
    const Region reach = group.grown(whole(0.35F * width_px));
    lines = lines | (convex_hull(colour & reach) & reach);
  }
  return lines;
}

// In a bend, a crossing may be narrower than the road, and leave notches beside it.
Region stubs_of_strokes(const Region& road, float width_px, const Region& own) {
  const int radius = 1 + whole(0.2F * width_px);
  return (road.grown(radius).shrunk(radius) & (road - own).opened(1).grown(2 * radius)) - own;
}

// The holes that are paint; the others are islands. Long lines are also added to `seams`.
Region painted_holes(const Region& road, float width_px, const Region& own, const Roadside& roadside, Region& seams) {
  std::vector<Region> paint;
  std::vector<Region> dashes;
  const std::vector<Region> all = holes(road);
  // Where there are many specks, some run together.
  const float largest_speck = pieces(road - own, Touch::kCornersToo).size() > kManySpecks ? 0.35F : 0.15F;
  for (size_t i = 0; i < all.size(); ++i) {
    const Region& hole = all[i];
    const float extent = hole.bounds().extent() / width_px;
    if (extent <= largest_speck) {
      paint.push_back(hole);
      continue;
    }
    if (i >= kMostHolesJudged) continue;
    const auto is_mostly = [&](const Region& colours) { return 2 * hole.overlap(colours) > hole.area(); };
    const bool is_thin = hole.shrunk(1 + whole(0.1F * width_px)).empty();
    const bool is_ground = is_mostly(roadside.ground);
    // In a drawing of outlines, an island is a ring of the outline's colour with paper inside.
    const bool is_outline = roadside.ground.empty() && (is_mostly(roadside.lining) || is_mostly(own));
    if (is_ground || is_outline) {
      if (is_thin && extent < 1.6F) (is_ground ? dashes : paint).push_back(hole);
    } else if (i > 0 ? is_thin || hole.area() < width_px * width_px : is_thin && extent < 3) {
      paint.push_back(hole);
      if (extent > 3) seams = seams | hole;
    }
  }
  if (dashes.size() >= kLeastDashes) paint.insert(paint.end(), dashes.begin(), dashes.end());
  return unite(paint);
}

std::vector<core::Vec2> boldest_lines(const Region& road, const Region& own, float width_px) {
  std::vector<core::Vec2> lines;
  int boldest = 0;
  // Growing joins the squares of a chequer.
  const int join_px = 1 + whole(width_px / 20);
  for (const Region& paint : pieces((road - own).grown(join_px), Touch::kCornersToo, whole(width_px))) {
    const float extent = paint.bounds().extent() / width_px;
    const Region ends = paint.grown(join_px) - road;
    if (extent < 0.6F || extent > 2.5F || ends.bounds().extent() < 0.6F * width_px) continue;
    boldest = std::max(boldest, paint.area());
    if (3 * paint.area() > 2 * boldest && road.contains(paint.centre())) lines.push_back(paint.centre());
  }
  return lines;
}

}  // namespace

Region verge_of(const Region& road, float width_px) {
  const Region near = road.grown(1 + whole(0.3F * width_px));
  return near.grown(1 + whole(0.3F * width_px)) - near;
}

MendedRoad mend_road(std::vector<Region> parts, int first, const Region& colour, const std::vector<Layer>& layers) {
  Region plain = without_specks(parts[first], parts[first].area() / 50);
  float width_px = typical_width(plain);
  if (width_px < kLeastPaintedWidthPx) return {parts[first], width_px};
  Roadside roadside = roadside_of(plain, width_px, colour, layers);
  const Region chequers = roadside.ground.empty() ? Region() : chequered_lines(colour, width_px);
  if (!chequers.empty()) {
    const Region seed = parts[first];
    parts = pieces(unite(parts) | chequers, Touch::kSides);
    for (first = 0; seed.overlap(parts[first]) == 0;) ++first;
  }

  const float lane_px = width_px;
  Region seams;
  Crossings crossings = {parts[first]};
  for (int round = 0; round < kMostLanes; ++round) {
    // Between two outlines, what lies beyond the line is more of the same paper, and no lane.
    const bool widened = !roadside.ground.empty() && join_lane(parts, crossings.road, seams, lane_px);
    // A short piece between two strokes gives a poor idea of the width and the roadside.
    const bool has_grown = widened || 2 * crossings.road.area() > 3 * parts[first].area();
    if (!has_grown && round > 0) break;
    if (has_grown) {
      std::erase_if(parts, [&](const Region& part) { return part.overlap(crossings.road) > 0; });
      parts.insert(parts.begin(), crossings.road);
      first = 0;
      width_px = typical_width(without_specks(crossings.road, crossings.road.area() / 50));
      roadside = roadside_of(crossings.road, width_px, colour, layers);
    }
    Crossings further = cross_strokes(parts, first, colour, roadside, width_px);
    crossings.road = std::move(further.road);
    crossings.doubtful.insert(crossings.doubtful.end(), further.doubtful.begin(), further.doubtful.end());
  }

  crossings.road =
      crossings.road | (stubs_of_strokes(crossings.road, width_px, colour) - roadside.ground - roadside.lining);
  const Region road = crossings.road | painted_holes(crossings.road, width_px, colour, roadside, seams);
  width_px = typical_width(road);
  return {road, width_px, boldest_lines(road, colour | seams, width_px), crossings.doubtful};
}

}  // namespace level
