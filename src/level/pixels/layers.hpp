// A picture taken apart into one Region for each kind of pixel. Colours are looked up in a table of bins, 8 levels
// wide in each channel. All pixels that are mostly transparent share one bin, whatever colour they hide.
#pragma once

#include <cstdint>
#include <vector>

#include "level/picture.hpp"
#include "level/region.hpp"

namespace level {

constexpr int kClearBin = 1 << 15;
constexpr int kBins = kClearBin + 1;

constexpr int bin_of(Rgba pixel) {
  return pixel.a < 96 ? kClearBin : (pixel.r >> 3) << 10 | (pixel.g >> 3) << 5 | pixel.b >> 3;
}

// The middle of a bin other than kClearBin.
constexpr Rgba colour_of(int bin) {
  return {static_cast<uint8_t>((bin >> 10) * 8 + 4), static_cast<uint8_t>((bin >> 5 & 31) * 8 + 4),
          static_cast<uint8_t>((bin & 31) * 8 + 4)};
}

// The largest difference in one channel.
int difference(Rgba a, Rgba b);
int squared_distance(Rgba a, Rgba b);
// Whether `colour` could be a soft edge between two others.
bool is_blend(Rgba colour, Rgba a, Rgba b);

// How often each bin occurs among evenly spread samples.
struct Census {
  int samples = 0;
  std::vector<int> counts;
  std::vector<int> flat_counts;  // of samples whose surroundings are the same colour
};
Census take_census(const Picture& picture);

// A picture whose pixels change kind more often than this is noise or a photograph.
constexpr int kMostRuns = 1'500'000;

// Region k has the pixels whose bin's entry in `layer_of_bin` is k. Empty if there are more than kMostRuns runs.
std::vector<Region> split_layers(const Picture& picture, const std::vector<uint8_t>& layer_of_bin, int layers);

}  // namespace level
