#include "core/settings.hpp"

#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include "core/assets.hpp"
#include "core/ini.hpp"
#include "core/say.hpp"
#include "core/text.hpp"

namespace core {
namespace {

// Reads "Meaning. [unit, low to high]" or "Meaning. [choice, one | other]".
std::optional<Setting> describe(const IniEntry& entry) {
  const std::string_view comment = entry.comment;
  const size_t open = comment.rfind('[');
  const size_t comma = comment.find(',', open);
  if (comma == std::string_view::npos || open == 0 || !comment.ends_with(']')) return std::nullopt;
  Setting setting = {entry.section, entry.key, std::string(trim(comment.substr(0, open))),
                     std::string(comment.substr(open + 1, comma - open - 1))};
  const std::string_view range = comment.substr(comma + 1, comment.size() - comma - 2);
  if (setting.unit == "choice") {
    for (const std::string_view word : split(range, '|')) setting.choices.emplace_back(trim(word));
    setting.high = static_cast<float>(setting.choices.size() - 1);
    return setting;
  }
  const size_t to = range.find(" to ");
  if (to == std::string_view::npos) return std::nullopt;
  const auto low = parse_number(range.substr(0, to));
  const auto high = parse_number(range.substr(to + 4));
  if (!low || !high) return std::nullopt;
  setting.low = static_cast<float>(*low);
  setting.high = static_cast<float>(*high);
  return setting;
}

std::string joined(const std::vector<std::string>& words, std::string_view separator) {
  std::string text;
  for (const std::string& word : words) text.append(text.empty() ? "" : separator).append(word);
  return text;
}

Result<float> value_of(const IniEntry& entry, const Setting& setting, std::string_view file) {
  if (setting.choices.empty()) return number_in_range(entry, setting.low, setting.high, file);
  const auto found = std::find(setting.choices.begin(), setting.choices.end(), lower(entry.value));
  if (found != setting.choices.end()) return static_cast<float>(found - setting.choices.begin());
  const std::string expected = say("expected.one_of", "one of {0}", {joined(setting.choices, ", ")});
  return Error{at_line(file, entry.line) +
               say("ini.must_be", "{0} is {1}, but must be {2}.", {entry.key, quoted(entry.value), expected})};
}

float* field_of(const Setting& setting, const std::vector<Binding>& bindings) {
  for (const Binding& binding : bindings) {
    if (binding.section == setting.section && binding.key == setting.key) return binding.field;
  }
  return nullptr;
}

// The settings that an entry could mean: the one in its own section, else all with its key.
std::vector<const Setting*> candidates(const IniEntry& entry, const std::vector<Setting>& table) {
  std::vector<const Setting*> found;
  for (const Setting& setting : table) {
    if (setting.key != entry.key) continue;
    if (setting.section == entry.section) return {&setting};
    found.push_back(&setting);
  }
  return found;
}

}  // namespace

Result<std::vector<Setting>> read_settings(std::string_view bytes, std::string_view file) {
  const auto entries = read_ini(bytes, file);
  if (!entries) return entries.error();
  std::vector<Setting> settings;
  for (const IniEntry& entry : *entries) {
    std::optional<Setting> setting = describe(entry);
    if (!setting) {
      return Error{at_line(file, entry.line) + entry.key +
                   " needs a comment on the line above, like \"; What it does. [m/s, 0 to 10]\"."};
    }
    const Result<float> value = value_of(entry, *setting, file);
    if (!value) return value.error();
    setting->value = *value;
    settings.push_back(*setting);
  }
  return settings;
}

void load_settings(std::string_view asset_name, const std::vector<Binding>& bindings) {
  const std::string file = "assets/" + std::string(asset_name);
  const auto settings = read_settings(asset(asset_name), file);
  if (!settings) refuse_asset(settings.error().message);

  std::vector<bool> filled(bindings.size());
  for (const Setting& setting : *settings) {
    bool section_bound = false;
    bool used = false;
    for (size_t i = 0; i < bindings.size(); ++i) {
      if (bindings[i].section != setting.section) continue;
      section_bound = true;
      if (bindings[i].key != setting.key) continue;
      *bindings[i].field = setting.value;
      filled[i] = used = true;
    }
    if (section_bound && !used) refuse_asset(file + ": nothing reads [" + setting.section + "] " + setting.key + ".");
  }
  for (size_t i = 0; i < bindings.size(); ++i) {
    if (filled[i]) continue;
    refuse_asset(file + " lacks [" + std::string(bindings[i].section) + "] " + std::string(bindings[i].key) + ".");
  }
}

std::vector<Setting> current_settings(std::string_view asset_name, const std::vector<Binding>& bindings) {
  Result<std::vector<Setting>> settings = read_settings(asset(asset_name), "assets/" + std::string(asset_name));
  if (!settings) refuse_asset(settings.error().message);
  for (Setting& setting : *settings) {
    if (const float* field = field_of(setting, bindings)) setting.value = *field;
  }
  return *settings;
}

std::string write_settings(const std::vector<Setting>& settings) {
  std::string text;
  std::string_view section;
  for (const Setting& setting : settings) {
    if (setting.section != section) text += (text.empty() ? "[" : "\n[") + setting.section + "]\n";
    section = setting.section;
    const bool words = !setting.choices.empty();
    text += "; " + setting.meaning + " [" + setting.unit + ", ";
    text += words ? joined(setting.choices, " | ") : format_number(setting.low) + " to " + format_number(setting.high);
    text += "]\n" + setting.key + " = ";
    text += words ? setting.choices[static_cast<size_t>(setting.value)] : format_number(setting.value);
    text += '\n';
  }
  return text;
}

Result<std::vector<std::string>> apply_settings(std::string_view bytes, std::string_view file,
                                                const std::vector<Setting>& table,
                                                const std::vector<Binding>& bindings) {
  const auto entries = read_ini(bytes, file);
  if (!entries) return entries.error();
  std::vector<std::string_view> keys(table.size());
  std::transform(table.begin(), table.end(), keys.begin(),
                 [](const Setting& setting) -> std::string_view { return setting.key; });

  std::vector<std::string> warnings;
  std::vector<std::pair<float*, float>> changes;
  for (const IniEntry& entry : *entries) {
    const std::vector<const Setting*> meant = candidates(entry, table);
    if (meant.empty()) {
      warnings.push_back(unknown_key_warning(entry, keys, file));
      continue;
    }
    const bool other_section =
        meant[0]->section != entry.section &&
        std::any_of(table.begin(), table.end(), [&](const Setting& each) { return each.section == entry.section; });
    if (meant.size() > 1 || other_section) {
      std::string sections;
      for (const Setting* setting : meant) {
        const std::string section = "[" + setting->section + "]";
        sections = sections.empty() ? section : say("or", "{0} or {1}", {sections, section});
      }
      return Error{at_line(file, entry.line) +
                   say("ini.wrong_section", "{0} must stand under {1}.", {entry.key, sections})};
    }
    const Result<float> value = value_of(entry, *meant[0], file);
    if (!value) return value.error();
    float* field = field_of(*meant[0], bindings);
    if (std::any_of(changes.begin(), changes.end(), [&](const auto& change) { return change.first == field; })) {
      warnings.push_back(at_line(file, entry.line) +
                         say("ini.set_again", "{0} is set again, and this later value is used.", {entry.key}));
    }
    changes.emplace_back(field, *value);
  }
  for (const auto& [field, value] : changes) *field = value;
  return warnings;
}

void load_changes(std::string_view asset_name, const std::vector<Setting>& table,
                  const std::vector<Binding>& bindings) {
  const auto warnings = apply_settings(asset(asset_name), "assets/" + std::string(asset_name), table, bindings);
  if (!warnings || !warnings->empty()) refuse_asset(warnings ? warnings->front() : warnings.error().message);
}

void refuse_asset(const std::string& message) {
  std::fprintf(stderr, "%s\n", message.c_str());
  std::abort();
}

}  // namespace core
