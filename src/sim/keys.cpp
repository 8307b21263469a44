#include "sim/keys.hpp"

#include "core/text.hpp"

namespace sim {

std::string key_letters(Keys keys) {
  constexpr std::string_view kLetters = "UDLRXB";
  std::string letters;
  for (size_t bit = 0; bit < kLetters.size(); ++bit) {
    if ((keys >> bit & 1) != 0) letters += kLetters[bit];
  }
  return letters.empty() ? "-" : letters;
}

std::optional<Keys> parse_key_letters(std::string_view letters) {
  if (letters.empty()) return std::nullopt;
  Keys keys = 0;
  for (const char letter : core::lower(letters)) {
    const size_t bit = std::string_view("udlrxb").find(letter);
    if (bit == std::string_view::npos && letter != '-') return std::nullopt;
    if (letter != '-') keys |= 1 << bit;
  }
  return keys;
}

}  // namespace sim
