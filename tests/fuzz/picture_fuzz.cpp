// PNG, JPEG and BMP, from the first byte to pixels.
#include <string>

#include "fuzz.hpp"
#include "level/picture_formats.hpp"

namespace {

// Without this, hardly any change to a PNG would get past its checksums.
std::string with_checksums_mended(std::string_view png) {
  std::string mended(png);
  const level::Fields fields{png};
  for (uint64_t at = 8; at + 12 + fields.u32(at) <= png.size(); at += 12 + fields.u32(at)) {
    const size_t length = fields.u32(at);
    const uint32_t crc = level::png_crc(png.substr(at + 4, length + 4));
    for (int i = 0; i < 4; ++i) mended[at + 8 + length + i] = static_cast<char>(crc >> (24 - 8 * i));
  }
  return mended;
}

// A large picture that is within the limits takes seconds under the sanitizers, and no other path than a small one.
bool is_slow(std::string_view bytes) {
  const auto slow = [](int64_t width, int64_t height) {
    return !level::size_error("", width, height) && width * height > 100000;
  };
  if (bytes.starts_with("BM")) {
    const level::Fields fields{bytes, false};
    return slow(fields.u32(18), std::abs(int64_t{static_cast<int32_t>(fields.u32(22))}));
  }
  const auto survey = bytes.starts_with("\x89") ? level::survey_png(bytes, "") : level::survey_jpeg(bytes, "");
  return survey && slow(survey->width, survey->height);
}

void decode_twice(std::string_view bytes) {
  if (is_slow(bytes)) return;
  const auto picture = level::decode_picture(bytes, "a");
  require(picture || !picture.error().message.empty());
  if (!picture) return;
  require(picture->width > 0 && picture->pixels.size() == static_cast<size_t>(picture->width) * picture->height);
  require(level::decode_picture(bytes, "a")->pixels == picture->pixels);
}

}  // namespace

void fuzz(std::string_view bytes) {
  decode_twice(bytes);
  if (bytes.starts_with("\x89PNG")) decode_twice(with_checksums_mended(bytes));
}
