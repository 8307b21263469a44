// The exports of editor.wasm. web/editor/engine.ts declares and describes them.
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
using Colours = std::array<level::Rgba, level::kPalette.size()>;

Colours palette_colours() {
  Colours colours;
  for (size_t i = 0; i < colours.size(); ++i) colours[i] = level::kPalette[i].colour;
  return colours;
}

// A document, and what the page needs to see it.
struct Shown : Document {
  explicit Shown(Draft draft) : Document(std::move(draft)) {}

  Colours colours = palette_colours();
  std::vector<level::Rgba> pixels;
};

val view_of(const void* bytes, size_t size) {
  return val(emscripten::typed_memory_view(size, static_cast<const uint8_t*>(bytes)));
}

val pixels(Shown& shown, const val& part) {
  const editor::Grid& picture = shown.canvas().picture();
  level::Box box = to_box(part);
  box.right = box.left + std::clamp(box.width(), 0, editor::kMostSide);
  box.bottom = box.top + std::clamp(box.height(), 0, editor::kMostSide);
  shown.pixels.assign(static_cast<size_t>(box.width()) * box.height(), shown.colours[0]);
  const level::Box inside = editor::shared(box, picture.box());
  for (int y = inside.top; y < inside.bottom; ++y) {
    level::Rgba* out = &shown.pixels[static_cast<size_t>(y - box.top) * box.width() + inside.left - box.left];
    const uint8_t* row = picture.row(y);
    for (int x = inside.left; x < inside.right; ++x) *out++ = shown.colours[row[x]];
  }
  const val bytes = view_of(shown.pixels.data(), shown.pixels.size() * sizeof(level::Rgba));
  return val::global("Uint8ClampedArray").new_(bytes["buffer"], bytes["byteOffset"], bytes["length"]);
}

void set_colours(Shown& shown, const val& colours) {
  for (int i = 0; i < std::min<int>(shown.colours.size(), colours["length"].as<int>()); ++i) {
    const auto colour = static_cast<uint32_t>(static_cast<int64_t>(colours[i].as<double>()));
    const auto channel = [&](int shift) { return static_cast<uint8_t>(colour >> shift); };
    shown.colours[i] = {channel(24), channel(16), channel(8), channel(0)};
  }
}

val take_dirty(Shown& shown) {
  const level::Box box = shown.canvas().take_dirty();
  if (editor::is_empty(box)) return val::null();
  return object({{"x", box.left}, {"y", box.top}, {"width", box.width()}, {"height", box.height()}});
}

val settings(Shown& shown) {
  const editor::Settings& now = shown.draft().settings;
  return object({{"name", now.name},
                 {"theme", std::string(level::kThemes[now.theme])},
                 {"laps", now.laps},
                 {"metresPerPixel", as_written(now.metres_per_pixel)}});
}

val set_settings(Shown& shown, const val& changes) {
  editor::Settings now = shown.draft().settings;
  if (const val name = changes["name"]; name.isString()) now.name = name.as<std::string>();
  if (const val theme = changes["theme"]; theme.isString()) now.theme = index_in(level::kThemes, theme);
  if (const auto laps = to_number(changes["laps"])) now.laps = editor::rounded(*laps, 1, level::kMaxLaps);
  if (const auto scale = to_number(changes["metresPerPixel"])) now.metres_per_pixel = *scale;
  return from(shown.set_settings(now));
}

val curves(Shown& shown) {
  return array(shown.draft().curves, [](const editor::Curve& curve) {
    int index = 0;
    const val points = array(curve.knots, [&](const editor::Knot& knot) {
      return placed(knot.at.vec(), {{"metres", knot.width_halves / 2.0},
                                    {"handle", placed(editor::handle_of(curve, index++), {})},
                                    {"automatic", !knot.handle}});
    });
    return object({{"closed", curve.closed}, {"points", points}});
  });
}

val centre_line(Shown& shown, int curve) {
  const std::vector<editor::Road>& roads = shown.canvas().roads();
  return from(curve >= 0 && curve < std::ssize(roads) ? roads[curve].line : std::vector<editor::Station>());
}

