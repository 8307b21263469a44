// `apron preview --look`.
#include "cli/program/commands.hpp"
#include "core/text.hpp"
#include "view/draw/images.hpp"
#include "view/still_renderer.hpp"

namespace cli {
namespace {

// An empty picture if the level has no art.png.
core::Result<level::Picture> read_art(const LevelFiles& files) {
  for (const Path& path : files.all) {
    if (path == files.picture || core::lower(path.filename().string()) != "art.png") continue;
    const auto bytes = read_picture_file(path);
    auto art = bytes ? level::decode_picture(*bytes, path.string()) : bytes.error();
    if (!art) return art;
    view::premultiply(*art);
    return view::shrunk_to(std::move(*art), view::PaintedArt::kMostPixels);
  }
  return level::Picture{};
}

// A side that was not asked for keeps the proportions of `usual`.
std::pair<int, int> size_px(const Request& request, core::Vec2 usual) {
  const float scale = request.width_px    ? *request.width_px / usual.x
                      : request.height_px ? *request.height_px / usual.y
                                          : 1;
  const auto side = [&](float pixels) {
    return std::clamp(core::nearest_int(pixels * scale), 1, level::kMaxPictureSide);
  };
  return {request.width_px.value_or(side(usual.x)), request.height_px.value_or(side(usual.y))};
}

view::StillFrame whole_level(const Request& request, const track::PictureFrame& picture) {
  const core::Vec2 usual = {static_cast<float>(picture.width_px), static_cast<float>(picture.height_px)};
  const auto [width, height] = size_px(request, usual);
  const core::Vec2 size = {static_cast<float>(width), static_cast<float>(height)};
  const float pixels_per_metre = std::min(size.x / usual.x, size.y / usual.y) / picture.metres_per_pixel;
  return {(usual * picture.metres_per_pixel - size / pixels_per_metre) / 2, pixels_per_metre, width, height};
}

}  // namespace

Report preview_look(const Request& request) {
  Report report;
  const std::optional<LevelFiles> files = open_level(request, report);
  if (level::has_error(report.problems)) report.status = Status::kBadInput;
  if (!files || !report.track) return report;
  const auto output = OutputFile::create(request.output, files->all);
  if (!output) return report.fail("bad_output", output.error());
  core::Result<level::Picture> art = read_art(*files);
  if (!art) return report.fail("bad_file", art.error());

  request.level.progress("Drawing the look", 0.95F);
  const track::Track& track = *report.track;
  std::optional<float> progress_m;
  view::StillFrame frame = whole_level(request, track.frame);
  if (request.lap_percent) {
    const auto [width, height] = size_px(request, {1280, 720});
    progress_m = track.route.length_m * *request.lap_percent / 100;
    frame = view::frame_round(track, *progress_m, width, height);
  }
  view::StillRenderer stills;
  stills.set_traffic_time(request.traffic_s);
  stills.show(report.track, progress_m, std::move(*art));
  (*output)->write(level::encode_png(stills.draw(frame)));
  if (const auto error = (*output)->commit()) return report.fail("bad_output", *error);
  report.written.push_back(request.output);
  return report;
}

}  // namespace cli
