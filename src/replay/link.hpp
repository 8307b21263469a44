// A run as the fragment of a link, "#run=...": the bytes of its file in base64url, without the hash of each second.
#pragma once

#include <string>
#include <string_view>

#include "core/result.hpp"
#include "replay/replay.hpp"

namespace replay {

// What common chat programs take in one message. A longer link should be sent as a file.
constexpr size_t kChatMessageChars = 2000;

// Begins with '#'. An error unless the replay is of one cart: with others, its keys alone are not the race.
core::Result<std::string> encode_link(Replay replay);
bool looks_like_link(std::string_view text);
// From a whole address or its fragment, as it may be after being pasted: wrapped over lines, or with punctuation after
// it.
core::Result<Replay> decode_link(std::string_view text);

}  // namespace replay
