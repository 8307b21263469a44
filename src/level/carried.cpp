#include "level/carried.hpp"

#include "core/ini.hpp"
#include "core/text.hpp"
#include "level/picture_formats.hpp"

namespace level {
namespace {

constexpr size_t kFirstChunk = 8;
// Length and type before the data, and the checksum after it.
constexpr size_t kFramingBytes = 12;

// `data` follows the keyword and its zero.
std::string text_of(std::string_view type, std::string_view data) {
  if (type == "tEXt" || data.size() < 2) return std::string(data);
  const bool compressed = type == "zTXt" || data[0] != 0;
  data.remove_prefix(type == "zTXt" ? 1 : 2);
  // An iTXt chunk then has a language and a translated keyword.
  for (int field = 0; type == "iTXt" && field < 2; ++field) {
    if (data.find('\0') == std::string_view::npos) return "";
    data.remove_prefix(data.find('\0') + 1);
  }
  return compressed ? inflated(data, core::kMaxIniBytes) : std::string(data);
}

}  // namespace

std::string carried_text(std::string_view picture, std::string_view keyword) {
  if (!picture.starts_with("\x89PNG")) return "";
  const Fields fields{picture};
  for (size_t at = kFirstChunk; at + kFramingBytes <= picture.size(); at += kFramingBytes + fields.u32(at)) {
    if (fields.u32(at) > picture.size() - at - kFramingBytes) break;
    const std::string_view type = picture.substr(at + 4, 4);
    const std::string_view data = picture.substr(at + 8, fields.u32(at));
    if (type != "tEXt" && type != "zTXt" && type != "iTXt") continue;
    if (data.size() > keyword.size() && data.starts_with(keyword) && data[keyword.size()] == 0) {
      return text_of(type, data.substr(keyword.size() + 1));
    }
  }
  return "";
}

std::string carried_heading(int width, int height) {
  return "; For a picture of " + std::to_string(width) + " x " + std::to_string(height) + " pixels.\n";
}

std::string ini_for(std::string_view picture, std::string_view ini) {
  const std::string carried = carried_text(picture, kIniKeyword);
  const Fields header{picture};
  const bool fits =
      carried.starts_with(carried_heading(static_cast<int>(header.u32(16)), static_cast<int>(header.u32(20))));
  if (!fits || ini.size() > core::kMaxIniBytes) return std::string(ini);
  return core::decode_text(ini).find_first_not_of(" \t\n") == std::string::npos ? carried : std::string(ini);
}

}  // namespace level
