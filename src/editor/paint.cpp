#include "editor/paint.hpp"

#include "editor/spans.hpp"

namespace editor {
namespace {

// These three, and what `draw` does, are part of the stored format.
constexpr int kWorkPerMark = 50'000;
constexpr int kWorkPerPoint = 4'000;
constexpr int kWorkPerMaskPixel = 6;

// What the ink makes of each cell. Doing it twice changes nothing more, so a stroke may overlap itself.
std::array<uint8_t, 256> effect_of(Ink ink) {
  const auto inked = [&](int half, Paint beneath) {
    const bool drivable = is_drivable(half == 0 ? beneath : static_cast<Paint>(half - 1));
    if (ink.on != On::kAll && drivable != (ink.on == On::kRoad)) return half;
    return ink.paint ? static_cast<int>(*ink.paint) + 1 : 0;
  };
  std::array<uint8_t, 256> effect{};
  for (int cell = 0; cell < 256; ++cell)
    effect[cell] = inked(cell >> 4, Paint::kRoad) << 4 | inked(cell & 15, Paint::kWall);
  return effect;
}

// An odd diameter is centred on a pixel and an even one on a corner, so that a level stroke is exactly that wide.
Disc dab(const Mark& mark, size_t point) {
  const float shift = mark.diameter_px % 2 == 0 ? 0 : 0.5F;
  return {mark.points[point].vec() + Vec2{shift, shift}, mark.diameter_px / 2.0F};
}

}  // namespace

Box box_round(const Mark& mark, size_t first) {
  const Pixel corner = mark.points[0];
  if (mark.mask) return {corner.x, corner.y, corner.x + mark.mask->width, corner.y + mark.mask->height};
  Box box;
  for (size_t i = first; i < mark.points.size(); ++i) box = joined(box, box_round(dab(mark, i)));
  return box;
}

void draw(const Mark& mark, size_t first, Box clip, Grid& cells) {
  const Box box = shared(box_round(mark, first), clip);
  if (is_empty(box)) return;
  const std::array<uint8_t, 256> effect = effect_of(mark.ink);
  if (mark.mask) {
    const Grid mask = expand(*mark.mask);
    for (int y = box.top; y < box.bottom; ++y) {
      const uint8_t* covered = mask.row(y - mark.points[0].y);
      uint8_t* row = cells.row(y);
      for (int x = box.left; x < box.right; ++x) {
        if (covered[x - mark.points[0].x] != 0) row[x] = effect[row[x]];
      }
    }
    return;
  }
  for (size_t i = first; i < mark.points.size(); ++i) {
    for_each_run(dab(mark, i > first ? i - 1 : i), dab(mark, i), box, [&](level::Run run) {
      uint8_t* row = cells.row(run.y);
      for (int x = run.from; x < run.to; ++x) row[x] = effect[row[x]];
    });
  }
}

int64_t work_of(const Mark& mark) {
  if (mark.mask) return kWorkPerMark + int64_t{kWorkPerMaskPixel} * mark.mask->width * mark.mask->height;
  int64_t work = kWorkPerMark;
  Pixel last = mark.points[0];
  for (const Pixel point : mark.points) {
    const int reach = std::abs(point.x - last.x) + std::abs(point.y - last.y) + mark.diameter_px;
    work += kWorkPerPoint + int64_t{reach} * (mark.diameter_px + 16);
    last = point;
  }
  return work;
}

int64_t work_of(const std::vector<SharedMark>& marks) {
  int64_t work = 0;
  for (const SharedMark& mark : marks) work += work_of(*mark);
  return work;
}

Mark simplified(Mark stroke) {
  constexpr float kTolerancePx = 0.9F;
  const std::vector<Pixel> all = std::move(stroke.points);
  stroke.points = {all[0]};
  // The ends of the parts that are still to do, the nearest last.
  std::vector<size_t> ends = {all.size() - 1};
  for (size_t from = 0; from + 1 < all.size();) {
    const Vec2 a = all[from].vec();
    const Vec2 b = all[ends.back()].vec();
    size_t worst = from;
    float most = kTolerancePx;
    for (size_t i = from + 1; i < ends.back(); ++i) {
      const float off = distance(all[i].vec(), lerp(a, b, nearest_fraction(all[i].vec(), a, b)));
      if (off <= most) continue;
      most = off;
      worst = i;
    }
    if (worst != from) {
      ends.push_back(worst);
      continue;
    }
    from = ends.back();
    ends.pop_back();
    stroke.points.push_back(all[from]);
  }
  return stroke;
}

Mark flood(const Grid& picture, Pixel seed, Ink ink) {
  const uint8_t paint = picture.row(seed.y)[seed.x];
  Grid mask(picture.width, picture.height);
  const auto open = [&](int x, int y) { return picture.row(y)[x] == paint && mask.row(y)[x] == 0; };
  Box box;
  for (std::vector<Pixel> waiting = {seed}; !waiting.empty();) {
    const Pixel at = waiting.back();
    waiting.pop_back();
    if (!open(at.x, at.y)) continue;
    int from = at.x;
    int to = at.x;
    while (from > 0 && open(from - 1, at.y)) --from;
    while (to < picture.width && open(to, at.y)) ++to;
    std::fill(mask.row(at.y) + from, mask.row(at.y) + to, 1);
    box = joined(box, {from, at.y, to, at.y + 1});
    for (const int y : {at.y - 1, at.y + 1}) {
      if (y < 0 || y >= picture.height) continue;
      for (int x = from; x < to; ++x) {
        if (open(x, y) && (x == from || !open(x - 1, y))) waiting.push_back({x, y});
      }
    }
  }
  return {ink, 1, {{box.left, box.top}}, compress(cropped(mask, box))};
}

}  // namespace editor
