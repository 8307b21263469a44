// A binary arithmetic coder that learns as it goes. One function describes a format for both writing and reading: each
// call takes the value to write, which reading ignores, and returns the value that is in the stream.
// This is part of the stored format, and must never change.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace editor {

// What has been learnt about one question.
struct Odds {
  uint16_t of_yes = 1 << 15;  // in 65,536
  uint8_t seen = 0;
};

struct NumberOdds {
  std::array<Odds, 33> longer;
  std::array<Odds, 33> second_bit;
};

class Coder {
 public:
  Coder() = default;
  // Bytes beyond the end read as zero.
  explicit Coder(std::string_view bytes) : reading_(true), rest_(bytes) {
    for (int i = 0; i < 4; ++i) take_byte();
  }

  bool reading() const { return reading_; }

  bool bit(Odds& odds, bool value) {
    const uint32_t split = low_ + static_cast<uint32_t>(static_cast<uint64_t>(high_ - low_) * odds.of_yes >> 16);
    if (reading_) value = read_ <= split;
    if (value) high_ = split;
    if (!value) low_ = split + 1;
    for (; (low_ ^ high_) >> 24 == 0; low_ <<= 8, high_ = high_ << 8 | 0xFF) {
      if (reading_) take_byte();
      if (!reading_) written_ += static_cast<char>(low_ >> 24);
    }
    odds.of_yes += 2 * ((value ? 65500 : 36) - odds.of_yes) / (2 * odds.seen + 3);
    if (odds.seen < 120) ++odds.seen;
    return value;
  }

  // Bits with even odds, highest first.
  uint32_t bits(int count, uint32_t value) {
    uint32_t result = 0;
    while (count-- > 0) {
      Odds even;
      result = result << 1 | (bit(even, (value >> count & 1) != 0) ? 1 : 0);
    }
    return result;
  }

  // Its count of bits in unary, then those below the highest.
  uint32_t number(NumberOdds& odds, uint32_t value) {
    int size = 0;
    while (size < 32 && bit(odds.longer[size], value >> size != 0)) ++size;
    if (size < 2) return size;
    const uint32_t top = bit(odds.second_bit[size], (value >> (size - 2) & 1) != 0) ? 3 : 2;
    return top << (size - 2) | bits(size - 2, value);
  }

  std::string finish() {
    if (low_ > 0) written_ += static_cast<char>((low_ >> 24) + 1);
    return std::move(written_);
  }

 private:
  void take_byte() {
    read_ = read_ << 8 | (rest_.empty() ? 0 : static_cast<uint8_t>(rest_[0]));
    rest_.remove_prefix(std::min<size_t>(1, rest_.size()));
  }

  bool reading_ = false;
  std::string_view rest_;
  std::string written_;
  uint32_t low_ = 0;
  uint32_t high_ = ~0U;
  uint32_t read_ = 0;
};

}  // namespace editor
