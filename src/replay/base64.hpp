// Bytes as text that is safe in an address: base64url, with no padding.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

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

// Skips spaces and line breaks. Stops at anything else that is no digit, or once it has more than `most_bytes`.
inline std::string from_base64url(std::string_view text, size_t most_bytes) {
  std::string bytes;
  unsigned waiting = 0;
  int bits = 0;
  for (size_t i = 0; i < text.size() && bytes.size() <= most_bytes; ++i) {
    if (text[i] == ' ' || text[i] == '\r' || text[i] == '\n') continue;
    // The same line breaks and spaces, once a browser has escaped them.
    if (const std::string_view escape = text.substr(i, 3); escape == "%20" || escape == "%0A" || escape == "%0D") {
      i += 2;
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
