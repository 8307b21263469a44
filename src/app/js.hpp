// Values on their way to and from JavaScript.
#pragma once

#include <emscripten/val.h>

#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

#include "level/level.hpp"
#include "level/picture.hpp"

namespace app {

using emscripten::val;

struct Field {
  template <typename T>
  Field(const char* field_name, T field_value) : name(field_name), value(std::move(field_value)) {}

  const char* name;
  val value;
};

inline val object(std::initializer_list<Field> fields) {
  val result = val::object();
  for (const Field& field : fields) result.set(field.name, field.value);
  return result;
}

template <typename Items, typename Convert>
val array(const Items& items, Convert convert) {
  val result = val::array();
  int index = 0;
  for (const auto& item : items) result.set(index++, convert(item));
  return result;
}

// A Uint8Array of its own, which outlives the memory that it was copied from.
inline val copy_of(const void* bytes, size_t size) {
  return val(emscripten::typed_memory_view(size, static_cast<const uint8_t*>(bytes))).call<val>("slice");
}

inline val to_image(const level::Picture& picture) {
  return object({{"width", picture.width},
                 {"height", picture.height},
                 {"pixels", copy_of(picture.pixels.data(), picture.pixels.size() * sizeof(level::Rgba))}});
}

inline level::Picture from_image(const val& image) {
  level::Picture picture = {image["width"].as<int>(), image["height"].as<int>()};
  picture.pixels.resize(static_cast<size_t>(picture.width) * picture.height);
  auto* bytes = reinterpret_cast<uint8_t*>(picture.pixels.data());
  const val pixels = image["pixels"];
  val(emscripten::typed_memory_view(picture.pixels.size() * sizeof(level::Rgba), bytes)).call<void>("set", pixels);
  return picture;
}

// From the page's ReadOptions.
inline level::Options to_options(const val& given) {
  const auto point = [](const val& at) { return core::Vec2{at["x"].as<float>(), at["y"].as<float>()}; };
  level::Options options = {.reverse = given["reverse"].as<bool>(), .mirror = given["mirror"].as<bool>()};
  if (const val road = given["roadPixel"]; road.as<bool>()) options.road_pixel = point(road);
  if (const val start = given["start"]; start.as<bool>())
    options.start = level::Start{point(start), start["degrees"].as<float>()};
  if (const val scale = given["metresPerPixel"]; scale.as<bool>()) options.metres_per_pixel = scale.as<float>();
  return options;
}

}  // namespace app
