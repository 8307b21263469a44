// Tuning values. The INI file under assets/ is the only table of them: the comment above each value gives its meaning,
// unit and range, and code only says which field takes it.
//
//   [walls]
//   ; Share of the impact speed that comes back. [ratio, 0 to 1]
//   bounce = 0.4
//
// A setting may be one of several words instead, "[choice, none | some | all]"; its value is the word's index.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/result.hpp"

namespace core {

struct Binding {
  std::string_view section;
  std::string_view key;
  float* field;
};

struct Setting {
  std::string section;
  std::string key;
  std::string meaning;
  std::string unit;
  float low = 0;
  float high = 0;
  float value = 0;
  std::vector<std::string> choices;  // empty for a number
};

// Every value of a file in the format above.
Result<std::vector<Setting>> read_settings(std::string_view bytes, std::string_view file);

// Fills every bound field from the compiled-in file of that name. A value that is missing, out of range, or unbound in
// a bound section is a mistake in the build: it prints the line and aborts.
void load_settings(std::string_view asset_name, const std::vector<Binding>& bindings);

// The table of the compiled-in file of that name, with each bound setting's value taken from its field.
std::vector<Setting> current_settings(std::string_view asset_name, const std::vector<Binding>& bindings);
// In the format above.
std::string write_settings(const std::vector<Setting>& settings);

// Sets the fields that a user's file names, checked against `table`, and returns warnings. The file needs no comments,
// and no section for a key that only one section has. After an error no field has changed.
Result<std::vector<std::string>> apply_settings(std::string_view bytes, std::string_view file,
                                                const std::vector<Setting>& table,
                                                const std::vector<Binding>& bindings);

// The same for a compiled-in file, where a warning too is a mistake in the build.
void load_changes(std::string_view asset_name, const std::vector<Setting>& table, const std::vector<Binding>& bindings);

// For the compiled-in files: prints the message and aborts.
[[noreturn]] void refuse_asset(const std::string& message);

}  // namespace core
