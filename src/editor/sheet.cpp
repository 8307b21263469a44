// This is part of the stored format, and must never change.
#include "editor/sheet.hpp"

#include <cstring>

#include "editor/coder.hpp"

namespace editor {
namespace {

constexpr int kMargin = 3;
// Those that come before a pixel, nearest first. The one to its left is what they are compared with.
constexpr std::array<Pixel, 12> kNeighbours = {
    {{0, -1}, {1, -1}, {-1, -1}, {2, -1}, {-2, 0}, {0, -2}, {1, -2}, {-1, -2}, {-2, -1}, {2, -2}, {-2, -2}, {3, -1}}};

// A pixel is coded as "like the one to its left", or else "like the nearest that differs from that", or else in full.
// Where all its neighbours are alike, one answer covers every pixel until they no longer are.
class RowCoder {
 public:
  RowCoder(Coder& coder, int width) : coder_(coder), width_(width), like_left_(1 << kNeighbours.size()) {
    for (std::vector<uint8_t>& each : rows_) each.resize(width + 2 * kMargin);
  }

  const uint8_t* code(const uint8_t* source) {
    std::rotate(rows_.begin(), rows_.begin() + 2, rows_.end());
    if (source != nullptr) std::memcpy(row(0), source, width_);
    std::fill_n(row(0) - kMargin, kMargin, row(-1)[0]);
    run_end_ = 0;
    for (int x = 0; x < width_;) x = code_from(x);
    std::fill_n(row(0) + width_, kMargin, row(0)[width_ - 1]);
    return row(0);
  }

 private:
  uint8_t* row(int y) { return rows_[-y].data() + kMargin; }

  int code_from(int x) {
    uint8_t* here = row(0);
    const uint8_t left = here[x - 1];
    uint8_t other = left;
    size_t pattern = 0;
    for (const Pixel step : kNeighbours) {
      const uint8_t neighbour = row(step.y)[x + step.x];
      pattern = pattern << 1 | (neighbour != left ? 1 : 0);
      if (other == left) other = neighbour;
    }
    if (pattern == 0) return code_run(x, left);
    if (coder_.bit(like_left_[pattern], here[x] == left)) {
      here[x] = left;
    } else {
      here[x] = coder_.bit(like_other_, here[x] == other) ? other : in_full(here[x]);
    }
    return x + 1;
  }

  int code_run(int x, uint8_t value) {
    uint8_t* here = row(0);
    const uint8_t* above = row(-1);
    const uint8_t* far_above = row(-2);
    // A run that was cut short is not measured again, which would make a row's cost the square of its width.
    if (value != run_value_ || x >= run_end_) run_end_ = x + 1;
    run_value_ = value;
    int end = run_end_;
    while (end < width_ && above[end + 3] == value && far_above[end + 2] == value) ++end;
    run_end_ = end;
    int stop = x;
    while (!coder_.reading() && stop < end && here[stop] == value) ++stop;
    const bool whole = coder_.bit(like_left_[0], stop == end);
    stop = whole
               ? end
               : end - 1 - static_cast<int>(std::min<uint32_t>(coder_.number(short_by_, end - 1 - stop), end - 1 - x));
    std::fill(here + x, here + stop, value);
    if (whole) return end;
    here[stop] = in_full(here[stop]);
    return stop + 1;
  }

  uint8_t in_full(uint8_t value) {
    unsigned node = 1;
    for (int i = 7; i >= 0; --i) node = node << 1 | (coder_.bit(tree_[node], (value >> i & 1) != 0) ? 1 : 0);
    return static_cast<uint8_t>(node);
  }

  Coder& coder_;
  int width_;
  int run_end_ = 0;
  uint8_t run_value_ = 0;
  std::array<std::vector<uint8_t>, 3> rows_;
  std::vector<Odds> like_left_;
  Odds like_other_;
  NumberOdds short_by_;
  std::array<Odds, 256> tree_;
};

}  // namespace

SharedSheet compress(const Grid& grid) {
  if (std::all_of(grid.bytes.begin(), grid.bytes.end(), [](uint8_t byte) { return byte == 0; })) return nullptr;
  Coder coder;
  RowCoder rows(coder, grid.width);
  for (int y = 0; y < grid.height; ++y) rows.code(grid.row(y));
  return std::make_shared<Sheet>(Sheet{grid.width, grid.height, coder.finish()});
}

Grid expand(const Sheet& sheet) {
  Grid grid(sheet.width, sheet.height);
  Coder coder(sheet.coded);
  RowCoder rows(coder, grid.width);
  for (int y = 0; y < grid.height; ++y) std::memcpy(grid.row(y), rows.code(nullptr), grid.width);
  return grid;
}

Grid cropped(const Grid& grid, Box box) {
  Grid part(box.width(), box.height());
  const Box both = shared(box, grid.box());
  for (int y = both.top; y < both.bottom; ++y) {
    std::memcpy(part.row(y - box.top) + both.left - box.left, grid.row(y) + both.left, both.width());
  }
  return part;
}

}  // namespace editor
