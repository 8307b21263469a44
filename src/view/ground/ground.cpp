// Road, grass and concrete. Road and grass are filled in thin rows that overshoot their outlines a little, which works
// for any shape; the barriers cover the overshoot.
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

void lay_grass(Layer& layer, const track::Outline& island, const Style& style) {
  constexpr float kOverlapM = 0.2F;
  const Vec2 along = core::direction(core::radians(-58));
  for (const auto& [row, runs] : scan({&island, 1}, along, kGrassRowM)) {
    const bool dark = core::wrap(row, 2 * kRowsPerStripe) < kRowsPerStripe;
    const Colour colour = dark ? style.lawn_stripe : style.lawn.value_or(kGrass);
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
void add_drifts(Mesh& mesh, const Box& visible) {
  constexpr float kCellM = 7;
  const auto cell = [](float metres) { return static_cast<int>(std::floor(metres / kCellM)); };
  for (int row = cell(visible.low.y) - 1; row <= cell(visible.high.y) + 1; ++row) {
    for (int column = cell(visible.low.x) - 1; column <= cell(visible.high.x) + 1; ++column) {
      core::Random random(row, column);
      const float x = column + random.unit();
      const Vec2 centre = Vec2{x, row + random.between(0.2F, 0.8F)} * kCellM;
      const float half_m = random.between(1.5F, 4);
      for (const float side : {1.0F, -1.0F}) {
        std::array<Rib, 7> ribs;
        for (size_t i = 0; i < ribs.size(); ++i) {
          const float along = i / 3.0F - 1;
          const float swell = 1 - along * along;
          const Vec2 crest = centre + Vec2{along, -0.3F * along - 0.16F * swell} * half_m;
          ribs[i] = {crest, crest + Vec2{0, 0.13F * side * swell * half_m}, {0, side}, swell > 0 ? 1.0F : 0.0F};
        }
        mesh.add_ribbon(ribs, side > 0 ? rgb(0xD3E0EF) : rgb(0xF8FBFF));
      }
    }
  }
}

}  // namespace

bool is_lawn(const track::Outline& outline) { return signed_area(outline) < -kSmallestLawnM2; }

void lay_ground(TrackArt& art, const track::Track& track) {
  const Style& style = style_of(art.theme());
  lay_road(art[TrackLayer::kAsphalt], track.walls());
  for (const track::Outline& outline : track.tall_walls().outlines()) {
    if (style.lawn && is_lawn(outline)) lay_grass(art[TrackLayer::kLawn], outline, style);
  }
}

static void add_slabs(Mesh& mesh, const Box& visible, Theme theme) {
  if (theme == Theme::kSnow) return add_drifts(mesh, visible);
  constexpr float kJointM = 0.08F;
  const Style& style = style_of(theme);
  const float slab_m = style.slab_m;
  const bool tiled = theme == Theme::kHall;
  const Colour joint = mixed(style.ground, kInk, tiled ? 0.08F : 0.14F);
  const auto slab = [&](float metres) { return static_cast<int>(std::floor(metres / slab_m)); };
  for (int row = slab(visible.low.y); row <= slab(visible.high.y); ++row) {
    for (int column = slab(visible.low.x); column <= slab(visible.high.x); ++column) {
      core::Random random(row, column);
      if (tiled ? (row + column) % 2 == 0 : !random.chance(0.3F)) continue;
      const Vec2 low = Vec2{static_cast<float>(column), static_cast<float>(row)} * slab_m;
      const Colour towards = !tiled && random.chance(0.5F) ? kPaint : rgb(0x8F8B84);
      mesh.add_patch(std::array{low, low + Vec2{slab_m, 0}, low + Vec2{slab_m, slab_m}, low + Vec2{0, slab_m}},
                     mixed(style.ground, towards, random.between(tiled ? 0.11F : 0.05F, 0.14F)));
    }
  }
  for (int row = slab(visible.low.y); row <= slab(visible.high.y); ++row) {
    mesh.add_line({visible.low.x, row * slab_m}, {visible.high.x, row * slab_m}, kJointM, joint);
  }
  for (int column = slab(visible.low.x); column <= slab(visible.high.x); ++column) {
    mesh.add_line({column * slab_m, visible.low.y}, {column * slab_m, visible.high.y}, kJointM, joint);
  }
}

Mesh ground_square(int column, int row, Theme theme) {
  const Vec2 low = Vec2{static_cast<float>(column), static_cast<float>(row)} * kGroundSquareM;
  Mesh mesh;
  add_slabs(mesh, {low, low + Vec2{kGroundSquareM - 0.01F, kGroundSquareM - 0.01F}}, theme);
  mesh.light(style_of(theme).ambient);
  return mesh;
}

}  // namespace view
