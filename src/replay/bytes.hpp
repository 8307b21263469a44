// The fields of a binary format: little-endian, with whole numbers in seven-bit groups.
#pragma once

#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>

#include "core/say.hpp"

namespace replay {

class ByteWriter {
 public:
  void byte(unsigned value) { bytes_ += static_cast<char>(value); }
  void number(uint64_t value) {
    for (; value >= 0x80; value >>= 7) byte((value & 0x7F) | 0x80);
    byte(value);
  }
  void signed_number(int64_t value) { number(value < 0 ? 2 * -value - 1 : 2 * value); }
  void fixed(uint64_t value, int size) {
    for (int i = 0; i < size; ++i) byte(value >> (8 * i) & 0xFF);
  }
  template <typename Real>
  void real(Real value) {
    uint64_t bits = 0;
    std::memcpy(&bits, &value, sizeof value);
    fixed(bits, sizeof value);
  }
  void text(std::string_view value) {
    number(value.size());
    bytes_ += value;
  }

  const std::string& bytes() const { return bytes_; }

 private:
  std::string bytes_;
};

// After the first fault every read gives a harmless value, so that a caller need check only at the end and in loops.
class ByteReader {
 public:
  explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

  unsigned byte() {
    if (rest_.empty()) fail(core::say("invalid.ends", "it ends too soon"));
    if (failed()) return 0;
    const auto value = static_cast<uint8_t>(rest_[0]);
    rest_.remove_prefix(1);
    return value;
  }
  // `what` names the field in the fault, if it is more than `most`.
  uint64_t number(uint64_t most, const core::Phrase& what) {
    uint64_t value = 0;
    unsigned group = 0x80;
    for (int shift = 0; shift < 63 && (group & 0x80) != 0; shift += 7) {
      group = byte();
      value |= static_cast<uint64_t>(group & 0x7F) << shift;
    }
    if (value > most || (group & 0x80) != 0)
      fail(core::say("invalid.limit", "{0} is beyond the limit of {1}", {core::say(what), most}));
    return failed() ? 0 : value;
  }
  int64_t signed_number(uint32_t most, const core::Phrase& what) {
    const auto value = static_cast<int64_t>(number(2ULL * most, what));
    return value % 2 == 0 ? value / 2 : -(value + 1) / 2;
  }
  uint64_t fixed(int size) {
    uint64_t value = 0;
    for (int i = 0; i < size; ++i) value |= static_cast<uint64_t>(byte()) << (8 * i);
    return value;
  }
  template <typename Real>
  Real real(Real low, Real high, const core::Phrase& what) {
    const uint64_t bits = fixed(sizeof(Real));
    Real value = 0;
    std::memcpy(&value, &bits, sizeof value);
    if (!(value >= low && value <= high)) fail(core::say("invalid.range", "{0} is out of range", {core::say(what)}));
    return failed() ? high : value;
  }
  std::string_view text(size_t most, const core::Phrase& what) {
    const size_t size = number(most, what);
    if (size > rest_.size()) fail(core::say("invalid.ends", "it ends too soon"));
    if (failed()) return {};
    const std::string_view value = rest_.substr(0, size);
    rest_.remove_prefix(size);
    return value;
  }

  void fail(const std::string& fault) {
    if (!failed()) fault_ = fault;
  }
  bool failed() const { return !fault_.empty(); }
  const std::string& fault() const { return fault_; }
  std::string_view rest() const { return rest_; }

 private:
  std::string_view rest_;
  std::string fault_;
};

}  // namespace replay
