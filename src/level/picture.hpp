// Pictures as plain pixels, from and to the bytes of a file. No I/O.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/result.hpp"

namespace level {

struct Rgba {
  uint8_t r = 0;
  uint8_t g = 0;
  uint8_t b = 0;
  uint8_t a = 255;

  friend constexpr bool operator==(Rgba, Rgba) = default;
};

struct Picture {
  int width = 0;
  int height = 0;
  std::vector<Rgba> pixels;  // rows from the top; alpha is not premultiplied

  Rgba& at(int x, int y) { return pixels[static_cast<size_t>(y) * width + x]; }
  Rgba at(int x, int y) const { return pixels[static_cast<size_t>(y) * width + x]; }
};

constexpr int kMaxPictureSide = 8192;
constexpr size_t kMaxPictureBytes = size_t{64} << 20;

// PNG, BMP or JPEG, told by content and turned as its EXIF says. Gamma and colour profiles are ignored, so that the
// numbers that were painted are the numbers that are read. `file` is the name used in messages.
core::Result<Picture> decode_picture(std::string_view bytes, std::string_view file);
// The error of decode_picture, if the first bytes of a file are enough to tell it.
std::optional<core::Error> refuse_by_head(std::string_view head, std::string_view file);
std::string encode_png(const Picture& picture);

}  // namespace level
