// Reading and inspecting levels for a front end. Most of it may take seconds, so a page does it in a worker, and a
// course passes between threads packed (game/course.hpp). Positions are world metres unless they are called pixels.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/blob.hpp"
#include "game/course.hpp"
#include "level/level.hpp"
#include "level/picture.hpp"
#include "replay/replay.hpp"

namespace client {

// How a level's picture is read, beyond what its level.ini says.
struct ReadOptions {
  bool reverse = false;
  bool mirror = false;
  std::optional<core::Vec2> road_pixel;
  std::optional<level::Start> start;
  std::optional<float> metres_per_pixel;
  std::vector<core::Vec2> route;
  std::string recorded_hash;  // of the track that a replay was recorded on, or empty
};

level::Options level_options(const ReadOptions& options);
ReadOptions read_options(const replay::Replay& replay);

struct BuildRequest {
  core::Blob picture;
  std::string picture_file;
  core::Blob ini;
  std::string default_name;
  ReadOptions options;
  std::optional<sim::RuleSet> plan_for;  // none leaves out the racing lines
};

// Of all that affects driving, under each rule set.
struct TrackHashes {
  std::string classic;
  std::string rush;
};

struct Outline {
  std::string name;
  std::string theme;
  std::string hash;  // under Classic rules, and as `apron check` gives it
  TrackHashes hashes;
  bool has_items = false;
  int laps = 0;
  float lap_metres = 0;
  bool closed = false;
  int grid_places = 0;
  float metres_per_pixel = 0;
  bool mirrored = false;
  std::vector<std::vector<core::Vec2>> paths;  // the lap in driving order, then the other arm of each fork
  std::vector<std::vector<core::Vec2>> traffic;
};

struct BuiltTrack {
  Outline outline;
  core::Blob packed;
};

struct Built {
  std::vector<level::Problem> problems;
  bool races = false;
  std::optional<BuiltTrack> track;                  // there whenever something can be driven
  std::vector<std::vector<core::Vec2>> other_laps;  // as route points, in pixels
};

Built build_course(const BuildRequest& request, const level::Progress& progress);
// Nothing for a picture in colours of its own.
std::optional<Built> build_palette_course(const BuildRequest& request, const level::Progress& progress);
// The problems that only racing shows. None for a course without lines.
std::vector<level::Problem> inspect_course(const core::Blob& packed, const level::Progress& progress);

struct Size {
  float width = 0;
  float height = 0;
};

struct DecodedPicture {
  level::Picture image;  // premultiplied
  Size size;             // of the file's picture
};

// Halved until it has no more than that many pixels.
core::Result<DecodedPicture> decode_shrunk(const core::Blob& file, const std::string& name, int most_pixels);

struct LinePoint {
  float x = 0;
  float y = 0;
  float speed_mps = 0;
};

struct PlannedCourse {
  core::Blob packed;
  std::vector<LinePoint> line;  // the ace's fastest, by any fork or jump
};

// Adds the racing lines to a course that can be raced.
PlannedCourse plan_course(const core::Blob& packed);

}  // namespace client
