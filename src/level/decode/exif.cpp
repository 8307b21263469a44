// A camera stores its sensor's rows as they come, and notes in EXIF how the picture is to be turned.
#include <utility>

#include "level/picture_formats.hpp"

namespace level {

int exif_orientation(std::string_view tiff) {
  constexpr uint32_t kOrientationTag = 0x112;
  constexpr uint32_t kLongType = 4;
  constexpr uint64_t kEntryBytes = 12;
  if (!tiff.starts_with("MM") && !tiff.starts_with("II")) return 1;
  const Fields fields{tiff, tiff[0] == 'M'};
  const uint64_t directory = fields.u32(4);
  for (uint32_t i = 0; i < fields.u16(directory); ++i) {
    const uint64_t entry = directory + 2 + i * kEntryBytes;
    if (entry + kEntryBytes > tiff.size()) break;
    if (fields.u16(entry) != kOrientationTag) continue;
    const uint32_t value = fields.read(entry + 8, fields.u16(entry + 2) == kLongType ? 4 : 2);
    return value >= 1 && value <= 8 ? static_cast<int>(value) : 1;
  }
  return 1;
}

Picture upright(Picture stored, int orientation) {
  if (orientation == 1) return stored;
  const bool transposed = orientation >= 5;
  const bool from_right = orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8;
  const bool from_bottom = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;

  Picture turned{stored.width, stored.height, std::vector<Rgba>(stored.pixels.size())};
  if (transposed) std::swap(turned.width, turned.height);
  for (int y = 0; y < stored.height; ++y) {
    const int row = from_bottom ? stored.height - 1 - y : y;
    for (int x = 0; x < stored.width; ++x) {
      const int column = from_right ? stored.width - 1 - x : x;
      (transposed ? turned.at(row, column) : turned.at(column, row)) = stored.at(x, y);
    }
  }
  return turned;
}

}  // namespace level
