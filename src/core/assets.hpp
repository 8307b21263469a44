// The INI files of assets/, compiled in.
#pragma once

#include <span>
#include <string_view>

namespace core {

struct Asset {
  std::string_view name;  // the path below assets/
  std::string_view bytes;
};

// Sorted by name.
std::span<const Asset> assets();
// The file must exist.
std::string_view asset(std::string_view name);

}  // namespace core
