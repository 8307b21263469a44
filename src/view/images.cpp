#include "view/images.hpp"

#include <algorithm>

namespace view {

using level::Picture;
using level::Rgba;

void premultiply(Picture& picture) {
  for (Rgba& pixel : picture.pixels) {
    const auto scaled = [&](uint8_t channel) { return static_cast<uint8_t>((channel * pixel.a + 127) / 255); };
    pixel = {scaled(pixel.r), scaled(pixel.g), scaled(pixel.b), pixel.a};
  }
}

Picture halved(const Picture& picture) {
  Picture half = {(picture.width + 1) / 2, (picture.height + 1) / 2};
  half.pixels.reserve(static_cast<size_t>(half.width) * half.height);
  for (int top = 0; top < picture.height; top += 2) {
    const int bottom = std::min(top + 1, picture.height - 1);
    for (int left = 0; left < picture.width; left += 2) {
      const int right = std::min(left + 1, picture.width - 1);
      const auto mean = [&](uint8_t Rgba::*channel) {
        return static_cast<uint8_t>((picture.at(left, top).*channel + picture.at(right, top).*channel +
                                     picture.at(left, bottom).*channel + picture.at(right, bottom).*channel + 2) /
                                    4);
      };
      half.pixels.push_back({mean(&Rgba::r), mean(&Rgba::g), mean(&Rgba::b), mean(&Rgba::a)});
    }
  }
  return half;
}

Picture shrunk_to(Picture picture, int most_pixels) {
  while (picture.width * picture.height > most_pixels) picture = halved(picture);
  return picture;
}

}  // namespace view
