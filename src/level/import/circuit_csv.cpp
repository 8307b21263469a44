// Reads a centre line from CSV as programs and spreadsheets write it: any of the usual separators, quotes, decimal
// commas, title rows, comments, and a header in any order.
#include <algorithm>
#include <array>
#include <cmath>

#include "core/say.hpp"
#include "core/text.hpp"
#include "level/import/circuit.hpp"

namespace level {
namespace {

constexpr size_t kMaxLineBytes = 4000;
// Wide enough for map grids such as UTM.
constexpr double kMaxCoordinateM = 1e8;
constexpr double kMaxWidthM = 100;
constexpr float kSamePointM = 1e-4F;

using Row = std::vector<std::string_view>;

enum Role : uint8_t { kX, kY, kRight, kLeft, kWidth, kRoles };
constexpr core::Phrase kWidthNames[] = {core::Phrase{"csv.right", "the right width"},
                                        core::Phrase{"csv.left", "the left width"},
                                        core::Phrase{"csv.width", "the width"}};

struct Column {
  size_t index = 0;
  double metres_per_unit = 1;
};

struct Layout {
  std::array<std::optional<Column>, kRoles> columns;
  size_t fields = 0;  // the most that a row may have

  bool has_widths() const { return (columns[kRight] && columns[kLeft]) || columns[kWidth]; }
};

// Trimmed and unquoted, without empty fields at the end. A run of spaces is one separator.
Row split_row(std::string_view line, char separator) {
  Row row;
  bool in_quotes = false;
  size_t begin = 0;
  for (size_t i = 0; i <= line.size(); ++i) {
    if (i < line.size() && line[i] == '"') in_quotes = !in_quotes;
    if (i < line.size() && (in_quotes || line[i] != separator)) continue;
    const std::string_view field = core::trim(core::unquote(core::trim(line.substr(begin, i - begin))));
    if (separator != ' ' || !field.empty()) row.push_back(field);
    begin = i + 1;
  }
  while (!row.empty() && row.back().empty()) row.pop_back();
  return row;
}

// Also with its unit, and with a spreadsheet's grouping, where that leaves no doubt: "1,234.5", "1.234,5", "1 234,5"
// and "1'234.5".
std::optional<double> parse_cell(std::string_view cell) {
  if (cell.ends_with('m')) cell = core::trim(cell.substr(0, cell.size() - 1));
  if (const std::optional<double> plain = core::parse_number(cell)) return plain;
  const size_t group = cell.find_first_of(",. '");
  if (group == std::string_view::npos) return std::nullopt;
  std::string digits(cell.substr(0, group));
  size_t at = group;
  for (; at + 4 <= cell.size() && cell[at] == cell[group]; at += 4) digits += cell.substr(at + 1, 3);
  const bool ends_well = at == cell.size() || ((cell[at] == '.' || cell[at] == ',') && cell[at] != cell[group]);
  if (!ends_well || digits.find_first_of(".,") != std::string::npos) return std::nullopt;
  return core::parse_number(digits.append(cell.substr(at)));
}

size_t count_numbers(const Row& row) {
  return std::count_if(row.begin(), row.end(), [](std::string_view cell) { return parse_cell(cell).has_value(); });
}

// A spreadsheet's error, such as #N/A or #DIV/0!, is a bad value and no comment.
bool is_comment(std::string_view line) {
  const std::string_view first = line.substr(0, line.find_first_of(",;|\t "));
  const bool error = first == "#N/A" || first == "#NV" || first.ends_with('!') || first.ends_with('?');
  return (line.starts_with('#') && !error) || line.starts_with("//") || line.starts_with("```");
}

// The one that yields the most numbers.
char find_separator(const std::vector<std::string_view>& lines) {
  char best = ',';
  size_t best_count = 0;
  for (const char separator : {';', '\t', '|', ',', ' '}) {
    size_t count = 0;
    size_t sampled = 0;
    for (size_t i = 0; i < lines.size() && sampled < 200; ++i) {
      if (core::trim(lines[i]).empty() || is_comment(lines[i]) || lines[i].size() > kMaxLineBytes) continue;
      count += count_numbers(split_row(lines[i], separator));
      ++sampled;
    }
    if (count <= best_count) continue;
    best = separator;
    best_count = count;
  }
  return best;
}

// In lower case, each with a space before and after: "wTrRight (m)" gives " w tr right m ".
std::string words_of(std::string_view title) {
  std::string words = " ";
  bool after_small = false;
  for (const char letter : title) {
    const bool small = letter >= 'a' && letter <= 'z';
    const bool capital = letter >= 'A' && letter <= 'Z';
    if (capital && after_small) words += ' ';
    words += small || capital ? letter : ' ';
    after_small = small;
  }
  return core::lower(words + ' ');
}

bool has_word(const std::string& words, std::initializer_list<const char*> wanted) {
  return std::any_of(wanted.begin(), wanted.end(),
                     [&](const char* word) { return words.find(std::string(" ") + word + " ") != std::string::npos; });
}

std::optional<Role> role_of(const std::string& words) {
  if (has_word(words, {"x", "xm", "east", "easting"})) return kX;
  if (has_word(words, {"y", "ym", "north", "northing"})) return kY;
  if (has_word(words, {"right", "wr"})) return kRight;
  if (has_word(words, {"left", "wl"})) return kLeft;
  if (has_word(words, {"width", "w"})) return kWidth;
  return std::nullopt;
}

double unit_of(const std::string& words) {
  if (has_word(words, {"ft", "feet"})) return 0.3048;
  if (has_word(words, {"km"})) return 1000;
  if (has_word(words, {"cm"})) return 0.01;
  return has_word(words, {"mm"}) ? 0.001 : 1;
}

// Nothing unless the row names x and y.
std::optional<Layout> read_header(const Row& row) {
  Layout layout{{}, row.size()};
  for (size_t i = 0; i < row.size(); ++i) {
    const std::string words = words_of(row[i]);
    const std::optional<Role> role = role_of(words);
    if (role && !layout.columns[*role]) layout.columns[*role] = Column{i, unit_of(words)};
  }
  if (!layout.columns[kX] || !layout.columns[kY]) return std::nullopt;
  return layout;
}

// For a file without a header. Empty columns may come first.
std::optional<Layout> layout_by_position(const Row& row) {
  const size_t first = std::find_if(row.begin(), row.end(), [](auto cell) { return !cell.empty(); }) - row.begin();
  const auto column = [&](size_t i) { return Column{first + i}; };
  if (row.size() - first == 3) return Layout{{column(0), column(1), {}, {}, column(2)}, row.size()};
  if (row.size() - first == 4) return Layout{{column(0), column(1), column(2), column(3), {}}, row.size()};
  return std::nullopt;
}

// In metres. A whole width is shared out between right and left. An error lacks its place.
core::Result<std::array<double, kRoles>> read_values(const Row& row, const Layout& layout) {
  if (row.size() > layout.fields) {
    return core::Error{
        core::say("csv.too_many_values",
                  "there are {0} values where {1} were expected. With decimal commas, part the values with semicolons.",
                  {row.size(), layout.fields})};
  }
  const bool sided = layout.columns[kRight] && layout.columns[kLeft];
  std::array<double, kRoles> values{};
  for (const Role role : {kX, kY, sided ? kRight : kWidth, sided ? kLeft : kWidth}) {
    const Column column = layout.columns[role].value_or(Column{});
    const std::string_view cell = column.index < row.size() ? row[column.index] : "";
    const std::optional<double> number = parse_cell(cell);
    values[role] = number.value_or(0) * column.metres_per_unit;
    const bool width = role > kY;
    if (number &&
        (width ? values[role] >= 0 && values[role] <= kMaxWidthM : std::fabs(values[role]) <= kMaxCoordinateM))
      continue;
    return core::Error{core::say("csv.bad_value", "{0} is {1}, but must be a number from {2} to {3} m.",
                                 {width        ? core::say(kWidthNames[role - kRight])
                                  : role == kX ? "x"
                                               : "y",
                                  cell.empty() ? core::say("csv.missing", "missing") : core::quoted(cell),
                                  width ? "0" : "-100,000,000", width ? "100" : "100,000,000"})};
  }
  if (!sided) values[kRight] = values[kLeft] = values[kWidth] / 2;
  return values;
}

bool names_degrees(std::string_view line) {
  const std::string words = words_of(line);
  return has_word(words, {"lat", "latitude"}) && has_word(words, {"lon", "lng", "long", "longitude"});
}

class CircuitReader {
 public:
  explicit CircuitReader(char separator) : separator_(separator) {}

