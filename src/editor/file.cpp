#include "editor/file.hpp"

#include <cstring>

#include "core/say.hpp"
#include "editor/coder.hpp"
#include "editor/paint.hpp"
#include "editor/things.hpp"
#include "level/picture_formats.hpp"
#include "replay/base64.hpp"
#include "replay/bytes.hpp"

namespace editor {
namespace {

constexpr std::string_view kMagic = "APRT";
constexpr size_t kChecksumBytes = 4;
constexpr size_t kMostBytes = size_t{128} << 20;
constexpr int kMostThings = 4096;
constexpr int kMostListed = 1 << 16;
constexpr float kFurthestThing = 1e6;

// `field` is its name in docs/formats/track-document.md.
std::string beyond_limit(std::string_view field, double limit) {
  return core::say("editor.beyond_limit", "The track is damaged: its field \"{0}\" is beyond the limit of {1}.",
                   {field, limit == std::floor(limit) ? core::Word(static_cast<int>(limit)) : core::Word(limit)});
}

std::string cut_or_changed() {
  return core::say("editor.cut_short", "The track is cut short or has been changed. Ask for the whole of it again.");
}

// The layout, for both writing and reading. After a fault, every number is the least that it may be.
class Layout {
 public:
  Layout() = default;
  Layout(std::string_view fields, std::string_view sheets) : coder_(fields), sheets_(sheets) {}

  void code(Draft& draft, int version) {
    draft.width = number(kGeneral, draft.width, kLeastSide, kMostSide, "width");
    draft.height = number(kGeneral, draft.height, kLeastSide, kMostSide, "height");
    code(draft.settings);
    for (SharedSheet* sheet : {&draft.base, &draft.coat}) {
      if (flag(kHasSheet, *sheet != nullptr)) code(*sheet, draft.width, draft.height);
    }
    for (Curve& curve : list(draft.curves, 0, kMostCurves, "curves")) code(curve);
    for (Over& over : list(draft.overs, 0, kMostCrossings, "crossings"))
      over = choice(kOver, over, Over::kSecond, "over");
    int64_t work = 0;
    for (SharedMark& shared_mark : list(draft.marks, 0, kMostListed, "marks")) {
      Mark mark = shared_mark ? *shared_mark : Mark{};
      code(mark);
      work += work_of(mark);
      if (work > kMostWork) fail(beyond_limit("paint", kMostWork));
      if (!fault_.empty()) return;
      shared_mark = std::make_shared<Mark>(std::move(mark));
    }
    for (Thing& thing : list(draft.things, 0, kMostThings, "things")) code(thing);
    if (version >= 2) {
      for (track::TrafficPlan& plan : list(draft.traffic, 0, track::kMaxTraffic, "traffic")) code(plan);
    }
    if (version >= 3)
      draft.settings.district = number(kGeneral, draft.settings.district, 1, track::kDistricts, "district");
    if (!sheets_.empty()) fail(cut_or_changed());
  }

  std::string fields() { return coder_.finish(); }
  const std::string& written_sheets() const { return written_sheets_; }
  const std::string& fault() const { return fault_; }

 private:
  // Each is learnt apart.
  enum Question {
    kGeneral,
    kLetter,
    kHasSheet,
    kClosed,
    kKnot,
    kWidth,
    kHasHandle,
    kHandle,
    kOver,
    kPaint,
    kOn,
    kHasMask,
    kDiameter,
    kPlace,
    kStep,
    kKind,
    kWhole,
    kHasAngle,
    kSize,
    kStartFlag,
    kQuestions
  };

  void fail(const std::string& fault) {
    if (fault_.empty()) fault_ = fault;
  }

  bool flag(Question question, bool value) { return coder_.bit(odds_[question].longer[0], value); }

  int number(Question question, int value, int least, int most, const char* what) {
    const uint32_t above = coder_.number(odds_[question], value - least);
    if (above > static_cast<uint32_t>(most - least)) fail(beyond_limit(what, most));
    return fault_.empty() ? least + static_cast<int>(above) : least;
  }

  // As its difference from what was expected.
  int near(Question question, int value, int expected, int least, int most, const char* what) {
    const int64_t size = coder_.number(odds_[question], std::abs(value - expected));
    const int64_t result = expected + (size != 0 && coder_.bits(1, value < expected ? 1 : 0) != 0 ? -size : size);
    if (result < least || result > most) fail(beyond_limit(what, result < least ? least : most));
    return fault_.empty() ? static_cast<int>(result) : least;
  }

  Pixel near(Question question, Pixel value, Pixel expected) {
    value.x = near(question, value.x, expected.x, -kFurthest, kFurthest, "position");
    value.y = near(question, value.y, expected.y, -kFurthest, kFurthest, "position");
    return value;
  }

