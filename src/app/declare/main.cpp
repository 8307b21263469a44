// Prints web/generated/exports.ts.
#include <cstdio>
#include <cstdlib>
#include <map>

#include "app/declare/declarations.hpp"

namespace app {
namespace {

struct Declared {
  std::vector<void (*)()> exports;
  std::map<std::string, std::string, std::less<>> texts;
  std::map<std::string, std::string, std::less<>> members;
};

Declared& declared() {
  static Declared all;
  return all;
}

}  // namespace

bool list_exports(void (*exports)()) {
  declared().exports.push_back(exports);
  return true;
}

void declare(std::string_view name, const std::string& text) { declared().texts.emplace(name, text); }

void declare_member(std::string_view interface, const std::string& member) {
  declared().members[std::string(interface)] += "  " + member + ";\n";
}

void declare_function(std::string_view interface, std::string_view signature,
                      const std::vector<std::string>& parameters, size_t unnamed, const std::string& result) {
  const size_t open = signature.find('(') + 1;
  const std::string_view listed = signature.substr(open, signature.size() - open - 1);
  const std::vector<std::string_view> names = listed.empty() ? std::vector<std::string_view>{} : field_names(listed);
  if (names.size() + unnamed != parameters.size()) {
    std::fprintf(stderr, "The export %s does not name each of its parameters.\n", std::string(signature).c_str());
    std::abort();
  }
  std::string text(signature.substr(0, open));
  for (size_t i = 0; i < names.size(); ++i)
    text.append(i > 0 ? ", " : "").append(names[i]).append(": " + parameters[i + unnamed]);
  declare_member(interface, text + "): " + result);
}

void declare_constant(std::string_view name, const val& value) {
  const auto json = val::global("JSON").call<std::string>("stringify", value);
  declare(name, "export const " + std::string(name) + " = " + json + (value.isNumber() ? ";" : " as const;"));
}

std::string list_name(std::string_view type) {
  std::string name;
  for (const char letter : type) {
    if (letter <= 'Z' && !name.empty()) name += '_';
    name += static_cast<char>(std::toupper(letter));
  }
  return name + (name.ends_with('Y') ? "_WORDS" : "S");
}

}  // namespace app

int main() {
  for (const auto exports : app::declared().exports) exports();
  std::puts("// Generated from src/app, which says what each of these means. The build writes over any change.");
  std::puts("export type Bytes = Uint8Array<ArrayBuffer>;");
  for (const auto& [name, text] : app::declared().texts) std::puts(text.c_str());
  for (const auto& [name, members] : app::declared().members)
    std::printf("export interface %s {\n%s}\n", name.c_str(), members.c_str());
}
