#include "editor/document.hpp"

namespace editor {
namespace {

// Nearer to the last point than this, the brush adds none.
constexpr float kLeastStepPx = 2;
// A longer stroke goes on as another mark, which keeps each of its steps cheap.
constexpr size_t kMostStrokePoints = 1000;

Mark dot_of(const Brush& brush, Vec2 at, float metres_per_pixel) {
  return {brush.ink, rounded(brush.metres / metres_per_pixel, 1, kMostBrushPx), {rounded(at)}};
}

}  // namespace

void Document::dry(Draft& draft) {
  canvas_.show(draft);
  draft.coat = compress(canvas_.cells());
  draft.marks.clear();
}

void Document::add_mark(Draft& draft, Mark mark) {
  if (work_of(draft.marks) + work_of(mark) > kMostWork) dry(draft);
  draft.marks.push_back(std::make_shared<Mark>(std::move(mark)));
}

void Document::begin_stroke(const Brush& brush, Vec2 at) {
  end_stroke();
  add_mark(draft_, dot_of(brush, at, draft_.settings.metres_per_pixel));
  stroke_ = {rounded(at).vec(), rounded(at).vec(), static_cast<float>(rounded(brush.smoothing_px, 0, 1000))};
  ++revision_;
}

void Document::stroke_to(Pixel point) {
  const Mark& drawn = *draft_.marks.back();
  if (point == drawn.points.back()) return;
  Mark step = {drawn.ink, drawn.diameter_px, {drawn.points.back(), point}};
  if (work_of(draft_.marks) + work_of(step) > kMostWork || drawn.points.size() >= kMostStrokePoints) {
    draft_.marks.back() = std::make_shared<Mark>(simplified(drawn));
    add_mark(draft_, std::move(step));
  } else {
    Mark longer = drawn;
    longer.points.push_back(point);
    draft_.marks.back() = std::make_shared<Mark>(std::move(longer));
  }
  ++revision_;
}

// The brush is towed on a string.
void Document::extend_stroke(Vec2 to) {
  if (!stroke_) return;
  stroke_->pointer = rounded(to).vec();
  const Vec2 string = stroke_->pointer - stroke_->brush;
  stroke_->brush += normalized(string) * std::max(0.0F, length(string) - stroke_->smoothing_px);
  if (distance(stroke_->brush, draft_.marks.back()->points.back().vec()) >= kLeastStepPx)
    stroke_to(rounded(stroke_->brush));
}

void Document::end_stroke() {
  if (!stroke_) return;
  stroke_to(rounded(stroke_->pointer));
  stroke_.reset();
  edit([](Draft& draft) { draft.marks.back() = std::make_shared<Mark>(simplified(*draft.marks.back())); });
}

void Document::line(const Brush& brush, Vec2 from, Vec2 to) {
  Mark mark = dot_of(brush, from, draft_.settings.metres_per_pixel);
  mark.points.push_back(rounded(to));
  edit([&](Draft& draft) { add_mark(draft, mark); });
}

void Document::fill(Ink ink, Vec2 at) {
  if (!(at.x >= 0 && at.y >= 0 && at.x < draft_.width && at.y < draft_.height)) return;
  edit([&](Draft& draft) {
    // The start line must not stop the paint, which would leave a gap when the start is moved.
    Draft bare = draft;
    bare.things.clear();
    canvas_.show(bare);
    add_mark(draft, flood(canvas_.picture(), {level::whole(at.x), level::whole(at.y)}, ink));
  });
}

}  // namespace editor
