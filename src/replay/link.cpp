#include "replay/link.hpp"

#include "core/say.hpp"
#include "replay/file.hpp"

namespace replay {
namespace {

constexpr std::string_view kPrefix = "#run=";
constexpr std::string_view kDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

}  // namespace

core::Result<std::string> encode_link(Replay replay) {
  if (replay.runs.size() != 1)
    return core::Error{core::say("link.one_cart", "Only a run of one cart fits in a link. Send the replay as a file.")};
  replay.second_hashes.clear();
  std::string link(kPrefix);
  unsigned waiting = 0;
  int bits = 0;
  for (const char byte : encode(replay)) {
    waiting = waiting << 8 | static_cast<uint8_t>(byte);
    for (bits += 8; bits >= 6; bits -= 6) link += kDigits[waiting >> (bits - 6) & 63];
  }
  if (bits > 0) link += kDigits[waiting << (6 - bits) & 63];
  // Chat programs leave a '-' or '_' at the very end out of the link. The reader stops at this dot.
  return link + ".1";
}

bool looks_like_link(std::string_view text) { return text.find(kPrefix) != std::string_view::npos; }

core::Result<Replay> decode_link(std::string_view text) {
  if (!looks_like_link(text)) return core::Error{core::say("link.no_run", "The link holds no run.")};
  text.remove_prefix(text.find(kPrefix) + kPrefix.size());
  std::string bytes;
  unsigned waiting = 0;
  int bits = 0;
  for (size_t i = 0; i < text.size() && bytes.size() <= kMaxFileBytes; ++i) {
    if (text[i] == ' ' || text[i] == '\r' || text[i] == '\n') continue;
    // The same line breaks and spaces, once a browser has escaped them.
    if (const std::string_view escape = text.substr(i, 3); escape == "%20" || escape == "%0A" || escape == "%0D") {
      i += 2;
      continue;
    }
    const size_t digit = kDigits.find(text[i]);
    if (digit == std::string_view::npos) break;
    waiting = waiting << 6 | static_cast<unsigned>(digit);
    bits += 6;
    if (bits >= 8) bytes += static_cast<char>(waiting >> (bits -= 8) & 0xFF);
  }
  if (bytes.empty())
    return core::Error{core::say("link.cut_short", "The link is cut short. Ask for the whole of it again.")};
  return decode(bytes, core::say("link.subject", "The link"));
}

}  // namespace replay
