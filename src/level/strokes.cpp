#include "level/strokes.hpp"

#include <optional>

namespace level {
namespace {

using core::Vec2;

// Lengths are in road widths.
constexpr float kThickestPaint = 1;
constexpr float kThickestLining = 0.6F;
constexpr float kThickestGround = 0.13F;
constexpr float kLargestChequer = 0.36F;
constexpr float kWidestRoad = 2.6F;
constexpr float kNarrowestRoad = 0.3F;
// A line of the ground's colour that is thinner than this was drawn as a wall.
constexpr int kThinnestGroundPx = 3;
constexpr int kDirections = 16;
constexpr int kMostBridges = 4000;

// A Region that answers at once whether it holds a point.
class Bitmap {
 public:
  explicit Bitmap(const Region& region) : box_(region.bounds()), bits_(box_.width() * box_.height()) {
    region.for_each_run([&](Run run) {
      std::fill_n(bits_.begin() + (run.y - box_.top) * box_.width() + run.from - box_.left, run.to - run.from, true);
    });
  }

  bool has(Vec2 point) const {
    if (point.x < box_.left || point.y < box_.top || point.x >= box_.right || point.y >= box_.bottom) return false;
    return bits_[(static_cast<int>(point.y) - box_.top) * box_.width() + static_cast<int>(point.x) - box_.left];
  }

  // How many whole steps from `from` stay as they began, in or out, up to `most`.
  int steps(Vec2 from, Vec2 step, float most) const {
    const bool inside = has(from);
    int count = 0;
    while (count < most && has(from + step * (count + 1.0F)) == inside) ++count;
    return count;
  }

 private:
  Box box_;
  std::vector<bool> bits_;
};

// A line across the road, from edge to edge.
struct Chord {
  Vec2 left;
  Vec2 right;

  float size() const { return distance(left, right); }
  Vec2 middle() const { return lerp(left, right, 0.5F); }
};

struct Bridge {
  Region deck;
  Vec2 landing;
  bool doubtful = false;
};

class Prober {
 public:
  Prober(const Region& land, const Region& colour, const Roadside& roadside, float width_px)
      : land_(land), colour_(colour), roadside_(roadside), width_(width_px) {}

  // The bridge, if there is one, that leaves the road at a pixel of its edge in that direction.
  std::optional<Bridge> bridge_from(Vec2 edge, Vec2 ahead) const {
    if (land_.has(edge + ahead * 1.5F) && land_.has(edge + ahead)) return std::nullopt;
    if (!land_.has(edge - ahead * (0.4F * width_))) return std::nullopt;
    const Vec2 first = edge + ahead * (land_.has(edge + ahead) ? 1.5F : 1);
    const int gap = 1 + land_.steps(first, ahead, kThickestPaint * width_);
    if (gap > kThickestPaint * width_) return std::nullopt;
    const Vec2 shore = first + ahead * gap;
    for (const float depth : {0.15F, 0.4F}) {
      const Vec2 step_in = ahead * std::max(1.0F, depth * width_);
      const std::optional<Chord> near = chord_at(edge - step_in, ahead);
      const std::optional<Chord> far = near ? chord_at(shore + step_in, ahead) : std::nullopt;
      if (!far || !line_up(*near, *far, ahead, 0.3F)) continue;
      if (!carries_on(edge, -ahead) || !carries_on(shore, ahead)) return std::nullopt;
      if (std::optional<Bridge> bridge = judge(*near, *far, first, gap, ahead)) return bridge;
    }
    return std::nullopt;
  }

 private:
  bool carries_on(Vec2 from, Vec2 ahead) const { return land_.steps(from, ahead, 0.5F * width_) >= 0.5F * width_; }

  std::optional<Chord> chord_at(Vec2 point, Vec2 ahead) const {
    if (!land_.has(point)) return std::nullopt;
    const Vec2 side = right_of(ahead);
    const float most = kWidestRoad * width_;
    const int left = land_.steps(point, -side, most);
    const int right = land_.steps(point, side, most - left);
    if (left + right >= most || left + right < kNarrowestRoad * width_) return std::nullopt;
    return Chord{point - side * (left + 0.5F), point + side * (right + 0.5F)};
  }

  static bool line_up(const Chord& a, const Chord& b, Vec2 ahead, float share) {
    const float most = share * std::min(a.size(), b.size()) + 1;
    return std::fabs(cross(ahead, a.left - b.left)) < most && std::fabs(cross(ahead, a.right - b.right)) < most;
  }

  // The outside of a hairpin, which widens away from its tip, is not the end of a road.
  bool keeps_its_width(const Chord& chord, Vec2 away) const {
    const std::optional<Chord> further = chord_at(chord.middle() + away * (0.4F * chord.size()), away);
    return further && further->size() < 1.22F * chord.size() + 1 && further->size() > 0.7F * chord.size();
  }

