#include "level/ribbon/seeds.hpp"

#include "core/sort.hpp"

namespace level {
namespace {

using core::Vec2;

constexpr int kScansApart = 14;
constexpr float kLeastClarity = 0.55F;
// Lanes, kerbs and edge lines may lie between a road's two sides.
constexpr size_t kMostEdgesBetween = 12;
constexpr size_t kMostSeeds = 6000;

// The middles of the edges that a scan crosses steeply.
std::vector<Vec2> edges_on(const EdgeMap& edges, Vec2 from, Vec2 step) {
  std::vector<Vec2> found;
  for (Vec2 at = from; edges.holds(at); at += step) {
    const EdgeMap::Cell& cell = edges.cell(at);
    if (cell.strength <= edges.cell(at - step).strength || cell.strength < edges.cell(at + step).strength) continue;
    if (edges.along(at, cell.slant) > kLeastClarity && std::fabs(cross(direction_of(cell.slant), step)) > 0.65F)
      found.push_back(at);
  }
  return found;
}

// Whether both edges go on, ahead and behind.
bool measure(const EdgeMap& edges, Seed& seed) {
  Station& station = seed.station;
  const int slant = slant_of(seed.ahead);
  for (const float strides : {-1.2F, 1.2F, -2.5F, 2.5F}) {
    const Vec2 at = station.at + seed.ahead * (strides * stride_for(station.half));
    const float left = find_side(edges, at, -right_of(seed.ahead), slant, station.half).clarity;
    const float right = find_side(edges, at, right_of(seed.ahead), slant, station.half).clarity;
    if (std::min(left, right) < 0.7F * kLeastClarity) return false;
    station.left += left / 4;
    station.right += right / 4;
  }
  return station.both() > kLeastClarity;
}

void scan(const EdgeMap& edges, Vec2 from, Vec2 step, std::vector<Seed>& seeds) {
  const std::vector<Vec2> found = edges_on(edges, from, step);
  for (size_t i = 0; i < found.size(); ++i) {
    for (size_t j = i + 1; j < std::min(found.size(), i + kMostEdgesBetween + 2); ++j) {
      const Vec2 one = direction_of(edges.cell(found[i]).slant), other = direction_of(edges.cell(found[j]).slant);
      if (std::fabs(dot(one, other)) < 0.85F) continue;
      const Vec2 ahead = normalized(one + other * core::sign(dot(one, other)));
      const float half = std::fabs(cross(ahead, found[j] - found[i])) / 2;
      Seed seed = {{lerp(found[i], found[j], 0.5F), std::max(1.0F, half)}, ahead};
      if (half < edges.extent() / 8.0F && measure(edges, seed)) seeds.push_back(seed);
    }
  }
}

}  // namespace

std::vector<Seed> find_seeds(const EdgeMap& edges) {
  std::vector<Seed> seeds;
  for (int y = kScansApart / 2; y < edges.height(); y += kScansApart) scan(edges, {0.5F, y + 0.5F}, {1, 0}, seeds);
  for (int x = kScansApart / 2; x < edges.width(); x += kScansApart) scan(edges, {x + 0.5F, 0.5F}, {0, 1}, seeds);
  core::sort_stably(seeds, [](const Seed& a, const Seed& b) { return a.station.both() > b.station.both(); });
  seeds.resize(std::min(seeds.size(), kMostSeeds));
  return seeds;
}

}  // namespace level
