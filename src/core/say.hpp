// Words that a player may read. Each message has a code and its English; the page installs a wording that turns the
// code into the player's language. Both are literals, in a call of say or in a Phrase, where a test finds them and
// holds every catalogue to them.
#pragma once

#include <functional>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

namespace core {

// What fills a gap in a message. A fraction takes the wording's decimal mark.
struct Word {
  Word(std::string words) : text(std::move(words)) {}
  Word(std::string_view words) : text(words) {}
  Word(const char* words) : text(words) {}
  Word(double number);
  template <typename Whole, std::enable_if_t<std::is_integral_v<Whole>, int> = 0>
  Word(Whole number) : text(std::to_string(number)) {}

  std::string text;
};

// A message that is kept in a table, or passed on in case it is needed.
struct Phrase {
  std::string_view code;
  std::string_view english;
};

// "{0}" to "{9}" in the English stand for the words.
std::string say(std::string_view code, std::string_view english, std::initializer_list<Word> words = {});
std::string say(const Phrase& phrase, std::initializer_list<Word> words = {});

struct Wording {
  // Nothing for a code that it lacks, which is then said in English.
  std::function<std::optional<std::string>(std::string_view code, std::span<const Word> words)> translate;
  char decimal_mark = '.';
};

// For all that the program says from now on. It has no part in what is simulated or saved.
void set_wording(Wording wording);
char decimal_mark();

}  // namespace core
