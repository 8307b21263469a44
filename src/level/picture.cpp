#include "level/picture.hpp"

#include "core/say.hpp"
#include "level/picture_formats.hpp"

namespace level {

core::Error cut_short(std::string_view file) {
  return {core::say("picture.truncated",
                    "{0} is truncated: the file ends before the picture does. Save or download it again.", {file})};
}

core::Error damaged(std::string_view file, const std::string& how) {
  return {core::say("picture.corrupt", "{0} is corrupt: {1}. Export it again as a PNG.", {file, how})};
}

core::Error unsupported(std::string_view file, const std::string& what) {
  return {
      core::say("picture.unsupported", "{0} is {1}, which the game cannot read. Export it as a PNG.", {file, what})};
}

std::optional<core::Error> size_error(std::string_view file, int64_t width, int64_t height) {
  if (width < 1 || height < 1)
    return damaged(file, core::say("corrupt.size", "its header gives a size of {0} x {1} pixels", {width, height}));
  if (width <= kMaxPictureSide && height <= kMaxPictureSide) return std::nullopt;
  return core::Error{core::say("picture.too_large",
                               "{0} is too large: {1} x {2} pixels, and the limit is {3} a side. Scale it down.",
                               {file, width, height, kMaxPictureSide})};
}

core::Result<Picture> decode_picture(std::string_view bytes, std::string_view file) {
  if (bytes.empty()) return core::Error{core::say("picture.empty", "{0} is empty. Save the picture again.", {file})};
  if (bytes.size() > kMaxPictureBytes) {
    return core::Error{core::say("picture.too_many_bytes",
                                 "{0} is larger than the limit of 64 MB. Scale it down, or export it as a PNG.",
                                 {file})};
  }
  if (bytes.starts_with("BM")) return decode_bmp(bytes, file);

  const bool png = bytes.starts_with("\x89PNG");
  if (!png && !bytes.starts_with("\xFF\xD8")) {
    if (const auto format = foreign_format(bytes)) return unsupported(file, *format);
    return core::Error{
        core::say("picture.unknown", "{0} is not a PNG, BMP or JPEG picture. Export the track as a PNG.", {file})};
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
