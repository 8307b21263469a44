// The exports of editor.wasm: what authors need, such as a track's document, its edits and its stored forms. An edit
// rounds what it is given (to whole pixels, whole degrees and half metres), so read the result back.
// editor/document.hpp describes each call.
#include "app/editor/shapes.hpp"
#include "editor/curve.hpp"
#include "editor/file.hpp"
#include "editor/level_files.hpp"
#include "editor/remix.hpp"
#include "generate/generate.hpp"
#include "level/import/circuit_road.hpp"

namespace app {
namespace {

using core::Blob;
using core::Vec2;
using editor::Document;

editor::Ink to_ink(InkName name, editor::On on) {
  const auto paint = static_cast<size_t>(name);
  return {paint < level::kPalette.size() ? std::optional(static_cast<level::Paint>(paint)) : std::nullopt, on};
}

editor::Brush to_brush(const Brush& brush) { return {to_ink(brush.paint, brush.on), brush.metres, brush.smoothing_px}; }

editor::Refused resize(Document& document, Rect to) {
  const editor::Pixel corner = editor::rounded({to.x, to.y});
  const editor::Pixel size = editor::rounded({to.width, to.height});
  return document.resize({corner.x, corner.y, corner.x + size.x, corner.y + size.y});
}

// What has changed in the picture since the last call: all of it at first, and after a change of size.
std::optional<Rect> take_dirty(Document& document) {
  const level::Box box = document.canvas().take_dirty();
  if (editor::is_empty(box)) return std::nullopt;
  const Vec2 corner = editor::Pixel{box.left, box.top}.vec();
  const Vec2 size = editor::Pixel{box.width(), box.height()}.vec();
  return Rect{corner.x, corner.y, size.x, size.y};
}

PageSize size_of(Document& document) {
  return {static_cast<float>(document.draft().width), static_cast<float>(document.draft().height)};
}

Settings settings(Document& document) {
  const editor::Settings& now = document.draft().settings;
  return {now.name, static_cast<view::Theme>(now.theme), static_cast<float>(now.district), static_cast<float>(now.laps),
          as_written(now.metres_per_pixel)};
}

editor::Refused set_settings(Document& document, const Settings& given) {
  editor::Settings now = document.draft().settings;
  now.name = given.name;
  now.theme = static_cast<int>(given.theme);
  now.district = editor::rounded(given.district, 1, track::kDistricts);
  now.laps = editor::rounded(given.laps, 1, level::kMaxLaps);
  now.metres_per_pixel = static_cast<float>(given.metres_per_pixel);
  return document.set_settings(now);
}

std::vector<Curve> curves(Document& document) {
  std::vector<Curve> all;
  for (const editor::Curve& curve : document.draft().curves) {
    std::vector<CurvePoint>& points = all.emplace_back(Curve{curve.closed}).points;
    for (const editor::Knot& knot : curve.knots) {
      const Vec2 handle = editor::handle_of(curve, static_cast<int>(points.size()));
      points.push_back({knot.at.x, knot.at.y, knot.width_halves / 2.0, handle, !knot.handle});
    }
  }
  return all;
}

std::vector<editor::Station> centre_line(Document& document, int curve) {
  const std::vector<editor::Road>& roads = document.canvas().roads();
  return curve >= 0 && curve < std::ssize(roads) ? roads[curve].line : std::vector<editor::Station>();
}

std::optional<CurveHit> nearest_on_curve(Document& document, Vec2 at) {
  const std::optional<editor::CurveHit> hit = document.nearest_on_curve(at);
  if (!hit) return std::nullopt;
  return CurveHit{hit->at.x,
                  hit->at.y,
                  hit->curve,
                  hit->after,
                  distance(hit->at, at),
                  hit->width_m,
                  editor::degrees_of(hit->direction)};
}

std::vector<Crossing> crossings(Document& document) {
  std::vector<Crossing> all;
  if (document.draft().curves.empty()) return all;
  const std::vector<editor::Over>& overs = document.draft().overs;
  for (const editor::Crossing& crossing : document.canvas().roads()[0].crossings) {
    all.push_back({crossing.at.x, crossing.at.y, all.size() < overs.size() ? overs[all.size()] : editor::Over::kFlat,
                   editor::degrees_of(crossing.first.direction), editor::degrees_of(crossing.second.direction)});
  }
  return all;
}

std::vector<Thing> things(Document& document) {
  std::vector<Thing> all;
  for (const editor::Thing& thing : document.draft().things) {
    const Vec2 size = editor::footprint_m(thing);
    all.push_back({thing.at.x, thing.at.y, thing.id, thing.kind, thing.degrees, size.x, size.y, thing.automatic});
  }
  return all;
}

Added add_thing(Document& document, editor::Kind kind, Vec2 at, std::optional<float> degrees) {
  if (const editor::Refused refused = document.add_thing(kind, at, degrees)) return *refused;
  return document.added_id();
}

std::vector<TrafficPlan> traffic(Document& document) {
  std::vector<TrafficPlan> all;
  for (const track::TrafficPlan& plan : document.draft().traffic)
    all.push_back({plan.kind, plan.points, plan.speed_mps, plan.every_s, plan.after_s});
  return all;
}

editor::Refused set_traffic(Document& document, int index, const TrafficPlan& plan) {
  return document.set_traffic(index, {plan.kind, plan.points, 0, plan.speed_mps, plan.every_s, plan.after_s});
}

Opened open(const Blob& saved) {
  return {editor::decode(saved.bytes), editor::is_newer(saved.bytes) ? OpenFault::kNewer : OpenFault::kDamaged};
}

// A photograph may take seconds, so it is for a worker. `name` serves if nothing gives one.
Opened open_picture(const Blob& picture, const std::string& file, const Blob& ini, const std::string& name,
                    std::optional<Vec2> road_pixel, const std::vector<Vec2>& route) {
  return {editor::remix({picture.bytes, file, ini.bytes, name}, {.road_pixel = road_pixel, .route = route}),
          OpenFault::kPicture};
}

ImportedCircuit import_circuit(const Blob& bytes, const std::string& file, const std::string& name, bool racing_size) {
  const core::Result<level::Circuit> circuit = level::read_circuit(bytes.bytes, file);
  if (!circuit) return {.error = circuit.error().message};
  const auto level = level::import_circuit(racing_size ? level::at_racing_size(*circuit) : *circuit, name, {}, file);
  if (!level) return {.error = level.error().message};
  return {{level::encode_png(level->picture)}, level->ini, level->notes};
}

// All wall. A size beyond the limits is brought within them.
Opened create(PageSize size) {
  const auto side = [](float pixels) { return editor::rounded(pixels, editor::kLeastSide, editor::kMostSide); };
  return {editor::Draft{side(size.width), side(size.height)}};
}

}  // namespace

APRON_EXPORTS(editor) {
  Module("EditorEngine")
      .add<&create>("create(size)")
      .add<&open>("open(saved)")
      .add("openLink(text)", [](const std::string& text) { return open({editor::from_text(text)}); })
      .add<&open_picture>("openPicture(picture, file, ini, name, roadPixel, route)")
      .add<&client::build_course>("buildCourse(request, report)")
      .add<&client::inspect_course>("inspectCourse(packed, report)")
      .add<&import_circuit>("importCircuit(bytes, file, name, racingSize)")
      // They race bots, so the page calls them in a worker. Each gives a saved document.
      .add("generateTrack(seed, report)",
           [](uint32_t seed, const level::Progress& report) {
             return Blob{editor::encode(generate::generate_track(game::itinerary_of_seed(seed), report))};
           })
      .add("generateFlight(day, report)", [](int day, const level::Progress& report) {
        return Blob{editor::encode(generate::generate_flight(day, report))};
      });

  Class<Document>("EditorEngine")
      .add<&Document::revision>("revision()")
      .add<&size_of>("size()")
      .add<&resize>("resize(to)")
      .add<&settings>("settings()")
      .add<&set_settings>("setSettings(settings)")
      .add<&take_dirty>("takeDirty()")
      // The whole picture as places in PAINTS, row by row.
      .add("paints()", [](Document& it) { return std::span<const uint8_t>(it.canvas().picture().bytes); })

      .add<&Document::begin>("begin()")
      .add<&Document::commit>("commit()")
      .add<&Document::cancel>("cancel()")
      .add<&Document::undo>("undo()")
      .add<&Document::redo>("redo()")
      .add<&Document::can_undo>("canUndo()")
      .add<&Document::can_redo>("canRedo()")

      .add<&curves>("curves()")
      .add<&centre_line>("centreLine(curve)")
      .add<&nearest_on_curve>("nearestOnCurve(at)")
      .add<&Document::add_knot>("addPoint(curve, at, metres)")
      .add<&Document::insert_knot>("insertPoint(curve, after, at)")
      .add<&Document::move_knot>("movePoint(curve, point, to)")
      .add<&Document::set_handle>("setHandle(curve, point, handle)")
      .add<&Document::set_width>("setWidth(curve, point, metres)")
      .add<&Document::remove_knot>("removePoint(curve, point)")
      .add<&Document::set_closed>("setClosed(curve, closed)")
      .add<&Document::reverse_curve>("reverseCurve(curve)")
      .add<&Document::remove_curve>("removeCurve(curve)")
      .add<&Document::fit>("fitCurve(curve, scribble, metres, closed)")
      .add<&crossings>("crossings()")
      .add<&Document::set_crossing>("setCrossing(crossing, over)")

      .add("beginStroke(brush, at)", [](Document& it, Brush brush, Vec2 at) { it.begin_stroke(to_brush(brush), at); })
      .add<&Document::extend_stroke>("extendStroke(to)")
      .add<&Document::end_stroke>("endStroke()")
      .add("line(brush, from, to)",
           [](Document& it, Brush brush, Vec2 from, Vec2 to) { it.line(to_brush(brush), from, to); })
      .add("fill(ink, at)", [](Document& it, Ink ink, Vec2 at) { it.fill(to_ink(ink.paint, ink.on), at); })

      .add<&things>("things()")
      .add("thingAt(at, slack)",
           [](Document& it, Vec2 at, float slack) { return editor::thing_at(it.draft(), at, slack); })
      .add<&add_thing>("addThing(kind, at, degrees)")
      .add<&Document::move_thing>("moveThing(id, to)")
      .add<&Document::turn_thing>("turnThing(id, degrees)")
      .add<&Document::size_thing>("sizeThing(id, lengthMetres, widthMetres)")
      .add<&Document::remove_thing>("removeThing(id)")
      .add<&traffic>("traffic()")
      .add<&set_traffic>("setTraffic(index, plan)")

      // Saving takes well under a frame. The PNGs take tens of milliseconds, and are best made in a worker.
      .add("save()", [](Document& it) { return Blob{editor::encode(it.draft())}; })
      .add("link()", [](Document& it) { return editor::to_text(it.smallest_bytes()); })
      .add("picturePng()", [](Document& it) { return Blob{editor::picture_png(it.canvas().picture())}; })
      .add("levelIni()", [](Document& it) { return editor::level_ini(it.draft(), it.canvas()); })
      .add("exportPng()", [](Document& it) { return Blob{editor::export_png(it.draft(), it.canvas())}; })
      .add("drawOutPath()", [](Document& it) { return editor::lap_from_start(it.draft(), it.canvas()); });
}

}  // namespace app
