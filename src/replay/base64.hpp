// Bytes as text that is safe in an address: base64url, with no padding.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/text.hpp"

namespace replay {

constexpr std::string_view kBase64Digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

inline std::string to_base64url(std::string_view bytes) {
  std::string text;
  unsigned waiting = 0;
  int bits = 0;
  for (const char byte : bytes) {
    waiting = waiting << 8 | static_cast<uint8_t>(byte);
    for (bits += 8; bits >= 6; bits -= 6) text += kBase64Digits[waiting >> (bits - 6) & 63];
  }
  if (bits > 0) text += kBase64Digits[waiting << (6 - bits) & 63];
  return text;
}

// How many characters at the start of `text` are a gap between digits: a separator, a space or a line break, escaped or
// not.
inline size_t gap_size(std::string_view text) {
  if (text.starts_with('%')) {
    const std::string escape = core::lower(text.substr(1, 2));
    return escape == "20" || escape == "0a" || escape == "0d" || escape == "2b" ? 3 : 0;
  }
  return text.substr(0, 1).find_first_of(" \r\n+") == 0 ? 1 : 0;
}

// Skips gaps. Stops at anything else that is no digit, or once it has more than `most_bytes`.
inline std::string from_base64url(std::string_view text, size_t most_bytes) {
  std::string bytes;
  unsigned waiting = 0;
  int bits = 0;
  for (size_t i = 0; i < text.size() && bytes.size() <= most_bytes; ++i) {
    if (const size_t gap = gap_size(text.substr(i)); gap > 0) {
      i += gap - 1;
      continue;
    }
    const size_t digit = kBase64Digits.find(text[i]);
    if (digit == std::string_view::npos) break;
    waiting = waiting << 6 | static_cast<unsigned>(digit);
    bits += 6;
    if (bits >= 8) bytes += static_cast<char>(waiting >> (bits -= 8) & 0xFF);
  }
  return bytes;
}

}  // namespace replay
