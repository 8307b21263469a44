// The shapes that both modules have.
#pragma once

#include <cmath>

#include "app/exports.hpp"
#include "core/vec2.hpp"
#include "level/level.hpp"
#include "level/level_ini.hpp"
#include "view/ground/theme.hpp"

namespace app {

APRON_SHAPE(core::Vec2, Point, x, y);
APRON_WORDS(view::Theme, Theme, words_of(level::kThemes));
APRON_WORDS(track::TrafficKind, TrafficKind, words_of(level::kTrafficNames));

// 0.2, not 0.20000000298. It gives the same float again.
inline double as_written(float number) {
  const double near = std::floor(number * 1e6 + 0.5) / 1e6;
  return static_cast<float>(near) == number ? near : number;
}

template <>
struct Custom<level::Progress> {
  static constexpr std::string_view kType = "(stage: string, done: number) => void";
  static level::Progress from(const val& report) {
    return [report](std::string_view stage, float done) { report(std::string(stage), done); };
  }
};

}  // namespace app