  // Each lane is a share of the way across the road.
  bool blocks(const Chord& near, const Chord& far, std::initializer_list<float> lanes) const {
    for (const float share : lanes) {
      const Vec2 from = lerp(near.left, near.right, share);
      const Vec2 to = lerp(far.left, far.right, share);
      const float half_steps = 2 * distance(from, to);
      if (land_.steps(from, (to - from) / half_steps, half_steps) >= half_steps) return false;
    }
    return true;
  }

  // Squares of the road's colour meet corner to corner all the way across a chequered line.
  bool is_chequered(const Region& deck, const Chord& near, const Chord& far) const {
    for (const Region& part : pieces((deck & colour_).grown(1), Touch::kCornersToo)) {
      if (part.contains(near.middle()) && part.contains(far.middle())) return true;
    }
    return false;
  }

  std::optional<Bridge> judge(const Chord& near, const Chord& far, Vec2 first, int gap, Vec2 ahead) const {
    int lining = 0;
    int ground = 0;
    int longest_ground = 0;
    for (int i = 0; i < gap; ++i) {
      lining += roadside_.lining.contains(first + ahead * i) ? 1 : 0;
      ground = roadside_.ground.contains(first + ahead * i) ? ground + 1 : 0;
      longest_ground = std::max(longest_ground, ground);
    }
    const auto deck = [&] { return convex_hull({near.left, near.right, far.left, far.right}); };
    if (2 * std::max(lining, longest_ground) < gap && longest_ground <= std::max(1.0F, kThickestGround * width_)) {
      if (!blocks(near, far, {0.35F, 0.65F})) return std::nullopt;
      return Bridge{deck() - roadside_.ground - roadside_.lining, far.middle()};
    }
    // It has the colour of a wall, and is one unless it is thin and leaves no way past.
    if (lining > kThickestLining * width_ || longest_ground > kLargestChequer * width_) return std::nullopt;
    if (!line_up(near, far, ahead, 0.15F) || !keeps_its_width(near, -ahead) || !keeps_its_width(far, ahead) ||
        !blocks(near, far, {0.12F, 0.3F, 0.5F, 0.7F, 0.88F})) {
      return std::nullopt;
    }
    if (2 * longest_ground < gap && longest_ground <= kThickestGround * width_) return Bridge{deck(), far.middle()};
    if (longest_ground < kThinnestGroundPx) return std::nullopt;
    const Region whole_deck = deck();
    if (is_chequered(whole_deck, near, far)) return Bridge{whole_deck, far.middle()};
    if (longest_ground > kThickestGround * width_) return std::nullopt;
    return Bridge{whole_deck, far.middle(), true};
  }

  Bitmap land_;
  const Region& colour_;
  const Roadside& roadside_;
  float width_;
};

// Pixels of the edge, about `pitch` apart.
std::vector<Vec2> edge_samples(const Region& region, int pitch) {
  std::vector<Vec2> samples;
  (region - region.shrunk(1)).for_each_run([&](Run run) {
    const int first = run.y % pitch == 0 ? run.from : (run.from + pitch - 1) / pitch * pitch;
    for (int x = first; x < run.to; x += pitch) samples.push_back({x + 0.5F, run.y + 0.5F});
  });
  return samples;
}

}  // namespace

Crossings cross_strokes(const std::vector<Region>& parts, int first, const Region& colour, const Roadside& roadside,
                        float width_px) {
  // Dashes and arrows would cut the chords short.
  std::vector<Region> solid;
  solid.reserve(parts.size());
  for (const Region& part : parts) solid.push_back(without_specks(part, whole(0.3F * width_px * width_px)));
  const Prober prober(unite(solid), colour, roadside, width_px);
  std::vector<Vec2> directions(kDirections);
  for (int k = 0; k < kDirections; ++k) directions[k] = core::direction(core::kTau * k / kDirections);

  Crossings crossings;
  std::vector<Region> decks;
  std::vector<int> reached = {first};
  for (size_t next = 0; next < reached.size(); ++next) {
    for (const Vec2 edge : edge_samples(solid[reached[next]], std::max(2, whole(width_px / 4)))) {
      for (const Vec2 ahead : directions) {
        std::optional<Bridge> bridge = decks.size() < kMostBridges ? prober.bridge_from(edge, ahead) : std::nullopt;
        if (!bridge) continue;
        decks.push_back(std::move(bridge->deck));
        const auto holds_landing = [&](const Region& part) { return part.contains(bridge->landing); };
        const int part = static_cast<int>(std::find_if(solid.begin(), solid.end(), holds_landing) - solid.begin());
        const bool is_new = std::find(reached.begin(), reached.end(), part) == reached.end();
        if (is_new && part < static_cast<int>(solid.size())) reached.push_back(part);
        const auto is_near = [&](Vec2 known) { return distance(known, edge) < 2 * width_px; };
        if (bridge->doubtful && std::none_of(crossings.doubtful.begin(), crossings.doubtful.end(), is_near)) {
          crossings.doubtful.push_back(decks.back().centre());
        }
      }
    }
  }
  for (const int part : reached) decks.push_back(parts[part]);
  crossings.road = unite(decks);
  return crossings;
}

}  // namespace level
