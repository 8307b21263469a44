#include "core/text.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <numeric>

#include "core/say.hpp"

namespace core {
namespace {

constexpr char32_t kReplacement = 0xFFFD;

std::u32string from_utf16(std::string_view bytes, bool big_endian) {
  std::u32string points;
  for (size_t i = 0; i + 1 < bytes.size(); i += 2) {
    const auto high = static_cast<uint8_t>(bytes[big_endian ? i : i + 1]);
    const auto low = static_cast<uint8_t>(bytes[big_endian ? i + 1 : i]);
    const auto unit = static_cast<char32_t>(high << 8 | low);
    if ((unit & 0xFC00) == 0xDC00 && !points.empty() && (points.back() & 0xFFFFFC00) == 0xD800) {
      points.back() = 0x10000 + ((points.back() & 0x3FF) << 10) + (unit & 0x3FF);
    } else {
      points += unit;
    }
  }
  return points;
}

char32_t from_windows_1252(uint8_t byte) {
  constexpr std::u32string_view kUpper = U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
  return byte >= 0x80 && byte < 0xA0 ? kUpper[byte - 0x80] : byte;
}

// A byte that starts no UTF-8 sequence is taken as Windows-1252.
std::u32string from_utf8(std::string_view bytes) {
  std::u32string points;
  for (size_t i = 0; i < bytes.size();) {
    const auto lead = static_cast<uint8_t>(bytes[i]);
    const size_t tail = lead >= 0xF5 ? 0 : lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : lead >= 0xC2 ? 1 : 0;
    char32_t point = lead & (0x3FU >> tail);
    size_t read = 0;
    while (read < tail && i + read + 1 < bytes.size() && (bytes[i + read + 1] & 0xC0) == 0x80) {
      point = point << 6 | (bytes[i + ++read] & 0x3F);
    }
    const bool whole = tail > 0 && read == tail;
    points += whole ? point : from_windows_1252(lead);
    i += whole ? tail + 1 : 1;
  }
  return points;
}

void append_utf8(std::string& text, char32_t point) {
  if (point > 0x10FFFF || (point >= 0xD800 && point < 0xE000)) point = kReplacement;
  const int tail = point < 0x80 ? 0 : point < 0x800 ? 1 : point < 0x10000 ? 2 : 3;
  constexpr uint8_t kLead[] = {0, 0xC0, 0xE0, 0xF0};
  text += static_cast<char>(kLead[tail] | point >> (6 * tail));
  for (int i = tail - 1; i >= 0; --i) text += static_cast<char>(0x80 | ((point >> (6 * i)) & 0x3F));
}

std::u32string code_points(std::string_view bytes) {
  if (bytes.size() >= 2) {
    if (bytes.starts_with("\xFF\xFE") || (bytes[0] != 0 && bytes[1] == 0)) return from_utf16(bytes, false);
    if (bytes.starts_with("\xFE\xFF") || (bytes[0] == 0 && bytes[1] != 0)) return from_utf16(bytes, true);
  }
  return from_utf8(bytes);
}

size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    size_t diagonal = row[0]++;
    for (size_t j = 1; j <= b.size(); ++j) {
      const size_t best = std::min({row[j] + 1, row[j - 1] + 1, diagonal + (letter == b[j - 1] ? 0 : 1)});
      diagonal = row[j];
      row[j] = best;
    }
  }
  return row.back();
}

}  // namespace

std::string decode_text(std::string_view bytes) {
  std::string text;
  char32_t previous = 0;
  for (const char32_t point : code_points(bytes)) {
    const bool invisible = point == 0xFEFF || point == 0x200B || point == 0x200E || point == 0x200F;
    if (point == '\r' || point == '\n') {
      if (point == '\r' || previous != '\r') text += '\n';
    } else if (point == 0xA0 || point == 0x202F || point == 0x2009 || point == 0x3000) {
      text += ' ';
    } else if (point == 0x2212) {
      text += '-';
    } else if (!invisible && (point >= ' ' || point == '\t') && point != 0x7F) {
      append_utf8(text, point);
    }
    previous = point;
  }
  return text;
}

