// The TypeScript for what values.hpp converts. Asking for a type declares it, and main.cpp prints all that is declared.
#pragma once

#include "app/values.hpp"

namespace app {

// For main to call, once Embind is ready.
bool list_exports(void (*exports)());
// Only the first for each name is kept.
void declare(std::string_view name, const std::string& text);
void declare_member(std::string_view interface, const std::string& member);
// The first `unnamed` of the parameters are not in the signature.
void declare_function(std::string_view interface, std::string_view signature,
                      const std::vector<std::string>& parameters, size_t unnamed, const std::string& result);
void declare_constant(std::string_view name, const val& value);
// "Skill" has its words in SKILLS, and "RuleSet" in RULE_SETS.
std::string list_name(std::string_view type);

// "a: A, b: B", from each field's name and what `describe` gives for it.
template <Shaped T>
std::string fields_of(auto describe) {
  const std::vector<std::string_view> names = field_names(Shape<T>::kFields);
  const T value = {};
  std::string text;
  auto name = names.begin();
  std::apply(
      [&](const auto&... fields) { (text.append("  ").append(*name++).append(": " + describe(fields) + ",\n"), ...); },
      Shape<T>::fields(value));
  return "{\n" + text + "}";
}

template <typename T>
std::string type_of() {
  if constexpr (std::is_void_v<T>) {
    return "void";
  } else if constexpr (Customised<T>) {
    return std::string(Custom<T>::kType);
  } else if constexpr (std::is_arithmetic_v<T>) {
    return std::is_same_v<T, bool> ? "boolean" : "number";
  } else if constexpr (std::is_convertible_v<T, std::string_view>) {
    return "string";
  } else if constexpr (Worded<T>) {
    const std::string name(Words<T>::kName);
    declare_constant(list_name(name), to_js(Words<T>::all()));
    declare(name, "export type " + name + " = (typeof " + list_name(name) + ")[number];");
    return name;
  } else if constexpr (kIs<T, std::optional>) {
    return type_of<typename T::value_type>() + " | null";
  } else if constexpr (kIs<T, core::Result>) {
    using Value = std::decay_t<decltype(*std::declval<T>())>;
    return type_of<Value>() + " | { " + std::string(field_names(Shape<Value>::kFields)[0]) + ": null; error: string }";
  } else if constexpr (Listed<T>) {
    return "Array<" + type_of<typename T::value_type>() + ">";
  } else {
    const std::string name(Shape<T>::kName);
    declare(name, "export interface " + name + " " + fields_of<T>([]<typename F>(const F&) { return type_of<F>(); }));
    return name;
  }
}

// The expression that takes a T out of a Flat, given a FlatReader called `next`.
template <typename T>
std::string reader_of() {
  if constexpr (std::is_same_v<T, std::string>) {
    return "next.line()";
  } else if constexpr (Listed<T>) {
    return "next.list(() => (" + reader_of<typename T::value_type>() + "))";
  } else if constexpr (Shaped<T>) {
    return fields_of<T>([]<typename F>(const F&) { return reader_of<F>(); });
  } else if constexpr (Worded<T>) {
    return list_name(type_of<T>()) + "[next.number()] as " + type_of<T>();
  } else {
    return std::is_same_v<T, bool> ? "next.number() !== 0" : "next.number()";
  }
}

}  // namespace app
