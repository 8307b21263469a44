#include "cli/keys_file.hpp"

#include <algorithm>
#include <cmath>

#include "core/text.hpp"

namespace cli {
namespace {

constexpr size_t kMaxTitleRows = 10;

// A ';' before the keys is a separator; at the start of the line or after the keys it begins a comment.
std::string_view without_comment(std::string_view line) {
  if (core::trim(line).starts_with(';')) return {};
  const size_t keys = line.find_first_not_of("0123456789.,; \t\"");
  return line.substr(0, std::min({line.find('#'), line.find("//"), line.find(';', keys)}));
}

// A spreadsheet's separators and quotes count as spaces. A comma between digits is not one: "1,000 U" is no single
// frame.
std::vector<std::string_view> words_of(std::string_view line) {
  const auto digit_at = [&](size_t i) { return i < line.size() && line[i] >= '0' && line[i] <= '9'; };
  std::vector<std::string_view> words;
  size_t begin = 0;
  for (size_t i = 0; i <= line.size(); ++i) {
    if (i < line.size() && std::string_view(" \t,;|+\"'").find(line[i]) == std::string_view::npos) continue;
    if (i < line.size() && line[i] == ',' && digit_at(i - 1) && digit_at(i + 1)) continue;
    if (i > begin) words.push_back(core::unquote(line.substr(begin, i - begin)));
    begin = i + 1;
  }
  return words;
}

bool is_header(const std::vector<std::string_view>& words) {
  return words.size() == 2 && core::lower(words[0]).starts_with("frame") && core::lower(words[1]).starts_with("key");
}

// Free text, as opposed to a line of keys with a mistake in it.
bool is_title(const std::vector<std::string_view>& words) {
  if (words[0].find_first_of("0123456789+-.") == 0 || sim::parse_key_letters(words[0])) return false;
  return words.size() != 2 || !sim::parse_key_letters(words[1]);
}

// An error lacks its place.
std::optional<core::Error> append_line(const std::vector<std::string_view>& words, std::vector<sim::Keys>& frames) {
  const std::optional<double> count = core::parse_number(words[0]);
  // "1,000" and "1.000" are a thousand to some people and one to others.
  const size_t mark = words[0].find_first_of(".,");
  const bool ambiguous = mark != std::string_view::npos && words[0].size() - mark == 4;
  if (!count || ambiguous || *count < 0 || *count > kMaxKeysFrames || *count != std::floor(*count)) {
    return core::Error{"FRAMES is " + core::quoted(words[0]) + ", but must be a plain whole number from 0 to " +
                       std::to_string(kMaxKeysFrames) + ". A line is FRAMES KEYS, such as 90 UL."};
  }
  if (words.size() == 1) return core::Error{"the keys are missing. Write - for none, as in 90 -."};
  sim::Keys keys = 0;
  for (size_t i = 1; i < words.size(); ++i) {
    // Word processors turn a lone hyphen into a dash.
    const std::optional<sim::Keys> more = sim::parse_key_letters(words[i] == "–" || words[i] == "—" ? "-" : words[i]);
    if (!more) {
      return core::Error{core::quoted(words[i]) +
                         " is not a set of keys. The letters are U, D, L, R, X for reset, B for boost and - for none."};
    }
    keys |= *more;
  }
  if (static_cast<double>(frames.size()) + *count > kMaxKeysFrames) {
    return core::Error{"the frames add up to more than the limit of " + std::to_string(kMaxKeysFrames) + "."};
  }
  frames.insert(frames.end(), static_cast<size_t>(*count), keys);
  return std::nullopt;
}

}  // namespace

core::Result<std::vector<sim::Keys>> read_keys_line(std::string_view line) {
  const std::string text = core::decode_text(line);
  const std::vector<std::string_view> words = words_of(without_comment(core::trim(text)));
  std::vector<sim::Keys> frames;
  if (words.empty()) return frames;
  if (const std::optional<core::Error> error = append_line(words, frames)) return *error;
  return frames;
}

core::Result<KeysScript> read_keys(std::string_view bytes, std::string_view file) {
  if (bytes.size() > kMaxKeysBytes) return core::Error{std::string(file) + " is larger than the limit of 16 MB."};
  if (auto error = core::refuse_non_text(bytes, file)) return *error;
  const std::string text = core::decode_text(bytes);

  KeysScript script;
  bool begun = false;
  int number = 0;
  std::optional<core::Error> as_keys;  // the first title's fault, should the file have nothing else
  for (const std::string_view line : core::split(text, '\n')) {
    ++number;
    const std::vector<std::string_view> words = words_of(without_comment(line));
    if (words.empty() || is_header(words)) continue;
    const std::optional<core::Error> error = append_line(words, script.frames);
    begun = begun || !error;
    if (!error) continue;
    const std::string place = core::at_line(file, number);
    if (begun || !is_title(words)) return core::Error{place + error->message};
    if (!as_keys) as_keys = core::Error{place + error->message};
    if (script.warnings.size() == kMaxTitleRows) return *as_keys;
    script.warnings.push_back(place + core::quoted(core::trim(line)) +
                              " was taken for a title. Start the line with # to make it a comment.");
  }
  if (begun) return script;
  return as_keys.value_or(core::Error{std::string(file) + " has no keys. Write lines of FRAMES KEYS, such as 90 UL."});
}

}  // namespace cli
