// The parts of decode_picture, a source file each. `file` is the name used in messages.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/result.hpp"
#include "level/picture.hpp"

namespace level {

// Whole numbers at byte offsets of a file. Whatever lies past the end reads as zero.
struct Fields {
  std::string_view bytes;
  bool big_endian = true;

  uint32_t read(uint64_t offset, int size) const {
    uint32_t value = 0;
    for (int i = 0; i < size; ++i) {
      const uint64_t at = offset + (big_endian ? i : size - 1 - i);
      value = value << 8 | (at < bytes.size() ? static_cast<uint8_t>(bytes[at]) : 0);
    }
    return value;
  }
  uint32_t u8(uint64_t offset) const { return read(offset, 1); }
  uint32_t u16(uint64_t offset) const { return read(offset, 2); }
  uint32_t u32(uint64_t offset) const { return read(offset, 4); }
};

core::Error cut_short(std::string_view file);
core::Error damaged(std::string_view file, const std::string& how);
// `what` completes "FILE is ...".
core::Error unsupported(std::string_view file, const std::string& what);
// Nothing if a picture may have that size.
std::optional<core::Error> size_error(std::string_view file, int64_t width, int64_t height);

// What a walk through a PNG or JPEG finds. stb_image trusts its input, so it only gets files that have passed one.
struct PictureSurvey {
  int width = 0;
  int height = 0;
  int orientation = 1;
  // If not empty, the bytes to decode in place of the file's own.
  std::string guarded;
};

core::Result<PictureSurvey> survey_png(std::string_view bytes, std::string_view file);
core::Result<PictureSurvey> survey_jpeg(std::string_view bytes, std::string_view file);
core::Result<Picture> decode_surveyed(std::string_view bytes, const PictureSurvey& survey, std::string_view file);
core::Result<Picture> decode_bmp(std::string_view bytes, std::string_view file);

// The checksum of a PNG chunk's type and data.
uint32_t png_crc(std::string_view bytes);

// To and from a zlib stream. One that is damaged, or holds more than `most_bytes`, gives nothing.
std::string deflated(std::string_view bytes);
std::string inflated(std::string_view stream, size_t most_bytes);

// 1 to 8, from the TIFF structure of an EXIF block; 1 if it does not say.
int exif_orientation(std::string_view tiff);
Picture upright(Picture stored, int orientation);

// Such as "a WebP picture", for a file in a known format that is not read.
std::optional<std::string> foreign_format(std::string_view bytes);

}  // namespace level
