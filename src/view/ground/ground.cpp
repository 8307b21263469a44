// The plain road, and the ground round it. Road and grass are filled in thin rows that overshoot their outlines a
// little, which works for any shape; the verges cover the overshoot.
#include "core/random.hpp"
#include "core/sort.hpp"
#include "view/draw/fill.hpp"
#include "view/ground/track_art.hpp"

namespace view {
namespace {

using core::Vec2;

constexpr float kRoadRowM = 0.5F;
constexpr float kRowOvershootM = 0.15F;
constexpr float kGrassRowM = 1.5F;
constexpr int kRowsPerStripe = 3;
constexpr float kSmallestLawnM2 = 80;

// For each row, the runs along the unit vector `along` that cover all of the inside of the outlines in that row.
std::map<int, std::vector<Run>> scan(std::span<const track::Outline> outlines, Vec2 along, float row_m) {
  std::map<int, std::vector<Run>> rows;
  for (const auto& [line, runs] : runs_inside(outlines, along, row_m)) {
    for (const Run run : runs) {
      for (const int row : {line - 1, line}) rows[row].push_back({run.from - kRowOvershootM, run.to + kRowOvershootM});
    }
  }
  for (auto& [row, runs] : rows) {
    core::sort_stably(runs, [](Run a, Run b) { return a.from < b.from; });
    std::vector<Run> merged;
    for (const Run run : runs) {
      if (merged.empty() || run.from > merged.back().to) merged.push_back(run);
      merged.back().to = std::max(merged.back().to, run.to);
    }
    runs = std::move(merged);
  }
  return rows;
}

void lay_road(Layer& layer, const track::Walls& walls, Colour colour) {
  for (const auto& [row, runs] : scan(walls.outlines(), {1, 0}, kRoadRowM)) {
    const float top = row * kRoadRowM;
    const float bottom = (row + 1) * kRoadRowM;
    for (const Run run : runs) {
      const std::array<Vec2, 4> corners = {{{run.from, top}, {run.to, top}, {run.to, bottom}, {run.from, bottom}}};
      layer.at(corners[0]).add_patch(corners, colour);
    }
  }
}

Colour mown(Colour grass) { return mixed(grass, rgb(0x2F6B3C), 0.1F); }

void lay_grass(Layer& layer, const track::Outline& island, const Style& style) {
  constexpr float kOverlapM = 0.2F;
  const Vec2 along = core::direction(core::radians(-58));
  for (const auto& [row, runs] : scan({&island, 1}, along, kGrassRowM)) {
    const bool dark = core::wrap(row, 2 * kRowsPerStripe) < kRowsPerStripe;
    const Colour colour = dark ? mown(*style.lawn) : *style.lawn;
    const float middle = (row + 0.5F) * kGrassRowM;
    // Filed by row, and so drawn in order: each one's smooth edge lies on the row before.
    Mesh& mesh = layer.at({0, middle});
    for (const Run run : runs) {
      mesh.add_line(rotated({run.from, middle}, along), rotated({run.to, middle}, along), kGrassRowM + kOverlapM,
                    colour);
    }
  }
}

// Wind-blown ridges, each a blue hollow with a white crest.
void add_drifts(Mesh& mesh, Vec2 corner, core::Random& random) {
  constexpr int kCells = 4;
  for (int cell = 0; cell < kCells * kCells; ++cell) {
    const int row = cell / kCells;
    const float x = cell % kCells + random.unit();
    const Vec2 centre = corner + Vec2{x, row + random.between(0.2F, 0.8F)} * (kGroundSquareM / kCells);
    const float half_m = random.between(1.5F, 3.5F);
    for (const float side : {1.0F, -1.0F}) {
      std::array<Rib, 7> ribs;
      for (size_t i = 0; i < ribs.size(); ++i) {
        const float along = i / 3.0F - 1;
        const float swell = 1 - along * along;
        const Vec2 crest = centre + Vec2{along, -0.3F * along - 0.16F * swell} * half_m;
        ribs[i] = {crest, crest + Vec2{0, 0.13F * side * swell * half_m}, {0, side}, swell > 0 ? 1.0F : 0.0F};
      }
      mesh.add_ribbon(ribs, side > 0 ? rgb(0xCAD8EA) : rgb(0xEEF4FB));
    }
  }
}

void add_slabs(Mesh& mesh, Vec2 corner, const Style& style, core::Random& random) {
  constexpr float kJointM = 0.08F;
  const bool tiled = style.cover == Cover::kTiles;
  const int count = tiled ? 8 : 4;
  const float slab_m = kGroundSquareM / count;
  for (int i = 0; i < count * count; ++i) {
    const int row = i / count;
    if (tiled ? (row + i) % 2 == 0 : !random.chance(0.3F)) continue;
    const Colour towards = !tiled && random.chance(0.5F) ? kPaint : rgb(0x8F8B84);
    mesh.add_rectangle(corner + Vec2{slab_m * (i % count), slab_m * row}, {slab_m, slab_m},
                       mixed(style.ground, towards, random.between(0.05F, tiled ? 0.08F : 0.14F)));
  }
  const Colour joint = mixed(style.ground, kInk, tiled ? 0.06F : 0.12F);
  for (int i = 0; i < count; ++i) {
    mesh.add_line(corner + Vec2{0, i * slab_m}, corner + Vec2{kGroundSquareM, i * slab_m}, kJointM, joint);
    mesh.add_line(corner + Vec2{i * slab_m, 0}, corner + Vec2{i * slab_m, kGroundSquareM}, kJointM, joint);
  }
}

Vec2 somewhere_in(Vec2 corner, core::Random& random) {
  const float x = random.between(1, kGroundSquareM - 1);
  return corner + Vec2{x, random.between(1, kGroundSquareM - 1)};
}

void add_meadow(Mesh& mesh, Vec2 corner, const Style& style, core::Random& random) {
  for (const float y : {0.0F, 8.0F, 16.0F})
    mesh.add_rectangle(corner + Vec2{0, y}, {kGroundSquareM, 4}, mown(style.ground));
  for (int i = 0; i < 24; ++i) {
    const Vec2 at = somewhere_in(corner, random);
    mesh.add_stroke(std::array{at + Vec2{-0.2F, -0.25F}, at, at + Vec2{0.18F, -0.3F}}, 0.08F,
                    mown(mown(mown(style.ground))));
  }
}

void add_cracks(Mesh& mesh, Vec2 corner, core::Random& random) {
  for (int crack = 0; crack < 7; ++crack) {
    const Vec2 middle = somewhere_in(corner, random);
    mesh.add_glow(middle, 4.5F, faded(crack % 2 == 0 ? kWhite : rgb(0x6FA8D0), 0.4F));
    for (int arm = 0; arm < 3; ++arm) {
      std::array<Vec2, 4> line = {middle};
      for (size_t i = 1; i < line.size(); ++i)
        line[i] = line[i - 1] + core::direction(crack + 2.1F * arm + random.between(-0.7F, 0.7F)) * 1.2F;
      mesh.add_stroke(line, 0.08F, rgb(0xEEF7FD));
    }
  }
}

}  // namespace

bool is_lawn(const track::Outline& outline) { return signed_area(outline) < -kSmallestLawnM2; }

void lay_ground(TrackArt& art, const track::Track& track) {
  lay_road(art[TrackLayer::kFloor], track.walls(), art.style().road);
  for (const track::Outline& outline : track.tall_walls().outlines()) {
    if (art.style().lawn && is_lawn(outline)) lay_grass(art[TrackLayer::kLawn], outline, art.style());
  }
}

Mesh ground_square(int column, int row, const Style& style) {
  const Vec2 corner = Vec2{static_cast<float>(column), static_cast<float>(row)} * kGroundSquareM;
  core::Random random(row, column);
  Mesh mesh;
  if (style.cover == Cover::kDrifts) {
    add_drifts(mesh, corner, random);
  } else if (style.cover == Cover::kMeadow) {
    add_meadow(mesh, corner, style, random);
  } else if (style.cover == Cover::kIce) {
    add_cracks(mesh, corner, random);
  } else {
    add_slabs(mesh, corner, style, random);
  }
  mesh.light(style.ambient());
  return mesh;
}

}  // namespace view
