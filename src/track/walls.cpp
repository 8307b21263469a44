#include "track/walls.hpp"

#include <cassert>
#include <limits>
#include <utility>

namespace track {
namespace {

using core::Vec2;

constexpr float kFinestCellM = 2;
constexpr float kMostCells = 1.5e6F;
constexpr float kHalfDiagonal = 0.7072F;  // of a cell, in cells
constexpr float kFar = 1e9F;
// Well inside a cart's probes, so that the ring never reaches the far side of a thin wall.
constexpr float kRingRadiusM = 0.2F;

// An entry of nearby_ is a segment's number, with its distance from the cell's centre in the top byte, rounded down.
// Each cell's are sorted, so a search can stop at the first that is too far away to be the nearest.
constexpr int kSegmentBits = 24;
constexpr float kStepsPerCell = 64;

uint32_t candidate(uint32_t segment, float cells) {
  return std::min(255U, static_cast<uint32_t>(cells * kStepsPerCell)) << kSegmentBits | segment;
}
uint32_t segment_of(uint32_t candidate) { return candidate & ((1U << kSegmentBits) - 1); }
float cells_to(uint32_t candidate) { return static_cast<float>(candidate >> kSegmentBits) / kStepsPerCell; }

float squared_distance(Vec2 point, Vec2 from, Vec2 to) {
  return length_squared(point - lerp(from, to, nearest_fraction(point, from, to)));
}

}  // namespace

Walls::Walls(std::vector<Outline> outlines) : outlines_(std::move(outlines)) {
  for (const Outline& outline : outlines_) add_segments(outline);
  if (segments_.empty()) return;
  assert(segments_.size() < 1U << kSegmentBits);
  lay_out_grid();
  index_segments();
  measure_cells();
  sign_cells();
}

void Walls::add_segments(const Outline& outline) {
  const size_t first = segments_.size();
  for (size_t i = 0; i < outline.size(); ++i) {
    const Vec2 to = outline[(i + 1) % outline.size()];
    if (!(outline[i] == to)) segments_.push_back({outline[i], to});
  }
  for (size_t i = first; i < segments_.size(); ++i) {
    Segment& here = segments_[i];
    Segment& next = segments_[i + 1 < segments_.size() ? i + 1 : first];
    here.to_normal = next.from_normal = right_of(normalized(here.to - here.from) + normalized(next.to - next.from));
  }
}

void Walls::lay_out_grid() {
  Vec2 low = segments_[0].from;
  Vec2 high = low;
  for (const Segment& segment : segments_) {
    low = {std::min(low.x, segment.from.x), std::min(low.y, segment.from.y)};
    high = {std::max(high.x, segment.from.x), std::max(high.y, segment.from.y)};
  }
  const Vec2 size = high - low;
  cell_m_ = std::max(kFinestCellM, std::sqrt(size.x * size.y / kMostCells));
  const float border = kExactRangeM + 2 * cell_m_;
  origin_ = low - Vec2{border, border};
  columns_ = static_cast<int>((size.x + 2 * border) / cell_m_) + 1;
  rows_ = static_cast<int>((size.y + 2 * border) / cell_m_) + 1;
}

// A cell near a wall lists every segment that can be the nearest to some point in it, and is measured exactly.
void Walls::index_segments() {
  const float half_diagonal = kHalfDiagonal * cell_m_;
  const float reach = kExactRangeM + 3 * half_diagonal;
  struct Pair {
    uint32_t cell;
    uint32_t segment;
    float distance;
  };
  std::vector<Pair> pairs;
  centre_distance_.assign(static_cast<size_t>(columns_) * rows_, kFar);
  const auto index_of = [&](float offset, int count) {
    return std::clamp(static_cast<int>(offset / cell_m_), 0, count - 1);
  };
  for (size_t index = 0; index < segments_.size(); ++index) {
    const Vec2 from = segments_[index].from;
    const Vec2 to = segments_[index].to;
    const int last_row = index_of(std::max(from.y, to.y) + reach - origin_.y, rows_);
    const int last_column = index_of(std::max(from.x, to.x) + reach - origin_.x, columns_);
    for (int row = index_of(std::min(from.y, to.y) - reach - origin_.y, rows_); row <= last_row; ++row) {
      for (int column = index_of(std::min(from.x, to.x) - reach - origin_.x, columns_); column <= last_column;
           ++column) {
        const float gap = std::sqrt(squared_distance(centre(column, row), from, to));
        const int cell = row * columns_ + column;
        if (gap > reach || gap > centre_distance_[cell] + 2 * half_diagonal) continue;
        centre_distance_[cell] = std::min(centre_distance_[cell], gap);
        pairs.push_back({static_cast<uint32_t>(cell), static_cast<uint32_t>(index), gap});
      }
    }
  }
  std::erase_if(pairs, [&](const Pair& pair) {
    const float nearest = centre_distance_[pair.cell];
    return nearest > kExactRangeM + half_diagonal || pair.distance > nearest + 2 * half_diagonal;
  });

  first_nearby_.assign(centre_distance_.size() + 1, 0);
  for (const Pair& pair : pairs) ++first_nearby_[pair.cell];
  for (size_t cell = 1; cell < first_nearby_.size(); ++cell) first_nearby_[cell] += first_nearby_[cell - 1];
  nearby_.resize(pairs.size());
  for (const Pair& pair : pairs) nearby_[--first_nearby_[pair.cell]] = candidate(pair.segment, pair.distance / cell_m_);
  for (size_t cell = 0; cell < centre_distance_.size(); ++cell)
    std::sort(nearby_.begin() + first_nearby_[cell], nearby_.begin() + first_nearby_[cell + 1]);
}

// Carries the measured distances outwards with a 5x5 chamfer, which overestimates by at most 3%.
void Walls::measure_cells() {
  struct Step {
    int columns;
    int rows;
    float cells;
  };
  constexpr Step kSteps[] = {{1, 0, 1},       {0, 1, 1},        {1, 1, 1.4143F}, {-1, 1, 1.4143F},
                             {2, 1, 2.2361F}, {-2, 1, 2.2361F}, {1, 2, 2.2361F}, {-1, 2, 2.2361F}};
  for (const int way : {1, -1}) {
    for (int i = 0; i < rows_; ++i) {
      const int row = way > 0 ? i : rows_ - 1 - i;
      float* here = &centre_distance_[static_cast<size_t>(row) * columns_];
      for (const Step& step : kSteps) {
        const int source_row = row - way * step.rows;
        if (step.rows == 0 || source_row < 0 || source_row >= rows_) continue;
        const float* source = &centre_distance_[static_cast<size_t>(source_row) * columns_];
        const float cost = step.cells * cell_m_;
        const int end = std::min(columns_, columns_ + step.columns);
        for (int c = std::max(0, step.columns); c < end; ++c)
          here[c] = std::min(here[c], source[c - step.columns] + cost);
      }
      for (int c = 1; c < columns_; ++c) here[c] = std::min(here[c], here[c - 1] + cell_m_);
      for (int c = columns_ - 2; c >= 0; --c) here[c] = std::min(here[c], here[c + 1] + cell_m_);
    }
  }
}

// A cell is on the road when an odd number of outlines lie to its left.
void Walls::sign_cells() {
  std::vector<uint8_t> crossings(centre_distance_.size());
  for (const Segment& segment : segments_) {
    const float top = std::min(segment.from.y, segment.to.y);
    const float bottom = std::max(segment.from.y, segment.to.y);
    for (int row = static_cast<int>((top - origin_.y) / cell_m_) - 1; centre(0, row).y < bottom; ++row) {
      const float y = centre(0, row).y;
      if (y < top) continue;
      const float x = core::lerp(segment.from.x, segment.to.x, (y - segment.from.y) / (segment.to.y - segment.from.y));
      crossings[row * columns_ + static_cast<int>(std::floor((x - origin_.x) / cell_m_ + 0.5F))] ^= 1;
    }
  }
  bool on_road = false;
  for (size_t cell = 0; cell < crossings.size(); ++cell) {
    on_road = on_road != (crossings[cell] != 0);
    if (!on_road) centre_distance_[cell] = -centre_distance_[cell];
  }
}

Vec2 Walls::centre(int column, int row) const {
  return origin_ + Vec2{static_cast<float>(column) + 0.5F, static_cast<float>(row) + 0.5F} * cell_m_;
}

// Its index is -1 outside the grid.
inline Walls::Cell Walls::cell_at(Vec2 point) const {
  const Vec2 cells = (point - origin_) / cell_m_;
  if (!(cells.x >= 0 && cells.y >= 0 && cells.x < columns_ && cells.y < rows_)) return {-1, {}};
  const int column = static_cast<int>(cells.x);
  const int row = static_cast<int>(cells.y);
  return {row * columns_ + column, centre(column, row)};
}

float Walls::coarse_distance(Vec2 point) const {
  const Vec2 cells = (point - origin_) / cell_m_ - Vec2{0.5F, 0.5F};
  const Vec2 inside = {std::clamp(cells.x, 0.0F, columns_ - 1.0F), std::clamp(cells.y, 0.0F, rows_ - 1.0F)};
  const int column = std::min(static_cast<int>(inside.x), columns_ - 2);
  const int row = std::min(static_cast<int>(inside.y), rows_ - 2);
  const float* top = &centre_distance_[row * columns_ + column];
  const float* bottom = top + columns_;
  const float across = inside.x - column;
  return core::lerp(core::lerp(top[0], top[1], across), core::lerp(bottom[0], bottom[1], across), inside.y - row) -
         core::distance(cells, inside) * cell_m_;
}

float Walls::distance(Vec2 point) const {
  if (segments_.empty()) return -kFar;
  const auto [cell, middle] = cell_at(point);
  if (cell < 0) return coarse_distance(point);
  if (first_nearby_[cell] == first_nearby_[cell + 1]) {
    const float side = core::sign(centre_distance_[cell]);
    return side * std::max(side * coarse_distance(point), kExactRangeM);
  }

  float least = std::numeric_limits<float>::max();
  uint32_t nearest = segment_of(nearby_[first_nearby_[cell]]);
  // With a little to spare for rounding.
  const float off_centre_m = core::distance(point, middle) + 0.01F;
  for (uint32_t i = first_nearby_[cell]; i < first_nearby_[cell + 1]; ++i) {
    if (core::square(std::max(0.0F, cells_to(nearby_[i]) * cell_m_ - off_centre_m)) > least) break;
    const uint32_t index = segment_of(nearby_[i]);
    const float gap = squared_distance(point, segments_[index].from, segments_[index].to);
    if (gap < least) {
      least = gap;
      nearest = index;
    }
  }
  const Segment& segment = segments_[nearest];
  const float along = nearest_fraction(point, segment.from, segment.to);
  const float side = along <= 0   ? dot(point - segment.from, segment.from_normal)
                     : along >= 1 ? dot(point - segment.to, segment.to_normal)
                                  : cross(segment.to - segment.from, point - segment.from);
  return core::sign(side) * std::sqrt(least);
}

bool Walls::surely_clear(Vec2 point, float clearance_m) const {
  const auto [cell, middle] = cell_at(point);
  if (cell < 0) return false;
  const float room = std::min(centre_distance_[cell], kExactRangeM + 3 * kHalfDiagonal * cell_m_) - clearance_m;
  return room > 0 && room * room > length_squared(point - middle);
}

Vec2 Walls::normal(Vec2 point) const {
  constexpr float kDiagonal = 0.70710678F;
  constexpr Vec2 kHalfRing[] = {{1, 0}, {kDiagonal, kDiagonal}, {0, 1}, {-kDiagonal, kDiagonal}};
  Vec2 slope;
  for (const Vec2 spoke : kHalfRing) {
    slope += spoke * (distance(point + spoke * kRingRadiusM) - distance(point - spoke * kRingRadiusM));
  }
  return normalized(slope);
}

float Walls::free_run(Vec2 from, Vec2 direction, float limit_m, float radius_m) const {
  // The disc stops this short of touching, and no step is longer than the room, so no wall is thin enough to miss.
  constexpr float kTouchM = 0.01F;
  for (float run = 0; run < limit_m;) {
    const float gap = distance(from + direction * run);
    const float sure_gap = gap <= kExactRangeM ? gap : std::max(kExactRangeM, 0.97F * gap - kHalfDiagonal * cell_m_);
    if (gap - radius_m < kTouchM) return run;
    run += std::max(sure_gap - radius_m, std::min(gap - radius_m, 0.25F));
  }
  return limit_m;
}

bool Walls::in_sight(Vec2 from, Vec2 to, float radius_m) const {
  const float span = core::distance(from, to);
  return free_run(from, normalized(to - from), span, radius_m) >= span;
}

}  // namespace track
