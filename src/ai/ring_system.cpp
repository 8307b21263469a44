#include "ai/ring_system.hpp"

#include <algorithm>

namespace ai {

void RingSystem::clear() {
  std::fill(rows_.begin(), rows_.end(), std::array<double, kBand + 1>{});
  std::fill(values_.begin(), values_.end(), 0);
}

// Gaussian elimination, which a positive definite matrix allows without pivoting.
void RingSystem::solve() {
  const int count = static_cast<int>(rows_.size());
  for (int pivot = 0; pivot < count; ++pivot) {
    const double inverse = rows_[pivot][0] = 1 / rows_[pivot][0];
    const int band = std::min(kBand, count - 1 - pivot);
    for (int below = 1; below <= band; ++below) {
      auto& row = rows_[pivot + below];
      const double factor = row[below] * inverse;
      for (int column = 1; column <= below; ++column) row[below - column] -= factor * rows_[pivot + column][column];
      values_[pivot + below] -= factor * values_[pivot];
    }
  }
  for (int row = count - 1; row >= 0; --row) {
    const int band = std::min(kBand, count - 1 - row);
    for (int below = 1; below <= band; ++below) values_[row] -= rows_[row + below][below] * values_[row + below];
    values_[row] *= rows_[row][0];
  }
}

}  // namespace ai
