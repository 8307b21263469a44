// A walk through a PNG's chunks, for what stb_image does not check: checksums, the end, and the palette's length.
#include <array>

#include "core/say.hpp"
#include "level/picture_formats.hpp"

namespace level {
namespace {

constexpr std::string_view kSignature = "\x89PNG\r\n\x1A\n";
// Length and type before the data, and the checksum after it.
constexpr size_t kFramingBytes = 12;
constexpr size_t kFullPaletteBytes = 3 * 256;
constexpr uint32_t kIndexedColour = 3;

constexpr std::array<uint32_t, 256> kCrcTable = [] {
  std::array<uint32_t, 256> table{};
  for (uint32_t byte = 0; byte < table.size(); ++byte) {
    table[byte] = byte;
    for (int bit = 0; bit < 8; ++bit) table[byte] = (table[byte] >> 1) ^ ((table[byte] & 1) * 0xEDB88320U);
  }
  return table;
}();

bool valid_depth(uint32_t colour_type, uint32_t depth) {
  const bool packed = depth == 1 || depth == 2 || depth == 4;
  if (colour_type == kIndexedColour) return packed || depth == 8;
  const bool known = colour_type <= 6 && colour_type % 2 == 0;
  return known && (depth == 8 || depth == 16 || (packed && colour_type == 0));
}

// stb_image gives uninitialised bytes for an index beyond the palette. Filled up, the palette gives black, as browsers
// do. The chunk's checksum goes stale, which stb never reads.
std::string with_full_palette(std::string_view bytes, size_t chunk, size_t length) {
  std::string guarded(bytes);
  guarded.insert(chunk + 8 + length, kFullPaletteBytes - length, '\0');
  guarded[chunk + 2] = static_cast<char>(kFullPaletteBytes >> 8);
  guarded[chunk + 3] = static_cast<char>(kFullPaletteBytes & 0xFF);
  return guarded;
}

}  // namespace

uint32_t png_crc(std::string_view bytes) {
  uint32_t crc = ~0U;
  for (const char byte : bytes) crc = kCrcTable[(crc ^ static_cast<uint8_t>(byte)) & 0xFF] ^ (crc >> 8);
  return ~crc;
}

core::Result<PictureSurvey> survey_png(std::string_view bytes, std::string_view file) {
  if (bytes.size() < kSignature.size()) return cut_short(file);
  if (!bytes.starts_with(kSignature))
    return damaged(file, core::say("corrupt.signature", "its signature is changed, as by copying it as text"));

  const Fields fields{bytes};
  PictureSurvey survey;
  bool indexed = false;
  size_t palette_at = 0;
  for (size_t at = kSignature.size();; at += kFramingBytes + fields.u32(at)) {
    const size_t length = fields.u32(at);
    if (bytes.size() - at < kFramingBytes || bytes.size() - at - kFramingBytes < length) return cut_short(file);
    const std::string_view type = bytes.substr(at + 4, 4);
    const Fields data{bytes.substr(at + 8, length)};
    if (type == "CgBI") return unsupported(file, core::say("format.apple_png", "a PNG in Apple's private variant"));
    if ((type == "IHDR" && length == 13) != (at == kSignature.size()))
      return damaged(file, core::say("corrupt.header_place", "its header is misplaced"));
    if (type == "IHDR") {
      if (auto error = size_error(file, data.u32(0), data.u32(4))) return *error;
      if (!valid_depth(data.u8(9), data.u8(8)))
        return damaged(file, core::say("corrupt.pixel_kind", "its header gives an unknown kind of pixel"));
      survey.width = static_cast<int>(data.u32(0));
      survey.height = static_cast<int>(data.u32(4));
      indexed = data.u8(9) == kIndexedColour;
    }
    if (png_crc(bytes.substr(at + 4, length + 4)) != fields.u32(at + 8 + length)) {
      return damaged(file, core::say("corrupt.chunk", "the chunk at byte {0} fails its checksum", {at}));
    }
    if (type == "PLTE") {
      const bool whole = length > 0 && length <= kFullPaletteBytes && length % 3 == 0;
      if (palette_at != 0 || !whole) return damaged(file, core::say("corrupt.palette", "its palette is malformed"));
      palette_at = at;
    }
    if (type == "eXIf") survey.orientation = exif_orientation(data.bytes);
    if (type == "IEND") break;
  }
  if (indexed && palette_at != 0) survey.guarded = with_full_palette(bytes, palette_at, fields.u32(palette_at));
  return survey;
}

}  // namespace level
