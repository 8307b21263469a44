// A draft's picture, kept up to date by drawing again only what has changed. The pixels depend on the draft alone, not
// on the drafts that were shown before it.
#pragma once

#include "editor/paint.hpp"
#include "editor/road.hpp"
#include "editor/spans.hpp"

namespace editor {

class Canvas {
 public:
  void show(const Draft& draft);

  // Of Paint.
  const Grid& picture() const { return picture_; }
  // Of Paint: the base and the roads.
  const Grid& under() const { return under_; }
  // The coat with every mark on it.
  const Grid& cells() const { return cells_; }
  const std::vector<Road>& roads() const { return roads_; }
  // The picture without the things that are drawn on it. Outside is wall.
  Paint ground(Vec2 point) const;
  // What has changed since the last call.
  Box take_dirty();

 private:
  // A thing's shape, drawn on the road only.
  struct Stamp {
    Paint paint;
    Quad shape;

    friend bool operator==(const Stamp&, const Stamp&) = default;
  };

  // Each gives the box that it changed.
  Box show_roads(const Draft& draft, bool resized);
  Box show_paint(const Draft& draft, bool resized);
  Box show_things(const Draft& draft);
  void add_start(const Thing& start, float metres_per_pixel);
  void compose(Box box);

  Draft shown_;
  std::vector<Road> roads_;
  std::vector<Stamp> stamps_;
  Grid base_;   // empty without one
  Grid under_;  // the base and the roads
  Grid spare_;
  Grid coat_;  // empty without one
  Grid cells_;
  Grid picture_;
  Box dirty_;
};

}  // namespace editor
