#include "level/ribbon/edge_map.hpp"

namespace level {
namespace {

using core::Vec2;

constexpr int kMostCells = 600;
constexpr int kLeastCells = 200;
// Cells of padding round a plane, so that taps need no bounds.
constexpr int kPad = 4;
constexpr int kBlocksASide = 20;
// Bolder lines than this are drawing, however many of them run side by side.
constexpr int kBoldestRuling = 80;

class Histogram {
 public:
  void add(int value) {
    ++counts_[value];
    ++total_;
  }
  int percentile(int percent) const {
    int value = 0;
    for (int below = counts_[0]; 100 * below < percent * total_; below += counts_[value]) ++value;
    return value;
  }

 private:
  std::array<int, 256> counts_ = {};
  int total_ = 0;
};

// Each cell is the mean of a square of `pixels` a side, or each pixel becomes `zoom` cells a side.
Picture resized(const Picture& picture, int pixels, int zoom) {
  Picture small = {std::max(1, picture.width * zoom / pixels), std::max(1, picture.height * zoom / pixels)};
  small.pixels.resize(small.width * small.height);
  for (int y = 0; y < small.height; ++y) {
    for (int x = 0; x < small.width; ++x) {
      int r = 0, g = 0, b = 0, a = 0, count = 0;
      for (int row = y * pixels / zoom; row < std::min(picture.height, y * pixels / zoom + pixels); ++row) {
        for (int column = x * pixels / zoom; column < std::min(picture.width, x * pixels / zoom + pixels); ++column) {
          const Rgba seen = as_seen(picture.at(column, row));
          r += seen.r, g += seen.g, b += seen.b, a += seen.a, ++count;
        }
      }
      const auto mean = [&](int sum) { return static_cast<uint8_t>(sum / count); };
      small.at(x, y) = {mean(r), mean(g), mean(b), mean(a)};
    }
  }
  return small;
}

// Sobel's gradient of one channel, padded.
struct Gradient {
  int pitch = 0;
  std::vector<int16_t> x;
  std::vector<int16_t> y;
  bool is_flat = true;

  Gradient(const Picture& picture, uint8_t Rgba::*channel)
      : pitch(picture.width + 2 * kPad), x(pitch * (picture.height + 2 * kPad)), y(x.size()) {
    for (int row = 1; row + 1 < picture.height; ++row) {
      for (int column = 1; column + 1 < picture.width; ++column) {
        const auto at = [&](int right, int down) { return picture.at(column + right, row + down).*channel; };
        const int i = index_of(column, row);
        x[i] = at(1, -1) + 2 * at(1, 0) + at(1, 1) - at(-1, -1) - 2 * at(-1, 0) - at(-1, 1);
        y[i] = at(-1, 1) + 2 * at(0, 1) + at(1, 1) - at(-1, -1) - 2 * at(0, -1) - at(1, -1);
        is_flat = is_flat && x[i] == 0 && y[i] == 0;
      }
    }
  }

  int index_of(int column, int row) const { return (row + kPad) * pitch + column + kPad; }
};

// The step in one channel across a short line at that slant, less any change along it. Grain cancels out.
void measure_steps(const Gradient& gradient, int slant, int width, int height, std::vector<uint8_t>& steps) {
  const Vec2 ahead = direction_of(slant);
  const auto tap = [&](float cells) {
    return core::nearest_int(ahead.y * cells) * gradient.pitch + core::nearest_int(ahead.x * cells);
  };
  const int near = tap(1.45F), far = tap(3);
  const int cos = core::nearest_int(ahead.x * 205), sin = core::nearest_int(ahead.y * 205);  // 4096 / 5 taps / 4
  for (int row = 0; row < height; ++row) {
    const int16_t* gx = &gradient.x[gradient.index_of(0, row)];
    const int16_t* gy = &gradient.y[gradient.index_of(0, row)];
    for (int i = 0; i < width; ++i) {
      const int x = gx[i - far] + gx[i - near] + gx[i] + gx[i + near] + gx[i + far];
      const int y = gy[i - far] + gy[i - near] + gy[i] + gy[i + near] + gy[i + far];
      const int step = std::abs(y * cos - x * sin) - std::abs(x * cos + y * sin) * 5 / 4;
      steps[row * width + i] = std::clamp(step >> 12, 0, 255);
    }
  }
}

// A step that nearly every block of a neighbourhood has, at one slant, is ruling or texture.
class Ruling {
 public:
  Ruling(const std::vector<uint8_t>& steps, int width, int height)
      : side_(std::max(width, height) / kBlocksASide + 1), columns_(width / side_ + 1), rows_(height / side_ + 1) {
    std::vector<Histogram> blocks(columns_ * rows_);
    for (int y = 0; y < height; ++y) {
      for (int left = 0; left < width; left += side_) {
        Histogram& block = blocks[y / side_ * columns_ + left / side_];
        for (int x = left + y % 2; x < std::min(width, left + side_); x += 2) block.add(steps[y * width + x]);
      }
    }
    for (const Histogram& block : blocks) levels_.push_back(std::min(block.percentile(95), kBoldestRuling));
    spread(3, 12);
    spread(2, 100);
  }

