// Names the formats that people bring and the game does not read, so that the message can say what to do.
#include "level/picture_formats.hpp"

namespace level {
namespace {

using namespace std::string_view_literals;

struct Signature {
  size_t offset;
  std::string_view mark;
  // Must also occur near the start of the file.
  std::string_view clue;
  std::string_view name;
};

// The first match counts.
constexpr Signature kSignatures[] = {
    {8, "WEBP", "RIFF", "a WebP picture"},
    {4, "ftypavi", "", "an AVIF picture"},
    {4, "ftyphe", "", "a HEIC picture"},
    {4, "ftyp", "avif", "an AVIF picture"},
    {4, "ftyp", "mif1", "a HEIC (HEIF) picture"},
    {4, "ftyp", "msf1", "a HEIC (HEIF) picture"},
    {4, "ftyp", "", "a video or a camera's raw file"},
    {0, "GIF8", "", "a GIF picture"},
    {0, "II*\0"sv, "", "a TIFF picture"},
    {0, "MM\0*"sv, "", "a TIFF picture"},
    {0, "II+\0"sv, "", "a TIFF picture"},
    {0, "MM\0+"sv, "", "a TIFF picture"},
    {0, "\xFF\x0A", "", "a JPEG XL picture"},
    {4, "JXL ", "", "a JPEG XL picture"},
    {4, "jP  ", "", "a JPEG 2000 picture"},
    {0, "qoif", "", "a QOI picture"},
    {0, "DDS ", "", "a DDS texture"},
    {0, "v/1\x01", "", "an OpenEXR picture"},
    {0, "%PDF", "", "a PDF document"},
    {0, "%!PS", "", "a PostScript (EPS) drawing"},
    {0, "8BPS", "", "a layered Photoshop (PSD) file"},
    {0, "gimp xcf", "", "a layered GIMP (XCF) file"},
    {0, "PDN3", "", "a layered Paint.NET (PDN) file"},
    {0, "CSFCHUNK", "", "a layered Clip Studio (CLIP) file"},
    {0, "\0\xFFKA"sv, "", "a layered Affinity file"},
    {0, "PK\3\4", "application/x-kr", "a layered Krita (KRA) file"},
    {0, "PK\3\4", "image/openraster", "a layered OpenRaster (ORA) file"},
    {0, "PK\3\4", "", "a ZIP archive or a layered file (such as KRA, ORA or Procreate)"},
    {4, "\xE0\xA5", "", "a layered Aseprite file"},
    {0, "\0\0\1\0"sv, "", "a Windows icon (ICO)"},
    {0, "", "<html", "a web page"},
    {0, "", "<svg", "an SVG drawing"},
};

}  // namespace

std::optional<std::string_view> foreign_format(std::string_view bytes) {
  const std::string_view head = bytes.substr(0, 4096);
  for (const auto& [offset, mark, clue, name] : kSignatures) {
    if (offset < head.size() && head.substr(offset).starts_with(mark) && head.find(clue) != head.npos) return name;
  }
  return std::nullopt;
}

}  // namespace level
