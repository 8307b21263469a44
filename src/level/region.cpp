#include "level/region.hpp"

#include <numeric>
#include <tuple>

#include "core/sort.hpp"

namespace level {
namespace {

using core::Vec2;

constexpr int kRowBits = 15;
constexpr int32_t kRow = 1 << kRowBits;
constexpr int kMargin = 8192;

constexpr int32_t position(int x, int y) { return (y + kMargin) * kRow + x + kMargin; }

constexpr auto kEither = [](bool a, bool b) { return a || b; };
constexpr auto kBoth = [](bool a, bool b) { return a && b; };

// For each run, the first run of its connected part.
std::vector<int> label_runs(const Region& region, Touch touch) {
  const int reach = touch == Touch::kCornersToo ? 1 : 0;
  std::vector<int> parent(region.run_count());
  std::iota(parent.begin(), parent.end(), 0);
  const auto root = [&](int i) {
    while (parent[i] != i) i = parent[i] = parent[parent[i]];
    return i;
  };
  int first_above = 0;
  for (int i = 0; i < region.run_count(); ++i) {
    const Run run = region.run(i);
    for (int j = first_above; j < i; ++j) {
      const Run above = region.run(j);
      if (above.y < run.y - 1 || (above.y < run.y && above.to + reach <= run.from)) {
        first_above = j + 1;
        continue;
      }
      if (above.y == run.y || above.from >= run.to + reach) break;
      const int a = root(i);
      const int b = root(j);
      parent[std::max(a, b)] = std::min(a, b);
    }
  }
  for (int& label : parent) label = parent[label];
  return parent;
}

std::vector<int> areas_by_label(const Region& region, const std::vector<int>& labels) {
  std::vector<int> areas(labels.size());
  for (int i = 0; i < region.run_count(); ++i) areas[labels[i]] += region.run(i).to - region.run(i).from;
  return areas;
}

std::vector<Region> gather(const Region& region, Touch touch, int least_area, int first_label) {
  const std::vector<int> labels = label_runs(region, touch);
  const std::vector<int> areas = areas_by_label(region, labels);
  std::vector<int> kept;
  for (int i = first_label; i < region.run_count(); ++i) {
    if (labels[i] == i && areas[i] >= least_area) kept.push_back(i);
  }
  core::sort_stably(kept, [&](int a, int b) { return areas[a] > areas[b]; });
  std::vector<int> slot(labels.size(), -1);
  for (size_t i = 0; i < kept.size(); ++i) slot[kept[i]] = static_cast<int>(i);
  std::vector<Region> parts(kept.size());
  for (int i = 0; i < region.run_count(); ++i) {
    if (slot[labels[i]] >= 0) parts[slot[labels[i]]].append(region.run(i));
  }
  return parts;
}

// Its first run belongs to the outside.
Region surroundings(const Region& region) { return Region(region.bounds().grown(1)) - region; }

}  // namespace

Region::Region(Box box) {
  for (int y = box.top; y < box.bottom; ++y) append({y, box.left, box.right});
}

Region::Region(std::vector<Run> runs) {
  std::sort(runs.begin(), runs.end(),
            [](Run a, Run b) { return std::tie(a.y, a.from, a.to) < std::tie(b.y, b.from, b.to); });
  for (const Run run : runs) append(run);
}

void Region::append(Run run) {
  if (run.to <= run.from) return;
  if (!edges_.empty() && position(run.from, run.y) <= edges_.back()) {
    edges_.back() = std::max(edges_.back(), position(run.to, run.y));
    return;
  }
  edges_.push_back(position(run.from, run.y));
  edges_.push_back(position(run.to, run.y));
}

Run Region::run(int index) const {
  const int32_t from = edges_[2 * index];
  return {(from >> kRowBits) - kMargin, (from & (kRow - 1)) - kMargin, (edges_[2 * index + 1] & (kRow - 1)) - kMargin};
}

int Region::run_at(int x, int y) const {
  const auto passed = std::upper_bound(edges_.begin(), edges_.end(), position(x, y)) - edges_.begin();
  return passed % 2 == 1 ? static_cast<int>(passed / 2) : -1;
}

bool Region::contains(Vec2 point) const {
  const auto in_range = [](float coordinate) { return coordinate > -kMargin && coordinate < kRow - kMargin; };
  return in_range(point.x) && in_range(point.y) && contains(whole(point.x), whole(point.y));
}

int Region::area() const {
  int total = 0;
  for (size_t i = 0; i < edges_.size(); i += 2) total += edges_[i + 1] - edges_[i];
  return total;
}

int Region::overlap(const Region& other) const {
  if (empty()) return 0;
  const auto first = std::upper_bound(other.edges_.begin(), other.edges_.end(), edges_[0]) - other.edges_.begin();
  int total = 0;
  for (size_t i = 0, j = first - first % 2; i < edges_.size() && j < other.edges_.size();) {
    total += std::max(0, std::min(edges_[i + 1], other.edges_[j + 1]) - std::max(edges_[i], other.edges_[j]));
    (edges_[i + 1] < other.edges_[j + 1] ? i : j) += 2;
  }
  return total;
}

Box Region::bounds() const {
  if (empty()) return {};
  Box box = {run(0).from, run(0).y, run(0).to, run(run_count() - 1).y + 1};
  for_each_run([&](Run each) {
    box.left = std::min(box.left, each.from);
    box.right = std::max(box.right, each.to);
  });
  return box;
}

Vec2 Region::centre() const {
  double x = 0;
  double y = 0;
  for_each_run([&](Run each) {
    x += (each.to - each.from) * 0.5 * (each.from + each.to);
    y += (each.to - each.from) * (each.y + 0.5);
  });
  const int total = std::max(1, area());
  return {static_cast<float>(x / total), static_cast<float>(y / total)};
}

Vec2 Region::inner_point() const {
  const Vec2 wanted = centre();
  Vec2 best = {1e9F, 1e9F};
  for_each_run([&](Run each) {
    const Vec2 middle = {0.5F * (each.from + each.to), each.y + 0.5F};
    if (length_squared(middle - wanted) < length_squared(best - wanted)) best = middle;
  });
  return best;
}

template <typename Keep>
Region Region::combine(const Region& a, const Region& b, int32_t b_shift, Keep keep) {
  Region result;
  result.edges_.reserve(a.edges_.size() + b.edges_.size());
  bool inside = false;
  for (size_t i = 0, j = 0; i < a.edges_.size() || j < b.edges_.size();) {
    const int32_t next_a = i < a.edges_.size() ? a.edges_[i] : INT32_MAX;
    const int32_t next_b = j < b.edges_.size() ? b.edges_[j] + b_shift : INT32_MAX;
    const int32_t here = std::min(next_a, next_b);
    i += next_a == here ? 1 : 0;
    j += next_b == here ? 1 : 0;
    if (keep(i % 2 == 1, j % 2 == 1) == inside) continue;
    inside = !inside;
    result.edges_.push_back(here);
  }
  return result;
}

Region operator|(const Region& a, const Region& b) { return Region::combine(a, b, 0, kEither); }
Region operator&(const Region& a, const Region& b) { return Region::combine(a, b, 0, kBoth); }
Region operator-(const Region& a, const Region& b) {
  return Region::combine(a, b, 0, [](bool in_a, bool in_b) { return in_a && !in_b; });
}

// An octagon is the sum of four line segments, and a sweep along each doubles its length at every step.
template <typename Keep>
Region Region::swept(int radius, Keep keep) const {
  const int slanted = radius * 29 / 100;
  const int upright = radius - 2 * slanted;
  const std::pair<int32_t, int> sweeps[] = {{1, upright}, {kRow, upright}, {kRow + 1, slanted}, {kRow - 1, slanted}};
  Region result = *this;
  for (const auto& [step, half] : sweeps) {
    for (int32_t& edge : result.edges_) edge -= step * half;
    for (int covered = 1; covered <= 2 * half;) {
      const int more = std::min(covered, 2 * half + 1 - covered);
      result = combine(result, result, step * more, keep);
      covered += more;
    }
  }
  return result;
}

Region Region::grown(int radius) const { return swept(std::min(radius, kMargin / 4), kEither); }
Region Region::shrunk(int radius) const { return swept(std::min(radius, kMargin / 4), kBoth); }

Region unite(const std::vector<Region>& regions) {
  std::vector<Run> runs;
  for (const Region& region : regions) region.for_each_run([&](Run run) { runs.push_back(run); });
  return Region(std::move(runs));
}

std::vector<Region> pieces(const Region& region, Touch touch, int least_area) {
  return gather(region, touch, least_area, 0);
}

std::vector<Region> holes(const Region& region, int least_area) {
  return gather(surroundings(region), Touch::kCornersToo, least_area, 1);
}

Region without_specks(const Region& region, int least_area) {
  const Region around = surroundings(region);
  const std::vector<int> labels = label_runs(around, Touch::kCornersToo);
  const std::vector<int> areas = areas_by_label(around, labels);
  Region specks;
  for (int i = 0; i < around.run_count(); ++i) {
    if (labels[i] != 0 && areas[labels[i]] < least_area) specks.append(around.run(i));
  }
  return region | specks;
}

float typical_width(const Region& region) {
  const float area = region.area();
  float width = 0;
  int radius = 1;
  for (int round = 0; round < 6 && area > 0; ++round) {
    width = 2 * radius * area / (area - region.shrunk(radius).area());
    const int next = std::max(1, whole(width / 4 + 0.5F));
    if (std::abs(next - radius) * 8 <= radius) break;
    radius = next;
  }
  return width;
}

Region convex_hull(std::vector<Vec2> points) {
  if (points.size() < 3) return {};
  core::sort_stably(points, [](Vec2 a, Vec2 b) { return std::tie(a.y, a.x) < std::tie(b.y, b.x); });
  std::vector<Vec2> corners;
  for (int side = 0; side < 2; ++side) {
    const size_t base = corners.size();
    for (const Vec2 point : points) {
      while (corners.size() >= base + 2 && cross(corners.back() - corners.end()[-2], point - corners.back()) <= 0) {
        corners.pop_back();
      }
      corners.push_back(point);
    }
    std::reverse(points.begin(), points.end());
  }
  Region region;
  for (int y = whole(points.front().y); y <= whole(points.back().y); ++y) {
    float left = 1e9F;
    float right = -1e9F;
    for (size_t i = 0; i < corners.size(); ++i) {
      const Vec2 a = corners[i];
      const Vec2 b = corners[(i + 1) % corners.size()];
      if ((a.y <= y + 0.5F) == (b.y <= y + 0.5F)) continue;
      const float x = core::lerp(a.x, b.x, (y + 0.5F - a.y) / (b.y - a.y));
      left = std::min(left, x);
      right = std::max(right, x);
    }
    if (left < right) region.append({y, whole(left + 0.5F), whole(right + 0.5F)});
  }
  return region;
}

Region convex_hull(const Region& region) {
  std::vector<Vec2> points;
  region.for_each_run([&](Run run) {
    for (const float y : {run.y + 0.4F, run.y + 0.6F}) {
      points.insert(points.end(), {{run.from + 0.4F, y}, {run.to - 0.4F, y}});
    }
  });
  return convex_hull(std::move(points));
}

}  // namespace level
