// Values on their way to and from JavaScript. A struct crosses as an object once APRON_SHAPE has named its fields, and
// an enumeration as a string once APRON_WORDS has named its values. declarations.hpp gives the same as TypeScript.
#pragma once

#include <emscripten/val.h>

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "core/blob.hpp"
#include "core/result.hpp"
#include "core/text.hpp"

namespace app {

using emscripten::val;

template <typename T>
struct Shape;

// The fields in their order, under their names in JavaScript. It does not compile unless there is a name for each.
#define APRON_SHAPE(Type, Name, ...)                          \
  template <>                                                 \
  struct Shape<Type> {                                        \
    static constexpr std::string_view kName = #Name;          \
    static constexpr std::string_view kFields = #__VA_ARGS__; \
    static auto fields(auto& whole) {                         \
      auto& [__VA_ARGS__] = whole;                            \
      return std::tie(__VA_ARGS__);                           \
    }                                                         \
  }

template <typename T>
struct Words;

// The arguments make the list of its words, in the order of its values.
#define APRON_WORDS(Type, Name, ...)                                   \
  template <>                                                          \
  struct Words<Type> {                                                 \
    static constexpr std::string_view kName = #Name;                   \
    static std::vector<std::string_view> all() { return __VA_ARGS__; } \
  }

// For a type that crosses in a way of its own: kType, which is TypeScript, and `to` or `from` or both.
template <typename T>
struct Custom;

template <typename T>
concept Shaped = requires {
  Shape<T>::kName;
};
template <typename T>
concept Worded = requires {
  Words<T>::kName;
};
template <typename T>
concept Customised = requires {
  Custom<T>::kType;
};
template <typename T, template <typename...> typename Template>
constexpr bool kIs = false;
template <template <typename...> typename Template, typename... Arguments>
constexpr bool kIs<Template<Arguments...>, Template> = true;
template <typename T>
concept Listed = !std::is_convertible_v<T, std::string_view> && requires(T list) {
  list.size();
  list.begin();
};

std::vector<std::string_view> words_of(const auto& list, auto word) {
  std::vector<std::string_view> words;
  words.reserve(list.size());
  for (const auto& each : list) words.push_back(word(each));
  return words;
}

std::vector<std::string_view> words_of(const auto& list) { return {list.begin(), list.end()}; }

std::vector<std::string_view> field_names(std::string_view fields);
// Made once for each shape: decoding a key for every field would be most of the cost of an object.
const val* make_keys(std::string_view fields);
// 0 for a word that is not there.
int place_of(const val& word, const std::vector<std::string_view>& words);
// A Uint8Array of its own, which outlives the memory that it was copied from.
val copy_of(const void* bytes, size_t size);

template <Shaped T>
const val* keys_of() {
  static const val* const keys = make_keys(Shape<T>::kFields);
  return keys;
}

template <typename T>
val to_js(const T& value) {
  if constexpr (Customised<T>) {
    return Custom<T>::to(value);
  } else if constexpr (std::is_same_v<T, bool> || std::is_same_v<T, std::string>) {
    return val(value);
  } else if constexpr (std::is_same_v<T, std::string_view>) {
    return val(std::string(value));
  } else if constexpr (std::is_arithmetic_v<T>) {
    return val(static_cast<double>(value));
  } else if constexpr (Worded<T>) {
    return to_js(Words<T>::all()[static_cast<size_t>(value)]);
  } else if constexpr (kIs<T, std::optional>) {
    return value ? to_js(*value) : val::null();
  } else if constexpr (kIs<T, core::Result>) {
    // A failure is told by the first field, which is then null.
    if (value) return to_js(*value);
    val failure = val::object();
    failure.set(keys_of<std::decay_t<decltype(*value)>>()[0], val::null());
    failure.set("error", value.error().message);
    return failure;
  } else if constexpr (Listed<T>) {
    val list = val::array();
    int index = 0;
    for (const auto& item : value) list.set(index++, to_js(item));
    return list;
  } else {
    val object = val::object();
    const val* key = keys_of<T>();
    std::apply([&](const auto&... fields) { (object.set(*key++, to_js(fields)), ...); }, Shape<T>::fields(value));
    return object;
  }
}

template <typename T>
T from_js(const val& given) {
  if constexpr (Customised<T>) {
    return Custom<T>::from(given);
  } else if constexpr (std::is_same_v<T, bool> || std::is_same_v<T, std::string>) {
    return given.as<T>();
  } else if constexpr (std::is_arithmetic_v<T>) {
    return static_cast<T>(given.as<double>());
  } else if constexpr (Worded<T>) {
    return static_cast<T>(place_of(given, Words<T>::all()));
  } else if constexpr (kIs<T, std::optional>) {
    return given.isNull() || given.isUndefined() ? T() : T(from_js<typename T::value_type>(given));
  } else if constexpr (Listed<T>) {
    T list = {};
    if constexpr (kIs<T, std::vector>) list.resize(given["length"].as<size_t>());
    for (size_t i = 0; i < list.size(); ++i) list[i] = from_js<typename T::value_type>(given[i]);
    return list;
  } else {
    T value = {};
    const val* key = keys_of<T>();
    std::apply([&](auto&... fields) { ((fields = from_js<std::decay_t<decltype(fields)>>(given[*key++])), ...); },
               Shape<T>::fields(value));
    return value;
  }
}

template <>
struct Custom<core::Blob> {
  static constexpr std::string_view kType = "Bytes";
  static val to(const core::Blob& blob) { return copy_of(blob.bytes.data(), blob.bytes.size()); }
  static core::Blob from(const val& bytes) { return {bytes.as<std::string>()}; }
};

// A span is a view of the module's memory, good until the next call into it.
template <typename Number>
struct Custom<std::span<const Number>> {
  static constexpr std::string_view kType = sizeof(Number) == 1   ? "Bytes"
                                            : sizeof(Number) == 4 ? "Float32Array"
                                                                  : "Float64Array";
  static val to(std::span<const Number> numbers) {
    return val(emscripten::typed_memory_view(numbers.size(), numbers.data()));
  }
};

// A value as numbers and lines of text, field by field, for what crosses on every frame. A list begins with its length.
struct Flat {
  std::vector<double> numbers;
  std::string lines;

  template <typename T>
  void add(const T& value) {
    if constexpr (std::is_same_v<T, std::string>) {
      lines.append(value).push_back('\n');
    } else if constexpr (Listed<T>) {
      add(value.size());
      for (const auto& item : value) add(item);
    } else if constexpr (Shaped<T>) {
      std::apply([&](const auto&... fields) { (add(fields), ...); }, Shape<T>::fields(value));
    } else {
      numbers.push_back(static_cast<double>(value));
    }
  }
};

}  // namespace app
