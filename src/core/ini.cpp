#include "core/ini.hpp"

#include <ini.h>

#include <algorithm>

#include "core/text.hpp"

namespace core {
namespace {

constexpr size_t kMaxFileBytes = 1 << 20;
constexpr size_t kMaxLineBytes = 16000;

bool is_comment(std::string_view line) { return line.starts_with(';') || line.starts_with('#'); }

// A comment starts at a ';' or '#' after a space, outside quotes, unless a digit follows: "1,2 ; 3,4" is a list and
// "Gate #4" a name.
std::string_view without_comment(std::string_view value) {
  bool in_quotes = false;
  for (size_t i = 0; i < value.size(); ++i) {
    if (value[i] == '"') in_quotes = !in_quotes;
    if (in_quotes || !is_comment(value.substr(i)) || (i > 0 && value[i - 1] != ' ' && value[i - 1] != '\t')) continue;
    const std::string_view rest = trim(value.substr(i + 1));
    const bool list_goes_on =
        value[i] == ';' && !rest.empty() && rest.find_first_not_of("0123456789.,;|- \t") == rest.npos;
    const bool numbered = value[i] == '#' && i + 1 < value.size() && value[i + 1] >= '0' && value[i + 1] <= '9';
    if (!list_goes_on && !numbered) return trim(value.substr(0, i));
  }
  return value;
}

std::string canonical_name(std::string_view name) {
  std::string canonical = lower(unquote(trim(name)));
  std::replace_if(
      canonical.begin(), canonical.end(), [](char letter) { return letter == ' ' || letter == '-'; }, '_');
  return canonical;
}

int add_entry(void* entries, const char* section, const char* key, const char* value, int line) {
  static_cast<std::vector<IniEntry>*>(entries)->push_back(
      {canonical_name(section), canonical_name(key), std::string(trim(unquote(without_comment(value)))), "", line});
  return 1;
}

// Free text above the first setting is a title. "laps 3" is not: it is a setting that lost its '='.
bool is_title(std::string_view line) {
  if (line.find_first_of("=[") != std::string_view::npos) return false;
  const size_t gap = line.find_first_of(" \t:");
  if (gap == std::string_view::npos) return true;
  if (line[gap] == ':') return false;
  return line.find_first_not_of("0123456789.,; \t", gap) != std::string_view::npos;
}

}  // namespace

Result<std::vector<IniEntry>> read_ini(std::string_view bytes, std::string_view file) {
  if (bytes.size() > kMaxFileBytes) return Error{std::string(file) + " is larger than the limit of 1 MB."};
  const std::string text = decode_text(bytes);
  const std::vector<std::string_view> lines = split(text, '\n');

  std::string plain;
  bool in_title = true;
  for (size_t i = 0; i < lines.size(); ++i) {
    const std::string_view line = trim(lines[i]);
    if (line.size() > kMaxLineBytes) {
      return Error{at_line(file, static_cast<int>(i) + 1) + "the line is longer than the limit of 16,000 bytes."};
    }
    in_title = in_title && (is_comment(line) || is_title(line));
    if (!in_title) plain += line;
    plain += '\n';
  }

  std::vector<IniEntry> entries;
  if (const int bad_line = ini_parse_string(plain.c_str(), add_entry, &entries); bad_line > 0) {
    return Error{at_line(file, bad_line) + quoted(trim(lines[bad_line - 1])) +
                 " is not a setting. Write it as key = value, or start the line with ; to make it a comment."};
  }
  for (IniEntry& entry : entries) {
    const std::string_view above = entry.line >= 2 ? trim(lines[entry.line - 2]) : "";
    if (is_comment(above)) entry.comment = trim(above.substr(1));
  }
  return entries;
}

Result<float> number_in_range(const IniEntry& entry, float low, float high, std::string_view file) {
  const std::optional<double> number = parse_number(entry.value);
  const float value = static_cast<float>(std::clamp(number.value_or(0), -1e30, 1e30));
  if (number && value >= low && value <= high) return value;
  return Error{at_line(file, entry.line) + entry.key + " is " + quoted(entry.value) + ", but must be a number from " +
               format_number(low) + " to " + format_number(high) + "."};
}

std::string unknown_key_warning(const IniEntry& entry, const std::vector<std::string_view>& known,
                                std::string_view file) {
  return at_line(file, entry.line) + "the key " + quoted(entry.key) + " is unknown and was ignored. Did you mean " +
         quoted(nearest_word(entry.key, known)) + "?";
}

}  // namespace core
