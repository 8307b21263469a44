// Picture files in the forms that paint programs and cameras save, written independently of the game's readers.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "level/picture.hpp"

namespace support {

std::string big_endian(uint32_t value, int bytes);
std::string little_endian(uint32_t value, int bytes);

enum class PngColour : uint8_t { kGrey = 0, kRgb = 2, kIndexed = 3, kGreyAlpha = 4, kRgba = 6 };

struct PngForm {
  PngColour colour = PngColour::kRgb;
  int depth = 8;  // or 16
  bool interlaced = false;
  std::string extra_chunks;
};

std::string png_chunk(std::string_view type, std::string_view data);
// `rows` has a filter byte before each row. `chunks` go between the header and the data.
std::string png_from_rows(int width, int height, const PngForm& form, std::string_view chunks, std::string_view rows);
// Grey takes the red channel. An indexed picture has at most 256 colours.
std::string png_file(const level::Picture& picture, const PngForm& form = {});

struct BmpForm {
  int bits = 24;  // 4, 8, 24 or 32
  bool run_length = false;
  bool top_down = false;
  // With 56 or more, a 32-bit picture has masks, alpha among them.
  int header_bytes = 40;
};

std::string bmp_from_pixels(int width, int height, const BmpForm& form, std::string_view palette,
                            std::string_view pixels);
std::string bmp_file(const level::Picture& picture, const BmpForm& form = {});

// The TIFF structure of an EXIF block.
std::string exif_block(int orientation, bool big);
std::string jpeg_file(const level::Picture& picture, std::string_view exif = "");

// A dark ring road on a light ground, in two greys.
level::Picture grey_ring(int width, int height);

}  // namespace support