  void take_from(std::vector<uint8_t>& steps, int width, int height) const {
    for (int y = 0; y < height; ++y) {
      for (int left = 0; left < width; left += side_) {
        const int level = levels_[y / side_ * columns_ + left / side_] * 4 / 3;
        for (int i = y * width + left; level > 0 && i < y * width + std::min(width, left + side_); ++i)
          steps[i] = std::max(0, steps[i] - level);
      }
    }
  }

 private:
  void spread(int reach, int percent) {
    const std::vector<int> before = levels_;
    for (int i = 0; i < columns_ * rows_; ++i) {
      Histogram round;
      for (int y = std::max(0, i / columns_ - reach); y <= std::min(rows_ - 1, i / columns_ + reach); ++y) {
        for (int x = std::max(0, i % columns_ - reach); x <= std::min(columns_ - 1, i % columns_ + reach); ++x)
          round.add(before[y * columns_ + x]);
      }
      levels_[i] = round.percentile(percent);
    }
  }

  int side_;
  int columns_;
  int rows_;
  std::vector<int> levels_;
};

}  // namespace

int slant_of(Vec2 direction) {
  return core::wrap(core::nearest_int(angle_of(direction) * kSlants / core::kPi), kSlants);
}

Vec2 direction_of(int slant) { return core::direction(slant * core::kPi / kSlants); }

Rgba as_seen(Rgba pixel) {
  if (pixel.a == 255) return pixel;
  const auto dim = [&](uint8_t value) { return static_cast<uint8_t>(value * pixel.a / 255); };
  return {dim(pixel.r), dim(pixel.g), dim(pixel.b), pixel.a};
}

int contrast(Rgba a, Rgba b) {
  return std::max(std::max(std::abs(a.r - b.r), std::abs(a.g - b.g)),
                  std::max(std::abs(a.b - b.b), std::abs(a.a - b.a)));
}

EdgeMap::EdgeMap(const Picture& picture) {
  const int side = std::max(picture.width, picture.height);
  const int pixels = (side + kMostCells - 1) / kMostCells;
  const int zoom = (kLeastCells + side - 1) / side;
  cell_px_ = static_cast<float>(pixels) / zoom;
  small_ = resized(picture, pixels, zoom);
  cells_.resize(small_.pixels.size() + 1);

  std::vector<uint8_t> steps(small_.pixels.size());
  for (const auto channel : {&Rgba::r, &Rgba::g, &Rgba::b, &Rgba::a}) {
    const Gradient gradient(small_, channel);
    for (int slant = 0; slant < kSlants && !gradient.is_flat; ++slant) {
      measure_steps(gradient, slant, width(), height(), steps);
      Ruling(steps, width(), height()).take_from(steps, width(), height());
      for (size_t i = 0; i < steps.size(); ++i) cells_[i].clarity[slant] = std::max(cells_[i].clarity[slant], steps[i]);
    }
  }
  turn_steps_into_clarity();
}

// A step is clear when it stands out from the grain, and is not far fainter than the picture's boldest.
void EdgeMap::turn_steps_into_clarity() {
  Histogram strengths;
  for (Cell& cell : cells_) {
    cell.slant = std::max_element(cell.clarity.begin(), cell.clarity.end()) - cell.clarity.begin();
    cell.strength = cell.clarity[cell.slant];
    strengths.add(cell.strength);
  }
  const int half_clear = std::min(strengths.percentile(75), 20) + 4 + strengths.percentile(99) / 16;
  std::array<uint8_t, 256> clarity_of = {};
  for (int step = 0; step < 256; ++step) clarity_of[step] = 255 * step * step / (step * step + half_clear * half_clear);
  for (Cell& cell : cells_) {
    for (uint8_t& value : cell.clarity) value = clarity_of[value];
  }
}

Rgba EdgeMap::colour(Vec2 at) const {
  return small_.at(std::clamp(static_cast<int>(at.x), 0, width() - 1),
                   std::clamp(static_cast<int>(at.y), 0, height() - 1));
}

float EdgeMap::across(Vec2 at, int slant) const {
  constexpr std::array<float, kSlants> kCrosswise = {0, 0, 0.5F, 1, 1, 1, 1, 1, 1, 1, 0.5F, 0};
  const Cell& here = cell(at);
  return here.clarity[here.slant] * (1.0F / 255) * kCrosswise[(here.slant - slant + kSlants) % kSlants];
}

}  // namespace level
