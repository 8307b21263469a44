// LEVEL on the command line: a picture on its own, or a folder with track.png and perhaps level.ini.
#pragma once

#include <string>
#include <vector>

#include "cli/files.hpp"
#include "level/level.hpp"

namespace cli {

struct LevelFiles {
  Path picture;
  Path ini;  // empty if there is none
  std::string default_name;
  // Every file that belongs to the level, read or not: none of them may be overwritten.
  std::vector<Path> all;
};

// The files of a folder that belong to a level, in any letter case, sorted: track pictures, level.ini and art.png.
std::vector<Path> level_files_in(const Path& folder);

core::Result<LevelFiles> find_level(const Path& path);

// The folder of the shipped level that has this name. `program` is the command's own path, as it was started.
std::optional<Path> find_shipped_level(const std::string& id, const Path& program);

// An error that says to unpack it, if the file is a zip such as the editor exports.
std::optional<core::Error> refuse_zip(const Path& path);

// A long file whose header already rules it out is not read to its end.
core::Result<std::string> read_picture_file(const Path& path);

// A file that cannot be read becomes a problem of the level.
level::Level load_level(const LevelFiles& files, const level::Options& options);

// `options`, which gave `track`, without a scale that only repeats the level's own and so leaves a run on it fair.
// `build` makes the same level with other options.
level::Options without_idle_scale(level::Options options, const track::Track& track,
                                  const std::function<level::Level(const level::Options&)>& build);

// The last part of a folder's path, also for "." and "levels/oval/".
std::string folder_name(const Path& folder);

}  // namespace cli
