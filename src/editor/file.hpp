// A draft as bytes, and as text for a link. docs/formats/track-document.md has the layout.
#pragma once

#include "core/result.hpp"
#include "editor/draft.hpp"

namespace editor {

// Version 2 adds traffic, and 3 the district. A draft is written in the earliest version that holds it, so that its
// link and its id stay the same.
constexpr int kFormatVersion = 3;

std::string encode(const Draft& draft);
// Its things are numbered from 1.
core::Result<Draft> decode(std::string_view bytes);
// Whether the bytes are whole, but of a version that this one cannot read.
bool is_newer(std::string_view bytes);

// Base64url, and ".1".
std::string to_text(std::string_view bytes);
// As it may be after being pasted: wrapped over lines, or with punctuation after it.
std::string from_text(std::string_view text);

}  // namespace editor