val nearest_on_curve(Shown& shown, const val& at) {
  const std::optional<editor::CurveHit> hit = shown.nearest_on_curve(to_vec(at));
  if (!hit) return val::null();
  return placed(hit->at, {{"curve", hit->curve},
                          {"after", hit->after},
                          {"distance", distance(hit->at, to_vec(at))},
                          {"metres", hit->width_m},
                          {"degrees", editor::degrees_of(hit->direction)}});
}

val fit_curve(Shown& shown, int curve, const val& scribble, float metres, bool closed) {
  std::vector<core::Vec2> points(scribble["length"].as<size_t>());
  for (size_t i = 0; i < points.size(); ++i) points[i] = to_vec(scribble[i]);
  return from(shown.fit(curve, points, metres, closed));
}

val crossings(Shown& shown) {
  if (shown.draft().curves.empty()) return val::array();
  const std::vector<editor::Over>& overs = shown.draft().overs;
  size_t index = 0;
  return array(shown.canvas().roads()[0].crossings, [&](const editor::Crossing& crossing) {
    const editor::Over over = index < overs.size() ? overs[index] : editor::Over::kFlat;
    ++index;
    return placed(crossing.at, {{"over", std::string(kOvers[static_cast<size_t>(over)])},
                                {"firstDegrees", editor::degrees_of(crossing.first.direction)},
                                {"secondDegrees", editor::degrees_of(crossing.second.direction)}});
  });
}

val things(Shown& shown) {
  return array(shown.draft().things, [](const editor::Thing& thing) {
    const core::Vec2 size = editor::footprint_m(thing);
    return placed(thing.at, {{"id", thing.id},
                             {"kind", std::string(editor::name_of(thing.kind))},
                             {"degrees", thing.degrees ? val(*thing.degrees) : val::null()},
                             {"lengthMetres", size.x},
                             {"widthMetres", size.y},
                             {"automatic", thing.automatic}});
  });
}

val add_thing(Shown& shown, const std::string& name, const val& at, const val& degrees) {
  const std::optional<editor::Kind> kind = editor::kind_named(name);
  if (!kind) return val(0);
  const editor::Refused refused = shown.add_thing(*kind, to_vec(at), to_number(degrees));
  return refused ? from(refused) : val(shown.added_id());
}

val bytes_of(const std::string& bytes) { return copy_of(bytes.data(), bytes.size()); }

val opened(core::Result<Draft> draft, const std::string& code) {
  if (draft) return object({{"document", std::make_unique<Shown>(std::move(*draft))}, {"error", val::null()}});
  return object({{"document", val::null()}, {"error", object({{"code", code}, {"message", draft.error().message}})}});
}

val open(const std::string& bytes) {
  return opened(editor::decode(bytes), editor::is_newer(bytes) ? "newer" : "damaged");
}

val open_picture(const std::string& picture, const std::string& file, const std::string& ini, const std::string& name,
                 const val& road) {
  return opened(editor::remix({picture, file, ini, name}, to_optional_vec(road)), "picture");
}

