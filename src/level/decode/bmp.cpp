// BMP: indexed, run-length coded and true colour, with any of the Windows and OS/2 headers. stb_image refuses run
// lengths, misreads some headers' palettes and masks, and takes a truncated file for a whole one.
#include <algorithm>
#include <array>
#include <cstdlib>

#include "core/say.hpp"
#include "level/picture_formats.hpp"

namespace level {
namespace {

constexpr uint32_t kFileHeaderBytes = 14;
constexpr uint32_t kCoreHeaderBytes = 12;
constexpr uint32_t kInfoHeaderBytes = 40;
constexpr uint32_t kOs2HeaderBytes = 64;
constexpr uint32_t kMasksAt = kFileHeaderBytes + kInfoHeaderBytes;

enum Compression : uint8_t { kPlain = 0, kRle8 = 1, kRle4 = 2, kMasks = 3, kMasksWithAlpha = 6 };

struct Header {
  uint32_t size = 0;
  uint32_t pixels_at = 0;
  int width = 0;
  int height = 0;
  bool top_down = false;
  int bits = 0;
  uint32_t compression = kPlain;
  uint32_t colours = 0;

  bool run_length() const { return compression == kRle8 || compression == kRle4; }
  size_t row_bytes() const { return (static_cast<size_t>(width) * bits + 7) / 8; }
  size_t stride() const { return (row_bytes() + 3) / 4 * 4; }
  int y_of(int row) const { return top_down ? row : height - 1 - row; }
};

using Palette = std::array<Rgba, 256>;

bool known_coding(const Header& header) {
  const int bits = header.bits;
  if (header.run_length()) return bits == (header.compression == kRle8 ? 8 : 4);
  if (header.compression == kPlain && (bits == 1 || bits == 2 || bits == 4 || bits == 8 || bits == 24)) return true;
  const bool masks = header.compression == kMasks || header.compression == kMasksWithAlpha;
  return (header.compression == kPlain || (masks && header.size != kOs2HeaderBytes)) && (bits == 16 || bits == 32);
}

core::Result<Header> read_header(std::string_view bytes, std::string_view file) {
  if (bytes.size() < kFileHeaderBytes + kCoreHeaderBytes) return cut_short(file);
  Header header;
  header.pixels_at = Fields{bytes, false}.u32(10);
  header.size = Fields{bytes, false}.u32(kFileHeaderBytes);
  if (header.size < kCoreHeaderBytes || header.size > 124)
    return damaged(file, core::say("corrupt.bmp_header", "its BMP header is of no known kind"));
  if (bytes.size() < kFileHeaderBytes + header.size) return cut_short(file);

  // Fields that a short header lacks read as zero, which is their default.
  const Fields fields{bytes.substr(kFileHeaderBytes, header.size), false};
  const bool core = header.size == kCoreHeaderBytes;
  const int64_t width = static_cast<int32_t>(core ? fields.u16(4) : fields.u32(4));
  const int64_t height = static_cast<int32_t>(core ? fields.u16(6) : fields.u32(8));
  if (auto error = size_error(file, width, std::abs(height))) return *error;
  header.width = static_cast<int>(width);
  header.height = static_cast<int>(std::abs(height));
  header.top_down = height < 0;
  header.bits = static_cast<int>(fields.u16(core ? 10 : 14));
  header.compression = fields.u32(16);
  header.colours = fields.u32(32);

  if (!known_coding(header))
    return unsupported(file, core::say("format.odd_bmp", "a BMP with an unusual compression or colour depth"));
  if (header.pixels_at < kFileHeaderBytes + header.size)
    return damaged(file, core::say("corrupt.overlap", "its pixels overlap its header"));
  const uint64_t least = header.run_length() ? 2 : header.stride() * (header.height - 1) + header.row_bytes();
  if (header.pixels_at + least > bytes.size()) return cut_short(file);
  return header;
}

// An index beyond the file's palette is black.
Palette read_palette(std::string_view bytes, const Header& header) {
  const Fields fields{bytes, false};
  const uint32_t first = kFileHeaderBytes + header.size;
  const uint32_t step = header.size == kCoreHeaderBytes ? 3 : 4;
  const uint32_t count =
      std::min({header.colours == 0 ? 256 : header.colours, (header.pixels_at - first) / step, 256U});
  Palette palette;
  for (uint32_t i = 0; i < count; ++i) {
    const uint32_t rgb = fields.read(first + i * step, 3);
    palette[i] = {static_cast<uint8_t>(rgb >> 16), static_cast<uint8_t>(rgb >> 8), static_cast<uint8_t>(rgb)};
  }
  return palette;
}

// Pixel `x` of a row of indexes, packed from each byte's top bit.
uint8_t index_at(const char* row, int x, int bits) {
  return (static_cast<uint8_t>(row[x * bits / 8]) >> (8 - bits - x * bits % 8)) & ((1 << bits) - 1);
}

// Takes one colour channel out of a pixel, as 0 to 255.
class Channel {
 public:
  explicit Channel(uint32_t mask) : mask_(mask) {
    if (mask == 0) return;
    while ((mask >> shift_ & 1) == 0 || mask >> shift_ > 255) ++shift_;
    const uint32_t top = mask >> shift_;
    for (uint32_t value = 0; value <= top; ++value)
      levels_[value] = static_cast<uint8_t>((value * 255 + top / 2) / top);
  }

