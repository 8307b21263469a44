#include "level/road/paint_crossing.hpp"

namespace level {
namespace {

using core::Vec2;

// Lengths are in road widths.
constexpr float kThickestPaint = 1;
constexpr float kThickestLining = 0.6F;
constexpr float kThickestOutline = 0.25F;
constexpr float kThickestGround = 0.13F;
constexpr float kLargestChequer = 0.36F;
constexpr float kWidestRoad = 2.6F;
constexpr float kNarrowestRoad = 0.3F;
// A line of the ground's colour that is thinner than this was drawn as a wall.
constexpr int kThinnestGroundPx = 3;

float misfit(const Chord& a, const Chord& b, Vec2 ahead) {
  return std::max(std::fabs(cross(ahead, a.left - b.left)), std::fabs(cross(ahead, a.right - b.right)));
}

bool line_up(const Chord& a, const Chord& b, Vec2 ahead, float share) {
  return misfit(a, b, ahead) < share * std::min(a.size(), b.size()) + 1;
}

}  // namespace

std::optional<PaintCrossing> Prober::crossing_from(Vec2 edge, Vec2 ahead, bool at_end) const {
  if (land_.has(edge + ahead * 1.5F) && land_.has(edge + ahead)) return std::nullopt;
  if (!land_.has(edge - ahead * (0.4F * width_))) return std::nullopt;
  const Vec2 first = edge + ahead * (land_.has(edge + ahead) ? 1.5F : 1);
  const int gap = 1 + land_.steps(first, ahead, kThickestPaint * width_);
  if (gap > kThickestPaint * width_) return std::nullopt;
  const Vec2 shore = first + ahead * gap;
  if (std::optional<PaintCrossing> crossing = span(edge, shore, ahead, colours_along(first, gap, ahead, at_end)))
    return crossing;

  // Where one road is drawn passing over another, its two outlines cut the other.
  if (!at_end || gap > kThickestOutline * width_ || !roadside_.ground.empty()) return std::nullopt;
  const Vec2 second = shore + ahead * (1.0F + land_.steps(shore, ahead, kWidestRoad * width_));
  const int second_gap = 1 + land_.steps(second, ahead, kThickestOutline * width_);
  if (land_.has(second) || second_gap > kThickestOutline * width_) return std::nullopt;
  return span(edge, second + ahead * second_gap, ahead, {gap, gap, 0, true});
}

Gap Prober::colours_along(Vec2 first, int size, Vec2 ahead, bool at_end) const {
  Gap gap = {.size = size, .at_end = at_end};
  for (int i = 0, ground = 0, paper = 0; i < size; ++i) {
    gap.lining += roadside_.lining.contains(first + ahead * i) ? 1 : 0;
    const bool is_paper = roadside_.ground.empty() && colour_.contains(first + ahead * i);
    paper = is_paper ? paper + 1 : 0;
    ground = roadside_.ground.contains(first + ahead * i) ? ground + 1 : 0;
    if (paper > kLargestChequer * width_) ground = paper;
    gap.longest_ground = std::max(gap.longest_ground, ground);
  }
  return gap;
}

// Slanting or ragged paint cuts short the chords that are close to it.
std::optional<PaintCrossing> Prober::span(Vec2 edge, Vec2 shore, Vec2 ahead, const Gap& gap) const {
  if (gap.longest_ground > kLargestChequer * width_ || !carries_on(edge, -ahead) || !carries_on(shore, ahead)) {
    return std::nullopt;
  }
  for (const float depth : {0.15F, 0.4F, 0.7F}) {
    if (depth > 0.5F && !gap.at_end) break;
    const Vec2 step_in = ahead * std::max(1.0F, depth * width_);
    const std::optional<Chord> near = chord_at(edge - step_in, ahead);
    const std::optional<Chord> far = near ? chord_at(shore + step_in, ahead) : std::nullopt;
    if (!far || !line_up(*near, *far, ahead, gap.at_end ? 0.4F : 0.3F)) continue;
    const bool trusted = gap.at_end && depth < 0.5F;
    if (!trusted && !is_end_of_road(*near, -ahead, 0.25F) && !is_end_of_road(*far, ahead, 0.25F)) continue;
    std::optional<PaintCrossing> crossing = judge(*near, *far, ahead, gap);
    if (!crossing) continue;
    crossing->misfit = misfit(*near, *far, ahead) / std::min(near->size(), far->size());
    return crossing;
  }
  return std::nullopt;
}

bool Prober::carries_on(Vec2 from, Vec2 ahead) const {
  return land_.steps(from, ahead, 0.5F * width_) >= 0.5F * width_;
}

std::optional<Chord> Prober::chord_at(Vec2 point, Vec2 ahead) const {
  if (!land_.has(point)) return std::nullopt;
  const Vec2 side = right_of(ahead);
  const float most = kWidestRoad * width_;
  const int left = land_.steps(point, -side, most);
  const int right = land_.steps(point, side, most - left);
  if (left + right >= most || left + right < kNarrowestRoad * width_) return std::nullopt;
  return Chord{point - side * (left + 0.5F), point + side * (right + 0.5F)};
}

// The end of a road is square to its sides, unlike a wall met at a slant or the outside of a hairpin.
bool Prober::is_end_of_road(const Chord& chord, Vec2 away, float slack) const {
  const std::optional<Chord> further = chord_at(chord.middle() + away * (0.4F * chord.size()), away);
  return further && line_up(chord, *further, away, slack);
}

// Each lane is a share of the way across the road.
bool Prober::blocks(const Chord& near, const Chord& far, std::initializer_list<float> lanes) const {
  for (const float share : lanes) {
    const Vec2 from = lerp(near.left, near.right, share);
    const Vec2 to = lerp(far.left, far.right, share);
    const float half_steps = 2 * distance(from, to);
    if (land_.steps(from, (to - from) / half_steps, half_steps) >= half_steps) return false;
  }
  return true;
}

bool Prober::is_chequered(const Region& deck) const {
  return pieces((deck & roadside_.ground).shrunk(1), Touch::kSides).size() >= 3;
}

std::optional<PaintCrossing> Prober::judge(const Chord& near, const Chord& far, Vec2 ahead, const Gap& gap) const {
  const auto deck = [&] { return convex_hull({near.left, near.right, far.left, far.right}); };
  const bool is_ground =
      2 * gap.longest_ground >= gap.size || gap.longest_ground > std::max(1.0F, kThickestGround * width_);
  if (!is_ground && 2 * gap.lining < gap.size) {
    // One lane of a stroke may have been opened already. A ray that only grazes the road's edge blocks none.
    const bool blocks_a_lane = blocks(near, far, {0.15F, 0.35F}) || blocks(near, far, {0.65F, 0.85F});
    if (!blocks(near, far, {0.35F, 0.65F}) && !(blocks_a_lane && gap.size < kThickestOutline * width_))
      return std::nullopt;
    return PaintCrossing{deck() - roadside_.ground - roadside_.lining, far.middle()};
  }

  // It has the colour of a wall, and is one unless it is thin, meets the road end on and leaves no way past.
  if (gap.lining > kThickestLining * width_ || !blocks(near, far, {0.12F, 0.3F, 0.5F, 0.7F, 0.88F}))
    return std::nullopt;
  const bool is_square_on =
      line_up(near, far, ahead, 0.15F) && is_end_of_road(near, -ahead, 0.14F) && is_end_of_road(far, ahead, 0.14F);
  if (!is_square_on && !gap.at_end) return std::nullopt;
  if (!is_ground) return PaintCrossing{deck(), far.middle()};
  if (gap.longest_ground < kThinnestGroundPx) return std::nullopt;
  if (is_chequered(deck())) return PaintCrossing{deck(), far.middle()};
  const float mean_thickness = deck().overlap(roadside_.ground) / near.size();
  if (std::max<float>(gap.longest_ground, mean_thickness - 1) > kThickestGround * width_) return std::nullopt;
  return PaintCrossing{deck(), far.middle(), true};
}

}  // namespace level
