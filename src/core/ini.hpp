// INI files as people save them: any encoding that decode_text knows, any letter case, quotes, indents, comments after
// a value, and title rows above the first setting. Limits: 1 MB a file, 16,000 bytes a line.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/result.hpp"

namespace core {

constexpr size_t kMaxIniBytes = 1 << 20;

struct IniEntry {
  std::string section;  // lower case
  std::string key;      // lower case, with '_' for spaces and hyphens
  std::string value;    // trimmed and unquoted
  std::string comment;  // the comment line directly above, if any
  int line = 0;
};

// `file` is the name used in messages.
Result<std::vector<IniEntry>> read_ini(std::string_view bytes, std::string_view file);

// The value as a number from `low` to `high`, or an error that names the line and the range.
Result<float> number_in_range(const IniEntry& entry, float low, float high, std::string_view file);

// A warning that the entry's key is none of `known`, with the nearest of them.
std::string unknown_key_warning(const IniEntry& entry, const std::vector<std::string_view>& known,
                                std::string_view file);

}  // namespace core
