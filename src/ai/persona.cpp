#include "ai/persona.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>

#include "core/assets.hpp"
#include "core/ini.hpp"
#include "core/settings.hpp"
#include "core/text.hpp"

namespace ai {
namespace {

const std::vector<std::string_view> kKeys = {"name", "number", "colour", "pattern", "boldness", "defence"};
const std::vector<std::string_view> kPatterns = {"plain", "stripe", "twin", "chevron", "dots", "check"};

std::optional<core::Error> set_field(Persona& persona, const core::IniEntry& entry, std::string_view file) {
  const std::string word = core::lower(entry.value);
  const auto refuse = [&](std::string_view wanted) {
    return core::Error{core::at_line(file, entry.line) + entry.key + " is " + core::quoted(entry.value) +
                       ", but must be " + std::string(wanted) + "."};
  };
  if (entry.key == "name") {
    if (word.empty()) return refuse("some text");
    persona.name = entry.value;
  } else if (entry.key == "colour") {
    if (word.size() != 6 || word.find_first_not_of("0123456789abcdef") != std::string::npos) {
      return refuse("six hexadecimal digits, such as 56B4E9");
    }
    persona.colour = static_cast<uint32_t>(std::strtoul(word.c_str(), nullptr, 16));
  } else if (entry.key == "pattern") {
    if (std::find(kPatterns.begin(), kPatterns.end(), word) == kPatterns.end()) {
      return refuse("plain, stripe, twin, chevron, dots or check");
    }
    persona.pattern = word;
  } else {
    const bool is_number = entry.key == "number";
    const core::Result<float> value = core::number_in_range(entry, is_number ? 2 : 0, is_number ? 99 : 1, file);
    if (!value) return value.error();
    if (is_number) {
      persona.number = static_cast<int>(*value);
    } else {
      (entry.key == "boldness" ? persona.boldness : persona.defence) = *value;
    }
  }
  return std::nullopt;
}

}  // namespace

core::Result<std::vector<Persona>> read_personas(std::string_view bytes, std::string_view file) {
  const auto entries = core::read_ini(bytes, file);
  if (!entries) return entries.error();
  std::vector<Persona> all;
  for (auto first = entries->begin(); first != entries->end();) {
    const auto end =
        std::find_if(first, entries->end(), [&](const auto& entry) { return entry.section != first->section; });
    Persona& persona = all.emplace_back();
    for (auto entry = first; entry != end; ++entry) {
      if (std::find(kKeys.begin(), kKeys.end(), entry->key) == kKeys.end()) {
        return core::Error{core::at_line(file, entry->line) + "the key " + core::quoted(entry->key) +
                           " is unknown. Did you mean " + core::quoted(core::nearest_word(entry->key, kKeys)) + "?"};
      }
      if (const auto error = set_field(persona, *entry, file)) return *error;
    }
    for (const std::string_view key : kKeys) {
      if (std::any_of(first, end, [&](const auto& entry) { return entry.key == key; })) continue;
      return core::Error{core::at_line(file, first->line) + "[" + first->section + "] has no " + std::string(key) +
                         "."};
    }
    first = end;
  }
  if (all.empty()) return core::Error{std::string(file) + " names no driver."};
  return all;
}

Temperament temperament_of(const Persona& persona) {
  const bool blocks = persona.defence > 0.55F;
  if (persona.boldness > 0.65F) return blocks ? Temperament::kRuthless : Temperament::kCharger;
  if (persona.defence > 0.65F) return Temperament::kBlocker;
  return persona.boldness < 0.12F ? Temperament::kGentle : Temperament::kSteady;
}

const std::vector<Persona>& personas() {
  static const std::vector<Persona> shipped = [] {
    const auto all = read_personas(core::asset("drivers.ini"), "assets/drivers.ini");
    if (!all) core::refuse_asset(all.error().message);
    return *all;
  }();
  return shipped;
}

}  // namespace ai
