#include "level/assemble/shapes.hpp"

#include "level/assemble/outline.hpp"
#include "level/messages.hpp"

namespace level {
namespace {

using core::Vec2;

constexpr float kLongestSegmentM = 2;
// More than smoothing moves an outline, so that no crack of plain road opens.
constexpr int kUnderWallPx = 2;
constexpr int kUnderNeighbourPx = 1;
constexpr int kLeastPatchPx = 4;

// The walls of `region`, which is `model`'s but for the pixels of `changed`. An outline is smoothed less near a
// corner, so each point that the two share is moved onto the model.
track::Walls walls_like(const track::Walls& model, const Region& region, const Region& changed,
                        const track::PictureFrame& frame) {
  const Region apart = changed.grown(2);
  std::vector<track::Outline> outlines = outlines_of(region, frame);
  for (track::Outline& outline : outlines) {
    const track::Outline traced = outline;
    const int count = static_cast<int>(outline.size());
    for (int i = 0; i < count; ++i) {
      const float gap_m = model.distance(traced[i]);
      if (std::fabs(gap_m) > frame.metres_per_pixel || apart.contains(frame.to_picture(traced[i]))) continue;
      const Vec2 to_road = normalized(right_of(traced[core::wrap(i + 1, count)] - traced[core::wrap(i - 1, count)]));
      const Vec2 moved = traced[i] - to_road * gap_m;
      if (std::fabs(model.distance(moved)) < 0.25F * std::fabs(gap_m)) outline[i] = moved;
    }
  }
  return track::Walls(std::move(outlines));
}

// Adds a patch for each of `parts`. False, with a problem, if that would be too many.
template <typename Patch, typename Kind>
bool add_pieces(std::vector<Patch>& patches, Kind kind, const std::vector<Region>& parts,
                const track::PictureFrame& frame, std::vector<Problem>& problems) {
  for (const Region& part : parts) {
    if (patches.size() == track::kMaxPatches) {
      problems.push_back(too_many_patches(part.inner_point(), track::kMaxPatches));
      return false;
    }
    patches.push_back({kind, track::Area(outlines_of(part, frame))});
  }
  return true;
}

void add_surfaces(track::Track& track, const Reading& reading, std::vector<Problem>& problems) {
  const Region ground = reading.ground();
  Region above;
  for (const auto& coat : reading.surfaces) {
    std::vector<Region> parts = pieces(coat.region, Touch::kCornersToo, kLeastPatchPx);
    parts.resize(std::min(parts.size(), track::kMaxPatches + 1));
    for (Region& part : parts)
      part = part | (part.grown(kUnderNeighbourPx) & above) | (part.grown(kUnderWallPx) - ground);
    if (!add_pieces(track.features.surfaces, coat.kind, parts, track.frame, problems)) return;
    above = above | coat.region;
  }
}

void add_materials(track::Track& track, const Reading& reading, std::vector<Problem>& problems) {
  const Region reachable = (reading.ground() | reading.low_walls).grown(1);
  for (const auto& coat : reading.materials) {
    std::vector<Region> parts = pieces(coat.region, Touch::kCornersToo);
    std::erase_if(parts, [&](const Region& part) { return part.overlap(reachable) == 0; });
    // A line of single pixels that touch at their corners would be traced as dots.
    for (Region& part : parts) {
      if (pieces(part, Touch::kSides).size() > 1) part = part.grown(1);
    }
    if (!add_pieces(track.features.materials, coat.kind, parts, track.frame, problems)) return;
  }
}

}  // namespace

std::vector<track::Outline> outlines_of(const Region& region, const track::PictureFrame& frame) {
  const float scale = frame.metres_per_pixel;
  std::vector<track::Outline> outlines = trace_outlines(region, kLongestSegmentM / scale);
  for (track::Outline& outline : outlines) {
    for (Vec2& point : outline) point *= scale;
    if (!frame.mirrored) continue;
    for (Vec2& point : outline) point.x = frame.width_px * scale - point.x;
    std::reverse(outline.begin(), outline.end());
  }
  return outlines;
}

Deck deck_of(const Reading& reading, const Region& parapets, const track::PictureFrame& frame) {
  const Region open = reading.ground() | reading.low_walls;
  track::Walls tall(outlines_of(open, frame));
  if (!parapets.empty()) tall = walls_like(tall, open - parapets, parapets, frame);
  if (reading.low_walls.empty()) return {std::move(tall), std::nullopt};
  track::Walls all = walls_like(tall, reading.ground() - parapets, reading.low_walls, frame);
  return {std::move(all), std::move(tall)};
}

void add_deck(track::Track& track, Deck deck) {
  track.decks.push_back(std::move(deck.walls));
  if (deck.tall_walls) track.tall_decks.push_back(std::move(*deck.tall_walls));
}

void add_patches(track::Track& track, const Reading& reading, std::vector<Problem>& problems) {
  if (!reading.surfaces.empty()) add_surfaces(track, reading, problems);
  if (!reading.materials.empty()) add_materials(track, reading, problems);
}

}  // namespace level
