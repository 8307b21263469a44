// A 64-bit FNV-1a hash of named fields. It takes only types whose size is the same on every platform, so that padding
// and size_t cannot slip in.
#pragma once

#include <charconv>
#include <cstdint>
#include <cstring>
#include <string>

#include "core/vec2.hpp"

namespace core {

class Hasher {
 public:
  void add(uint32_t word) {
    for (int shift = 0; shift < 32; shift += 8) value_ = (value_ ^ ((word >> shift) & 0xFFU)) * 0x100000001B3ULL;
  }
  void add(int32_t number) { add(static_cast<uint32_t>(number)); }
  void add(bool flag) { add(flag ? 1U : 0U); }
  void add(float number) {
    number += 0.0F;  // -0 becomes +0
    uint32_t word = 0;
    std::memcpy(&word, &number, sizeof word);
    add(word);
  }
  void add(Vec2 vector) { add(vector.x, vector.y); }
  void add(Pose pose) { add(pose.position, pose.heading); }

  template <typename First, typename Second, typename... Rest>
  void add(First first, Second second, Rest... rest) {
    add(first);
    add(second, rest...);
  }

  uint64_t value() const { return value_; }

 private:
  uint64_t value_ = 0xCBF29CE484222325ULL;
};

// Sixteen lower-case digits.
inline std::string hex(uint64_t hash) {
  std::string digits(16, '0');
  for (int i = 15; i >= 0; --i, hash >>= 4) digits[i] = "0123456789abcdef"[hash & 15];
  return digits;
}

inline uint64_t from_hex(std::string_view digits) {
  uint64_t value = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), value, 16);
  return value;
}

}  // namespace core