  uint8_t operator()(uint32_t pixel) const { return levels_[(pixel & mask_) >> shift_]; }

 private:
  uint32_t mask_;
  int shift_ = 0;
  std::array<uint8_t, 256> levels_{};
};

// Red, green, blue and alpha.
std::array<uint32_t, 4> read_masks(std::string_view bytes, const Header& header) {
  if (header.compression == kPlain) {
    if (header.bits == 16) return {0x7C00, 0x3E0, 0x1F, 0};
    return {0xFF0000, 0xFF00, 0xFF, header.bits == 32 ? 0xFF000000 : 0};
  }
  const Fields masks{bytes.substr(std::min<size_t>(kMasksAt, bytes.size())), false};
  const bool alpha = header.compression == kMasksWithAlpha || header.size >= kInfoHeaderBytes + 16;
  return {masks.u32(0), masks.u32(4), masks.u32(8), alpha ? masks.u32(12) : 0};
}

void decode_true_colour(std::string_view bytes, const Header& header, Picture& picture) {
  const std::array<uint32_t, 4> masks = read_masks(bytes, header);
  const Channel red(masks[0]), green(masks[1]), blue(masks[2]), alpha(masks[3]);
  const int step = header.bits / 8;
  bool any_alpha = false;
  for (int row = 0; row < header.height; ++row) {
    const auto* from = reinterpret_cast<const uint8_t*>(bytes.data()) + header.pixels_at + row * header.stride();
    Rgba* to = &picture.at(0, header.y_of(row));
    for (int x = 0; x < header.width; ++x, from += step) {
      uint32_t word = from[0] | from[1] << 8;
      if (step > 2) word |= from[2] << 16;
      if (step > 3) word |= static_cast<uint32_t>(from[3]) << 24;
      to[x] = {red(word), green(word), blue(word), alpha(word)};
      any_alpha = any_alpha || to[x].a != 0;
    }
  }
  // Most programs leave the fourth byte at zero and mean nothing by it.
  if (any_alpha) return;
  for (Rgba& pixel : picture.pixels) pixel.a = 255;
}

void decode_indexed(std::string_view bytes, const Header& header, const Palette& palette, Picture& picture) {
  for (int row = 0; row < header.height; ++row) {
    const char* from = bytes.data() + header.pixels_at + row * header.stride();
    Rgba* to = &picture.at(0, header.y_of(row));
    for (int x = 0; x < header.width; ++x) to[x] = palette[index_at(from, x, header.bits)];
  }
}

// Calls paint(x, row, index) for each pixel that the runs set.
template <typename Paint>
std::optional<core::Error> walk_runs(std::string_view bytes, const Header& header, std::string_view file, Paint paint) {
  enum Escape : uint8_t { kEndOfLine, kEndOfPicture, kJump };
  const Fields fields{bytes};
  // Some encoders code a row's padding too.
  const int padded_width = static_cast<int>(header.stride()) * 8 / header.bits;
  int x = 0;
  int row = 0;
  for (size_t at = header.pixels_at; row < header.height;) {
    if (at + 2 > bytes.size()) return cut_short(file);
    const size_t run_at = at;
    const int repeats = static_cast<int>(fields.u8(at));
    const int code = static_cast<int>(fields.u8(at + 1));
    at += 2;
    if (repeats == 0 && code == kEndOfPicture) break;
    if (repeats == 0 && code == kEndOfLine) {
      x = 0;
      ++row;
    } else if (repeats == 0 && code == kJump) {
      if (at + 2 > bytes.size()) return cut_short(file);
      x += static_cast<int>(fields.u8(at++));
      row += static_cast<int>(fields.u8(at++));
    } else {
      const int count = repeats > 0 ? repeats : code;
      const char* from = bytes.data() + (repeats > 0 ? at - 1 : at);
      if (repeats == 0) at += (count * header.bits + 15) / 16 * 2;
      if (at > bytes.size()) return cut_short(file);
      for (int i = 0; i < count && x + i < header.width; ++i) {
        paint(x + i, row, index_at(from, repeats > 0 ? i % (8 / header.bits) : i, header.bits));
      }
      x += count;
    }
    if (x > padded_width)
      return damaged(file, core::say("corrupt.run", "the run at byte {0} leaves the picture", {run_at}));
  }
  return std::nullopt;
}

}  // namespace

core::Result<Picture> decode_bmp(std::string_view bytes, std::string_view file) {
  const core::Result<Header> header = read_header(bytes, file);
  if (!header) return header.error();
  // A dry run, so that a few broken bytes cannot claim the memory of a whole picture.
  if (header->run_length()) {
    if (auto error = walk_runs(bytes, *header, file, [](int, int, uint8_t) {})) return *error;
  }

  const Palette palette = read_palette(bytes, *header);
  Picture picture{header->width, header->height};
  picture.pixels.resize(static_cast<size_t>(picture.width) * picture.height, palette[0]);
  if (header->run_length()) {
    walk_runs(bytes, *header, file,
              [&](int x, int row, uint8_t index) { picture.at(x, header->y_of(row)) = palette[index]; });
  } else if (header->bits <= 8) {
    decode_indexed(bytes, *header, palette, picture);
  } else {
    decode_true_colour(bytes, *header, picture);
  }
  return picture;
}

}  // namespace level
