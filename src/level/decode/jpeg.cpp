// A walk through a JPEG's markers, for what stb_image does not check: the end, lost data and EXIF orientation.
#include <algorithm>
#include <vector>

#include "core/say.hpp"
#include "level/picture_formats.hpp"

namespace level {
namespace {

using namespace std::string_view_literals;

constexpr uint32_t kBaselineFrame = 0xC0;
constexpr uint32_t kProgressiveFrame = 0xC2;
constexpr uint32_t kFirstRestart = 0xD0;
constexpr uint32_t kEndOfImage = 0xD9;
constexpr uint32_t kStartOfScan = 0xDA;
constexpr uint32_t kRestartInterval = 0xDD;
constexpr uint32_t kExifSegment = 0xE1;
constexpr std::string_view kExifLabel = "Exif\0\0"sv;
// Each scan is a pass over the whole picture, however short it is. Encoders write about ten.
constexpr size_t kMaxScans = 100;

// stb_image makes up zeros when a scan's data runs out, and zeros decode. A run of ones is never a valid code, so with
// this after each scan, one that is short of data fails while a whole one does not get that far.
constexpr std::string_view kTripwire = "\xFF\0\xFF\0\xFF\0\xFF\0\xFF\0\xFF\0\xFF\0\xFF\0"sv;

bool is_frame(uint32_t marker) { return (marker & 0xF0) == 0xC0 && marker != 0xC4 && marker != 0xC8 && marker != 0xCC; }

// The markers inside a scan that has one every `interval` blocks. A scan of all components codes them in units of the
// most finely sampled; a scan of one codes its own 8 x 8 blocks.
uint32_t restarts_due(Fields frame, Fields scan, uint32_t interval) {
  uint32_t most_across = 1, most_down = 1, across = 1, down = 1;
  for (uint32_t i = 0; i < frame.u8(5); ++i) {
    const uint32_t sampling = frame.u8(7 + 3 * i);
    most_across = std::max(most_across, sampling >> 4);
    most_down = std::max(most_down, sampling & 15);
    if (scan.u8(0) != 1 || scan.u8(1) != frame.u8(6 + 3 * i)) continue;
    across = sampling >> 4;
    down = sampling & 15;
  }
  const auto units = [](uint32_t samples, uint32_t most) { return (samples + 8 * most - 1) / (8 * most); };
  const uint32_t blocks = units(frame.u16(3) * across, most_across) * units(frame.u16(1) * down, most_down);
  return interval == 0 || blocks == 0 ? 0 : (blocks - 1) / interval;
}

// Where the marker that ends the coded data from `at` begins.
core::Result<size_t> end_of_scan(std::string_view bytes, size_t at, uint32_t due, std::string_view file) {
  for (uint32_t restarts = 0;; ++at) {
    const size_t begin = bytes.find('\xFF', at);
    at = bytes.find_first_not_of('\xFF', begin);
    if (at == std::string_view::npos) return cut_short(file);
    const auto marker = static_cast<uint8_t>(bytes[at]);
    if (marker == 0) continue;
    if (restarts == due) return begin;
    if (marker != kFirstRestart + restarts++ % 8) {
      return damaged(file, core::say("corrupt.missing", "data is missing before byte {0}", {begin}));
    }
  }
}

std::optional<core::Error> read_frame(uint32_t marker, Fields data, std::string_view file, PictureSurvey& survey) {
  if (survey.width != 0) return damaged(file, core::say("corrupt.two_headers", "it has two headers"));
  if (auto error = size_error(file, data.u16(3), data.u16(1))) return error;
  if (marker < kBaselineFrame || marker > kProgressiveFrame || data.u8(0) != 8) {
    return unsupported(file, core::say("format.odd_jpeg", "a lossless, 12-bit or arithmetic-coded JPEG"));
  }
  survey.width = static_cast<int>(data.u16(3));
  survey.height = static_cast<int>(data.u16(1));
  return std::nullopt;
}

bool is_known(uint32_t marker) {
  const bool table = marker == 0xC4 || marker == 0xCC || (marker >= 0xDB && marker <= 0xDD);
  const bool remark = (marker & 0xF0) == 0xE0 || marker == 0xFE;
  return table || remark || is_frame(marker) || marker == kStartOfScan;
}

}  // namespace

core::Result<PictureSurvey> survey_jpeg(std::string_view bytes, std::string_view file) {
  const Fields fields{bytes};
  PictureSurvey survey;
  std::vector<size_t> scan_ends;
  Fields frame;
  uint32_t restart_interval = 0;
  size_t at = 2;
  while (true) {
    // Some cameras pad between segments.
    at = bytes.find_first_not_of('\xFF', bytes.find('\xFF', at));
    if (at == std::string_view::npos) return cut_short(file);
    const uint32_t marker = fields.u8(at++);
    if (marker == kEndOfImage) break;
    // Some encoders put a restart marker after the last block too.
    if ((marker & 0xF8) == kFirstRestart && !scan_ends.empty()) continue;
    const size_t length = fields.u16(at);
    if (!is_known(marker))
      return damaged(file, core::say("corrupt.marker", "there is an unknown marker at byte {0}", {at - 2}));
    if (at + 2 > bytes.size() || at + length > bytes.size()) return cut_short(file);
    if (length < 2)
      return damaged(file, core::say("corrupt.segment", "the segment at byte {0} has no length", {at - 2}));
    const std::string_view data = bytes.substr(at + 2, length - 2);
    at += length;

    if (is_frame(marker)) {
      frame = {data};
      if (auto error = read_frame(marker, frame, file, survey)) return *error;
    } else if (marker == kRestartInterval) {
      restart_interval = Fields{data}.u16(0);
    } else if (marker == kExifSegment && data.starts_with(kExifLabel) && survey.orientation == 1) {
      survey.orientation = exif_orientation(data.substr(kExifLabel.size()));
    } else if (marker == kStartOfScan) {
      if (scan_ends.size() == kMaxScans)
        return unsupported(file, core::say("format.jpeg_passes", "a JPEG of more than 100 passes"));
      const core::Result<size_t> end = end_of_scan(bytes, at, restarts_due(frame, {data}, restart_interval), file);
      if (!end) return end.error();
      scan_ends.push_back(at = *end);
    }
  }
  if (survey.width == 0 || scan_ends.empty())
    return damaged(file, core::say("corrupt.no_pixels", "it holds no pixel data"));

  survey.guarded.reserve(at + scan_ends.size() * kTripwire.size());
  size_t copied = 0;
  for (const size_t end : scan_ends) {
    survey.guarded.append(bytes.substr(copied, end - copied)).append(kTripwire);
    copied = end;
  }
  survey.guarded.append(bytes.substr(copied, at - copied));
  return survey;
}

}  // namespace level
