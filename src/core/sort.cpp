#include "core/sort.hpp"

#include <algorithm>
#include <numeric>

namespace core {

std::vector<size_t> sorted_indices(size_t count, const std::function<bool(size_t, size_t)>& before) {
  std::vector<size_t> order(count);
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(), [&](size_t a, size_t b) { return before(a, b); });
  return order;
}

}  // namespace core