std::unique_ptr<Shown> create(const val& size) {
  const auto side = [&](const char* name) {
    return editor::rounded(size[name].as<float>(), editor::kLeastSide, editor::kMostSide);
  };
  return std::make_unique<Shown>(Draft{side("width"), side("height")});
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
  return array(palette_colours(),
               [](level::Rgba colour) { return uint32_t{colour.r} << 24 | colour.g << 16 | colour.b << 8 | colour.a; });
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

  const emscripten::class_<Shown> type("TrackDocument");
  const auto bind = [&](const char* name, auto method) { type.function(name, +method); };
  bind("revision", [](Shown& it) { return it.revision(); });
  bind("size", [](Shown& it) { return object({{"width", it.draft().width}, {"height", it.draft().height}}); });
  bind("resize", [](Shown& it, Val to) { return from(it.resize(to_box(to))); });
  bind("settings", settings);
  bind("setSettings", set_settings);
  bind("takeDirty", take_dirty);
  bind("pixels", pixels);
  bind("setColours", set_colours);
  bind("paints", [](Shown& it) {
    const std::vector<uint8_t>& paints = it.canvas().picture().bytes;
    return view_of(paints.data(), paints.size());
  });

  bind("begin", [](Shown& it) { it.begin(); });
  bind("commit", [](Shown& it) { it.commit(); });
  bind("cancel", [](Shown& it) { it.cancel(); });
  bind("undo", [](Shown& it) { return it.undo(); });
  bind("redo", [](Shown& it) { return it.redo(); });
  bind("canUndo", [](Shown& it) { return it.can_undo(); });
  bind("canRedo", [](Shown& it) { return it.can_redo(); });

  bind("curves", curves);
  bind("centreLine", centre_line);
  bind("nearestOnCurve", nearest_on_curve);
  bind("addPoint",
       [](Shown& it, int curve, Val at, float metres) { return from(it.add_knot(curve, to_vec(at), metres)); });
  bind("insertPoint",
       [](Shown& it, int curve, int after, Val at) { return from(it.insert_knot(curve, after, to_vec(at))); });
  bind("movePoint", [](Shown& it, int curve, int knot, Val to) { return from(it.move_knot(curve, knot, to_vec(to))); });
  bind("setHandle", [](Shown& it, int curve, int knot, Val handle) {
    return from(it.set_handle(curve, knot, to_optional_vec(handle)));
  });
  bind("setWidth",
       [](Shown& it, int curve, int knot, float metres) { return from(it.set_width(curve, knot, metres)); });
  bind("removePoint", [](Shown& it, int curve, int knot) { return from(it.remove_knot(curve, knot)); });
  bind("setClosed", [](Shown& it, int curve, bool closed) { return from(it.set_closed(curve, closed)); });
  bind("reverseCurve", [](Shown& it, int curve) { return from(it.reverse_curve(curve)); });
  bind("removeCurve", [](Shown& it, int curve) { return from(it.remove_curve(curve)); });
  bind("fitCurve", fit_curve);
  bind("crossings", crossings);
  bind("setCrossing", [](Shown& it, int crossing, Val over) {
    return from(it.set_crossing(crossing, static_cast<editor::Over>(index_in(kOvers, over))));
  });

  bind("beginStroke", [](Shown& it, Val brush, Val at) { it.begin_stroke(to_brush(brush), to_vec(at)); });
  bind("extendStroke", [](Shown& it, Val to) { it.extend_stroke(to_vec(to)); });
  bind("endStroke", [](Shown& it) { it.end_stroke(); });
  bind("line", [](Shown& it, Val brush, Val start, Val end) { it.line(to_brush(brush), to_vec(start), to_vec(end)); });
  bind("fill", [](Shown& it, Val ink, Val at) { it.fill(to_ink(ink), to_vec(at)); });

  bind("things", things);
  bind("thingAt", [](Shown& it, Val at, float slack) { return editor::thing_at(it.draft(), to_vec(at), slack); });
  bind("addThing", add_thing);
  bind("moveThing", [](Shown& it, int id, Val to) { it.move_thing(id, to_vec(to)); });
  bind("turnThing", [](Shown& it, int id, Val degrees) { it.turn_thing(id, to_number(degrees)); });
  bind("sizeThing", [](Shown& it, int id, float length, float width) { it.size_thing(id, length, width); });
  bind("removeThing", [](Shown& it, int id) { it.remove_thing(id); });

  bind("save", [](Shown& it) { return bytes_of(editor::encode(it.draft())); });
  bind("link", [](Shown& it) { return editor::to_text(it.smallest_bytes()); });
  bind("picturePng", [](Shown& it) { return bytes_of(editor::picture_png(it.canvas().picture())); });
  bind("levelIni", [](Shown& it) { return editor::level_ini(it.draft(), it.canvas()); });
  bind("exportPng", [](Shown& it) { return bytes_of(editor::export_png(it.draft(), it.canvas())); });
  bind("drawOutPath", [](Shown& it) { return from(editor::lap_from_start(it.draft(), it.canvas())); });
}

}  // namespace app
