// The script of `apron drive`: lines of "FRAMES KEYS", such as "90 UL".
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/result.hpp"
#include "sim/keys.hpp"

namespace cli {

constexpr size_t kMaxKeysBytes = size_t{16} << 20;
constexpr int kMaxKeysFrames = 10000000;

struct KeysScript {
  std::vector<sim::Keys> frames;
  std::vector<std::string> warnings;
};

// `file` is the name used in messages.
core::Result<KeysScript> read_keys(std::string_view bytes, std::string_view file);
// One line, which has no frames if it is blank or a comment. An error lacks its place.
core::Result<std::vector<sim::Keys>> read_keys_line(std::string_view line);

}  // namespace cli
