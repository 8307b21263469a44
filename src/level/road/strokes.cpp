#include "level/road/strokes.hpp"

#include "level/lap/road_grid.hpp"

namespace level {
namespace {

using core::Vec2;

constexpr int kDirections = 16;
constexpr size_t kMostCrossings = 4000;
constexpr int kMostEndsMended = 12;

// Pixels of the edge, about `pitch` apart.
std::vector<Vec2> edge_samples(const Region& region, int pitch) {
  std::vector<Vec2> samples;
  (region - region.shrunk(1)).for_each_run([&](Run run) {
    const int first = run.y % pitch == 0 ? run.from : (run.from + pitch - 1) / pitch * pitch;
    for (int x = first; x < run.to; x += pitch) samples.push_back({x + 0.5F, run.y + 0.5F});
  });
  return samples;
}

// The parts without dashes and arrows, which would cut chords short. A part that is much wider than the road, or
// surrounds it, is the infield or the outside, and is left empty.
std::vector<Region> solid_parts(const std::vector<Region>& parts, int first, float width_px) {
  const Box first_box = parts[first].bounds();
  std::vector<Region> solid(parts.size());
  for (int i = 0; i < static_cast<int>(parts.size()); ++i) {
    // Squares of a chequer that barely touch do not make a way through it.
    Region part = without_specks(parts[i].opened(width_px < 16 ? 0 : 1), whole(0.3F * width_px * width_px));
    const bool is_wide = 5 * part.shrunk(whole(width_px)).area() > part.area();
    const bool surrounds = part.bounds().holds(first_box) && is_loop(part, width_px);
    if (i == first || !(is_wide || surrounds)) solid[i] = std::move(part);
  }
  return solid;
}

class Walker {
 public:
  Walker(const std::vector<Region>& parts, int first, const Region& colour, const Roadside& roadside, float width_px)
      : parts_(parts),
        solid_(solid_parts(parts, first, width_px)),
        prober_(unite(solid_), colour, roadside, width_px),
        width_(width_px),
        reached_{first} {
    for (int k = 0; k < kDirections; ++k) directions_.push_back(core::direction(core::kTau * k / kDirections));
  }

  Crossings walk() {
    for (int round = 0;; ++round) {
      for (; probed_ < reached_.size(); ++probed_) cross_plain_strokes(solid_[reached_[probed_]]);
      const Region road = joined(solid_);
      if (round == kMostEndsMended || is_loop(road, width_) || !cross_at_ends(road)) break;
    }
    return {joined(parts_), doubtful_};
  }

 private:
  Region joined(const std::vector<Region>& parts) const {
    std::vector<Region> all = decks_;
    for (const int part : reached_) all.push_back(parts[part]);
    return unite(all);
  }

  bool has_reached(int part) const { return std::find(reached_.begin(), reached_.end(), part) != reached_.end(); }

  void take(PaintCrossing crossing) {
    for (int part = 0; part < static_cast<int>(solid_.size()); ++part) {
      if (!has_reached(part) && solid_[part].contains(crossing.landing)) reached_.push_back(part);
    }
    // A deck never opens the road to other land of its colour.
    for (int part = 0; part < static_cast<int>(parts_.size()) && parts_[part].area() > width_ * width_ / 2; ++part) {
      if (has_reached(part) || crossing.deck.overlap(parts_[part]) == 0) continue;
      crossing.deck = crossing.deck - (parts_[part] & crossing.deck.grown(1)).grown(1);
    }
    const auto is_near = [&](Vec2 known) { return distance(known, crossing.landing) < 2 * width_; };
    if (crossing.doubtful && std::none_of(doubtful_.begin(), doubtful_.end(), is_near)) {
      doubtful_.push_back(crossing.deck.centre());
    }
    decks_.push_back(std::move(crossing.deck));
  }

  void cross_plain_strokes(const Region& part) {
    for (const Vec2 edge : edge_samples(part, std::max(2, whole(width_ / 4)))) {
      for (const Vec2 ahead : directions_) {
        if (decks_.size() >= kMostCrossings) return;
        if (std::optional<PaintCrossing> crossing = prober_.crossing_from(edge, ahead, false))
          take(std::move(*crossing));
      }
    }
  }

  // Paint in a tight bend, or at a slant, shows too little of the road's shape. It is crossed only where the road is
  // known to end, and in the one direction that fits best.
  bool cross_at_ends(const Region& road) {
    const RoadGrid grid(road, whole(width_ / 8));
    const int seed = grid.deepest();
    if (grid.depth(seed) == 0) return false;
    const std::vector<Vec2> edges = edge_samples(road, std::max(1, whole(width_ / 10)));
    const int known_area = road.area();
    int end = seed;
    for (int side = 0; side < 2; ++side) {
      end = grid.farthest_from({end}, width_ / 5).cell;
      std::vector<PaintCrossing> best;
      float least = 1e9F;
      for (const Vec2 ahead : directions_) {
        std::vector<PaintCrossing> crossings;
        float misfit = 1e9F;
        for (const Vec2 edge : edges) {
          if (distance(edge, grid.centre(end)) > 1.5F * width_) continue;
          std::optional<PaintCrossing> crossing = prober_.crossing_from(edge, ahead, true);
          if (!crossing) continue;
          misfit = std::min(misfit, crossing->misfit);
          crossings.push_back(std::move(*crossing));
        }
        if (misfit >= least) continue;
        least = misfit;
        best = std::move(crossings);
      }
      for (PaintCrossing& crossing : best) take(std::move(crossing));
    }
    return joined(solid_).area() > known_area;
  }

  const std::vector<Region>& parts_;
  std::vector<Region> solid_;
  Prober prober_;
  float width_;
  std::vector<Vec2> directions_;
  std::vector<int> reached_;
  size_t probed_ = 0;  // how many of reached_ have had their edges tried
  std::vector<Region> decks_;
  std::vector<Vec2> doubtful_;
};

}  // namespace

bool is_loop(const Region& road, float width_px) {
  const float least_extent = std::max(width_px, 0.25F * road.bounds().extent());
  const std::vector<Region> inside = holes(road);
  return std::any_of(inside.begin(), inside.end(),
                     [&](const Region& hole) { return hole.bounds().extent() > least_extent; });
}

Crossings cross_strokes(const std::vector<Region>& parts, int first, const Region& colour, const Roadside& roadside,
                        float width_px) {
  return Walker(parts, first, colour, roadside, width_px).walk();
}

}  // namespace level
