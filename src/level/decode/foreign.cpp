// Names the formats that people bring and the game does not read, so that the message can say what to do.
#include "core/say.hpp"
#include "level/picture_formats.hpp"

namespace level {
namespace {

using namespace std::string_view_literals;

struct Signature {
  size_t offset;
  std::string_view mark;
  // Must also occur near the start of the file.
  std::string_view clue;
  core::Phrase kind;
  std::string_view name;
};

constexpr auto kPicture = core::Phrase{"format.picture", "a {0} picture"};
constexpr auto kVowelPicture = core::Phrase{"format.picture", "an {0} picture"};
constexpr auto kLayered = core::Phrase{"format.layered", "a layered {0} file"};

// The first match counts.
constexpr Signature kSignatures[] = {
    {8, "WEBP", "RIFF", kPicture, "WebP"},
    {4, "ftypavi", "", kVowelPicture, "AVIF"},
    {4, "ftyphe", "", kPicture, "HEIC"},
    {4, "ftyp", "avif", kVowelPicture, "AVIF"},
    {4, "ftyp", "mif1", kPicture, "HEIC (HEIF)"},
    {4, "ftyp", "msf1", kPicture, "HEIC (HEIF)"},
    {4, "ftyp", "", core::Phrase{"format.video", "a video or a camera's raw file"}},
    {0, "GIF8", "", kPicture, "GIF"},
    {0, "II*\0"sv, "", kPicture, "TIFF"},
    {0, "MM\0*"sv, "", kPicture, "TIFF"},
    {0, "II+\0"sv, "", kPicture, "TIFF"},
    {0, "MM\0+"sv, "", kPicture, "TIFF"},
    {0, "\xFF\x0A", "", kPicture, "JPEG XL"},
    {4, "JXL ", "", kPicture, "JPEG XL"},
    {4, "jP  ", "", kPicture, "JPEG 2000"},
    {0, "qoif", "", kPicture, "QOI"},
    {0, "DDS ", "", core::Phrase{"format.dds", "a DDS texture"}},
    {0, "v/1\x01", "", kVowelPicture, "OpenEXR"},
    {0, "%PDF", "", core::Phrase{"format.pdf", "a PDF document"}},
    {0, "%!PS", "", core::Phrase{"format.eps", "a PostScript (EPS) drawing"}},
    {0, "8BPS", "", kLayered, "Photoshop (PSD)"},
    {0, "gimp xcf", "", kLayered, "GIMP (XCF)"},
    {0, "PDN3", "", kLayered, "Paint.NET (PDN)"},
    {0, "CSFCHUNK", "", kLayered, "Clip Studio (CLIP)"},
    {0, "\0\xFFKA"sv, "", kLayered, "Affinity"},
    {0, "PK\3\4", "application/x-kr", kLayered, "Krita (KRA)"},
    {0, "PK\3\4", "image/openraster", kLayered, "OpenRaster (ORA)"},
    {0, "PK\3\4", "", core::Phrase{"format.zip", "a ZIP archive or a layered file (such as KRA, ORA or Procreate)"}},
    {4, "\xE0\xA5", "", kLayered, "Aseprite"},
    {0, "\0\0\1\0"sv, "", core::Phrase{"format.ico", "a Windows icon (ICO)"}},
    {0, "", "<html", core::Phrase{"format.html", "a web page"}},
    {0, "", "<svg", core::Phrase{"format.svg", "an SVG drawing"}},
};

}  // namespace

std::optional<std::string> foreign_format(std::string_view bytes) {
  const std::string_view head = bytes.substr(0, 4096);
  for (const auto& [offset, mark, clue, kind, name] : kSignatures) {
    if (offset < head.size() && head.substr(offset).starts_with(mark) && head.find(clue) != head.npos)
      return core::say(kind, {name});
  }
  return std::nullopt;
}

}  // namespace level
