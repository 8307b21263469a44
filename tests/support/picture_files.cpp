#include "support/picture_files.hpp"

#include <stb_image_write.h>

#include <algorithm>
#include <vector>

#include "core/vec2.hpp"

namespace support {
namespace {

using level::Picture;
using level::Rgba;

uint32_t bitwise_crc(std::string_view bytes) {
  uint32_t crc = ~0U;
  for (const char byte : bytes) {
    crc ^= static_cast<uint8_t>(byte);
    for (int bit = 0; bit < 8; ++bit) crc = (crc & 1) != 0 ? (crc >> 1) ^ 0xEDB88320U : crc >> 1;
  }
  return ~crc;
}

// A zlib stream of uncompressed blocks.
std::string zlib_stored(std::string_view bytes) {
  std::string stream = "\x78\x01";
  for (size_t at = 0; at < bytes.size(); at += 0xFFFF) {
    const std::string_view block = bytes.substr(at, 0xFFFF);
    stream += static_cast<char>(at + block.size() == bytes.size());
    stream.append(little_endian(block.size(), 2)).append(little_endian(~block.size(), 2)).append(block);
  }
  uint32_t low = 1;
  uint32_t high = 0;
  for (const char byte : bytes) {
    low = (low + static_cast<uint8_t>(byte)) % 65521;
    high = (high + low) % 65521;
  }
  return stream + big_endian(high << 16 | low, 4);
}

uint8_t index_in(std::vector<Rgba>& palette, Rgba colour) {
  if (std::find(palette.begin(), palette.end(), colour) == palette.end()) palette.push_back(colour);
  return std::find(palette.begin(), palette.end(), colour) - palette.begin();
}

void append_samples(std::string& rows, Rgba pixel, const PngForm& form, std::vector<Rgba>& palette) {
  const auto append = [&](uint8_t sample) { rows.append(form.depth / 8, static_cast<char>(sample)); };
  append(form.colour == PngColour::kIndexed ? index_in(palette, pixel) : pixel.r);
  if (form.colour == PngColour::kRgb || form.colour == PngColour::kRgba) {
    append(pixel.g);
    append(pixel.b);
  }
  if (form.colour == PngColour::kGreyAlpha || form.colour == PngColour::kRgba) append(pixel.a);
}

uint32_t argb(Rgba pixel) { return static_cast<uint32_t>(pixel.a) << 24 | pixel.r << 16 | pixel.g << 8 | pixel.b; }

std::string bmp_row(const Picture& picture, int y, const BmpForm& form, std::vector<Rgba>& palette) {
  std::string row;
  for (int x = 0; x < picture.width; ++x) {
    const Rgba pixel = picture.at(x, y);
    if (form.bits > 8) {
      row += little_endian(argb(pixel), form.bits / 8);
    } else if (form.run_length) {
      int count = 1;
      for (; count < 255 && x + 1 < picture.width && picture.at(x + 1, y) == pixel; ++x) ++count;
      row += big_endian(count << 8 | index_in(palette, pixel) * (form.bits == 4 ? 0x11 : 1), 2);
    } else if (form.bits == 4 && x % 2 == 1) {
      row.back() = static_cast<char>(row.back() | index_in(palette, pixel));
    } else {
      row += static_cast<char>(index_in(palette, pixel) << (8 - form.bits));
    }
  }
  row.resize(form.run_length ? row.size() + 2 : (row.size() + 3) / 4 * 4);
  return row;
}

}  // namespace

std::string little_endian(uint32_t value, int bytes) {
  std::string text;
  for (int i = 0; i < bytes; ++i) text += static_cast<char>(value >> (8 * i));
  return text;
}

std::string big_endian(uint32_t value, int bytes) {
  const std::string little = little_endian(value, bytes);
  return {little.rbegin(), little.rend()};
}

std::string png_chunk(std::string_view type, std::string_view data) {
  const std::string body = std::string(type).append(data);
  return big_endian(data.size(), 4) + body + big_endian(bitwise_crc(body), 4);
}

std::string png_from_rows(int width, int height, const PngForm& form, std::string_view chunks, std::string_view rows) {
  const std::string header = big_endian(width, 4) + big_endian(height, 4) + big_endian(form.depth, 1) +
                             big_endian(static_cast<int>(form.colour), 1) + big_endian(form.interlaced, 3);
  return "\x89PNG\r\n\x1A\n" + png_chunk("IHDR", header).append(chunks) + png_chunk("IDAT", zlib_stored(rows)) +
         png_chunk("IEND", "");
}

std::string png_file(const Picture& picture, const PngForm& form) {
  struct Pass {
    int x, y, x_step, y_step;
  };
  std::vector<Pass> passes = {{0, 0, 1, 1}};
  if (form.interlaced) {
    passes = {{0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8}, {2, 0, 4, 4}, {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}};
  }
  std::string rows;
  std::vector<Rgba> palette;
  for (const Pass& pass : passes) {
    for (int y = pass.y; y < picture.height && pass.x < picture.width; y += pass.y_step) {
      rows += '\0';
      for (int x = pass.x; x < picture.width; x += pass.x_step) append_samples(rows, picture.at(x, y), form, palette);
    }
  }
  std::string colours;
  for (const Rgba colour : palette) colours += big_endian(argb(colour), 3);
  const std::string chunks = form.extra_chunks + (palette.empty() ? "" : png_chunk("PLTE", colours));
  return png_from_rows(picture.width, picture.height, form, chunks, rows);
}

std::string bmp_from_pixels(int width, int height, const BmpForm& form, std::string_view palette,
                            std::string_view pixels) {
  const bool masks = form.bits == 32 && form.header_bytes >= 56;
  const int run_coding = form.bits == 8 ? 1 : 2;
  std::string header = little_endian(form.header_bytes, 4) + little_endian(width, 4) +
                       little_endian(form.top_down ? -height : height, 4) + little_endian(1, 2) +
                       little_endian(form.bits, 2) + little_endian(form.run_length ? run_coding : masks * 3, 4) +
                       std::string(12, '\0') + little_endian(palette.size() / 4, 4) + std::string(4, '\0');
  for (const uint32_t mask : {0xFF0000U, 0xFF00U, 0xFFU, 0xFF000000U}) header += little_endian(mask, 4);
  header.resize(form.header_bytes);
  const size_t pixels_at = 14 + header.size() + palette.size();
  return "BM" + little_endian(pixels_at + pixels.size(), 4) + std::string(4, '\0') + little_endian(pixels_at, 4) +
         header.append(palette).append(pixels);
}

std::string bmp_file(const Picture& picture, const BmpForm& form) {
  std::vector<Rgba> palette;
  std::string pixels;
  for (int row = 0; row < picture.height; ++row) {
    pixels += bmp_row(picture, form.top_down ? row : picture.height - 1 - row, form, palette);
  }
  if (form.run_length) pixels.back() = 1;
  std::string colours;
  for (const Rgba colour : palette) colours += little_endian(argb(colour) & 0xFFFFFF, 4);
  return bmp_from_pixels(picture.width, picture.height, form, colours, pixels);
}

std::string exif_block(int orientation, bool big) {
  const auto field = big ? big_endian : little_endian;
  const auto entry = [&](int tag, int value) {
    return field(tag, 2) + field(3, 2) + field(1, 4) + field(value, 2) + field(0, 2);
  };
  return (big ? "MM" : "II") + field(42, 2) + field(8, 4) + field(2, 2) + entry(0x100, 5) + entry(0x112, orientation) +
         field(0, 4);
}

std::string jpeg_file(const Picture& picture, std::string_view exif) {
  std::string file;
  stbi_write_jpg_to_func(
      [](void* to, void* from, int size) { static_cast<std::string*>(to)->append(static_cast<char*>(from), size); },
      &file, picture.width, picture.height, 4, picture.pixels.data(), 90);
  if (exif.empty()) return file;
  return file.insert(2, "\xFF\xE1" + big_endian(exif.size() + 8, 2) + std::string("Exif\0\0", 6).append(exif));
}

Picture grey_ring(int width, int height) {
  Picture picture{width, height, std::vector<Rgba>(static_cast<size_t>(width) * height, {220, 220, 220})};
  const core::Vec2 left{height / 2.0F, height / 2.0F};
  const core::Vec2 right{width - left.x, left.y};
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      const core::Vec2 pixel{x + 0.5F, y + 0.5F};
      const float radius = distance(pixel, lerp(left, right, nearest_fraction(pixel, left, right))) / height;
      if (radius > 0.3F && radius < 0.44F) picture.at(x, y) = {40, 40, 40};
    }
  }
  return picture;
}

}  // namespace support
