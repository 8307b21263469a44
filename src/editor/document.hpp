// A draft that is being edited, with its picture and its undo history. An edit rounds and clamps what it is given, does
// nothing if it names something that is not there, and is refused whole if it would pass a limit.
// web/engine/editor-exports.ts describes each call.
#pragma once

#include <functional>

#include "editor/bridges.hpp"
#include "editor/canvas.hpp"
#include "editor/history.hpp"

namespace editor {

constexpr float kLeastScale = 0.05F;
constexpr float kMostScale = 1;

struct Brush {
  Ink ink;
  float metres = 10;
  float smoothing_px = 0;
};

struct CurveHit {
  int curve = 0;
  int after = 0;
  Vec2 at;
  Vec2 direction;
  float width_m = 0;
};

using Refused = std::optional<Refusal>;

class Document {
 public:
  explicit Document(Draft draft = {});

  const Draft& draft() const { return draft_; }
  // It shows the draft.
  Canvas& canvas();
  int revision() const { return revision_; }
  const History& history() const { return history_; }

  // document.cpp
  void begin();
  void commit();
  void cancel();
  bool undo();
  bool redo();
  bool can_undo() const { return history_.can_undo() || draft_ != history_.present(); }
  bool can_redo() const { return history_.can_redo() && draft_ == history_.present(); }
  Refused resize(Box to);
  Refused set_settings(Settings settings);
  // With the paint as marks or dried, whichever is smaller.
  std::string smallest_bytes();

  // document_curves.cpp
  std::optional<CurveHit> nearest_on_curve(Vec2 point);
  Refused add_knot(int curve, Vec2 at, float width_m);
  Refused insert_knot(int curve, int after, Vec2 at);
  Refused move_knot(int curve, int knot, Vec2 to);
  Refused set_handle(int curve, int knot, std::optional<Vec2> handle);
  Refused set_width(int curve, int knot, float width_m);
  Refused remove_knot(int curve, int knot);
  Refused set_closed(int curve, bool closed);
  Refused reverse_curve(int curve);
  Refused remove_curve(int curve);
  Refused fit(int curve, const std::vector<Vec2>& scribble, float width_m, bool closed);
  Refused set_crossing(int crossing, Over over);

  // document_paint.cpp
  void begin_stroke(const Brush& brush, Vec2 at);
  void extend_stroke(Vec2 to);
  void end_stroke();
  void line(const Brush& brush, Vec2 from, Vec2 to);
  void fill(Ink ink, Vec2 at);

  // document_things.cpp
  Refused add_thing(Kind kind, Vec2 at, std::optional<float> degrees);
  int added_id() const { return added_id_; }
  void move_thing(int id, Vec2 to);
  void turn_thing(int id, std::optional<float> degrees);
  void size_thing(int id, float length_m, float width_m);
  void remove_thing(int id);

 private:
  // The stroke that is being drawn is the draft's last mark.
  struct Stroke {
    Vec2 brush;
    Vec2 pointer;
    float smoothing_px = 0;
    Draft draft_before;
    Grid picture_before;
  };
  enum class Knots { kKept, kRenumbered };

  Refused edit(const std::function<void(Draft&)>& change, Knots knots = Knots::kKept);
  Refused edit_curve(int curve, Knots knots, const std::function<void(Curve&)>& change);
  Refused edit_knot(int curve, int knot, const std::function<void(Knot&)>& change);
  void edit_thing(int id, const std::function<void(Thing&)>& change);
  void keep_start(Draft& draft);
  // Dries the marks first if there is no room for another.
  void add_mark(Draft& draft, Mark mark);
  void dry(Draft& draft);
  // Moves the base's surfaces and wall materials into the coat, where an eraser reaches them. No pixel changes.
  void lift_paint_off_base(Draft& draft);
  // One edit, unless the mark would change no pixel.
  void paint(Mark mark);
  void stroke_to(Pixel point);
  Pixel inside(Vec2 point) const;

  Draft draft_;
  Canvas canvas_;
  History history_;
  bool in_gesture_ = false;
  std::optional<Stroke> stroke_;
  std::optional<BridgeTracker> tracker_;  // for the length of a gesture
  int revision_ = 0;
  int newest_id_ = 0;
  int added_id_ = 0;
};

}  // namespace editor
