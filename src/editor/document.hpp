// A draft that is being edited, with its picture and its undo history. An edit rounds and clamps what it is given, does
// nothing if it names something that is not there, and is refused whole if it would pass a limit.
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
  // Rises with every change, including undo and each part of a stroke.
  int revision() const { return revision_; }
  const History& history() const { return history_; }

  // document.cpp
  // Each edit is one step of undo, except that all between these two are one: use them round a drag.
  void begin();
  void commit();
  // Takes back everything since begin(), or the stroke that is being drawn.
  void cancel();
  bool undo();
  bool redo();
  bool can_undo() const { return history_.can_undo() || draft_ != history_.present(); }
  bool can_redo() const { return history_.can_redo() && draft_ == history_.present(); }
  // Makes the picture this rectangle of the present one, which may reach outside it. All that is in it moves along.
  Refused resize(Box to);
  Refused set_settings(Settings settings);
  // With the paint as marks or dried, whichever is smaller.
  std::string smallest_bytes();

  // document_curves.cpp
  std::optional<CurveHit> nearest_on_curve(Vec2 point);
  // At the end. `curve` may be one more than there are, which begins a new open curve.
  Refused add_knot(int curve, Vec2 at, float width_m);
  // It has the width that the road had there.
  Refused insert_knot(int curve, int after, Vec2 at);
  Refused move_knot(int curve, int knot, Vec2 to);
  // None makes it automatic again.
  Refused set_handle(int curve, int knot, std::optional<Vec2> handle);
  // Knot -1 means all of them.
  Refused set_width(int curve, int knot, float width_m);
  // A curve of under three knots is open, and one of none is gone.
  Refused remove_knot(int curve, int knot);
  Refused set_closed(int curve, bool closed);
  // A start that was placed turns round with it.
  Refused reverse_curve(int curve);
  Refused remove_curve(int curve);
  // Replaces a curve, or begins a new one, with a few knots that follow a scribble. An overshoot is trimmed.
  Refused fit(int curve, const std::vector<Vec2>& scribble, float width_m, bool closed);
  // Crossings are counted in driving order. Each keeps its choice while knots move.
  Refused set_crossing(int crossing, Over over);

  // document_paint.cpp
  // A stroke is one step of undo. It is in the draft as far as it has got.
  void begin_stroke(const Brush& brush, Vec2 at);
  void extend_stroke(Vec2 to);
  void end_stroke();
  void line(const Brush& brush, Vec2 from, Vec2 to);
  // Paints the joined area of one paint that `at` is in.
  void fill(Ink ink, Vec2 at);

  // document_things.cpp
  // Without degrees, what needs a direction takes the road's. A second start replaces the first.
  Refused add_thing(Kind kind, Vec2 at, std::optional<float> degrees);
  int added_id() const { return added_id_; }
  void move_thing(int id, Vec2 to);
  void turn_thing(int id, std::optional<float> degrees);
  // Only a ramp or a boost pad has a size of its own.
  void size_thing(int id, float length_m, float width_m);
  void remove_thing(int id);
  // `index` may be one more than there are, which adds one. A plan of under two points removes it.
  Refused set_traffic(int index, track::TrafficPlan plan);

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
