// A stable sort for lists that are short or seldom sorted. Each use of the standard sorts adds several kilobytes to the
// download; every use of this one shares the same code.
#pragma once

#include <functional>
#include <vector>

namespace core {

// The numbers from 0 to `count` - 1, in that order. Equals keep theirs.
std::vector<size_t> sorted_indices(size_t count, const std::function<bool(size_t, size_t)>& before);

template <typename T, typename Before>
void sort_stably(std::vector<T>& items, Before before) {
  std::vector<T> unsorted = std::move(items);
  items.clear();
  for (const size_t i :
       sorted_indices(unsorted.size(), [&](size_t a, size_t b) { return before(unsorted[a], unsorted[b]); }))
    items.push_back(std::move(unsorted[i]));
}

}  // namespace core
