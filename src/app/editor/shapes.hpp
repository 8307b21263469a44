// The values of editor.wasm. Positions are picture pixels from the top left, and angles are degrees, 0 to the right and
// 90 down. Widths and sizes are metres.
#pragma once

#include <variant>

#include "app/shapes.hpp"
#include "editor/document.hpp"
#include "editor/things.hpp"

namespace app {

struct PageSize {
  float width = 0;
  float height = 0;
};

struct Rect {
  float x = 0;
  float y = 0;
  float width = 0;
  float height = 0;
};

// The paints, then "erase", which takes paint off and shows the curves and the base picture again.
enum class InkName {};

inline std::vector<std::string_view> paint_names() {
  return {"wall",  "road", "startLine", "directionMark", "grass",   "gravel", "ice",  "oil",
          "boost", "ramp", "belt",      "counterBelt",   "lowWall", "rubber", "steel"};
}

inline std::vector<std::string_view> with_words(std::vector<std::string_view> words,
                                                std::initializer_list<std::string_view> more) {
  words.insert(words.end(), more);
  return words;
}

// Ink for the road colours only what can be driven on, and ink for walls only what cannot. That goes on holding when a
// curve is moved under the paint.
struct Ink {
  InkName paint{};
  editor::On on = editor::On::kAll;
};

struct Brush {
  InkName paint{};
  editor::On on = editor::On::kAll;
  float metres = 0;
  float smoothing_px = 0;  // how far it trails the pointer, which irons out a shaky hand
};

struct Settings {
  std::string name;
  view::Theme theme = view::Theme::kApron;
  float district = 0;
  float laps = 0;
  double metres_per_pixel = 0;  // curves keep their widths in metres when it changes
};

// A level's files, unless there is an error.
struct ImportedCircuit {
  core::Blob picture;
  std::string ini;
  std::vector<std::string> notes;
  std::string error;
};

struct CurvePoint {
  int x = 0;
  int y = 0;
  double metres = 0;
  core::Vec2 handle;       // from the point, forwards; the backward handle is opposite
  bool automatic = false;  // the handle has not been dragged, and follows the neighbouring points
};

// Curve 0 is the lap, in driving order. Any other is a side road, which counts as a fork where it rejoins the lap.
struct Curve {
  bool closed = false;
  std::vector<CurvePoint> points;
};

struct CurveHit {
  float x = 0;
  float y = 0;
  int curve = 0;
  int after = 0;  // the point before this place
  float distance_px = 0;
  // The road's width and direction there.
  float metres = 0;
  float degrees = 0;
};

struct Crossing {
  float x = 0;
  float y = 0;
  editor::Over over = editor::Over::kFlat;
  float first_degrees = 0;
  float second_degrees = 0;
};

struct Thing {
  float x = 0;
  float y = 0;
  int id = 0;  // above 0; it lasts through edits and undo, but not through saving
  editor::Kind kind = editor::Kind::kStart;
  std::optional<float> degrees;  // none for an item or prop that lies along the road, and for a fork or waypoint
  // Its footprint, centred on it.
  float length_metres = 0;
  float width_metres = 0;
  bool automatic = false;  // the start, until it is moved, and again once it is removed
};

// A zero stands for the kind's usual value.
struct TrafficPlan {
  track::TrafficKind kind = track::TrafficKind::kBus;
  std::vector<core::Vec2> points;
  float speed_mps = 0;
  float every_s = 0;
  float after_s = 0;
};

inline std::vector<std::string_view> kind_names() {
  std::vector<std::string_view> names;
  for (int kind = 0; kind <= static_cast<int>(editor::Kind::kLast); ++kind)
    names.push_back(name_of(static_cast<editor::Kind>(kind)));
  return names;
}

// A second start replaces the first, so that quota is never met.
inline std::vector<std::string_view> limit_names() {
  return with_words(words_of(std::span(editor::kQuotas).subspan(1), [](editor::Refusal quota) { return quota.limit; }),
                    {"points", "curves", "size", "traffic", "stops"});
}

enum class LimitName {};

struct Refusal {
  LimitName limit{};
  int most = 0;
};

// "newer" needs a newer game. "picture" is a file that cannot be decoded, or shows no road.
enum class OpenFault { kDamaged, kNewer, kPicture };

struct OpenError {
  OpenFault code = OpenFault::kDamaged;
  std::string message;
};

APRON_CLASS(editor::Document, TrackDocument);
APRON_WORDS(level::Paint, Paint, paint_names());
APRON_WORDS(InkName, InkName, with_words(paint_names(), {"erase"}));
APRON_WORDS(editor::On, InkTarget, {"all", "road", "wall"});
APRON_WORDS(editor::Over, Over, {"flat", "first", "second"});
APRON_WORDS(editor::Kind, ThingKind, kind_names());
APRON_WORDS(LimitName, LimitName, limit_names());
APRON_WORDS(OpenFault, OpenFault, {"damaged", "newer", "picture"});
APRON_SHAPE(PageSize, Size, width, height);
APRON_SHAPE(Rect, Rect, x, y, width, height);
APRON_SHAPE(Ink, Ink, paint, on);
APRON_SHAPE(Brush, Brush, paint, on, metres, smoothing);
APRON_SHAPE(Settings, Settings, name, theme, district, laps, metresPerPixel);
APRON_SHAPE(ImportedCircuit, ImportedCircuit, picture, ini, notes, error);
APRON_SHAPE(CurvePoint, CurvePoint, x, y, metres, handle, automatic);
APRON_SHAPE(Curve, Curve, closed, points);
APRON_SHAPE(CurveHit, CurveHit, x, y, curve, after, distance, metres, degrees);
APRON_SHAPE(Crossing, Crossing, x, y, over, firstDegrees, secondDegrees);
APRON_SHAPE(Thing, Thing, x, y, id, kind, degrees, lengthMetres, widthMetres, automatic);
APRON_SHAPE(TrafficPlan, TrafficPlan, kind, points, speed, every, after);
APRON_SHAPE(Refusal, Refusal, limit, most);
APRON_SHAPE(OpenError, OpenError, code, message);

template <>
struct Custom<editor::Refusal> {
  static constexpr std::string_view kType = "Refusal";
  static val to(const editor::Refusal& refusal) {
    return to_js(Refusal{from_js<LimitName>(to_js(refusal.limit)), refusal.most});
  }
};

// The id of a new thing, unless it was refused.
using Added = std::variant<int, editor::Refusal>;

template <>
struct Custom<Added> {
  static constexpr std::string_view kType = "number | Refusal";
  static val to(const Added& added) {
    return std::visit([](const auto& either) { return to_js(either); }, added);
  }
};

struct Opened {
  core::Result<editor::Draft> draft;
  OpenFault fault;
};

template <>
struct Custom<Opened> {
  static constexpr std::string_view kType =
      "{ document: TrackDocument; error: null } | { document: null; error: OpenError }";
  static val to(const Opened& opened) {
    val result = val::object();
    result.set("document", opened.draft ? val(std::make_unique<editor::Document>(*opened.draft)) : val::null());
    result.set("error", opened.draft ? val::null() : to_js(OpenError{opened.fault, opened.draft.error().message}));
    return result;
  }
};

// A road's middle, as x, y and half its width, all in pixels.
template <>
struct Custom<std::vector<editor::Station>> {
  static constexpr std::string_view kType = "Float32Array";
  static val to(const std::vector<editor::Station>& line) {
    std::vector<float> numbers;
    for (const editor::Station& station : line)
      numbers.insert(numbers.end(), {station.at.x, station.at.y, station.radius_px});
    return to_js(std::span<const float>(numbers)).call<val>("slice");
  }
};

}  // namespace app
