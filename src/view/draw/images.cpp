#include "view/draw/images.hpp"

#include <algorithm>
#include <cstring>

namespace view {

using level::Picture;
using level::Rgba;

void premultiply(Picture& picture) {
  for (Rgba& pixel : picture.pixels) {
    if (pixel.a == 255) continue;
    if (pixel.a == 0) {
      pixel = {0, 0, 0, 0};
      continue;
    }
    const auto scaled = [&](uint8_t channel) { return static_cast<uint8_t>((channel * pixel.a + 127) / 255); };
    pixel = {scaled(pixel.r), scaled(pixel.g), scaled(pixel.b), pixel.a};
  }
}

Picture halved(const Picture& picture) {
  Picture half = {(picture.width + 1) / 2, (picture.height + 1) / 2};
  half.pixels.resize(static_cast<size_t>(half.width) * half.height);
  Rgba* out = half.pixels.data();
  for (int top = 0; top < picture.height; top += 2) {
    const Rgba* upper = &picture.pixels[static_cast<size_t>(top) * picture.width];
    const Rgba* lower = top + 1 < picture.height ? upper + picture.width : upper;
    for (int left = 0; left < picture.width; left += 2) {
      const int right = std::min(left + 1, picture.width - 1);
      // The page waits for this, so two channels are summed at a time, each in half of a word.
      constexpr uint32_t kEven = 0x00FF00FF;
      uint32_t even = 0x00020002;
      uint32_t odd = even;
      const auto add = [&](const Rgba& pixel) {
        uint32_t word = 0;
        std::memcpy(&word, &pixel, sizeof word);
        even += word & kEven;
        odd += word >> 8 & kEven;
      };
      add(upper[left]);
      add(upper[right]);
      add(lower[left]);
      add(lower[right]);
      const uint32_t mean = (even >> 2 & kEven) | (odd >> 2 & kEven) << 8;
      std::memcpy(static_cast<void*>(out++), &mean, sizeof mean);
    }
  }
  return half;
}

Picture shrunk_to(Picture picture, int most_pixels) {
  while (picture.width * picture.height > most_pixels) picture = halved(picture);
  return picture;
}

}  // namespace view
