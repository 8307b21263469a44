// What the road is made of. It is fixed to the ground and not to the route, so it suits a road of any shape, and it
// gives the eye something to measure speed by. It is laid in cells of a metre, which stop under the verge.
#include "core/random.hpp"
#include "view/draw/pen.hpp"
#include "view/ground/track_art.hpp"

namespace view {
namespace {

using core::Vec2;

constexpr int kCells = static_cast<int>(kGroundSquareM);

struct Weave {
  int slab_cells;  // a divisor of kCells
  float shading;   // how much one slab may differ from the next
  Colour joint;
  float joint_m;
  float specks;  // in a cell
  float speck_m;
  float speck_contrast;
};

// In the order of Floor.
constexpr Weave kWeaves[] = {{4, 0.07F, faded(kInk, 0.3F), 0.07F, 0.9F, 0.1F, 0.16F},
                             {3, 0.05F, faded(rgb(0xF0DFA8), 0.42F), 0.05F, 3, 0.13F, 0.3F},
                             {2, 0.03F, kClear, 0, 0, 0, 0},
                             {3, 0.1F, faded(kInk, 0.55F), 0.09F, 0, 0, 0},
                             {6, 0.04F, faded(kInk, 0.14F), 0.07F, 1.4F, 0.14F, 0.3F},
                             {6, 0.03F, faded(kInk, 0.25F), 0.07F, 0.8F, 0.09F, 0.2F}};

struct Square {
  Vec2 corner;
  std::array<float, kCells * kCells> room_m;  // from the middle of each cell to a wall

