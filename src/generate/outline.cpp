// A plain loop: the edge of a few squares that are joined side to side, stretched, sheared and turned. Its fingers
// become hairpins, and its notches bends the other way.
#include "generate/plot.hpp"

namespace generate {
namespace {

constexpr int kColumns = 6;
constexpr int kRows = 4;

struct Cell {
  int x = 0;
  int y = 0;

  friend bool operator==(Cell, Cell) = default;
};

// Clockwise from the east, with the diagonals.
constexpr std::array<Cell, 8> kRound = {{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};

struct Patch {
  std::vector<Cell> cells;

  bool has(int x, int y) const { return std::find(cells.begin(), cells.end(), Cell{x, y}) != cells.end(); }
  // Whether the edge stays one loop with that cell added.
  bool takes(Cell cell) const {
    const auto filled = [&](int i) { return has(cell.x + kRound[i % 8].x, cell.y + kRound[i % 8].y); };
    int changes = 0;
    for (int i = 0; i < 8; ++i) changes += filled(i) != filled(i + 1);
    return !has(cell.x, cell.y) && changes == 2 && (filled(0) || filled(2) || filled(4) || filled(6));
  }
};

// It grows from a bar, which gives the long straight, and mostly from its newest cell, which gives it arms.
Patch grow(core::Random& random) {
  Patch patch;
  const int row = random.below(kRows);
  const int first = random.below(kColumns - 2);
  for (int x = first; x < first + 3; ++x) patch.cells.push_back({x, row});
  const size_t size = 5 + random.below(5);
  for (int tries = 0; tries < 200 && patch.cells.size() < size; ++tries) {
    const Cell from =
        random.chance(0.5F) ? patch.cells.back() : patch.cells[random.below(static_cast<int>(patch.cells.size()))];
    const Cell step = kRound[2 * random.below(4)];
    const Cell cell = {from.x + step.x, from.y + step.y};
    if (cell.x >= 0 && cell.x < kColumns && cell.y >= 0 && cell.y < kRows && patch.takes(cell))
      patch.cells.push_back(cell);
  }
  return patch;
}

// Clockwise, as points of the grid.
std::vector<Cell> corners_of(const Patch& patch) {
  const auto before = [](Cell a, Cell b) { return std::pair(a.y, a.x) < std::pair(b.y, b.x); };
  const Cell start = *std::min_element(patch.cells.begin(), patch.cells.end(), before);
  std::vector<Cell> corners = {start};
  int heading = 0;
  for (Cell at = {start.x + 1, start.y}; at != start; at = {at.x + kRound[heading].x, at.y + kRound[heading].y}) {
    // The cell that lies diagonally from this point.
    const auto filled = [&](int way) {
      return patch.has(at.x + (kRound[way % 8].x - 1) / 2, at.y + (kRound[way % 8].y - 1) / 2);
    };
    const int turn = filled(heading + 7) ? 6 : filled(heading + 1) ? 0 : 2;
    if (turn != 0) corners.push_back(at);
    heading = (heading + turn) % 8;
  }
  return corners;
}

}  // namespace

Plot draw_outline(core::Random& random) {
  constexpr std::array kRadiiM = {9.0F, 11.0F, 14.0F, 20.0F, 28.0F, 42.0F};
  std::array<float, kColumns + 1> xs = {};
  std::array<float, kRows + 1> ys = {};
  for (size_t i = 1; i < xs.size(); ++i) xs[i] = xs[i - 1] + random.between(24, 52);
  for (size_t i = 1; i < ys.size(); ++i) ys[i] = ys[i - 1] + random.between(24, 46);
  const float shear = random.between(-0.45F, 0.45F);
  const float fan = random.between(-0.0016F, 0.0016F);
  const Vec2 east = core::direction(random.chance(0.35F) ? 0 : random.between(-0.7F, 0.7F));
  Plot plot;
  plot.width_m = 9.5F + 0.5F * random.below(5);
  for (const Cell corner : corners_of(grow(random))) {
    const Vec2 stray = {random.between(-5, 5), random.between(-5, 5)};
    const Vec2 at = {xs[corner.x] + shear * ys[corner.y], ys[corner.y] * (1 + fan * xs[corner.x])};
    plot.corners.push_back({rotated(at + stray, east), kRadiiM[random.below(kRadiiM.size())]});
  }
  // A corner that is left out makes a diagonal.
  for (int cuts = random.below(4); cuts > 0 && plot.count() > 6; --cuts) {
    Plot cut = plot;
    cut.corners.erase(cut.corners.begin() + random.below(cut.count()));
    if (cut.is_sound()) plot = std::move(cut);
  }
  if (random.chance(0.5F)) std::reverse(plot.corners.begin(), plot.corners.end());
  return plot;
}

}  // namespace generate
