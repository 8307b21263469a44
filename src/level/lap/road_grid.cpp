#include "level/lap/road_grid.hpp"

#include <functional>
#include <queue>

namespace level {
namespace {

using core::Vec2;

constexpr float kMostCells = 6e6F;
constexpr uint16_t kDeepest = 60000;

}  // namespace

float length_of(const Line& line) {
  float total = 0;
  for (size_t i = 1; i < line.size(); ++i) total += distance(line[i - 1], line[i]);
  return total;
}

RoadGrid::RoadGrid(const Region& road, int cell_px) : box_(road.bounds()) {
  cell_px_ = std::max(cell_px, 1 + whole(std::sqrt(box_.width() / kMostCells * box_.height())));
  box_ = box_.grown(cell_px_);
  columns_ = box_.width() / cell_px_ + 1;
  rows_ = box_.height() / cell_px_ + 1;
  steps_ = {1, columns_ + 1, columns_, columns_ - 1, -1, -columns_ - 1, -columns_, -columns_ + 1};
  depth_.resize(static_cast<size_t>(columns_) * rows_);
  // First each cell counts the rows of pixels that are road all the way across it.
  road.for_each_run([&](Run run) {
    uint16_t* row = &depth_[(run.y - box_.top) / cell_px_ * columns_];
    const int end = (run.to - box_.left) / cell_px_;
    for (int column = (run.from - box_.left + cell_px_ - 1) / cell_px_; column < end; ++column) ++row[column];
  });
  for (uint16_t& depth : depth_) depth = depth == cell_px_ ? kDeepest : 0;
  measure_depths();
}

void RoadGrid::measure_depths() {
  for (const int way : {1, -1}) {
    for (int i = 0; i < size(); ++i) {
      const int cell = way > 0 ? i : size() - 1 - i;
      if (depth_[cell] == 0) continue;
      int least = depth_[cell];
      for (int k = 0; k < 4; ++k) least = std::min(least, depth_[cell - way * steps_[k]] + (k % 2 == 0 ? 5 : 7));
      depth_[cell] = static_cast<uint16_t>(least);
    }
  }
}

Vec2 RoadGrid::centre(int cell) const {
  const int row = cell / columns_;
  return {box_.left + (cell % columns_ + 0.5F) * cell_px_, box_.top + (row + 0.5F) * cell_px_};
}

int RoadGrid::cell_at(Vec2 pixel) const {
  return whole(std::clamp((pixel.y - box_.top) / cell_px_, 0.0F, rows_ - 1.0F)) * columns_ +
         whole(std::clamp((pixel.x - box_.left) / cell_px_, 0.0F, columns_ - 1.0F));
}

int RoadGrid::nearest_road(Vec2 pixel) const {
  if (depth_[cell_at(pixel)] > 0) return cell_at(pixel);
  int best = -1;
  float least = 1e30F;
  for (int cell = 0; cell < size(); ++cell) {
    if (depth_[cell] == 0 || length_squared(centre(cell) - pixel) >= least) continue;
    least = length_squared(centre(cell) - pixel);
    best = cell;
  }
  return best;
}

std::vector<int> RoadGrid::steps_from(const std::vector<int>& sources) const {
  std::vector<int> counts(depth_.size(), -1);
  std::vector<int> queue = sources;
  for (const int cell : sources) counts[cell] = 0;
  for (size_t next = 0; next < queue.size(); ++next) {
    const int cell = queue[next];
    for (int k = 0; k < 8; k += 2) {
      const int other = cell + steps_[k];
      if (depth_[other] == 0 || counts[other] >= 0) continue;
      counts[other] = counts[cell] + 1;
      queue.push_back(other);
    }
  }
  return counts;
}

RoadGrid::Farthest RoadGrid::farthest_from(const std::vector<int>& sources, float least_room_px) const {
  if (sources.empty()) return {};
  const std::vector<int> counts = steps_from(sources);
  int best = sources[0];
  for (int cell = 0; cell < size(); ++cell) {
    if (counts[cell] > counts[best] && room_px(cell) >= least_room_px) best = cell;
  }
  return {best, static_cast<float>(counts[best] * cell_px_)};
}

Line RoadGrid::middle_way(int from, int to) const {
  using Entry = std::pair<double, int>;  // cost and cell: no two are equal
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
  std::vector<int8_t> came_by(depth_.size(), -1);
  came_by[to] = 0;
  queue.push({0, to});
  while (!queue.empty() && came_by[from] < 0) {
    const auto [cost, cell] = queue.top();
    queue.pop();
    for (int k = 0; k < 8; ++k) {
      const int other = cell + steps_[k];
      const bool cuts_corner =
          k % 2 == 1 && (depth_[cell + steps_[k - 1]] == 0 || depth_[cell + steps_[(k + 1) % 8]] == 0);
      if (depth_[other] == 0 || came_by[other] >= 0 || cuts_corner) continue;
      came_by[other] = static_cast<int8_t>(k);
      queue.push({cost + (k % 2 == 0 ? 1 : 1.414) / depth_[other] / depth_[other], other});
    }
  }
  Line line = {centre(from)};
  for (int cell = from; cell != to && came_by[cell] >= 0;) {
    cell -= steps_[came_by[cell]];
    line.push_back(centre(cell));
  }
  return line;
}

}  // namespace level
