// A positive definite linear system whose unknowns lie on a ring, each tied only to the two on either side of it.
// Numbering the ring from both ends at once (0, n-1, 1, n-2, ...) makes it an ordinary band matrix, solved in linear
// time.
#pragma once

#include <array>
#include <vector>

namespace ai {

class RingSystem {
 public:
  explicit RingSystem(int count) : rows_(count), values_(count) {}

  void clear();
  // Adds to the matrix at (i, j) and, being symmetric, at (j, i). They are at most two apart on the ring.
  void add(int i, int j, double value) {
    const int a = row_of(i);
    const int b = row_of(j);
    (a > b ? rows_[a][a - b] : rows_[b][b - a]) += value;
  }
  // The right-hand side before solve(), and the solution after.
  double& value(int i) { return values_[row_of(i)]; }
  void solve();

 private:
  static constexpr int kBand = 4;

  int row_of(int i) const {
    const int count = static_cast<int>(rows_.size());
    return 2 * i < count ? 2 * i : 2 * (count - 1 - i) + 1;
  }

  std::vector<std::array<double, kBand + 1>> rows_;  // [row][places left of the diagonal]
  std::vector<double> values_;
};

}  // namespace ai
