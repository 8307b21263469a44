// A run as the fragment of a link, "#run=...": the bytes of its file in base64url, without the hash of each second. A
// run on a track from the editor follows that track's document: "#track=...&run=...". See docs/formats/links.md.
#pragma once

#include <string>
#include <string_view>

#include "core/result.hpp"
#include "replay/replay.hpp"

namespace replay {

// What common chat programs take in one message. A longer link should be sent as a file.
constexpr size_t kChatMessageChars = 2000;

// Begins with '#'. An error unless the replay is of one cart: with others, its keys alone are not the race.
// `track_document` is the bytes of the editor's document, for a run on such a track.
core::Result<std::string> encode_link(Replay replay, std::string_view track_document = {});
bool looks_like_link(std::string_view text);

// These two take a whole address or its fragment, as it may be after being pasted: wrapped over lines, or with
// punctuation after it.
core::Result<Replay> decode_link(std::string_view text);
// The bytes of the editor's document. Nothing unless it is a track link.
std::optional<std::string> track_document_in(std::string_view text);

}  // namespace replay
