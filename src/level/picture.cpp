#include "level/picture.hpp"

#include "level/picture_formats.hpp"

namespace level {

core::Error cut_short(std::string_view file) {
  return {std::string(file) + " is truncated: the file ends before the picture does. Save or download it again."};
}

core::Error damaged(std::string_view file, const std::string& how) {
  return {std::string(file) + " is corrupt: " + how + ". Export it again as a PNG."};
}

core::Error unsupported(std::string_view file, const std::string& what) {
  return {std::string(file) + " is " + what + ", which the game cannot read. Export it as a PNG."};
}

std::optional<core::Error> size_error(std::string_view file, int64_t width, int64_t height) {
  const std::string size = std::to_string(width) + " x " + std::to_string(height) + " pixels";
  if (width < 1 || height < 1) return damaged(file, "its header gives a size of " + size);
  if (width <= kMaxPictureSide && height <= kMaxPictureSide) return std::nullopt;
  return core::Error{std::string(file) + " is too large: " + size + ", and the limit is " +
                     std::to_string(kMaxPictureSide) + " a side. Scale it down."};
}

core::Result<Picture> decode_picture(std::string_view bytes, std::string_view file) {
  if (bytes.empty()) return core::Error{std::string(file) + " is empty. Save the picture again."};
  if (bytes.size() > kMaxPictureBytes) {
    return core::Error{std::string(file) + " is larger than the limit of 64 MB. Scale it down, or export it as a PNG."};
  }
  if (bytes.starts_with("BM")) return decode_bmp(bytes, file);

  const bool png = bytes.starts_with("\x89PNG");
  if (!png && !bytes.starts_with("\xFF\xD8")) {
    if (const auto format = foreign_format(bytes)) return unsupported(file, std::string(*format));
    return core::Error{std::string(file) + " is not a PNG, BMP or JPEG picture. Export the track as a PNG."};
  }
  const core::Result<PictureSurvey> survey = png ? survey_png(bytes, file) : survey_jpeg(bytes, file);
  if (!survey) return survey.error();
  core::Result<Picture> stored = decode_surveyed(survey->guarded.empty() ? bytes : survey->guarded, *survey, file);
  if (!stored) return stored;
  return upright(std::move(*stored), survey->orientation);
}

std::optional<core::Error> refuse_by_head(std::string_view head, std::string_view file) {
  const core::Result<Picture> picture = decode_picture(head, file);
  if (picture || picture.error().message == cut_short(file).message) return std::nullopt;
  return picture.error();
}

}  // namespace level
