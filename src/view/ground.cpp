// Road, grass and concrete. Road and grass are filled in thin rows that overshoot their outlines a little, which works
// for any shape; the barriers cover the overshoot.
#include "core/random.hpp"
#include "view/palette.hpp"
#include "view/track_art.hpp"

namespace view {
namespace {

using core::Vec2;

constexpr float kRoadRowM = 0.5F;
constexpr float kRowOvershootM = 0.15F;
constexpr float kGrassRowM = 1.5F;
constexpr int kRowsPerStripe = 3;
constexpr float kSmallestLawnM2 = 80;
constexpr float kSlabM = 6;

struct Run {
  float from = 0;
  float to = 0;
};

// For each row, the runs along the unit vector `along` that cover all of the inside of the outlines in that row.
std::map<int, std::vector<Run>> scan(std::span<const track::Outline> outlines, Vec2 along, float row_m) {
  std::map<int, std::vector<float>> crossings;
  for (const track::Outline& outline : outlines) {
    for (size_t i = 0; i < outline.size(); ++i) {
      const Vec2 next = outline[(i + 1) % outline.size()];
      Vec2 a = {dot(outline[i], along), cross(along, outline[i]) / row_m};
      Vec2 b = {dot(next, along), cross(along, next) / row_m};
      if (a.y > b.y) std::swap(a, b);
      for (int line = static_cast<int>(std::ceil(a.y)); line < b.y; ++line) {
        crossings[line].push_back(core::lerp(a.x, b.x, (line - a.y) / (b.y - a.y)));
      }
    }
  }
  std::map<int, std::vector<Run>> rows;
  for (auto& [line, places] : crossings) {
    std::sort(places.begin(), places.end());
    for (size_t i = 0; i + 1 < places.size(); i += 2) {
      for (const int row : {line - 1, line})
        rows[row].push_back({places[i] - kRowOvershootM, places[i + 1] + kRowOvershootM});
    }
  }
  for (auto& [row, runs] : rows) {
    std::sort(runs.begin(), runs.end(), [](Run a, Run b) { return a.from < b.from; });
    std::vector<Run> merged;
    for (const Run run : runs) {
      if (merged.empty() || run.from > merged.back().to) merged.push_back(run);
      merged.back().to = std::max(merged.back().to, run.to);
    }
    runs = std::move(merged);
  }
  return rows;
}

void lay_road(Layer& layer, const track::Walls& walls) {
  for (const auto& [row, runs] : scan(walls.outlines(), {1, 0}, kRoadRowM)) {
    const float top = row * kRoadRowM;
    const float bottom = (row + 1) * kRoadRowM;
    for (const Run run : runs) {
      const std::array<Vec2, 4> corners = {{{run.from, top}, {run.to, top}, {run.to, bottom}, {run.from, bottom}}};
      layer.at(corners[0]).add_patch(corners, kRoad);
    }
  }
}

// Positive for the outside of the road, negative for an island.
float signed_area(const track::Outline& outline) {
  float twice = 0;
  for (size_t i = 2; i < outline.size(); ++i) twice += cross(outline[i - 1] - outline[0], outline[i] - outline[0]);
  return twice / 2;
}

void lay_grass(Layer& layer, const track::Outline& island) {
  constexpr float kOverlapM = 0.2F;
  const Vec2 along = core::direction(core::radians(-58));
  for (const auto& [row, runs] : scan({&island, 1}, along, kGrassRowM)) {
    const bool dark = core::wrap(row, 2 * kRowsPerStripe) < kRowsPerStripe;
    const Colour colour = dark ? mixed(kGrass, rgb(0x2F6B3C), 0.13F) : kGrass;
    const float middle = (row + 0.5F) * kGrassRowM;
    // Filed by row, and so drawn in order: each one's smooth edge lies on the row before.
    Mesh& mesh = layer.at({0, middle});
    for (const Run run : runs) {
      mesh.add_line(rotated({run.from, middle}, along), rotated({run.to, middle}, along), kGrassRowM + kOverlapM,
                    colour);
    }
  }
}

}  // namespace

void lay_ground(TrackArt& art, const track::Track& track) {
  lay_road(art[Coat::kAsphalt], track.walls());
  for (const track::Outline& outline : track.walls().outlines()) {
    if (signed_area(outline) < -kSmallestLawnM2) lay_grass(art[Coat::kLawn], outline);
  }
}

void add_slabs(Mesh& mesh, const Box& visible) {
  constexpr Colour kJoint = mixed(kConcrete, kInk, 0.14F);
  constexpr float kJointM = 0.08F;
  const auto slab = [](float metres) { return static_cast<int>(std::floor(metres / kSlabM)); };
  for (int row = slab(visible.low.y); row <= slab(visible.high.y); ++row) {
    for (int column = slab(visible.low.x); column <= slab(visible.high.x); ++column) {
      core::Random random(row, column);
      if (!random.chance(0.3F)) continue;
      const Vec2 low = Vec2{static_cast<float>(column), static_cast<float>(row)} * kSlabM;
      const Colour towards = random.chance(0.5F) ? kPaint : rgb(0x8F8B84);
      mesh.add_patch(std::array{low, low + Vec2{kSlabM, 0}, low + Vec2{kSlabM, kSlabM}, low + Vec2{0, kSlabM}},
                     mixed(kConcrete, towards, random.between(0.05F, 0.14F)));
    }
  }
  for (int row = slab(visible.low.y); row <= slab(visible.high.y); ++row) {
    mesh.add_line({visible.low.x, row * kSlabM}, {visible.high.x, row * kSlabM}, kJointM, kJoint);
  }
  for (int column = slab(visible.low.x); column <= slab(visible.high.x); ++column) {
    mesh.add_line({column * kSlabM, visible.low.y}, {column * kSlabM, visible.high.y}, kJointM, kJoint);
  }
}

}  // namespace view
