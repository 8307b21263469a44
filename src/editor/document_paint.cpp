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

// What is left where the base's paint has been rubbed out. A low wall is most often a jump across a road.
Paint beneath(Paint paint) {
  if (paint == Paint::kStartLine || paint == Paint::kDirectionMark) return paint;
  return is_drivable(paint) || paint == Paint::kLowWall ? Paint::kRoad : Paint::kWall;
}

}  // namespace

void Document::dry(Draft& draft) {
  canvas_.show(draft);
  draft.coat = compress(canvas_.cells());
  draft.marks.clear();
}

void Document::lift_paint_off_base(Draft& draft) {
  if (!draft.base) return;
  canvas_.show(draft);
  const std::vector<uint8_t>& under = canvas_.under().bytes;
  const auto is_painted = [](uint8_t paint) { return beneath(static_cast<Paint>(paint)) != static_cast<Paint>(paint); };
  if (std::none_of(under.begin(), under.end(), is_painted)) return;
  Grid base = expand(*draft.base);
  Grid cells = canvas_.cells();
  for (size_t i = 0; i < under.size(); ++i) {
    if (!is_painted(under[i])) continue;
    const auto paint = static_cast<Paint>(under[i]);
    const int half = is_drivable(beneath(paint)) ? 0xF0 : 0x0F;
    base.bytes[i] = static_cast<uint8_t>(beneath(paint));
    cells.bytes[i] = (cells.bytes[i] & ~half) | (cell_of(shown(cells.bytes[i], paint)) & half);
  }
  draft.base = compress(base);
  draft.coat = compress(cells);
  draft.marks.clear();
}

void Document::add_mark(Draft& draft, Mark mark) {
  if (work_of(draft.marks) + work_of(mark) > kMostWork) dry(draft);
  draft.marks.push_back(std::make_shared<Mark>(std::move(mark)));
}

void Document::begin_stroke(const Brush& brush, Vec2 at) {
  end_stroke();
  stroke_ = {rounded(at).vec(), rounded(at).vec(), static_cast<float>(rounded(brush.smoothing_px, 0, 1000)), draft_,
             canvas().picture()};
  if (!brush.ink.paint) lift_paint_off_base(draft_);
  add_mark(draft_, dot_of(brush, at, draft_.settings.metres_per_pixel));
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
  const bool painted = canvas().picture() != stroke_->picture_before;
  if (!painted) draft_ = stroke_->draft_before;
  stroke_.reset();
  ++revision_;
  if (painted) edit([](Draft& draft) { draft.marks.back() = std::make_shared<Mark>(simplified(*draft.marks.back())); });
}

void Document::paint(Mark mark) {
  edit([&](Draft& draft) {
    const Grid before = canvas().picture();
    if (!mark.ink.paint) lift_paint_off_base(draft);
    add_mark(draft, std::move(mark));
    canvas_.show(draft);
    if (canvas_.picture() == before) draft = draft_;
  });
}

void Document::line(const Brush& brush, Vec2 from, Vec2 to) {
  Mark mark = dot_of(brush, from, draft_.settings.metres_per_pixel);
  mark.points.push_back(rounded(to));
  paint(std::move(mark));
}

void Document::fill(Ink ink, Vec2 at) {
  if (!(at.x >= 0 && at.y >= 0 && at.x < draft_.width && at.y < draft_.height)) return;
  end_stroke();
  // The start line must not stop the paint, which would leave a gap when the start is moved.
  Draft bare = draft_;
  bare.things.clear();
  canvas_.show(bare);
  paint(flood(canvas_.picture(), {level::whole(at.x), level::whole(at.y)}, ink));
}

}  // namespace editor