  // An error lacks its place.
  std::optional<core::Error> take(std::string_view line) {
    if (line.size() > kMaxLineBytes)
      return core::Error{core::say("csv.long_line", "the line is longer than the limit of 4,000 bytes.")};
    const bool comment = is_comment(core::trim(line));
    if (comment) line.remove_prefix(std::min(line.find_first_not_of("#/ \t"), line.size()));
    const Row row = split_row(line, separator_);
    const size_t numbers = count_numbers(row);
    if (row.empty() || (comment && !points_.empty())) return std::nullopt;

    if (const std::optional<Layout> header = numbers == 0 ? read_header(row) : std::nullopt) {
      // A header may come again, at the top of each printed page.
      if (points_.empty() && (header->has_widths() || !layout_ || !layout_->has_widths())) layout_ = header;
      return std::nullopt;
    }
    if (points_.empty() && (comment || numbers < (layout_ ? 1 : 2))) {
      in_degrees_ = in_degrees_ || names_degrees(line);
      return std::nullopt;
    }
    return take_point(row);
  }

  Circuit finish() {
    if (points_.size() > 1 && length(points_.back().position) < kSamePointM) points_.pop_back();
    return std::move(points_);
  }

 private:
  std::optional<core::Error> take_point(const Row& row) {
    if (!layout_ && in_degrees_)
      return core::Error{core::say("csv.degrees", "positions are latitude and longitude. Convert them to metres.")};
    if (!layout_) layout_ = layout_by_position(row);
    if (!layout_ || !layout_->has_widths()) {
      return core::Error{
          core::say("csv.no_widths",
                    "the road's widths cannot be found. Give four columns, or a header that names them: x_m, y_m, "
                    "w_tr_right_m, w_tr_left_m.")};
    }
    const auto values = read_values(row, *layout_);
    if (!values) return values.error();
    if (mixes_decimal_marks(row)) {
      return core::Error{
          core::say("csv.mixed_marks",
                    "some numbers have a point and others a comma, so one such as 1,250 could mean two things. "
                    "Use one decimal mark, and do not group digits.")};
    }
    if (points_.size() == kMaxCircuitPoints)
      return core::Error{core::say("csv.too_many_points", "there are more points than the limit of 200,000.")};
    if (points_.empty()) first_ = *values;
    const core::Vec2 position{static_cast<float>((*values)[kX] - first_[kX]),
                              static_cast<float>(first_[kY] - (*values)[kY])};
    if (points_.empty() || distance(position, points_.back().position) >= kSamePointM) {
      points_.push_back({position, static_cast<float>((*values)[kRight]), static_cast<float>((*values)[kLeft])});
    }
    return std::nullopt;
  }

