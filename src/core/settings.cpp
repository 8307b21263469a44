#include "core/settings.hpp"

#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include "core/assets.hpp"
#include "core/ini.hpp"
#include "core/text.hpp"

namespace core {
namespace {

// Reads "Meaning. [unit, low to high]".
std::optional<Setting> describe(const IniEntry& entry) {
  const std::string_view comment = entry.comment;
  const size_t open = comment.rfind('[');
  const size_t comma = comment.find(',', open);
  const size_t to = comment.find(" to ", comma);
  if (to == std::string_view::npos || open == 0 || !comment.ends_with(']')) return std::nullopt;
  const auto low = parse_number(comment.substr(comma + 1, to - comma - 1));
  const auto high = parse_number(comment.substr(to + 4, comment.size() - to - 5));
  if (!low || !high) return std::nullopt;
  return Setting{entry.section,
                 entry.key,
                 std::string(trim(comment.substr(0, open))),
                 std::string(comment.substr(open + 1, comma - open - 1)),
                 static_cast<float>(*low),
                 static_cast<float>(*high)};
}

}  // namespace

Result<std::vector<Setting>> read_settings(std::string_view bytes, std::string_view file) {
  const auto entries = read_ini(bytes, file);
  if (!entries) return entries.error();
  std::vector<Setting> settings;
  for (const IniEntry& entry : *entries) {
    std::optional<Setting> setting = describe(entry);
    if (!setting) {
      return Error{at_line(file, entry.line) + entry.key +
                   " needs a comment on the line above, like \"; What it does. [m/s, 0 to 10]\"."};
    }
    const Result<float> value = number_in_range(entry, setting->low, setting->high, file);
    if (!value) return value.error();
    setting->value = *value;
    settings.push_back(*setting);
  }
  return settings;
}

void load_settings(std::string_view asset_name, const std::vector<Binding>& bindings) {
  const std::string file = "assets/" + std::string(asset_name);
  const auto settings = read_settings(asset(asset_name), file);
  if (!settings) refuse_asset(settings.error().message);

  std::vector<bool> filled(bindings.size());
  for (const Setting& setting : *settings) {
    bool section_bound = false;
    bool used = false;
    for (size_t i = 0; i < bindings.size(); ++i) {
      if (bindings[i].section != setting.section) continue;
      section_bound = true;
      if (bindings[i].key != setting.key) continue;
      *bindings[i].field = setting.value;
      filled[i] = used = true;
    }
    if (section_bound && !used) refuse_asset(file + ": nothing reads [" + setting.section + "] " + setting.key + ".");
  }
  for (size_t i = 0; i < bindings.size(); ++i) {
    if (filled[i]) continue;
    refuse_asset(file + " lacks [" + std::string(bindings[i].section) + "] " + std::string(bindings[i].key) + ".");
  }
}

void refuse_asset(const std::string& message) {
  std::fprintf(stderr, "%s\n", message.c_str());
  std::abort();
}

}  // namespace core