  template <typename Choice>
  Choice choice(Question question, Choice value, Choice last, const char* what) {
    return static_cast<Choice>(number(question, static_cast<int>(value), 0, static_cast<int>(last), what));
  }

  float real(float value, float least, float most, const char* what) {
    uint32_t word = 0;
    std::memcpy(&word, &value, sizeof word);
    word = coder_.bits(32, word);
    std::memcpy(&value, &word, sizeof word);
    if (!(value >= least && value <= most)) fail(beyond_limit(what, value < least ? least : most));
    return fault_.empty() ? value : least;
  }

  template <typename List>
  List& list(List& items, int least, int most, const char* what) {
    items.resize(number(kGeneral, static_cast<int>(items.size()), least, most, what));
    return items;
  }

  void code(Settings& settings) {
    for (char& letter : list(settings.name, 0, kMostNameBytes, "name")) {
      letter = static_cast<char>(near(kLetter, static_cast<uint8_t>(letter), 'm', 0, 255, "name"));
    }
    settings.theme = number(kGeneral, settings.theme, 0, level::kThemes.size() - 1, "theme");
    settings.laps = number(kGeneral, settings.laps, 1, level::kMaxLaps, "laps");
    settings.cup = number(kGeneral, settings.cup, 0, 5, "cup");
    settings.difficulty = number(kGeneral, settings.difficulty, 0, 5, "difficulty");
    float& scale = settings.metres_per_pixel;
    scale =
        flag(kWhole, scale == 0.2F) ? 0.2F : real(scale, level::kMinMetresPerPixel, level::kMaxMetresPerPixel, "scale");
  }

  void code(SharedSheet& sheet, int width, int height) {
    const size_t size = number(kGeneral, sheet ? static_cast<int>(sheet->coded.size()) : 0, 0, kMostBytes, "sheet");
    if (!coder_.reading()) {
      written_sheets_ += sheet->coded;
      return;
    }
    if (size > sheets_.size()) fail(cut_or_changed());
    sheet = std::make_shared<Sheet>(Sheet{width, height, std::string(sheets_.substr(0, size))});
    sheets_.remove_prefix(sheet->coded.size());
  }

  void code(Curve& curve) {
    curve.closed = flag(kClosed, curve.closed);
    for (Knot& knot : list(curve.knots, curve.closed ? 3 : 1, kMostKnots, "points")) {
      knot.at = near(kKnot, knot.at, last_knot_.at);
      knot.width_halves =
          near(kWidth, knot.width_halves, last_knot_.width_halves, kLeastRoadHalves, kMostRoadHalves, "road");
      if (flag(kHasHandle, knot.handle.has_value())) knot.handle = near(kHandle, knot.handle.value_or(Pixel{}), {});
      last_knot_ = knot;
    }
  }

  void code(Mark& mark) {
    const int paint =
        number(kPaint, mark.ink.paint ? static_cast<int>(*mark.ink.paint) + 1 : 0, 0, level::kPalette.size(), "paint");
    if (paint > 0) mark.ink.paint = static_cast<Paint>(paint - 1);
    mark.ink.on = choice(kOn, mark.ink.on, On::kWall, "on");
    if (flag(kHasMask, mark.mask != nullptr)) {
      const int width = number(kGeneral, mark.mask ? mark.mask->width : 1, 1, kMostSide, "mask");
      const int height = number(kGeneral, mark.mask ? mark.mask->height : 1, 1, kMostSide, "mask");
      code(mark.mask, width, height);
      mark.points.resize(1);
    } else {
      mark.diameter_px = last_diameter_px_ =
          near(kDiameter, mark.diameter_px, last_diameter_px_, 1, kMostBrushPx, "diameter");
      list(mark.points, 1, kMostListed, "stroke");
    }
    std::vector<Pixel>& points = mark.points;
    points[0] = last_place_ = near(kPlace, points[0], last_place_);
    for (size_t i = 1; i < points.size(); ++i) {
      const Pixel last = points[i - 1];
      const Pixel before = points[i < 2 ? 0 : i - 2];
      points[i] = near(kStep, points[i], {last.x + (last.x - before.x) * 3 / 4, last.y + (last.y - before.y) * 3 / 4});
    }
  }

