// The drafts that undo and redo go back and forth between. They share their layers and marks.
#pragma once

#include <deque>

#include "editor/draft.hpp"

namespace editor {

// The oldest steps go when there are more, or when all of them hold more memory than this.
constexpr int kMostSteps = 1000;
constexpr size_t kMostHistoryBytes = size_t{64} << 20;

class History {
 public:
  explicit History(Draft first) : steps_{{std::move(first), 0}} {}

  const Draft& present() const { return steps_[present_].draft; }
  // Forgets what could be redone. A draft that is the same as the present one is no step.
  void add(Draft draft);
  bool can_undo() const { return present_ > 0; }
  bool can_redo() const { return present_ + 1 < steps_.size(); }
  bool undo();
  bool redo();
  size_t bytes() const;

 private:
  struct Step {
    Draft draft;
    size_t bytes = 0;  // that the step before does not share
  };

  std::deque<Step> steps_;
  size_t present_ = 0;
};

}  // namespace editor