  bool mixes_decimal_marks(const Row& row) {
    for (const std::string_view cell : row) {
      if (!core::parse_number(cell)) continue;
      seen_point_ = seen_point_ || cell.find('.') != std::string_view::npos;
      seen_comma_ = seen_comma_ || cell.find(',') != std::string_view::npos;
    }
    return seen_point_ && seen_comma_;
  }

  char separator_;
  bool seen_point_ = false;
  bool seen_comma_ = false;
  std::optional<Layout> layout_;
  bool in_degrees_ = false;
  std::array<double, kRoles> first_{};
  Circuit points_;
};

}  // namespace

core::Result<Circuit> read_circuit_csv(std::string_view text, std::string_view file) {
  const std::vector<std::string_view> lines = core::split(text, '\n');

  CircuitReader reader(find_separator(lines));
  for (size_t i = 0; i < lines.size(); ++i) {
    if (const auto error = reader.take(lines[i])) {
      return core::Error{core::at_line(file, static_cast<int>(i) + 1) + error->message};
    }
  }
  Circuit circuit = reader.finish();
  if (circuit.size() >= 3) return circuit;
  return core::Error{core::say(
      "csv.too_few_points",
      "{0} has {1} points, and a circuit needs at least 3. Each row is x, y, right width, left width, in metres.",
      {file, circuit.size()})};
}

}  // namespace level
