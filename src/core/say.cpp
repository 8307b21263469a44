#include "core/say.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace core {
namespace {

Wording& installed() {
  static Wording wording;
  return wording;
}

}  // namespace

Word::Word(double number) : text(format_number(number)) { std::replace(text.begin(), text.end(), '.', decimal_mark()); }

std::string say(std::string_view code, std::string_view english, std::initializer_list<Word> words) {
  if (const auto& translate = installed().translate) {
    if (auto translated = translate(code, {words.begin(), words.size()})) return std::move(*translated);
  }
  std::string text;
  for (size_t i = 0; i < english.size(); ++i) {
    const bool gap = english[i] == '{' && i + 2 < english.size() && english[i + 2] == '}';
    const size_t index = gap ? static_cast<size_t>(english[i + 1] - '0') : words.size();
    if (index < words.size()) {
      text += words.begin()[index].text;
      i += 2;
    } else {
      text += english[i];
    }
  }
  return text;
}

std::string say(const Phrase& phrase, std::initializer_list<Word> words) {
  return say(phrase.code, phrase.english, words);
}

void set_wording(Wording wording) { installed() = std::move(wording); }

char decimal_mark() { return installed().decimal_mark; }

}  // namespace core