std::optional<Error> refuse_non_text(std::string_view bytes, std::string_view file) {
  const std::u32string head = code_points(bytes.substr(0, 512));
  const auto controls = std::count_if(head.begin(), head.end(), [](char32_t point) { return point < '\t'; });
  std::string kind;
  if (bytes.starts_with("PK\3\4") || bytes.starts_with("\xD0\xCF\x11\xE0")) {
    kind = say("format.office", "a workbook, document or archive");
  } else if (bytes.starts_with("{\\rtf")) {
    kind = say("format.rtf", "rich text (RTF)");
  } else if (controls > 2) {
    kind = say("format.binary", "binary data");
  } else {
    return std::nullopt;
  }
  return Error{say("text.not_plain", "{0} is {1}. Save it as plain text.", {file, kind})};
}

std::string_view trim(std::string_view text) {
  const size_t first = text.find_first_not_of(" \t\r\n");
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(" \t\r\n") - first + 1);
}

std::string_view unquote(std::string_view text) {
  constexpr std::string_view kPairs[][2] = {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}, {"„", "“"}};
  for (const auto& [open, close] : kPairs) {
    if (text.size() < open.size() + close.size() || !text.starts_with(open) || !text.ends_with(close)) continue;
    const std::string_view inside = text.substr(open.size(), text.size() - open.size() - close.size());
    if (inside.find(close) == std::string_view::npos) return inside;
  }
  return text;
}

std::string lower(std::string_view text) {
  std::string lowered(text);
  for (char& letter : lowered) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return lowered;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (size_t end = 0; (end = text.find(separator)) != std::string_view::npos; text.remove_prefix(end + 1)) {
    parts.push_back(text.substr(0, end));
  }
  parts.push_back(text);
  return parts;
}

std::optional<double> parse_number(std::string_view text) {
  std::string digits(trim(text));
  std::replace(digits.begin(), digits.end(), ',', '.');
  if (digits.empty() || digits.find_first_not_of("0123456789+-.eE") != std::string::npos) return std::nullopt;
  char* end = nullptr;
  const double number = std::strtod(digits.c_str(), &end);
  if (*end != 0 || !std::isfinite(number)) return std::nullopt;
  return number;
}

std::optional<std::vector<double>> parse_numbers(std::string_view text, bool decimal_commas) {
  const auto digit_at = [&](size_t i) { return i < text.size() && text[i] >= '0' && text[i] <= '9'; };
  std::string spaced(text);
  for (size_t i = 0; i < text.size(); ++i) {
    if (text[i] == ',' && decimal_commas && digit_at(i - 1) && digit_at(i + 1)) continue;
    if (std::string_view(",;|\t()[]").find(text[i]) != std::string_view::npos) spaced[i] = ' ';
  }
  std::vector<double> numbers;
  for (const std::string_view word : split(spaced, ' ')) {
    if (word.empty()) continue;
    const std::optional<double> number = parse_number(word);
    if (!number) return std::nullopt;
    numbers.push_back(*number);
  }
  return numbers;
}

std::string format_number(double number) {
  char digits[32];
  std::snprintf(digits, sizeof digits, "%.6g", number);
  return digits;
}

std::string_view nearest_word(std::string_view word, const std::vector<std::string_view>& candidates) {
  // A candidate that is part of the word, as "laps" is of "number_of_laps", counts as one slip away.
  const auto slips = [&](std::string_view candidate) {
    const bool part = word != candidate && word.find(candidate) != std::string_view::npos;
    return part ? 1 : edit_distance(word.substr(0, 100), candidate);
  };
  return *std::min_element(candidates.begin(), candidates.end(),
                           [&](std::string_view a, std::string_view b) { return slips(a) < slips(b); });
}

std::string quoted(std::string_view text) {
  size_t end = std::min<size_t>(text.size(), 60);
  while (end > 0 && end < text.size() && (text[end] & 0xC0) == 0x80) --end;
  return say("quoted", "\"{0}\"", {std::string(text.substr(0, end)).append(end < text.size() ? "..." : "")});
}

std::string at_line(std::string_view file, int line) { return say("at_line", "{0} line {1}: ", {file, line}); }

}  // namespace core
