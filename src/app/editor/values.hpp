// The editor's values on their way to and from JavaScript.
#pragma once

#include "app/js.hpp"
#include "editor/document.hpp"
#include "editor/things.hpp"

namespace app {

// In the order of level::Paint, editor::On and editor::Over.
constexpr std::array<std::string_view, level::kPalette.size() + 1> kPaints = {
    "wall",  "road", "startLine", "directionMark", "grass",   "gravel", "ice",   "oil",
    "boost", "ramp", "belt",      "counterBelt",   "lowWall", "rubber", "steel", "erase"};
constexpr std::array<std::string_view, 3> kOns = {"all", "road", "wall"};
constexpr std::array<std::string_view, 3> kOvers = {"flat", "first", "second"};

// 0 if it is not there.
template <size_t Count>
int index_in(const std::array<std::string_view, Count>& names, const val& name) {
  if (!name.isString()) return 0;
  return static_cast<int>((std::find(names.begin(), names.end(), name.as<std::string>()) - names.begin()) % Count);
}

inline std::optional<float> to_number(const val& number) {
  return number.isNumber() ? std::optional(number.as<float>()) : std::nullopt;
}

inline core::Vec2 to_vec(const val& point) { return {point["x"].as<float>(), point["y"].as<float>()}; }

inline std::optional<core::Vec2> to_optional_vec(const val& point) {
  return point.as<bool>() ? std::optional(to_vec(point)) : std::nullopt;
}

inline level::Box to_box(const val& rect) {
  const editor::Pixel corner = editor::rounded(to_vec(rect));
  const editor::Pixel size = editor::rounded({rect["width"].as<float>(), rect["height"].as<float>()});
  return {corner.x, corner.y, corner.x + size.x, corner.y + size.y};
}

inline editor::Ink to_ink(const val& ink) {
  const int paint = index_in(kPaints, ink["paint"]);
  return {paint < std::ssize(level::kPalette) ? std::optional(static_cast<level::Paint>(paint)) : std::nullopt,
          static_cast<editor::On>(index_in(kOns, ink["on"]))};
}

inline editor::Brush to_brush(const val& brush) {
  return {to_ink(brush), brush["metres"].as<float>(), to_number(brush["smoothing"]).value_or(0)};
}

// 0.2, not 0.20000000298. It gives the same float again.
inline double as_written(float number) {
  const double near = std::floor(number * 1e6 + 0.5) / 1e6;
  return static_cast<float>(near) == number ? near : number;
}

inline val placed(core::Vec2 at, std::initializer_list<Field> fields) {
  val result = object(fields);
  result.set("x", at.x);
  result.set("y", at.y);
  return result;
}

inline val from(const editor::Refused& refused) {
  return refused ? object({{"limit", std::string(refused->limit)}, {"most", refused->most}}) : val::null();
}

inline val from(const std::vector<editor::Station>& line) {
  std::vector<float> numbers;
  for (const editor::Station& station : line)
    numbers.insert(numbers.end(), {station.at.x, station.at.y, station.radius_px});
  return val(emscripten::typed_memory_view(numbers.size(), numbers.data())).call<val>("slice");
}

}  // namespace app
