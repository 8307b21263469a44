// Reads career.ini, whose own comments describe it.
#include "core/assets.hpp"
#include "core/ini.hpp"
#include "core/settings.hpp"
#include "core/text.hpp"
#include "game/career.hpp"

namespace game {
namespace {

using Fault = std::optional<core::Error>;

template <typename List, typename Test>
int index_where(const List& list, Test test) {
  const auto found = std::find_if(list.begin(), list.end(), test);
  return found == list.end() ? -1 : static_cast<int>(found - list.begin());
}

// "place 1, walls 0".
bool read_goals(std::string_view text, std::vector<Goal>& goals) {
  for (const std::string_view part : core::split(text, ',')) {
    const std::string_view clause = core::trim(part);
    const size_t gap = std::min(clause.find(' '), clause.size());
    const int measure =
        index_where(kMeasureNames, [&](std::string_view name) { return name == clause.substr(0, gap); });
    const std::optional<double> amount = clause == "finish" ? 0 : core::parse_number(core::trim(clause.substr(gap)));
    if (measure < 0 || !amount) return false;
    goals.push_back({static_cast<Measure>(measure), static_cast<float>(*amount)});
  }
  return true;
}

// Whether the key is known, and its value good.
bool read_key(Shift& shift, const std::string& key, const std::string& typed) {
  const std::string value = core::lower(typed);
  const auto whole = [&](int& field, int most) {
    field = static_cast<int>(std::clamp(core::parse_number(value).value_or(0), 0.0, 1e3));
    return field >= 1 && field <= most;
  };
  if (key == "title" || key == "track") return !(key == "title" ? shift.title : shift.track).assign(typed).empty();
  if (key == "cart" || key == "rivals_cart")
    return sim::cart_named((key == "cart" ? shift.cart : shift.rivals_cart) = value).has_value();
  if (key == "laps") return whole(shift.laps, 9);
  if (key == "carts") return whole(shift.carts, kMostCarts);
  if (key == "cup") return whole(shift.cup, 5);
  if (key == "way") return (shift.reverse = value == "reverse") || (shift.mirror = value == "mirror");
  if (key == "skill") {
    shift.skill = ai::parse_skill(value).value_or(shift.skill);
    return ai::parse_skill(value).has_value();
  }
  if (key == "mode") {
    const int mode =
        index_where(replay::kModes, [&](const replay::ModeRow& row) { return row.name == value && row.flag; });
    shift.mode = static_cast<Mode>(std::max(0, mode));
    return mode >= 0;
  }
  if (key == "rival") {
    shift.rival =
        index_where(ai::personas(), [&](const ai::Persona& persona) { return core::lower(persona.name) == value; });
    return shift.rival >= 0;
  }
  const int star = key.size() == 5 && key.starts_with("star") ? key[4] - '1' : -1;
  return star >= 0 && star < kStarsInAShift && read_goals(value, shift.stars[star]);
}

Fault lack_in(const Shift& shift, std::string_view file) {
  const bool goals =
      std::none_of(shift.stars.begin(), shift.stars.end(), [](const auto& star) { return star.empty(); });
  if (goals && !shift.title.empty() && !shift.track.empty()) return std::nullopt;
  return core::Error{std::string(file) + ": the shift " + shift.id + " needs a title, a track and three stars."};
}

}  // namespace

core::Result<Career> read_career(std::string_view bytes, std::string_view file) {
  constexpr std::string_view kRank = "rank.";
  const auto entries = core::read_ini(bytes, file);
  if (!entries) return entries.error();
  Career read;
  for (const core::IniEntry& entry : *entries) {
    if (entry.section.starts_with(kRank) && entry.key == "stars") {
      const core::Result<float> stars = core::number_in_range(entry, 0, 999, file);
      if (!stars) return stars.error();
      read.ranks.push_back({entry.section.substr(kRank.size()), static_cast<int>(*stars)});
      continue;
    }
    if (read.shifts.empty() || read.shifts.back().id != entry.section)
      read.shifts.push_back({.id = entry.section, .rank = std::max(0, static_cast<int>(read.ranks.size()) - 1)});
    if (!read_key(read.shifts.back(), entry.key, entry.value))
      return core::Error{core::at_line(file, entry.line) + "a shift cannot have " + entry.key + " = " +
                         core::quoted(entry.value) + "."};
  }
  for (const Shift& shift : read.shifts) {
    if (Fault fault = lack_in(shift, file)) return *fault;
  }
  return read;
}

const Career& career() {
  static const Career shipped = [] {
    core::Result<Career> read = read_career(core::asset("career.ini"), "career.ini");
    if (!read) core::refuse_asset(read.error().message);
    return std::move(*read);
  }();
  return shipped;
}

}  // namespace game
