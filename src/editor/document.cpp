#include "editor/document.hpp"

#include "editor/file.hpp"
#include "editor/start.hpp"
#include "editor/things.hpp"

namespace editor {
namespace {

SharedSheet cropped(const SharedSheet& sheet, Box to) { return sheet ? compress(cropped(expand(*sheet), to)) : sheet; }

Pixel shifted(Pixel point, Box to) { return rounded(point.vec() - Pixel{to.left, to.top}.vec()); }

bool stays_within_reach(const std::vector<SharedMark>& marks, Box to) {
  const Box reach = {to.left - kFurthest, to.top - kFurthest, to.left + kFurthest, to.top + kFurthest};
  return std::all_of(marks.begin(), marks.end(),
                     [&](const SharedMark& mark) { return reach.holds(box_round(*mark).grown(1)); });
}

}  // namespace

Document::Document(Draft draft) : draft_(std::move(draft)), history_(draft_) {
  for (const Thing& thing : draft_.things) newest_id_ = std::max(newest_id_, thing.id);
}

Canvas& Document::canvas() {
  canvas_.show(draft_);
  return canvas_;
}

void Document::begin() {
  commit();
  in_gesture_ = true;
}

void Document::commit() {
  in_gesture_ = false;
  end_stroke();
  tracker_.reset();
  history_.add(draft_);
}

void Document::cancel() {
  in_gesture_ = false;
  stroke_.reset();
  tracker_.reset();
  if (draft_ == history_.present()) return;
  draft_ = history_.present();
  ++revision_;
}

bool Document::undo() {
  commit();
  const bool undone = history_.undo();
  cancel();
  return undone;
}

bool Document::redo() {
  commit();
  const bool redone = history_.redo();
  cancel();
  return redone;
}

Refused Document::edit(const std::function<void(Draft&)>& change, Knots knots) {
  end_stroke();
  Draft draft = draft_;
  change(draft);
  if (Refused refused = limit_passed(draft)) return refused;
  if (draft.overs != draft_.overs) {
    tracker_.reset();
  } else if (tracker_ || !draft.overs.empty()) {
    if (!tracker_) tracker_.emplace(draft_, canvas().roads());
    canvas_.show(draft);
    draft.overs = tracker_->follow(draft, canvas_.roads(), knots == Knots::kKept);
  }
  keep_start(draft);
  // A flyover that has come back may be one too many.
  const Refused refused = limit_passed(draft);
  if (!refused && draft != draft_) {
    draft_ = std::move(draft);
    ++revision_;
  }
  if (!in_gesture_) commit();
  return refused;
}

void Document::keep_start(Draft& draft) {
  const Thing* present = start_of(draft);
  if (present == nullptr ? draft.has_lap() : present->automatic) {
    canvas_.show(draft);
    std::optional<Thing> start = choose_start(draft, canvas_, present);
    if (start) start->id = present != nullptr ? present->id : ++newest_id_;
    if (start && present != nullptr) {
      draft.things[present - draft.things.data()] = *start;
    } else if (start) {
      draft.things.push_back(*start);
    } else if (present != nullptr) {
      draft.things.erase(draft.things.begin() + (present - draft.things.data()));
    }
  }
  const auto is_drawn = [](const Thing* start) { return start != nullptr && !start->undrawn; };
  if (is_drawn(start_of(draft)) && !is_drawn(start_of(draft_))) draft.base = without_start_marks(draft.base);
}

Refused Document::resize(Box to) {
  const Pixel corner = rounded(Pixel{to.left, to.top}.vec());
  const Pixel size = rounded(Vec2{static_cast<float>(to.right) - to.left, static_cast<float>(to.bottom) - to.top});
  if (std::max(size.x, size.y) > kMostSide) return Refusal{"size", kMostSide};
  to = {corner.x, corner.y, corner.x + std::max(size.x, kLeastSide), corner.y + std::max(size.y, kLeastSide)};
  if (to.holds(draft_.box()) && draft_.box().holds(to)) return std::nullopt;
  return edit([&](Draft& draft) {
    if (!stays_within_reach(draft.marks, to)) dry(draft);
    draft.width = to.width();
    draft.height = to.height();
    draft.base = cropped(draft.base, to);
    draft.coat = cropped(draft.coat, to);
    for (SharedMark& mark : draft.marks) {
      Mark moved = *mark;
      for (Pixel& point : moved.points) point = shifted(point, to);
      mark = std::make_shared<Mark>(std::move(moved));
    }
    for (Curve& curve : draft.curves) {
      for (Knot& knot : curve.knots) knot.at = shifted(knot.at, to);
    }
    const auto shift = [&](Vec2& point) {
      point -= corner.vec();
      for (float* each : {&point.x, &point.y}) *each = std::clamp<float>(*each, -kFurthest, kFurthest);
    };
    for (Thing& thing : draft.things) shift(thing.at);
    for (track::TrafficPlan& plan : draft.traffic) std::for_each(plan.points.begin(), plan.points.end(), shift);
  });
}

Refused Document::set_settings(Settings settings) {
  settings.name = clean_name(settings.name);
  settings.theme = std::clamp<int>(settings.theme, 0, level::kThemes.size() - 1);
  settings.district = std::clamp(settings.district, 1, track::kDistricts);
  settings.laps = std::clamp(settings.laps, 1, level::kMaxLaps);
  for (int* rank : {&settings.cup, &settings.difficulty}) *rank = std::clamp(*rank, 0, 5);
  float& scale = settings.metres_per_pixel;
  if (std::isnan(scale)) scale = draft_.settings.metres_per_pixel;
  if (scale != draft_.settings.metres_per_pixel) scale = std::clamp(scale, kLeastScale, kMostScale);
  return edit([&](Draft& draft) { draft.settings = settings; });
}

std::string Document::smallest_bytes() {
  std::string bytes = encode(draft_);
  if (draft_.marks.empty()) return bytes;
  Draft dried = draft_;
  dry(dried);
  std::string other = encode(dried);
  return other.size() < bytes.size() ? other : bytes;
}

Pixel Document::inside(Vec2 point) const {
  return {rounded(point.x, 0, draft_.width - 1), rounded(point.y, 0, draft_.height - 1)};
}

}  // namespace editor
