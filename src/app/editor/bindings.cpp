// The exports of editor.wasm. web/engine/editor-exports.ts declares and describes them.
#include <emscripten/bind.h>

#include "app/editor/values.hpp"
#include "editor/curve.hpp"
#include "editor/file.hpp"
#include "editor/level_files.hpp"
#include "editor/remix.hpp"

namespace app {
namespace {

using editor::Document;
using editor::Draft;

val view_of(const void* bytes, size_t size) {
  return val(emscripten::typed_memory_view(size, static_cast<const uint8_t*>(bytes)));
}

val take_dirty(Document& document) {
  const level::Box box = document.canvas().take_dirty();
  if (editor::is_empty(box)) return val::null();
  return object({{"x", box.left}, {"y", box.top}, {"width", box.width()}, {"height", box.height()}});
}

val settings(Document& document) {
  const editor::Settings& now = document.draft().settings;
  return object({{"name", now.name},
                 {"theme", std::string(level::kThemes[now.theme])},
                 {"laps", now.laps},
                 {"metresPerPixel", as_written(now.metres_per_pixel)}});
}

val set_settings(Document& document, const val& changes) {
  editor::Settings now = document.draft().settings;
  if (const val name = changes["name"]; name.isString()) now.name = name.as<std::string>();
  if (const val theme = changes["theme"]; theme.isString()) now.theme = index_in(level::kThemes, theme);
  if (const auto laps = to_number(changes["laps"])) now.laps = editor::rounded(*laps, 1, level::kMaxLaps);
  if (const auto scale = to_number(changes["metresPerPixel"])) now.metres_per_pixel = *scale;
  return from(document.set_settings(now));
}

val curves(Document& document) {
  return array(document.draft().curves, [](const editor::Curve& curve) {
    int index = 0;
    const val points = array(curve.knots, [&](const editor::Knot& knot) {
      return placed(knot.at.vec(), {{"metres", knot.width_halves / 2.0},
                                    {"handle", placed(editor::handle_of(curve, index++), {})},
                                    {"automatic", !knot.handle}});
    });
    return object({{"closed", curve.closed}, {"points", points}});
  });
}

val centre_line(Document& document, int curve) {
  const std::vector<editor::Road>& roads = document.canvas().roads();
  return from(curve >= 0 && curve < std::ssize(roads) ? roads[curve].line : std::vector<editor::Station>());
}

val nearest_on_curve(Document& document, const val& at) {
  const std::optional<editor::CurveHit> hit = document.nearest_on_curve(to_vec(at));
  if (!hit) return val::null();
  return placed(hit->at, {{"curve", hit->curve},
                          {"after", hit->after},
                          {"distance", distance(hit->at, to_vec(at))},
                          {"metres", hit->width_m},
                          {"degrees", editor::degrees_of(hit->direction)}});
}

val fit_curve(Document& document, int curve, const val& scribble, float metres, bool closed) {
  std::vector<core::Vec2> points(scribble["length"].as<size_t>());
  for (size_t i = 0; i < points.size(); ++i) points[i] = to_vec(scribble[i]);
  return from(document.fit(curve, points, metres, closed));
}

val crossings(Document& document) {
  if (document.draft().curves.empty()) return val::array();
  const std::vector<editor::Over>& overs = document.draft().overs;
  size_t index = 0;
  return array(document.canvas().roads()[0].crossings, [&](const editor::Crossing& crossing) {
    const editor::Over over = index < overs.size() ? overs[index] : editor::Over::kFlat;
    ++index;
    return placed(crossing.at, {{"over", std::string(kOvers[static_cast<size_t>(over)])},
                                {"firstDegrees", editor::degrees_of(crossing.first.direction)},
                                {"secondDegrees", editor::degrees_of(crossing.second.direction)}});
  });
}

val things(Document& document) {
  return array(document.draft().things, [](const editor::Thing& thing) {
    const core::Vec2 size = editor::footprint_m(thing);
    return placed(thing.at, {{"id", thing.id},
                             {"kind", std::string(editor::name_of(thing.kind))},
                             {"degrees", thing.degrees ? val(*thing.degrees) : val::null()},
                             {"lengthMetres", size.x},
                             {"widthMetres", size.y},
                             {"automatic", thing.automatic}});
  });
}

val add_thing(Document& document, const std::string& name, const val& at, const val& degrees) {
  const std::optional<editor::Kind> kind = editor::kind_named(name);
  if (!kind) return val(0);
  const editor::Refused refused = document.add_thing(*kind, to_vec(at), to_number(degrees));
  return refused ? from(refused) : val(document.added_id());
}

val bytes_of(const std::string& bytes) { return copy_of(bytes.data(), bytes.size()); }

val opened(core::Result<Draft> draft, const std::string& code) {
  if (draft) return object({{"document", std::make_unique<Document>(std::move(*draft))}, {"error", val::null()}});
  return object({{"document", val::null()}, {"error", object({{"code", code}, {"message", draft.error().message}})}});
}

val open(const std::string& bytes) {
  return opened(editor::decode(bytes), editor::is_newer(bytes) ? "newer" : "damaged");
}

val open_picture(const std::string& picture, const std::string& file, const std::string& ini, const std::string& name,
                 const val& road) {
  return opened(editor::remix({picture, file, ini, name}, to_optional_vec(road)), "picture");
}

std::unique_ptr<Document> create(const val& size) {
  const auto side = [&](const char* name) {
    return editor::rounded(size[name].as<float>(), editor::kLeastSide, editor::kMostSide);
  };
  return std::make_unique<Document>(Draft{side("width"), side("height")});
}

val limits() {
  return object({{"leastSide", editor::kLeastSide},
                 {"mostSide", editor::kMostSide},
                 {"leastRoadMetres", editor::kLeastRoadHalves / 2},
                 {"mostRoadMetres", editor::kMostRoadHalves / 2},
                 {"mostBrushMetres", editor::kMostBrushPx * as_written(editor::kLeastScale)},
                 {"leastMetresPerPixel", as_written(editor::kLeastScale)},
                 {"mostMetresPerPixel", as_written(editor::kMostScale)},
                 {"mostLaps", level::kMaxLaps},
                 {"undoSteps", editor::kMostSteps}});
}

val palette() {
  return array(level::kPalette, [](const level::Swatch& swatch) {
    const level::Rgba colour = swatch.colour;
    return uint32_t{colour.r} << 24 | colour.g << 16 | colour.b << 8 | colour.a;
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(editor) {
  using Val = const val&;
  emscripten::function("limits", &limits);
  emscripten::function("palette", &palette);
  emscripten::function("create", &create);
  emscripten::function("open", &open);
  emscripten::function(
      "openLink", +[](const std::string& text) { return open(editor::from_text(text)); });
  emscripten::function("openPicture", &open_picture);
  emscripten::function(
      "openPicture", +[](const std::string& picture, const std::string& file, const std::string& ini,
                         const std::string& name) { return open_picture(picture, file, ini, name, val::null()); });

  const emscripten::class_<Document> type("TrackDocument");
  const auto bind = [&](const char* name, auto method) { type.function(name, +method); };
  bind("revision", [](Document& it) { return it.revision(); });
  bind("size", [](Document& it) { return object({{"width", it.draft().width}, {"height", it.draft().height}}); });
  bind("resize", [](Document& it, Val to) { return from(it.resize(to_box(to))); });
  bind("settings", settings);
  bind("setSettings", set_settings);
  bind("takeDirty", take_dirty);
  bind("paints", [](Document& it) {
    const std::vector<uint8_t>& paints = it.canvas().picture().bytes;
    return view_of(paints.data(), paints.size());
  });

  bind("begin", [](Document& it) { it.begin(); });
  bind("commit", [](Document& it) { it.commit(); });
  bind("cancel", [](Document& it) { it.cancel(); });
  bind("undo", [](Document& it) { return it.undo(); });
  bind("redo", [](Document& it) { return it.redo(); });
  bind("canUndo", [](Document& it) { return it.can_undo(); });
  bind("canRedo", [](Document& it) { return it.can_redo(); });

  bind("curves", curves);
  bind("centreLine", centre_line);
  bind("nearestOnCurve", nearest_on_curve);
  bind("addPoint",
       [](Document& it, int curve, Val at, float metres) { return from(it.add_knot(curve, to_vec(at), metres)); });
  bind("insertPoint",
       [](Document& it, int curve, int after, Val at) { return from(it.insert_knot(curve, after, to_vec(at))); });
  bind("movePoint",
       [](Document& it, int curve, int knot, Val to) { return from(it.move_knot(curve, knot, to_vec(to))); });
  bind("setHandle", [](Document& it, int curve, int knot, Val handle) {
    return from(it.set_handle(curve, knot, to_optional_vec(handle)));
  });
  bind("setWidth",
       [](Document& it, int curve, int knot, float metres) { return from(it.set_width(curve, knot, metres)); });
  bind("removePoint", [](Document& it, int curve, int knot) { return from(it.remove_knot(curve, knot)); });
  bind("setClosed", [](Document& it, int curve, bool closed) { return from(it.set_closed(curve, closed)); });
  bind("reverseCurve", [](Document& it, int curve) { return from(it.reverse_curve(curve)); });
  bind("removeCurve", [](Document& it, int curve) { return from(it.remove_curve(curve)); });
  bind("fitCurve", fit_curve);
  bind("crossings", crossings);
  bind("setCrossing", [](Document& it, int crossing, Val over) {
    return from(it.set_crossing(crossing, static_cast<editor::Over>(index_in(kOvers, over))));
  });

  bind("beginStroke", [](Document& it, Val brush, Val at) { it.begin_stroke(to_brush(brush), to_vec(at)); });
  bind("extendStroke", [](Document& it, Val to) { it.extend_stroke(to_vec(to)); });
  bind("endStroke", [](Document& it) { it.end_stroke(); });
  bind("line",
       [](Document& it, Val brush, Val start, Val end) { it.line(to_brush(brush), to_vec(start), to_vec(end)); });
  bind("fill", [](Document& it, Val ink, Val at) { it.fill(to_ink(ink), to_vec(at)); });

  bind("things", things);
  bind("thingAt", [](Document& it, Val at, float slack) { return editor::thing_at(it.draft(), to_vec(at), slack); });
  bind("addThing", add_thing);
  bind("moveThing", [](Document& it, int id, Val to) { it.move_thing(id, to_vec(to)); });
  bind("turnThing", [](Document& it, int id, Val degrees) { it.turn_thing(id, to_number(degrees)); });
  bind("sizeThing", [](Document& it, int id, float length, float width) { it.size_thing(id, length, width); });
  bind("removeThing", [](Document& it, int id) { it.remove_thing(id); });

  bind("save", [](Document& it) { return bytes_of(editor::encode(it.draft())); });
  bind("link", [](Document& it) { return editor::to_text(it.smallest_bytes()); });
  bind("picturePng", [](Document& it) { return bytes_of(editor::picture_png(it.canvas().picture())); });
  bind("levelIni", [](Document& it) { return editor::level_ini(it.draft(), it.canvas()); });
  bind("exportPng", [](Document& it) { return bytes_of(editor::export_png(it.draft(), it.canvas())); });
  bind("drawOutPath", [](Document& it) { return from(editor::lap_from_start(it.draft(), it.canvas())); });
}

}  // namespace app
