#include "core/ini.hpp"

#include <ini.h>

#include <algorithm>

#include "core/say.hpp"
#include "core/text.hpp"

namespace core {
namespace {

constexpr size_t kMaxLineBytes = 16000;

bool is_comment(std::string_view line) {
  return line.starts_with(';') || line.starts_with('#') || line.starts_with("//");
}

// Such as "-----" or "=====".
bool is_rule(std::string_view line) { return line.find_first_not_of("-=_*~,; \t") == std::string_view::npos; }

bool only_numbers(std::string_view text) { return text.find_first_not_of("0123456789.,;|()- \t") == text.npos; }

// Whether a ';' that has this after it is part of a list of numbers, which may end in a timetable: "3,4 every 9".
bool list_goes_on(std::string_view rest) {
  std::string item = lower(trim(rest.substr(0, rest.find_first_of(";#"))));
  for (const std::string_view word : {"every", "after", "speed"}) {
    const size_t at = item.find(word);
    const bool after_point = at != std::string::npos && item.find(',') < at;
    if (after_point && item.find_first_of("0123456789", at) != std::string::npos) item.erase(at, word.size());
  }
  return item.find_first_of("0123456789") != std::string_view::npos && only_numbers(item);
}

// A comment starts at a ';', '#' or "//" after a space, outside quotes; but "1,2 ; 3,4" is a list and "Gate #4" or
// "#fast" a name. After a number the space is not needed.
std::string_view without_comment(std::string_view value) {
  bool in_quotes = false;
  bool after_number = false;
  for (size_t i = 0; i < value.size(); ++i) {
    if (value[i] == '"') in_quotes = !in_quotes;
    const bool apart = i == 0 || value[i - 1] == ' ' || value[i - 1] == '\t' || (after_number && value[i] == ';');
    after_number = (i == 0 || after_number) && only_numbers(value.substr(i, 1));
    if (in_quotes || !apart || !is_comment(value.substr(i))) continue;
    const bool numbered = value[i] == '#' && value.find_first_of("0123456789", i) == i + 1;
    const bool tag = i == 0 && value.starts_with('#') && value.find_first_not_of(" \t", 1) == 1;
    if (!numbered && !tag && !(value[i] == ';' && list_goes_on(value.substr(i + 1)))) return trim(value.substr(0, i));
  }
  return value;
}

// Straight quotes may also surround text that has quotes of its own.
std::string_view bare_value(std::string_view value) {
  value = without_comment(value);
  const bool wrapped = value.size() >= 2 && value.starts_with('"') && value.ends_with('"');
  return trim(wrapped ? value.substr(1, value.size() - 2) : unquote(value));
}

std::string canonical_name(std::string_view name) {
  std::string canonical = lower(unquote(trim(name)));
  std::replace_if(
      canonical.begin(), canonical.end(), [](char letter) { return letter == ' ' || letter == '-'; }, '_');
  return canonical;
}

int add_entry(void* entries, const char* section, const char* key, const char* value, int line) {
  static_cast<std::vector<IniEntry>*>(entries)->push_back(
      {canonical_name(section), canonical_name(key), std::string(bare_value(value)), "", line});
  return 1;
}

// Free text above the first setting is a title. "laps 3" is not: it is a setting that lost its '='. Nor is
// "name: Oval", although "Saved: 10:30" is in a file whose settings are written with '='.
bool is_title(std::string_view line, bool file_has_equals) {
  if (line.starts_with('[') || line.find('=') != std::string_view::npos) return false;
  const size_t gap = line.find_first_of(" \t:");
  if (gap == std::string_view::npos) return true;
  const size_t value = line.find_first_not_of(" \t:", gap);
  if (value != std::string_view::npos && only_numbers(line.substr(value))) return false;
  const bool colon = line.substr(gap, value - gap).find(':') != std::string_view::npos;
  return !colon || (file_has_equals && line.find(':', value) != std::string_view::npos);
}

}  // namespace

Result<std::vector<IniEntry>> read_ini(std::string_view bytes, std::string_view file) {
  if (bytes.size() > kMaxIniBytes) return Error{say("ini.too_large", "{0} is larger than the limit of 1 MB.", {file})};
  if (auto error = refuse_non_text(bytes, file)) return *error;
  const std::string text = decode_text(bytes);
  const std::vector<std::string_view> lines = split(text, '\n');

  const bool has_equals = text.find('=') != std::string::npos;
  std::string plain;
  bool in_title = true;
  int first_title = 0;
  for (size_t i = 0; i < lines.size(); ++i) {
    const std::string_view line = trim(lines[i]);
    if (line.size() > kMaxLineBytes) {
      return Error{at_line(file, static_cast<int>(i) + 1) +
                   say("ini.long_line", "the line is longer than the limit of 16,000 bytes.")};
    }
    if (!is_comment(line) && !is_rule(line)) {
      in_title = in_title && is_title(line, has_equals);
      if (!in_title) plain += line;
      if (in_title && first_title == 0) first_title = static_cast<int>(i) + 1;
    }
    plain += '\n';
  }

  // A title with nothing under it is more likely a setting that went wrong.
  std::vector<IniEntry> entries;
  const int bad_line = in_title ? first_title : ini_parse_string(plain.c_str(), add_entry, &entries);
  if (bad_line > 0) {
    return Error{at_line(file, bad_line) +
                 say("ini.not_a_setting",
                     "{0} is not a setting. Write it as key = value, or start the line with ; to make it a comment.",
                     {quoted(trim(lines[bad_line - 1]))})};
  }
  for (IniEntry& entry : entries) {
    const std::string_view above = entry.line >= 2 ? trim(lines[entry.line - 2]) : "";
    if (is_comment(above)) entry.comment = trim(above.substr(above[0] == '/' ? 2 : 1));
  }
  return entries;
}

Result<float> number_in_range(const IniEntry& entry, float low, float high, std::string_view file) {
  const std::optional<double> number = parse_number(entry.value);
  const float value = static_cast<float>(std::clamp(number.value_or(0), -1e30, 1e30));
  if (number && value >= low && value <= high) return value;
  const std::string expected = say("expected.number", "a number from {0} to {1}", {low, high});
  return Error{at_line(file, entry.line) +
               say("ini.must_be", "{0} is {1}, but must be {2}.", {entry.key, quoted(entry.value), expected})};
}

std::string unknown_key_warning(const IniEntry& entry, const std::vector<std::string_view>& known,
                                std::string_view file) {
  return at_line(file, entry.line) + say("ini.unknown_key", "the key {0} is unknown and was ignored. Did you mean {1}?",
                                         {quoted(entry.key), quoted(nearest_word(entry.key, known))});
}

}  // namespace core
