#include "replay/link.hpp"

#include "core/say.hpp"
#include "replay/base64.hpp"
#include "replay/file.hpp"

namespace replay {
namespace {

constexpr std::string_view kPrefix = "#run=";

}  // namespace

core::Result<std::string> encode_link(Replay replay) {
  if (replay.runs.size() != 1)
    return core::Error{core::say("link.one_cart", "Only a run of one cart fits in a link. Send the replay as a file.")};
  replay.second_hashes.clear();
  // Chat programs leave a '-' or '_' at the very end out of the link. The reader stops at this dot.
  return std::string(kPrefix) + to_base64url(encode(replay)) + ".1";
}

bool looks_like_link(std::string_view text) { return text.find(kPrefix) != std::string_view::npos; }

core::Result<Replay> decode_link(std::string_view text) {
  if (!looks_like_link(text)) return core::Error{core::say("link.no_run", "The link holds no run.")};
  text.remove_prefix(text.find(kPrefix) + kPrefix.size());
  const std::string bytes = from_base64url(text, kMaxFileBytes);
  if (bytes.empty())
    return core::Error{core::say("link.cut_short", "The link is cut short. Ask for the whole of it again.")};
  return decode(bytes, core::say("link.subject", "The link"));
}

}  // namespace replay
