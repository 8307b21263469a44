// The export through which the page has the engine speak the player's language. See web/text/wording.ts.
#include <emscripten/bind.h>

#include "core/say.hpp"

namespace app {
namespace {

using emscripten::val;

void set_wording(const val& translate, const std::string& decimal_mark) {
  const auto ask = [translate](std::string_view code, std::span<const core::Word> words) -> std::optional<std::string> {
    const val texts = val::array();
    for (const core::Word& word : words) texts.call<void>("push", word.text);
    const val said = translate(std::string(code), texts);
    return said.isString() ? std::optional(said.as<std::string>()) : std::nullopt;
  };
  core::set_wording({ask, decimal_mark == "," ? ',' : '.'});
}

}  // namespace

EMSCRIPTEN_BINDINGS(wording) { emscripten::function("setWording", &set_wording); }

}  // namespace app
