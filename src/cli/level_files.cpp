#include "cli/level_files.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "core/ini.hpp"
#include "core/text.hpp"

namespace cli {
namespace {

namespace fs = std::filesystem;

std::string lower_name(const Path& path) { return core::lower(path.filename().string()); }

bool is_track_picture(const Path& path) {
  const std::string name = lower_name(path);
  return name == "track.png" || name == "track.bmp" || name == "track.jpg" || name == "track.jpeg";
}

bool is_level_ini(const Path& path) { return lower_name(path) == "level.ini"; }

std::vector<Path> list_folder(const Path& folder) {
  std::vector<Path> paths;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
       entry.increment(error)) {
    paths.push_back(entry->path());
  }
  std::sort(paths.begin(), paths.end());
  return paths;
}

core::Error no_picture(const Path& folder) {
  const std::string message = folder.string() + " has no track.png (or track.bmp, track.jpg). ";
  std::error_code error;
  const std::vector<Path> paths = list_folder(folder);
  for (const Path& path : paths) {
    if (!lower_name(path).starts_with("track.") || !fs::is_regular_file(path, error) || refuse_zip(path)) continue;
    return {message + "It has " + path.filename().string() + ": export that as track.png."};
  }
  // Unpacking a level's zip often puts its folder inside another.
  const std::vector<Path> inner = paths.size() == 1 ? list_folder(paths[0]) : std::vector<Path>{};
  if (std::any_of(inner.begin(), inner.end(), is_track_picture))
    return {message + "Give the folder inside it, " + paths[0].string() + "."};
  for (const Path& path : paths) {
    if (const std::optional<core::Error> zip = refuse_zip(path)) return {message + zip->message};
  }
  return {message + "Give a level's folder, or the picture itself."};
}

}  // namespace

std::vector<Path> level_files_in(const Path& folder) {
  std::vector<Path> paths;
  for (const Path& path : list_folder(folder)) {
    if (is_track_picture(path) || is_level_ini(path) || lower_name(path) == "art.png") paths.push_back(path);
  }
  return paths;
}

std::string folder_name(const Path& folder) {
  std::error_code error;
  const Path whole = fs::absolute(folder, error).lexically_normal();
  return (whole.has_filename() ? whole : whole.parent_path()).filename().string();
}

core::Result<LevelFiles> find_level(const Path& path) {
  std::error_code error;
  if (!fs::is_directory(path, error)) {
    if (is_level_ini(path)) return core::Error{path.string() + " is only a level's settings. Give its folder instead."};
    LevelFiles files{path, {}, core::decode_text(path.stem().string())};
    if (is_track_picture(path)) files.all = level_files_in(path.has_parent_path() ? path.parent_path() : ".");
    files.all.push_back(path);
    return files;
  }

  LevelFiles files{{}, {}, core::decode_text(folder_name(path)), level_files_in(path)};
  for (const Path& file : files.all) {
    if (!is_track_picture(file) && !is_level_ini(file)) continue;
    Path& slot = is_level_ini(file) ? files.ini : files.picture;
    if (!slot.empty()) {
      return core::Error{path.string() + " has both " + slot.filename().string() + " and " + file.filename().string() +
                         ". Remove or rename the one that is not meant."};
    }
    slot = file;
  }
  if (files.picture.empty()) return no_picture(path);
  return files;
}

std::optional<Path> find_shipped_level(const std::string& id, const Path& program) {
  std::vector<Path> places;
  if (const char* folder = std::getenv("APRON_LEVELS")) places.emplace_back(folder);
  std::error_code error;
  const Path home = fs::canonical(program.has_parent_path() ? program : "/proc/self/exe", error).parent_path();
  // Unpacked, installed, and in a checkout's build folder.
  for (const char* way : {"levels", "../share/apron-rush/levels", "../levels", "../../levels"})
    places.push_back((home / way).lexically_normal());
  places.emplace_back("levels");
  for (const Path& place : places) {
    if (!id.empty() && fs::is_directory(place / id, error)) return place / id;
  }
  return std::nullopt;
}

std::optional<core::Error> refuse_zip(const Path& path) {
  // Layered pictures are zips too, and those are to be exported. A level's zip begins with the name of its picture.
  constexpr size_t kFirstEntryBytes = 256;
  const bool named = lower_name(path).find(".zip") != std::string::npos;
  if (!read_head(path, 2).starts_with("PK")) return std::nullopt;
  if (!named && read_head(path, kFirstEntryBytes).find("/track.png") == std::string::npos) return std::nullopt;
  return core::Error{path.string() + " is a ZIP archive. Unpack it, and give what is inside."};
}

core::Result<std::string> read_picture_file(const Path& path) {
  if (const std::optional<core::Error> zip = refuse_zip(path)) return *zip;
  constexpr size_t kHeadBytes = 1 << 20;
  std::error_code ignored;
  const std::string head = fs::file_size(path, ignored) <= level::kMaxPictureBytes ? read_head(path, kHeadBytes) : "";
  if (auto error = head.empty() ? std::nullopt : level::refuse_by_head(head, path.string())) return *error;
  return read_file(path, level::kMaxPictureBytes);
}

level::Level load_level(const LevelFiles& files, const level::Options& options) {
  const auto picture = read_picture_file(files.picture);
  const auto ini = files.ini.empty() ? std::string() : read_file(files.ini, core::kMaxIniBytes);
  if (!picture) return {nullptr, {{level::Severity::kError, "bad_picture", picture.error().message}}};
  if (!ini) return {nullptr, {{level::Severity::kError, "bad_ini", ini.error().message}}};
  return level::build_level({*picture, files.picture.string(), *ini, files.default_name}, options);
}

level::Options without_idle_scale(level::Options options, const track::Track& track,
                                  const std::function<level::Level(const level::Options&)>& build) {
  const std::optional<float> scale = std::exchange(options.metres_per_pixel, std::nullopt);
  if (!scale) return options;
  const level::Level own = build(options);
  if (!own.track || own.track->hash != track.hash) options.metres_per_pixel = scale;
  return options;
}

}  // namespace cli
