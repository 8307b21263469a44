// A picture and its optional level.ini become a Track, or problems with pixel positions. No I/O; the same bytes give
// the same Track on every platform.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "level/level_ini.hpp"
#include "level/picture.hpp"
#include "level/problem.hpp"
#include "level/road/reading.hpp"
#include "track/track.hpp"

namespace level {

// Told the stage of long work that is beginning, and the share of the whole that is done, 0 to 1.
using Progress = std::function<void(std::string_view stage, float done)>;

struct Source {
  std::string_view picture;  // the file's bytes
  std::string picture_file;  // its name, for messages
  std::string_view ini;      // the bytes of level.ini, or nothing
  std::string default_name;  // the track's name unless level.ini gives one
};

// These win over level.ini.
struct Options {
  std::optional<Start> start;
  // A pixel that is on the road, where the guess was wrong. The start is still found automatically.
  std::optional<core::Vec2> road_pixel;
  std::optional<float> metres_per_pixel;
  bool reverse = false;
  bool mirror = false;
  std::vector<core::Vec2> route;
  // Of the track that a replay was recorded on. If only an earlier reader gives that track, it is used.
  std::optional<uint64_t> recorded_hash;
  Reader reader = Reader::kLatest;
  Progress progress;

  void report(std::string_view stage, float done) const {
    if (progress) progress(stage, done);
  }
};

struct Level {
  // There whenever something can be driven: also with errors, such as for an unclosed track.
  std::shared_ptr<const track::Track> track;
  std::vector<Problem> problems;
  // Other laps that the picture could mean, best first, each as the route points that would trace it.
  std::vector<std::vector<core::Vec2>> other_laps;
  Region road;  // the pixels that were taken for it

  bool races() const { return track && !has_error(problems); }
};

Level build_level(const Source& source, const Options& options = {});
// The same, but nothing for a picture in colours of its own. A program that calls only this is much smaller.
std::optional<Level> build_palette_level(const Source& source, const Options& options = {});
// The same from pixels and settings that are already read.
Level build_level(const Picture& picture, const LevelIni& ini, const Options& options = {});

}  // namespace level
