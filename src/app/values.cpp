#include "app/values.hpp"

namespace app {

std::vector<std::string_view> field_names(std::string_view fields) {
  return words_of(core::split(fields, ','), core::trim);
}

const val* make_keys(std::string_view fields) {
  static std::vector<std::vector<val>> all;
  std::vector<val>& keys = all.emplace_back();
  for (const std::string_view name : field_names(fields)) keys.push_back(to_js(name));
  return keys.data();
}

int place_of(const val& word, const std::vector<std::string_view>& words) {
  const auto found = std::find(words.begin(), words.end(), word.as<std::string>());
  return found == words.end() ? 0 : static_cast<int>(found - words.begin());
}

val copy_of(const void* bytes, size_t size) {
  return to_js(std::span(static_cast<const uint8_t*>(bytes), size)).call<val>("slice");
}

}  // namespace app
