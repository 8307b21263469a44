#include "core/assets.hpp"

#include <algorithm>
#include <cassert>

namespace core {
namespace {

constexpr Asset kAssets[] = {
#include "embedded_assets.inc"
};

}  // namespace

std::span<const Asset> assets() { return kAssets; }

std::string_view asset(std::string_view name) {
  const Asset* found =
      std::find_if(std::begin(kAssets), std::end(kAssets), [&](const Asset& each) { return each.name == name; });
  assert(found != std::end(kAssets));
  return found->bytes;
}

}  // namespace core
