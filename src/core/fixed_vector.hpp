// A list of at most N values that holds them in itself, so that it is filled and copied without allocating.
#pragma once

#include <array>
#include <cassert>
#include <cstddef>

namespace core {

template <typename T, size_t N>
class FixedVector {
 public:
  // There must be room.
  void push_back(const T& value) {
    assert(size_ < N);
    values_[size_++] = value;
  }
  void clear() { size_ = 0; }

  size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  const T& operator[](size_t index) const {
    assert(index < size_);
    return values_[index];
  }
  const T& back() const { return (*this)[size_ - 1]; }
  const T* begin() const { return values_.data(); }
  const T* end() const { return values_.data() + size_; }

 private:
  std::array<T, N> values_ = {};
  size_t size_ = 0;
};

}  // namespace core