  bool floored(int x, int y) const { return room_m[y * kCells + x] > -0.72F; }
  Vec2 at(int x, int y) const { return corner + Vec2{static_cast<float>(x), static_cast<float>(y)}; }
};

// Calls `visit` with the start and end of each run of numbers for which `holds` is true.
template <typename Holds, typename Visit>
void for_each_run(int first, int end, Holds holds, Visit visit) {
  for (int from = first, to = first; from < end; from = ++to) {
    while (to < end && holds(to)) ++to;
    if (to > from) visit(from, to);
  }
}

void shade_slabs(Mesh& mesh, const Square& square, const Weave& weave, uint64_t seed) {
  for (int y = 0; y < kCells; ++y) {
    for (int first = 0; first < kCells; first += weave.slab_cells) {
      const float shade = core::Random(seed, y / weave.slab_cells * kCells + first).between(-1, 1);
      const Colour colour = faded(shade < 0 ? kInk : kWhite, std::fabs(shade) * weave.shading);
      for_each_run(
          first, first + weave.slab_cells, [&](int x) { return square.floored(x, y); },
          [&](int from, int to) {
            mesh.add_rectangle(square.at(from, y), {1.0F * (to - from), 1}, colour);
          });
    }
  }
}

void cut_joints(Mesh& mesh, const Square& square, const Weave& weave) {
  for (int line = 0; line < kCells && weave.joint_m > 0; line += weave.slab_cells) {
    for (const bool across : {false, true}) {
      const auto at = [&](int i) { return across ? square.at(i, line) : square.at(line, i); };
      for_each_run(
          0, kCells, [&](int i) { return across ? square.floored(i, line) : square.floored(line, i); },
          [&](int from, int to) { mesh.add_line(at(from), at(to), weave.joint_m, weave.joint); });
    }
  }
}

void add_speck(Mesh& mesh, Vec2 cell, const Weave& weave, core::Random& random, bool always_pale) {
  const float x = random.unit();
  const Vec2 at = cell + Vec2{x, random.unit()};
  const Vec2 way = core::direction(random.between(0, core::kTau));
  const Vec2 arm = way * (weave.speck_m * random.between(0.6F, 1.2F));
  mesh.add_patch(std::array{at + arm, at + right_of(arm) * 0.9F, at - arm * 0.7F - right_of(arm) * 0.5F},
                 faded(always_pale || random.chance(0.6F) ? kWhite : kInk, weave.speck_contrast));
}

// Stains, cracks, puddles and patches of snow. Each reaches less far than `room_m`.
void add_blemish(Mesh& mesh, Vec2 at, float room_m, const Style& style, core::Random& random) {
  const float size_m = std::min(room_m, random.between(0.8F, 2.4F));
  const float turn = random.between(0, core::kTau);
  if (style.floor == Floor::kPacked) return mesh.add_glow(at, size_m, faded(kWhite, 0.24F));
  if (style.floor == Floor::kWet) {
    Shape puddle = oval(0, 0, 0.8F * size_m, 0.5F * size_m);
    for (size_t i = 0; i < puddle.size(); ++i)
      puddle[i] = at + puddle[i] * (1 + 0.16F * core::sin(turn + 3 * core::kTau * i / puddle.size()));
    mesh.add_polygon(puddle, faded(rgb(0x9FB8F0), 0.14F));
    return mesh.add_line(at - Vec2{0.3F * size_m, 0}, at + Vec2{0.2F * size_m, 0}, 0.07F, faded(kWhite, 0.3F));
  }
  if (style.floor != Floor::kSlabs) return;
  if (random.chance(0.6F)) return mesh.add_glow(at, size_m, faded(kInk, 0.24F));
  std::array<Vec2, 5> crack;
  for (size_t i = 0; i < crack.size(); ++i)
    crack[i] = at + rotated({0.4F * (i - 2.0F), random.between(-0.16F, 0.16F)}, core::direction(turn)) * size_m;
  mesh.add_stroke(crack, 0.05F, faded(kInk, 0.35F));
}

// The figure of a carpet, or the tread of a steel plate.
void add_figure(Mesh& mesh, Vec2 middle, int x, int y, const Style& style) {
  if (style.floor == Floor::kCarpet) {
    const float size_m = (x + y) % 2 == 0 ? 0.36F : 0.13F;
    const Colour thread =
        (x + y) % 2 == 1 ? faded(kWhite, 0.2F) : faded(x % 2 == 0 ? style.accent : rgb(0x35D6F0), 0.22F);
    mesh.add_patch(std::array{middle + Vec2{size_m, 0}, middle + Vec2{0, size_m}, middle - Vec2{size_m, 0},
                              middle - Vec2{0, size_m}},
                   thread);
  } else if (style.floor == Floor::kPlates) {
    const Vec2 arm = {0.22F, (x + y) % 2 == 0 ? 0.22F : -0.22F};
    const Vec2 side = right_of(arm) * 0.3F;
    mesh.add_patch(std::array{middle + arm, middle + side, middle - arm, middle - side}, faded(kWhite, 0.2F));
  }
}

}  // namespace

Mesh TrackArt::floor_square(int column, int row) const {
  Square square = {Vec2{static_cast<float>(column), static_cast<float>(row)} * kGroundSquareM};
  Mesh mesh;
  if (walls_.distance(square.at(kCells / 2, kCells / 2)) < -kGroundSquareM) return mesh;
  for (int cell = 0; cell < kCells * kCells; ++cell)
    square.room_m[cell] = walls_.distance(square.at(cell % kCells, cell / kCells) + Vec2{0.5F, 0.5F});
  const Weave& weave = kWeaves[static_cast<size_t>(style_->floor)];
  const uint64_t seed = core::Random(row, column).next();
  shade_slabs(mesh, square, weave, seed);
  cut_joints(mesh, square, weave);
  for (int cell = 0; cell < kCells * kCells; ++cell) {
    const float room_m = square.room_m[cell];
    if (room_m < 0) continue;
    core::Random random(seed + 1, cell);
    const Vec2 low = square.at(cell % kCells, cell / kCells);
    for (int speck = static_cast<int>(weave.specks + random.unit()); speck > 0; --speck)
      add_speck(mesh, low, weave, random, style_->floor == Floor::kPacked);
    if (room_m > 1 && random.chance(0.03F)) add_blemish(mesh, low + Vec2{0.5F, 0.5F}, room_m, *style_, random);
    add_figure(mesh, low + Vec2{0.5F, 0.5F}, cell % kCells, cell / kCells, *style_);
  }
  mesh.light(style_->road_light());
  return mesh;
}

}  // namespace view
