// Which pixels a draft gives is part of the stored format, and must never change.
#include "editor/canvas.hpp"

#include <cstring>
#include <utility>

#include "editor/things.hpp"

namespace editor {
namespace {

Box difference(const Grid& a, const Grid& b) {
  Box box;
  for (int y = 0; y < a.height; ++y) {
    const uint8_t* one = a.row(y);
    const uint8_t* other = b.row(y);
    // Eight at a time, because WebAssembly's memcmp takes one.
    const auto same = [&](int x) {
      uint64_t left = 0;
      uint64_t right = 0;
      std::memcpy(&left, one + x, 8);
      std::memcpy(&right, other + x, 8);
      return left == right;
    };
    int from = 0;
    int to = a.width;
    while (from + 8 <= to && same(from)) from += 8;
    while (from < to && one[from] == other[from]) ++from;
    while (from + 8 <= to && same(to - 8)) to -= 8;
    while (from < to && one[to - 1] == other[to - 1]) --to;
    if (from < to) box = joined(box, {from, y, to, y + 1});
  }
  return box;
}

bool continues(const Mark& was, const Mark& now) {
  return !was.mask && !now.mask && was.ink == now.ink && was.diameter_px == now.diameter_px &&
         was.points.size() <= now.points.size() && std::equal(was.points.begin(), was.points.end(), now.points.begin());
}

Quad rectangle(Vec2 centre, Vec2 ahead, Vec2 from, Vec2 to) {
  return {centre + rotated(from, ahead), centre + rotated({to.x, from.y}, ahead), centre + rotated(to, ahead),
          centre + rotated({from.x, to.y}, ahead)};
}

float pixels_for(float metres, float metres_per_pixel, float least) {
  return std::clamp(metres / metres_per_pixel, least, 800.0F);
}

}  // namespace

void Canvas::show(const Draft& draft) {
  const bool resized = draft.width != picture_.width || draft.height != picture_.height;
  if (!resized && draft == shown_) return;
  if (resized) {
    under_ = cells_ = picture_ = Grid(draft.width, draft.height);
    dirty_ = {};
  }
  Box changed = resized ? draft.box() : Box{};
  changed = joined(changed, show_roads(draft, resized));
  changed = joined(changed, show_paint(draft, resized));
  changed = shared(joined(changed, show_things(draft)), draft.box());
  compose(changed);
  dirty_ = joined(dirty_, changed);
  shown_ = draft;
}

Paint Canvas::ground(Vec2 point) const {
  if (!(point.x >= 0 && point.y >= 0 && point.x < under_.width && point.y < under_.height)) return Paint::kWall;
  const int x = level::whole(point.x);
  const int y = level::whole(point.y);
  return shown(cells_.row(y)[x], static_cast<Paint>(under_.row(y)[x]));
}

Box Canvas::take_dirty() { return std::exchange(dirty_, {}); }

Box Canvas::show_roads(const Draft& draft, bool resized) {
  const bool rebased = draft.base != shown_.base;
  const bool rescaled = draft.settings.metres_per_pixel != shown_.settings.metres_per_pixel;
  if (!resized && !rebased && !rescaled && draft.curves == shown_.curves) return {};
  if (rebased) {
    base_ = draft.base ? expand(*draft.base) : Grid();
    for (uint8_t& paint : base_.bytes) paint = paint < level::kPalette.size() ? paint : 0;
  }
  if (draft.base) {
    spare_ = base_;
  } else if (spare_.width == draft.width && spare_.height == draft.height) {
    std::fill(spare_.bytes.begin(), spare_.bytes.end(), uint8_t{0});
  } else {
    spare_ = Grid(draft.width, draft.height);
  }
  roads_ = lay_roads(draft);
  for (const Road& road : roads_) {
    for (int i = 0; i < road.count(); ++i) {
      const Station& from = road.line[i];
      const Station& to = road.station(i + 1);
      for_each_run({from.at, from.radius_px}, {to.at, to.radius_px}, draft.box(), [&](level::Run run) {
        std::memset(spare_.row(run.y) + run.from, static_cast<int>(Paint::kRoad), run.to - run.from);
      });
    }
  }
  std::swap(under_, spare_);
  return difference(under_, spare_);
}

Box Canvas::show_paint(const Draft& draft, bool resized) {
  const std::vector<SharedMark>& was = shown_.marks;
  const std::vector<SharedMark>& now = draft.marks;
  Box box;
  if (resized || draft.coat != shown_.coat) {
    coat_ = draft.coat ? expand(*draft.coat) : Grid();
    box = draft.box();
  } else {
    const size_t kept = std::mismatch(was.begin(), was.end(), now.begin(), now.end()).first - was.begin();
    const bool extended = kept + 1 == was.size() && kept < now.size() && continues(*was[kept], *now[kept]);
    const bool only_added = extended || kept == was.size();
    for (size_t i = kept; i < now.size(); ++i) {
      const size_t first = extended && i == kept ? was[i]->points.size() - 1 : 0;
      box = joined(box, box_round(*now[i], first));
      if (only_added) draw(*now[i], first, draft.box(), cells_);
    }
    if (only_added) return box;
    for (size_t i = kept; i < was.size(); ++i) box = joined(box, box_round(*was[i]));
    box = shared(box, draft.box());
  }
  for (int y = box.top; y < box.bottom; ++y) {
    if (draft.coat) std::memcpy(cells_.row(y) + box.left, coat_.row(y) + box.left, box.width());
    if (!draft.coat) std::memset(cells_.row(y) + box.left, 0, box.width());
  }
  for (const SharedMark& mark : now) draw(*mark, 0, box, cells_);
  return box;
}

// A line from wall to wall and an arrowhead after it, which tell the start of a picture that has lost its level.ini.
void Canvas::add_start(const Thing& start, float metres_per_pixel) {
  const Vec2 ahead = ahead_of(start);
  const auto room = [&](float side) {
    const float most = pixels_for(16, metres_per_pixel, 8);
    int steps = 0;
    while (steps < most && is_drivable(ground(start.at + right_of(ahead) * (side * steps)))) ++steps;
    return side * (steps + 1);
  };
  const float half = pixels_for(0.4F, metres_per_pixel, 1.5F);
  stamps_.push_back({Paint::kStartLine, rectangle(start.at, ahead, {-half, room(-1)}, {half, room(1)})});
  const float size = pixels_for(1, metres_per_pixel, 3);
  const auto at = [&](float x, float y) { return start.at + rotated(Vec2{x, y} * size, ahead); };
  stamps_.push_back({Paint::kDirectionMark, {at(3, -1), at(5, 0), at(5, 0), at(3, 1)}});
}

Box Canvas::show_things(const Draft& draft) {
  const float scale = draft.settings.metres_per_pixel;
  const std::vector<Stamp> was = std::exchange(stamps_, {});
  for (const Thing& thing : draft.things) {
    if (!is_pad(thing.kind)) continue;
    const Vec2 half = {pixels_for(thing.length_halves / 4.0F, scale, 1),
                       pixels_for(thing.width_halves / 4.0F, scale, 1)};
    stamps_.push_back(
        {thing.kind == Kind::kRamp ? Paint::kRamp : Paint::kBoost, rectangle(thing.at, ahead_of(thing), -half, half)});
  }
  if (const Thing* start = start_of(draft); start != nullptr && !start->undrawn) add_start(*start, scale);
  Box box;
  for (size_t i = 0; i < std::max(was.size(), stamps_.size()); ++i) {
    if (i < was.size() && i < stamps_.size() && was[i] == stamps_[i]) continue;
    if (i < was.size()) box = joined(box, box_round(was[i].shape));
    if (i < stamps_.size()) box = joined(box, box_round(stamps_[i].shape));
  }
  return box;
}

void Canvas::compose(Box box) {
  for (int y = box.top; y < box.bottom; ++y) {
    const uint8_t* under = under_.row(y);
    const uint8_t* cells = cells_.row(y);
    uint8_t* row = picture_.row(y);
    for (int x = box.left; x < box.right; ++x) {
      row[x] = cells[x] == 0 ? under[x] : static_cast<uint8_t>(shown(cells[x], static_cast<Paint>(under[x])));
    }
  }
  for (const Stamp& stamp : stamps_) {
    for_each_run(stamp.shape, box, [&](level::Run run) {
      uint8_t* row = picture_.row(run.y);
      for (int x = run.from; x < run.to; ++x) {
        if (is_drivable(static_cast<Paint>(row[x]))) row[x] = static_cast<uint8_t>(stamp.paint);
      }
    });
  }
}

}  // namespace editor
