// The export through which the page has a module speak the player's language. See web/text/wording.ts.
#include "app/exports.hpp"
#include "core/say.hpp"

namespace app {

struct Translator {
  val function;
};

template <>
struct Custom<Translator> {
  static constexpr std::string_view kType = "(code: string, words: string[]) => string | null | undefined";
  static Translator from(const val& function) { return {function}; }
};

namespace {

void set_wording(const Translator& translator, const std::string& decimal_mark) {
  const auto ask = [translator](std::string_view code,
                                std::span<const core::Word> words) -> std::optional<std::string> {
    const val texts = to_js(words_of(words, [](const core::Word& word) -> std::string_view { return word.text; }));
    const val said = translator.function(std::string(code), texts);
    return said.isString() ? std::optional(said.as<std::string>()) : std::nullopt;
  };
  core::set_wording({ask, decimal_mark == "," ? ',' : '.'});
}

}  // namespace

APRON_EXPORTS(wording) { Module("Speaker").add<&set_wording>("setWording(translate, decimalMark)"); }

}  // namespace app