  void code(Thing& thing) {
    thing.kind = choice(kKind, thing.kind, Kind::kLast, "kind");
    const bool turned =
        needs_direction(thing.kind) || (!has_no_direction(thing.kind) && flag(kHasAngle, thing.degrees.has_value()));
    const float degrees = thing.degrees.value_or(0);
    if (flag(kWhole, rounded(thing.at).vec() == thing.at && whole_degrees(degrees) == degrees)) {
      last_place_ = near(kPlace, rounded(thing.at), last_place_);
      thing.at = last_place_.vec();
      if (turned) thing.degrees = static_cast<float>(coder_.bits(9, static_cast<uint32_t>(degrees)) % 360);
    } else {
      thing.at.x = real(thing.at.x, -kFurthestThing, kFurthestThing, "position");
      thing.at.y = real(thing.at.y, -kFurthestThing, kFurthestThing, "position");
      if (turned) thing.degrees = real(degrees, 0, 360, "degrees");
    }
    if (is_pad(thing.kind)) {
      for (int* halves : {&thing.length_halves, &thing.width_halves})
        *halves = number(kSize, *halves, 1, kMostPadHalves, "pad");
    }
    if (thing.kind == Kind::kStart) {
      for (bool* each : {&thing.automatic, &thing.undrawn}) *each = flag(kStartFlag, *each);
    }
  }

  void code(track::TrafficPlan& plan) {
    plan.kind = choice(kGeneral, plan.kind, track::TrafficKind::kBelt, "kind");
    for (Vec2& point : list(plan.points, 2, level::kMaxTrafficPoints, "stops")) {
      if (flag(kWhole, rounded(point).vec() == point)) {
        last_place_ = near(kPlace, rounded(point), last_place_);
        point = last_place_.vec();
      } else {
        for (float* each : {&point.x, &point.y}) *each = real(*each, -kFurthestThing, kFurthestThing, "position");
      }
    }
    const auto unless_usual = [&](float& value, float least, float most, const char* what) {
      if (flag(kHasAngle, value != 0)) value = real(value, least, most, what);
    };
    unless_usual(plan.speed_mps, 1, level::kMaxTrafficSpeedMps, "speed");
    unless_usual(plan.every_s, 1, level::kMaxTrafficTimeS, "every");
    unless_usual(plan.after_s, 0, level::kMaxTrafficTimeS, "after");
  }

  Coder coder_;
  std::array<NumberOdds, kQuestions> odds_;
  std::string_view sheets_;
  std::string written_sheets_;
  std::string fault_;
  Knot last_knot_;
  Pixel last_place_;
  int last_diameter_px_ = 50;
};

bool is_whole(std::string_view bytes) {
  if (bytes.size() <= kMagic.size() + kChecksumBytes) return false;
  const size_t size = bytes.size() - kChecksumBytes;
  return replay::ByteReader(bytes.substr(size)).fixed(kChecksumBytes) == level::png_crc(bytes.substr(0, size));
}

}  // namespace

std::string encode(const Draft& draft) {
  Draft copy = draft;
  Layout layout;
  const int version = draft.settings.district != 1 ? 3 : draft.traffic.empty() ? 1 : 2;
  layout.code(copy, version);
  assert(layout.fault().empty());
  replay::ByteWriter head;
  head.byte(version);
  head.text(layout.fields());
  const std::string bytes = std::string(kMagic) + head.bytes() + layout.written_sheets();
  replay::ByteWriter checksum;
  checksum.fixed(level::png_crc(bytes), kChecksumBytes);
  return bytes + checksum.bytes();
}

bool is_newer(std::string_view bytes) {
  return bytes.starts_with(kMagic) && is_whole(bytes) && static_cast<uint8_t>(bytes[kMagic.size()]) > kFormatVersion;
}

core::Result<Draft> decode(std::string_view bytes) {
  if (!bytes.starts_with(kMagic))
    return core::Error{core::say("editor.not_a_track", "This is not a track from the editor.")};
  if (bytes.size() > kMostBytes) return core::Error{beyond_limit("file", kMostBytes)};
  if (!is_whole(bytes)) return core::Error{cut_or_changed()};
  replay::ByteReader reader(bytes.substr(kMagic.size(), bytes.size() - kMagic.size() - kChecksumBytes));
  const int version = static_cast<int>(reader.byte());
  if (version > kFormatVersion) {
    return core::Error{core::say(
        "editor.newer", "The track has format {0}, but this version of the game reads format {1}. Update the game.",
        {version, kFormatVersion})};
  }
  const std::string_view fields = reader.text(kMostBytes, {});
  if (version == 0 || reader.failed()) return core::Error{cut_or_changed()};

  Draft draft;
  Layout layout(fields, reader.rest());
  layout.code(draft, version);
  if (!layout.fault().empty()) return core::Error{layout.fault()};
  if (const std::optional<Refusal> refusal = limit_passed(draft))
    return core::Error{beyond_limit(refusal->limit, refusal->most)};
  draft.settings.name = clean_name(draft.settings.name);
  for (size_t i = 0; i < draft.things.size(); ++i) draft.things[i].id = static_cast<int>(i) + 1;
  return draft;
}

std::string to_text(std::string_view bytes) { return replay::to_base64url(bytes) + ".1"; }

std::string from_text(std::string_view text) { return replay::from_base64url(text, kMostBytes); }

}  // namespace editor
