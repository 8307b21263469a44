#include "replay/link.hpp"

#include "core/say.hpp"
#include "replay/base64.hpp"
#include "replay/file.hpp"

namespace replay {
namespace {

constexpr std::string_view kRunKey = "#run=";
constexpr std::string_view kTrackKey = "#track=";
// iMessage and Signal cut a link where about 300 digits follow each other without a separator, such as '+'.
constexpr size_t kDigitsInARow = 240;

std::string to_part(std::string_view bytes) {
  const std::string digits = to_base64url(bytes);
  std::string part;
  for (size_t i = 0; i < digits.size(); i += kDigitsInARow)
    part.append(i > 0 ? "+" : "").append(digits, i, kDigitsInARow);
  // Chat programs leave a '-' or '_' at the very end out of the link. The reader stops at this dot.
  return part + ".1";
}

// A line may have been wrapped in the middle of a key too.
std::string joined(std::string_view text) {
  std::string link;
  while (!text.empty()) {
    const size_t gap = gap_size(text);
    if (gap == 0) link += text[0];
    text.remove_prefix(std::max<size_t>(gap, 1));
  }
  return link;
}

std::optional<std::string> part_after(std::string_view link, std::string_view key) {
  const size_t at = link.find(key);
  if (at == std::string_view::npos) return std::nullopt;
  return from_base64url(link.substr(at + key.size()), kMaxFileBytes);
}

}  // namespace

core::Result<std::string> encode_link(Replay replay, std::string_view track_document) {
  if (replay.runs.size() != 1)
    return core::Error{core::say("link.one_cart", "Only a run of one cart fits in a link. Send the replay as a file.")};
  replay.second_hashes.clear();
  const std::string head =
      track_document.empty() ? std::string(kRunKey) : std::string(kTrackKey) + to_part(track_document) + "&run=";
  return head + to_part(encode(replay));
}

bool looks_like_link(std::string_view text) {
  return text.find(kRunKey) != std::string_view::npos || text.find(kTrackKey) != std::string_view::npos;
}

core::Result<Replay> decode_link(std::string_view text) {
  const std::string link = joined(text);
  // The address before the fragment may have a query of its own.
  const size_t track_at = link.find(kTrackKey);
  const bool of_track = track_at != std::string::npos;
  const std::string_view parts = std::string_view(link).substr(of_track ? track_at : 0);
  std::optional<std::string> bytes = part_after(parts, of_track ? "&run=" : kRunKey);
  if (!bytes && of_track) bytes = part_after(parts, "&amp;run=");
  if (!bytes) return core::Error{core::say("link.no_run", "The link holds no run.")};
  if (bytes->empty())
    return core::Error{core::say("link.cut_short", "The link is cut short. Ask for the whole of it again.")};
  return decode(*bytes, core::say("link.subject", "The link"));
}

std::optional<std::string> track_document_in(std::string_view text) { return part_after(joined(text), kTrackKey); }

}  // namespace replay
