#include "level/pixels/layers.hpp"

namespace level {

int difference(Rgba a, Rgba b) { return std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)}); }

int squared_distance(Rgba a, Rgba b) {
  return (a.r - b.r) * (a.r - b.r) + (a.g - b.g) * (a.g - b.g) + (a.b - b.b) * (a.b - b.b);
}

bool is_blend(Rgba colour, Rgba a, Rgba b) {
  const int span = squared_distance(a, b);
  if (span == 0) return false;
  const float t = core::ramp(squared_distance(colour, a) + span - squared_distance(colour, b), 0, 2.0F * span);
  const auto mix = [&](uint8_t from, uint8_t to) { return static_cast<uint8_t>(core::lerp(from, to, t)); };
  return difference(colour, {mix(a.r, b.r), mix(a.g, b.g), mix(a.b, b.b)}) <= 20;
}

Census take_census(const Picture& picture) {
  constexpr int kWantedSamples = 250'000;
  Census census = {0, std::vector<int>(kBins), std::vector<int>(kBins)};
  // Every row is sampled, each from another column, so that a thin straight line cannot slip between the samples.
  const int stride = std::max(1, picture.width * picture.height / kWantedSamples);
  for (int y = 0; y < picture.height; ++y) {
    for (int x = y % stride; x < picture.width; x += stride) {
      const int bin = bin_of(picture.at(x, y));
      const auto same = [&](int dx, int dy) {
        return bin == bin_of(picture.at(std::min(x + dx, picture.width - 1), std::min(y + dy, picture.height - 1)));
      };
      ++census.samples;
      ++census.counts[bin];
      census.flat_counts[bin] += same(2, 0) && same(0, 2) ? 1 : 0;
    }
  }
  return census;
}

std::vector<Region> split_layers(const Picture& picture, const std::vector<uint8_t>& layer_of_bin, int layers) {
  std::vector<Region> regions(layers);
  int runs = 0;
  for (int y = 0; y < picture.height; ++y) {
    const Rgba* row = &picture.pixels[static_cast<size_t>(y) * picture.width];
    for (int x = 0; x < picture.width; ++runs) {
      const int from = x;
      const uint8_t layer = layer_of_bin[bin_of(row[x])];
      while (x < picture.width && layer_of_bin[bin_of(row[x])] == layer) ++x;
      regions[layer].append({y, from, x});
    }
    if (runs > kMostRuns) return {};
  }
  return regions;
}

}  // namespace level
