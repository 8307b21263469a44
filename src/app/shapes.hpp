// The shapes that both modules have.
#pragma once

#include <cmath>

#include "app/exports.hpp"
#include "client/levels.hpp"
#include "core/vec2.hpp"
#include "level/level.hpp"
#include "level/level_ini.hpp"
#include "view/ground/theme.hpp"

namespace app {

APRON_SHAPE(core::Vec2, Point, x, y);
APRON_WORDS(view::Theme, Theme, words_of(level::kThemes));
APRON_WORDS(track::TrafficKind, TrafficKind, words_of(level::kTrafficNames));
APRON_SHAPE(level::Start, Start, pixel, degrees);
APRON_WORDS(sim::RuleSet, RuleSet, words_of(sim::kRuleSets, sim::rule_set_name));
APRON_SHAPE(client::ReadOptions, ReadOptions, reverse, mirror, roadPixel, start, metresPerPixel, route, recordedHash);
APRON_WORDS(level::Severity, Severity, {"warning", "error"});
APRON_SHAPE(level::Problem, Problem, severity, code, message, pixel);
APRON_SHAPE(client::BuildRequest, BuildRequest, picture, pictureFile, ini, defaultName, options, planFor);
APRON_SHAPE(client::TrackHashes, TrackHashes, classic, rush);
APRON_SHAPE(client::Outline, Outline, name, theme, hash, hashes, hasItems, laps, lapMetres, closed, gridPlaces,
            metresPerPixel, mirrored, paths, traffic);
APRON_SHAPE(client::BuiltTrack, BuiltTrack, outline, packed);
APRON_SHAPE(client::Built, Built, problems, races, track, otherLaps);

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
