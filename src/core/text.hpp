// Text as people save and type it. Every reader of a text file starts with decode_text.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/result.hpp"

namespace core {

// Valid UTF-8 with '\n' line ends, from UTF-8, UTF-16 or Windows-1252, with or without a byte-order mark. Odd spaces
// become plain ones, the typographic minus becomes '-', and invisible and control characters go.
std::string decode_text(std::string_view bytes);
// An error if the bytes are plainly something else, such as a workbook, rich text or a picture.
std::optional<Error> refuse_non_text(std::string_view bytes, std::string_view file);

std::string_view trim(std::string_view text);
// Without one pair of surrounding quotes, straight or curly.
std::string_view unquote(std::string_view text);
std::string lower(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);

// A finite decimal number, whose decimal mark is a point or a comma. Nothing else may follow it.
std::optional<double> parse_number(std::string_view text);
// Numbers parted by commas, semicolons, bars or spaces; brackets are ignored. With `decimal_commas`, a comma between
// two digits is a decimal mark instead.
std::optional<std::vector<double>> parse_numbers(std::string_view text, bool decimal_commas);
// Up to six significant digits, without trailing zeros.
std::string format_number(double number);

// The candidate that `word` is most likely a misspelling of. `candidates` is not empty.
std::string_view nearest_word(std::string_view word, const std::vector<std::string_view>& candidates);

// The user's own text, quoted and shortened to fit in a message.
std::string quoted(std::string_view text);
// "FILE line N: ", the start of a message about that line.
std::string at_line(std::string_view file, int line);

}  // namespace core
