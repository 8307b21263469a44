// A Region unpacked to a bit for each pixel, for code that asks about many points.
#pragma once

#include <vector>

#include "level/region.hpp"

namespace level {

class Bitmap {
 public:
  explicit Bitmap(const Region& region) : box_(region.bounds()), bits_(box_.width() * box_.height()) {
    region.for_each_run([&](Run run) {
      std::fill_n(bits_.begin() + (run.y - box_.top) * box_.width() + run.from - box_.left, run.to - run.from, true);
    });
  }

  bool has(core::Vec2 point) const {
    if (point.x < box_.left || point.y < box_.top || point.x >= box_.right || point.y >= box_.bottom) return false;
    return bits_[(static_cast<int>(point.y) - box_.top) * box_.width() + static_cast<int>(point.x) - box_.left];
  }

  // How many whole steps from `from` stay as they began, in or out, up to `most`.
  int steps(core::Vec2 from, core::Vec2 step, float most) const {
    const bool inside = has(from);
    int count = 0;
    while (count < most && has(from + step * (count + 1.0F)) == inside) ++count;
    return count;
  }

 private:
  Box box_;
  std::vector<bool> bits_;
};

}  // namespace level
