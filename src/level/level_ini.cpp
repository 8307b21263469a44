#include "level/level_ini.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "core/ini.hpp"
#include "core/say.hpp"
#include "core/text.hpp"
#include "track/track.hpp"

namespace level {
namespace {

constexpr std::string_view kFile = "level.ini";
constexpr int kFormat = 1;
constexpr size_t kMaxTextBytes = 200;
constexpr size_t kMaxProblems = 50;
// Far beyond any picture, and small enough for a float to hold.
constexpr double kMaxCoordinate = 1e6;

using core::IniEntry;
using Fault = std::optional<core::Error>;

bool all_in_range(const std::vector<double>& numbers) {
  return std::all_of(numbers.begin(), numbers.end(), [](double number) { return std::fabs(number) <= kMaxCoordinate; });
}

// Commas part the numbers if that gives `count` of them; otherwise they are decimal marks, as in "10,5; 20; 90".
std::optional<std::vector<double>> parse_tuple(std::string_view text, size_t count) {
  for (const bool decimal_commas : {false, true}) {
    auto numbers = core::parse_numbers(text, decimal_commas);
    if (numbers && numbers->size() == count && all_in_range(*numbers)) return numbers;
  }
  return std::nullopt;
}

// Points parted by bars or semicolons, which leaves each of them free to use decimal commas.
std::optional<std::vector<double>> parse_parted_points(std::string_view text) {
  const char separator = text.find('|') != std::string_view::npos ? '|' : ';';
  if (text.find(separator) == std::string_view::npos) return std::nullopt;
  std::vector<double> numbers;
  for (const std::string_view part : core::split(text, separator)) {
    if (core::trim(part).empty()) continue;
    const auto point = parse_tuple(part, 2);
    if (!point) return std::nullopt;
    numbers.insert(numbers.end(), point->begin(), point->end());
  }
  return numbers;
}

core::Error bad_value(const IniEntry& entry, const std::string& expected) {
  return {core::at_line(kFile, entry.line) +
          core::say("ini.must_be", "{0} is {1}, but must be {2}.", {entry.key, core::quoted(entry.value), expected})};
}

Fault read_points(const IniEntry& entry, std::vector<core::Vec2>& points) {
  auto numbers = parse_parted_points(entry.value);
  // What is left has no points of its own between semicolons, so any that it has part single numbers.
  if (!numbers) numbers = core::parse_numbers(entry.value, entry.value.find(';') != std::string::npos);
  if (!numbers || numbers->size() % 2 != 0 || !all_in_range(*numbers)) {
    return bad_value(entry, core::say("expected.points", "a list of picture positions X,Y, such as 120,40; 300,85"));
  }
  if (points.size() + numbers->size() / 2 > kMaxPoints)
    return bad_value(entry, core::say("expected.fewer_points", "at most 1,000 positions in all"));
  for (size_t i = 0; i < numbers->size(); i += 2) {
    points.push_back({static_cast<float>((*numbers)[i]), static_cast<float>((*numbers)[i + 1])});
  }
  return std::nullopt;
}

Fault read_whole(const IniEntry& entry, int high, std::optional<int>& field) {
  const std::optional<double> number = core::parse_number(entry.value);
  if (!number || *number < 1 || *number > high || *number != std::floor(*number)) {
    return bad_value(entry, core::say("expected.whole", "a whole number from 1 to {0}", {high}));
  }
  field = static_cast<int>(*number);
  return std::nullopt;
}

Fault read_text(const IniEntry& entry, const std::string& text, std::optional<std::string>& field) {
  if (text.size() > kMaxTextBytes) return bad_value(entry, core::say("expected.shorter", "at most 200 bytes long"));
  field = text;
  return std::nullopt;
}

template <size_t Count>
std::optional<size_t> index_in(const std::array<std::string_view, Count>& names, std::string_view name) {
  const auto found = std::find(names.begin(), names.end(), name);
  return found == names.end() ? std::nullopt : std::optional<size_t>(found - names.begin());
}

template <size_t Count>
std::string one_of(const std::array<std::string_view, Count>& names) {
  std::string text;
  for (size_t i = 0; i + 1 < Count; ++i) text.append(i == 0 ? "" : ", ").append(names[i]);
  return core::say("expected.one_of", "one of {0}", {core::say("or", "{0} or {1}", {text, names.back()})});
}

Fault read_theme(const IniEntry& entry, LevelIni& ini) {
  std::string name = core::lower(entry.value);
  if (name.ends_with('.')) name.pop_back();
  if (!index_in(kThemes, name)) return bad_value(entry, one_of(kThemes));
  ini.theme = std::move(name);
  return std::nullopt;
}

// "X,Y" or "X,Y,DEG".
std::optional<Placement> parse_placement(std::string_view text, int line) {
  // "10,20; 30,40" is far likelier to be two positions, which need a line each, than one with decimal commas.
  const auto plain = core::parse_numbers(text, false);
  if (plain && plain->size() == 4 && core::split(text, ';').size() == 2 && std::fabs((*plain)[1]) >= 10)
    return std::nullopt;
  // A semicolon says that commas are decimal marks, so "10,5; 20" is two numbers and not three.
  const auto pair = core::parse_numbers(text, text.find(';') != std::string_view::npos);
  if (pair && pair->size() == 2 && all_in_range(*pair)) {
    return Placement{{static_cast<float>((*pair)[0]), static_cast<float>((*pair)[1])}, std::nullopt, line};
  }
  const std::optional<Start> start = parse_start(text);
  if (!start) return std::nullopt;
  return Placement{start->pixel, start->heading_deg, line};
}

core::Error one_too_many(const IniEntry& entry, size_t most, const core::Phrase& things) {
  return {core::at_line(kFile, entry.line) + core::say("ini.one_too_many",
                                                       "a level may have at most {0} {1}. Remove this {2} or another.",
                                                       {most, core::say(things), entry.key})};
}

template <typename Kind>
Fault read_thing(const IniEntry& entry, size_t kind, std::vector<Placed<Kind>>& all, size_t most,
                 const core::Phrase& things) {
  const std::optional<Placement> at = parse_placement(entry.value, entry.line);
  if (!at)
    return bad_value(entry, core::say("expected.placement",
                                      "X,Y or X,Y,DEG: one picture position and perhaps an angle, such as 120,40"));
  if (all.size() == most) return one_too_many(entry, most, things);
  all.push_back({static_cast<Kind>(kind), *at});
  return std::nullopt;
}

Fault read_directed(const IniEntry& entry, std::vector<Placement>& all, size_t most, const core::Phrase& things) {
  const std::optional<Placement> at = parse_placement(entry.value, entry.line);
  if (!at || !at->heading_deg)
    return bad_value(entry,
                     core::say("expected.directed", "X,Y,DEG: a picture position and a direction, such as 120,40,90"));
  if (all.size() == most) return one_too_many(entry, most, things);
  all.push_back(*at);
  return std::nullopt;
}

Fault read_landmark(const IniEntry& entry, LevelIni& ini) {
  const std::string_view value = entry.value;
  size_t numbers = std::min(value.find_first_of("0123456789("), value.size());
  if (numbers > 0 && value[numbers - 1] == '-') --numbers;
  const std::string_view word = value.substr(0, numbers);
  std::string name = core::lower(core::unquote(word.substr(0, word.find_last_not_of(" \t,;:") + 1)));
  std::replace_if(
      name.begin(), name.end(), [](char letter) { return letter == ' ' || letter == '-'; }, '_');
  const std::optional<size_t> kind = index_in(kLandmarkNames, name);
  const std::optional<Placement> at = parse_placement(value.substr(numbers), entry.line);
  if (!kind || !at) {
    return bad_value(entry, core::say("expected.landmark", "KIND X,Y,DEG, such as tower 120,40,0, where KIND is {0}",
                                      {one_of(kLandmarkNames)}));
  }
  if (ini.landmarks.size() == kMaxLandmarks)
    return one_too_many(entry, kMaxLandmarks, core::Phrase{"things.landmarks", "landmarks"});
  ini.landmarks.push_back({static_cast<track::LandmarkKind>(*kind), *at});
  return std::nullopt;
}

// Takes the word at the front of `text`, and returns it with the numbers that follow it.
std::pair<std::string, std::string> take_clause(std::string_view& text) {
  constexpr std::string_view kLetters = "abcdefghijklmnopqrstuvwxyz";
  constexpr std::string_view kPadding = " \t,:=";
  const size_t word_end = std::min(text.find_first_not_of(kLetters), text.size());
  const size_t end = std::min(text.find_first_of(kLetters, word_end), text.size());
  std::string_view numbers = text.substr(word_end, end - word_end);
  numbers.remove_prefix(std::min(numbers.find_first_not_of(kPadding), numbers.size()));
  std::pair<std::string, std::string> clause(text.substr(0, word_end),
                                             numbers.substr(0, numbers.find_last_not_of(kPadding) + 1));
  text.remove_prefix(end);
  return clause;
}

// "KIND X,Y; X,Y ...", and then any of "every S", "after S" and "speed MPS".
Fault read_traffic(const IniEntry& entry, LevelIni& ini) {
  const std::string lowered = core::lower(entry.value);
  std::string_view text = lowered;
  const auto [name, points] = take_clause(text);
  const std::optional<size_t> kind = index_in(kTrafficNames, name);
  track::TrafficPlan plan;
  if (!kind || read_points({.value = points}, plan.points) || plan.points.size() < 2 ||
      plan.points.size() > kMaxTrafficPoints) {
    return bad_value(entry, core::say("expected.traffic",
                                      "KIND and 2 to {1} positions, such as bus 120,40; 300,85, where KIND is {0}",
                                      {one_of(kTrafficNames), kMaxTrafficPoints}));
  }
  plan.kind = static_cast<track::TrafficKind>(*kind);
  while (!text.empty()) {
    const auto [word, digits] = take_clause(text);
    float* field = word == "every" ? &plan.every_s : word == "after" ? &plan.after_s : &plan.speed_mps;
    if (field == &plan.speed_mps && word != "speed") {
      return bad_value(entry, core::say("expected.timetable",
                                        "a path followed only by every, after or speed, each with a bare number"));
    }
    const auto number =
        core::number_in_range({.key = word, .value = digits, .line = entry.line}, word == "after" ? 0 : 1,
                              word == "speed" ? kMaxTrafficSpeedMps : kMaxTrafficTimeS, kFile);
    if (!number) return number.error();
    *field = *number;
  }
  if (ini.traffic.size() == track::kMaxTraffic)
    return one_too_many(entry, track::kMaxTraffic, core::Phrase{"things.traffic", "moving things"});
  ini.traffic.push_back({std::move(plan), entry.line});
  return std::nullopt;
}

Fault read_format(const IniEntry& entry) {
  const std::optional<double> format = core::parse_number(entry.value);
  if (format == kFormat) return std::nullopt;
  if (!format || *format < kFormat) return bad_value(entry, std::to_string(kFormat));
  return core::Error{
      core::at_line(kFile, entry.line) +
      core::say("ini.newer",
                "this level has format {0}, but this version of the game reads format {1}. Update the game.",
                {*format, kFormat})};
}

Fault read_entry(const IniEntry& entry, LevelIni& ini) {
  if (entry.key == "name") return read_text(entry, entry.value, ini.name);
  if (entry.key == "theme") return read_theme(entry, ini);
  if (entry.key == "district") return read_whole(entry, track::kDistricts, ini.district);
  if (entry.key == "laps") return read_whole(entry, kMaxLaps, ini.laps);
  if (entry.key == "difficulty") return read_whole(entry, 5, ini.difficulty);
  if (entry.key == "cup") return read_whole(entry, 5, ini.cup);
  if (const auto kind = index_in(kItemKeys, entry.key))
    return read_thing(entry, *kind, ini.items, track::kMaxItems, core::Phrase{"things.items", "items"});
  if (const auto kind = index_in(kPropKeys, entry.key))
    return read_thing(entry, *kind, ini.props, track::kMaxProps, core::Phrase{"things.props", "suitcases and cones"});
  if (entry.key == "belt")
    return read_directed(entry, ini.belts, track::kMaxPatches, core::Phrase{"things.belts", "belts"});
  if (entry.key == "flyover")
    return read_directed(entry, ini.flyovers, kMaxFlyovers, core::Phrase{"things.flyovers", "flyovers"});
  if (entry.key == "landmark") return read_landmark(entry, ini);
  if (entry.key == "traffic") return read_traffic(entry, ini);
  if (entry.key == "route") return read_points(entry, ini.route);
  if (entry.key == "fork") return read_points(entry, ini.forks);
  if (entry.key == "scale") {
    const auto scale = core::number_in_range(entry, kMinMetresPerPixel, kMaxMetresPerPixel, kFile);
    if (!scale) return scale.error();
    ini.metres_per_pixel = *scale;
  } else if (entry.key == "start") {
    ini.start = parse_start(entry.value);
    if (!ini.start)
      return bad_value(entry,
                       core::say("expected.start", "X,Y,DEG: a picture position and the way to go, such as 120,40,90"));
  }
  return std::nullopt;
}

}  // namespace

std::optional<Start> parse_start(std::string_view text) {
  for (const std::string_view unit : {"°", "deg"}) {
    if (text.ends_with(unit)) text.remove_suffix(unit.size());
  }
  const auto numbers = parse_tuple(text, 3);
  if (!numbers) return std::nullopt;
  const auto at = [&](size_t i) { return static_cast<float>((*numbers)[i]); };
  return Start{{at(0), at(1)}, core::wrap(at(2), 360.0F)};
}

std::optional<std::vector<core::Vec2>> parse_points(std::string_view text) {
  std::vector<core::Vec2> points;
  if (read_points({.value = std::string(text)}, points) || points.empty()) return std::nullopt;
  return points;
}

LevelIni read_level_ini(std::string_view bytes, std::vector<Problem>& problems) {
  const auto entries = core::read_ini(bytes, kFile);
  if (!entries) {
    problems.push_back({Severity::kError, "bad_ini", entries.error().message});
    return {};
  }
  // The other keys of a newer format may mean something else, so nothing is said about them.
  for (const IniEntry& entry : *entries) {
    if (const Fault fault = entry.key == "format" ? read_format(entry) : std::nullopt) {
      problems.push_back({Severity::kError, "bad_format", fault->message});
      return {};
    }
  }

  std::vector<std::string_view> known = {"format",     "name", "theme", "district", "cup",
                                         "difficulty", "laps", "scale", "start"};
  const auto single_keys = static_cast<std::ptrdiff_t>(known.size());
  known.insert(known.end(), {"route", "fork", "belt", "flyover", "landmark", "traffic"});
  known.insert(known.end(), kItemKeys.begin(), kItemKeys.end());
  known.insert(known.end(), kPropKeys.begin(), kPropKeys.end());
  LevelIni ini;
  std::map<std::string, int> lines;
  const size_t problems_before = problems.size();
  for (const IniEntry& entry : *entries) {
    if (problems.size() >= problems_before + kMaxProblems) {
      problems.push_back(
          {Severity::kError, "bad_ini",
           core::at_line(kFile, entry.line) +
               core::say("ini.too_many_problems", "there are too many problems to read on. Mend those above.")});
      break;
    }
    const auto key = std::find(known.begin(), known.end(), entry.key);
    if (key == known.end()) {
      problems.push_back({Severity::kWarning, "unknown_key", core::unknown_key_warning(entry, known, kFile)});
      continue;
    }
    if (entry.value.empty()) continue;
    const int earlier = std::exchange(lines[entry.key], entry.line);
    if (earlier != 0 && key - known.begin() < single_keys) {
      problems.push_back(
          {Severity::kWarning, "repeated_key",
           core::at_line(kFile, entry.line) +
               core::say("ini.repeated", "{0} is also set on line {1}. The later one counts; remove the other.",
                         {entry.key, earlier})});
    }
    if (const Fault fault = read_entry(entry, ini)) problems.push_back({Severity::kError, "bad_value", fault->message});
  }
  return ini;
}

}  // namespace level
