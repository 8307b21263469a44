#include "level/pixels/colours.hpp"

#include <array>

#include "core/sort.hpp"

namespace level {
namespace {

constexpr int kLevels = 32;
constexpr int kMostColours = 24;
constexpr uint8_t kNone = 255;
// Distances between colours are in bins.
constexpr int kLargeAreasApart = 3;
constexpr int kSmallAreasApart = 5;
constexpr int kUsualReach = 20;
constexpr int kReachAmongManyColours = 3;

std::array<int, 3> levels_of(int bin) { return {bin >> 10, bin >> 5 & 31, bin & 31}; }

template <typename Visit>
void for_bins_round(int bin, int reach, Visit visit) {
  const auto [red, green, blue] = levels_of(bin);
  for (int r = std::max(0, red - reach); r <= std::min(kLevels - 1, red + reach); ++r) {
    for (int g = std::max(0, green - reach); g <= std::min(kLevels - 1, green + reach); ++g) {
      for (int b = std::max(0, blue - reach); b <= std::min(kLevels - 1, blue + reach); ++b)
        visit(r << 10 | g << 5 | b);
    }
  }
}

// A main colour is a hill in the census: its peak, and the well-filled bins that join it.
struct Hills {
  std::vector<Rgba> peaks;
  std::vector<int> masses;
  std::vector<uint8_t> hill_of_bin = std::vector<uint8_t>(kBins, kNone);
};

// Whether a colour is a blend of two hills that each have at least `least_mass`.
bool lies_between_peaks(const Hills& hills, Rgba colour, int least_mass = 0) {
  for (size_t a = 0; a < hills.peaks.size(); ++a) {
    for (size_t b = 0; b < a; ++b) {
      if (std::min(hills.masses[a], hills.masses[b]) >= least_mass && is_blend(colour, hills.peaks[a], hills.peaks[b]))
        return true;
    }
  }
  return false;
}

Hills find_hills(const Census& census) {
  std::vector<int> order;
  for (int bin = 0; bin < kClearBin; ++bin) {
    if (census.counts[bin] > census.samples / 20000) order.push_back(bin);
  }
  core::sort_stably(order, [&](int a, int b) { return census.counts[a] > census.counts[b]; });
  Hills hills;
  for (const int peak : order) {
    if (hills.peaks.size() == kMostColours) break;
    const int height = census.counts[peak];
    const bool is_flat = 5 * census.flat_counts[peak] > 4 * height;
    bool is_foothill = false;
    for_bins_round(peak, (height * 100 > census.samples ? kLargeAreasApart : kSmallAreasApart) - 1, [&](int bin) {
      is_foothill = is_foothill || hills.hill_of_bin[bin] != kNone || census.counts[bin] > height;
    });
    if (is_foothill) continue;
    std::vector<int> hill = {peak};
    hills.hill_of_bin[peak] = static_cast<uint8_t>(hills.peaks.size());
    int mass = 0;
    for (size_t next = 0; next < hill.size(); ++next) {
      mass += census.counts[hill[next]];
      for_bins_round(hill[next], 1, [&](int bin) {
        if (hills.hill_of_bin[bin] != kNone || census.counts[bin] * (is_flat ? 8 : 16) <= height) return;
        hills.hill_of_bin[bin] = hills.hill_of_bin[peak];
        hill.push_back(bin);
      });
    }
    const bool is_soft_edge =
        !is_flat && lies_between_peaks(hills, colour_of(peak), mass * 25 < census.samples ? 0 : mass);
    if (!is_soft_edge) {
      hills.peaks.push_back(colour_of(peak));
      hills.masses.push_back(mass);
      continue;
    }
    for (const int bin : hill) hills.hill_of_bin[bin] = kNone;
  }
  return hills;
}

struct Nearest {
  int squared_distance = 1 << 20;
  uint8_t hill = kNone;
};

// For every bin, found one channel at a time.
std::vector<Nearest> nearest_hills(const Hills& hills) {
  std::vector<Nearest> nearest(kClearBin);
  for (int bin = 0; bin < kClearBin; ++bin) {
    if (hills.hill_of_bin[bin] != kNone) nearest[bin] = {0, hills.hill_of_bin[bin]};
  }
  for (const int shift : {0, 5, 10}) {
    const std::vector<Nearest> before = nearest;
    for (int bin = 0; bin < kClearBin; ++bin) {
      if (before[bin].hill == kNone) continue;
      const int own = bin >> shift & (kLevels - 1);
      for (int step = -own; step < kLevels - own; ++step) {
        Nearest& other = nearest[bin + step * (1 << shift)];
        const int through_here = before[bin].squared_distance + step * step;
        if (through_here < other.squared_distance) other = {through_here, before[bin].hill};
      }
    }
  }
  return nearest;
}

int brightness(Rgba pixel) { return bin_of(pixel) == kClearBin ? 255 : (2 * pixel.r + 5 * pixel.g + pixel.b) / 8; }

// For each square block, how bright the paper is in and round it.
std::vector<int> paper_brightness(const Picture& picture, int block, int columns, int rows) {
  std::vector<int> own;
  const int stride = std::max(1, block / 12);
  for (int i = 0; i < columns * rows; ++i) {
    const int left = i % columns * block;
    const int top = i / columns * block;
    std::vector<int> samples;
    for (int y = top; y < std::min(top + block, picture.height); y += stride) {
      for (int x = left; x < std::min(left + block, picture.width); x += stride) {
        samples.push_back(brightness(picture.at(x, y)));
      }
    }
    std::sort(samples.begin(), samples.end());
    own.push_back(samples[samples.size() * 3 / 4]);
  }
  // The brightest nearby covers blocks that are all ink; the darkest of those puts the edge of a shadow back.
  for (const int sign : {1, -1}) {
    const std::vector<int> before = own;
    for (int i = 0; i < columns * rows; ++i) {
      for (int row = std::max(0, i / columns - 2); row <= std::min(rows - 1, i / columns + 2); ++row) {
        for (int column = std::max(0, i % columns - 2); column <= std::min(columns - 1, i % columns + 2); ++column) {
          own[i] = sign * std::max(sign * own[i], sign * before[row * columns + column]);
        }
      }
    }
  }
  return own;
}

}  // namespace

std::vector<Layer> colour_layers(const Picture& picture, const Census& census) {
  const Hills hills = find_hills(census);
  const std::vector<Nearest> nearest = nearest_hills(hills);
  const auto is_within = [&](int bin, int reach) { return nearest[bin].squared_distance <= reach * reach; };
  int scattered = 0;
  for (int bin = 0; bin < kClearBin; ++bin) {
    const bool is_apart = census.counts[bin] > 0 && !is_within(bin, kReachAmongManyColours);
    scattered += is_apart && !lies_between_peaks(hills, colour_of(bin)) ? census.counts[bin] : 0;
  }
  const int reach = scattered * 12 > census.samples ? kReachAmongManyColours : kUsualReach;

  const int clear = static_cast<int>(hills.peaks.size());
  const int rest = clear + 1;
  std::vector<uint8_t> table(kBins, clear);
  for (int bin = 0; bin < kClearBin; ++bin) table[bin] = is_within(bin, reach) ? nearest[bin].hill : rest;
  std::vector<Layer> layers;
  for (Region& pixels : split_layers(picture, table, rest + 1)) {
    const int index = static_cast<int>(layers.size());
    const Rgba peak = index < clear ? hills.peaks[index] : Rgba{};
    layers.push_back({std::move(pixels), index != rest && difference(peak, {peak.g, peak.b, peak.r}) <= 32});
  }
  return layers;
}

std::vector<Layer> ink_layers(const Picture& picture) {
  constexpr int kBlocksAcross = 40;
  constexpr int kInkPercent = 78;
  const int block = std::max(picture.width, picture.height) / kBlocksAcross + 1;
  const int columns = (picture.width + block - 1) / block;
  const std::vector<int> paper = paper_brightness(picture, block, columns, (picture.height + block - 1) / block);
  // No shadow is darker than this, so a wide patch of ink is not taken for paper.
  const int deepest_shadow = *std::max_element(paper.begin(), paper.end()) / 3;
  Region ink;
  for (int y = 0; y < picture.height; ++y) {
    for (int column = 0; column < columns; ++column) {
      const int darkest_paper = std::max(deepest_shadow, paper[y / block * columns + column]) * kInkPercent / 100;
      for (int x = column * block; x < std::min((column + 1) * block, picture.width); ++x) {
        if (brightness(picture.at(x, y)) < darkest_paper) ink.append({y, x, x + 1});
      }
    }
    if (2 * ink.run_count() > kMostRuns) return {};
  }
  return {{Region(Box{0, 0, picture.width, picture.height}) - ink, true}, {ink, true}};
}

Picture blurred(const Picture& picture) {
  constexpr int kHalf = 2;
  constexpr int kTaps = 2 * kHalf + 1;
  const auto mean = [](auto pixel_at) {
    std::array<int, 4> sums = {};
    for (int k = -kHalf; k <= kHalf; ++k) {
      const Rgba pixel = pixel_at(k);
      if (pixel.a > 0) sums = {sums[0] + pixel.r, sums[1] + pixel.g, sums[2] + pixel.b, sums[3] + pixel.a};
    }
    const auto share = [&](int channel) { return static_cast<uint8_t>(sums[channel] / kTaps); };
    return Rgba{share(0), share(1), share(2), share(3)};
  };
  Picture result = picture;
  std::vector<Rgba> row(picture.width);
  for (int y = 0; y < picture.height; ++y) {
    for (int x = 0; x < picture.width; ++x) {
      row[x] = mean([&](int k) { return picture.at(x, std::clamp(y + k, 0, picture.height - 1)); });
    }
    for (int x = 0; x < picture.width; ++x) {
      result.at(x, y) = mean([&](int k) { return row[std::clamp(x + k, 0, picture.width - 1)]; });
    }
  }
  return result;
}

}  // namespace level
