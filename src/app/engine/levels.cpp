// The exports that read and draw levels. client/levels.hpp and view/still_renderer.hpp describe them.
#include "app/engine/shapes.hpp"
#include "game/packing.hpp"
#include "game/test_drive.hpp"
#include "view/ground/painted_art.hpp"
#include "view/still_renderer.hpp"

namespace app {

using view::StillRenderer;

struct LevelFacts {
  std::optional<std::string> name;
  std::optional<int> difficulty;
  std::optional<int> cup;
};

// `x` and `y` are the top left in world metres, and the size is in pixels.
struct Frame {
  float x = 0;
  float y = 0;
  float pixels_per_metre = 1;
  int width = 0;
  int height = 0;

  view::StillFrame still() const { return {{x, y}, pixels_per_metre, width, height}; }
};

APRON_CLASS(StillRenderer, StillRenderer);
APRON_SHAPE(client::DecodedPicture, DecodedPicture, image, size);
APRON_SHAPE(client::LinePoint, LinePoint, x, y, speed);
APRON_SHAPE(client::PlannedCourse, PlannedCourse, packed, line);
APRON_SHAPE(LevelFacts, LevelFacts, name, difficulty, cup);
APRON_SHAPE(Frame, Frame, x, y, pixelsPerMetre, width, height);

namespace {

LevelFacts read_level_ini(const core::Blob& blob) {
  std::vector<level::Problem> problems;
  const level::LevelIni ini = level::read_level_ini(blob.bytes, problems);
  return {ini.name, ini.difficulty, ini.cup};
}

// By its name in level.ini.
view::Thing thing_named(const std::string& name) {
  const auto place_in = [&](const auto& names) {
    return static_cast<size_t>(std::find(names.begin(), names.end(), name) - names.begin());
  };
  if (const size_t item = place_in(level::kItemKeys); item < level::kItemKeys.size())
    return static_cast<track::ItemKind>(item);
  if (const size_t prop = place_in(level::kPropKeys); prop < level::kPropKeys.size())
    return static_cast<track::PropKind>(prop);
  assert(place_in(level::kLandmarkNames) < level::kLandmarkNames.size());
  return static_cast<track::LandmarkKind>(place_in(level::kLandmarkNames));
}

client::Size thing_size(const std::string& name) {
  const core::Vec2 size = view::half_size_of(thing_named(name)) * 2;
  return {size.x, size.y};
}

core::Blob test_drive_from(const core::Blob& packed, core::Vec2 point) {
  return {game::pack_course(game::test_drive_from(*game::unpack_course(packed.bytes).track, point))};
}

// A driver's view, a third of the way round.
level::Picture view_of(const core::Blob& packed, client::Size size) {
  const auto track = game::unpack_course(packed.bytes).track;
  StillRenderer stills;
  stills.show(track, track->route.length_m / 3);
  return stills.draw(view::frame_round(*track, track->route.length_m / 3, static_cast<int>(size.width),
                                       static_cast<int>(size.height)));
}

}  // namespace

APRON_EXPORTS(levels) {
  using Blob = const core::Blob&;
  using Text = const std::string&;
  Module("Engine")
      .add<&client::build_palette_course>("buildPaletteCourse(request, report)")
      .add("decodeArt(bytes, file)",
           [](Blob blob, Text file) { return client::decode_shrunk(blob, file, view::PaintedArt::kMostPixels); })
      .add("decodePreview(bytes, file)",
           [](Blob blob, Text file) { return client::decode_shrunk(blob, file, 2048 * 1024); })
      .add<&read_level_ini>("readLevelIni(bytes)")
      .add<&thing_size>("thingSize(name)")
      .add<&client::plan_course>("planCourse(packed)")
      .add<&view_of>("trackPicture(packed, size)")
      .add<&test_drive_from>("testDriveFrom(packed, point)");
  Class<StillRenderer>("Engine")
      .add("showTrack(packed)",
           [](StillRenderer& it, Blob packed) { it.show(game::unpack_course(packed.bytes).track); })
      .add("showGround(theme)", [](StillRenderer& it, view::Theme theme) { it.show(theme); })
      .add<&StillRenderer::set_scenery>("setScenery(scenery)")
      .add<&StillRenderer::set_traffic_time>("setTrafficTime(seconds)")
      .add("draw(frame)",
           [](StillRenderer& it, Frame frame) -> const level::Picture& { return it.draw(frame.still()); })
      .add("drawThing(name, frame)", [](StillRenderer& it, Text name, Frame frame) -> const level::Picture& {
        return it.draw(thing_named(name), frame.still());
      });
}

}  // namespace app
