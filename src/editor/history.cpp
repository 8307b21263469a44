#include "editor/history.hpp"

namespace editor {
namespace {

size_t bytes_of(const SharedSheet& sheet) { return sheet ? sheet->coded.size() : 0; }

size_t bytes_added(const Draft& before, const Draft& draft) {
  size_t bytes = sizeof draft + draft.things.size() * sizeof(Thing) + draft.marks.size() * sizeof(SharedMark);
  for (const Curve& curve : draft.curves) bytes += curve.knots.size() * sizeof(Knot);
  if (draft.base != before.base) bytes += bytes_of(draft.base);
  if (draft.coat != before.coat) bytes += bytes_of(draft.coat);
  auto mark = std::mismatch(draft.marks.begin(), draft.marks.end(), before.marks.begin(), before.marks.end()).first;
  for (; mark != draft.marks.end(); ++mark) {
    bytes += sizeof(Mark) + (*mark)->points.size() * sizeof(Pixel) + bytes_of((*mark)->mask);
  }
  return bytes;
}

}  // namespace

void History::add(Draft draft) {
  if (draft == present()) return;
  steps_.resize(present_ + 1);
  const size_t added = bytes_added(present(), draft);
  steps_.push_back({std::move(draft), added});
  while (steps_.size() > kMostSteps + 1 || (steps_.size() > 2 && bytes() > kMostHistoryBytes)) {
    steps_.pop_front();
    steps_.front().bytes = 0;
  }
  present_ = steps_.size() - 1;
}

bool History::undo() {
  if (!can_undo()) return false;
  --present_;
  return true;
}

bool History::redo() {
  if (!can_redo()) return false;
  ++present_;
  return true;
}

size_t History::bytes() const {
  size_t total = 0;
  for (const Step& step : steps_) total += step.bytes;
  return total;
}

}  // namespace editor
