#include "level/road/separation.hpp"

namespace level {
namespace {

constexpr int kPaints = static_cast<int>(kPalette.size());
constexpr int kCloseEnough = 14;
constexpr int kNearPx = 5;
constexpr int kLeastBlobPx = 12;
constexpr size_t kMostSpecks = 20000;
// Distances between colours. A mix that needs a paint with no patch nearby must fit better by this much: in the midst
// of one paint, where it may be a thin line, and on the edge between two, where it is usually noise.
constexpr float kThinWallCost = 8;
constexpr float kThinPaintCost = 25;
constexpr float kThirdPaintCost = 60;
constexpr float kStrayError = 32;
constexpr float kFadedError = 48;

// A bit for each paint.
using PaintSet = uint16_t;
constexpr PaintSet bit(Paint paint) { return static_cast<PaintSet>(1U << static_cast<unsigned>(paint)); }
constexpr PaintSet kPlain = bit(Paint::kWall) | bit(Paint::kRoad);
constexpr PaintSet kPlainAndMarks = kPlain | bit(Paint::kStartLine) | bit(Paint::kDirectionMark);

Paint nearest_paint(Rgba colour) {
  return std::min_element(kPalette.begin(), kPalette.end(),
                          [&](const Swatch& a, const Swatch& b) {
                            return squared_distance(colour, a.colour) < squared_distance(colour, b.colour);
                          })
      ->paint;
}

struct Mix {
  Paint larger_share;
  float error;
};

Mix mix_of(Rgba colour, const Swatch& a, const Swatch& b) {
  const float span = squared_distance(a.colour, b.colour);
  const float from_a = squared_distance(colour, a.colour);
  const float along = (from_a + span - squared_distance(colour, b.colour)) / 2;
  const float t = span > 0 ? core::ramp(along, 0, span) : 0;
  return {t < 0.5F ? a.paint : b.paint, std::sqrt(std::max(0.0F, from_a - 2 * t * along + t * t * span))};
}

struct Verdict {
  PaintSet near = 0xFFFF;  // what it was reached with
  Paint paint = Paint::kWall;
  bool stray = false;
};

Verdict judge(int bin, PaintSet near) {
  if (bin == kClearBin) return {near, Paint::kWall};
  const bool on_edge = (near & (near - 1)) != 0;
  const auto cost_of = [&](Paint paint) {
    if ((near & bit(paint)) != 0) return 0.0F;
    return on_edge ? kThirdPaintCost : (kPlain & bit(paint)) != 0 ? kThinWallCost : kThinPaintCost;
  };
  Verdict verdict = {near, Paint::kWall, !exact_paint(bin)};
  float least = 1e9F;
  for (int a = 0; a < kPaints; ++a) {
    for (int b = 0; b <= a; ++b) {
      const Swatch& one = kPalette[a];
      const Swatch& other = kPalette[b];
      const Mix mix = mix_of(colour_of(bin), one, other);
      const bool expected = ((bit(one.paint) | bit(other.paint)) & ~(near | kPlainAndMarks)) == 0;
      if (expected && mix.error < kStrayError) verdict.stray = false;
      const float cost = mix.error + cost_of(one.paint) + (a == b ? 0 : cost_of(other.paint));
      if (cost >= least) continue;
      least = cost;
      verdict.paint = mix.larger_share;
    }
  }
  return verdict;
}

// For each pixel of `unsure`, in reading order, the paints that have a solid patch near it.
std::vector<PaintSet> paints_near(const Region& unsure, const PaintLayers& solid) {
  std::vector<int> firsts = {0};
  unsure.for_each_run([&](Run run) { firsts.push_back(firsts.back() + run.to - run.from); });
  std::vector<PaintSet> near(firsts.back());
  for (const Swatch& each : kPalette) {
    int index = 0;
    (solid[each.paint].grown(kNearPx) & unsure).for_each_run([&](Run run) {
      while (unsure.run(index).y < run.y || unsure.run(index).to < run.to) ++index;
      const int offset = firsts[index] - unsure.run(index).from;
      for (int x = run.from; x < run.to; ++x) near[offset + x] |= bit(each.paint);
    });
  }
  return near;
}

// Adds each pixel of `unsure` to one of `paints`, and gives those that are no mix of what is near them. None if the
// paint changes too often.
std::optional<Region> settle(const Picture& picture, const Region& unsure, PaintLayers& paints) {
  const std::vector<PaintSet> near = paints_near(unsure, paints);
  constexpr size_t kRemembered = 1 << 15;
  std::vector<std::pair<int, Verdict>> verdicts(kRemembered);
  PaintLayers settled;
  Region strays;
  size_t next = 0;
  int changes = 0;
  Verdict last;
  for (int index = 0; index < unsure.run_count(); ++index) {
    const Run run = unsure.run(index);
    for (int x = run.from; x < run.to; ++x) {
      const int bin = bin_of(picture.at(x, run.y));
      const PaintSet here = near[next++];
      auto& [known_bin, verdict] = verdicts[(bin * 40503U + here * 2654435761U) >> 4U & (kRemembered - 1)];
      if (known_bin != bin || verdict.near != here) verdict = judge(bin, here);
      known_bin = bin;
      settled[verdict.paint].append({run.y, x, x + 1});
      if (verdict.stray) strays.append({run.y, x, x + 1});
      changes += verdict.paint != last.paint || verdict.stray != last.stray ? 1 : 0;
      last = verdict;
    }
    if (changes > kMostRuns) return std::nullopt;
  }
  for (const Swatch& each : kPalette) paints[each.paint] = paints[each.paint] | settled[each.paint];
  return strays;
}

void repaint(PaintLayers& paints, const PaintLayers& changes) {
  Region changed;
  for (const Swatch& each : kPalette) changed = changed | changes[each.paint];
  if (changed.empty()) return;
  for (const Swatch& each : kPalette) paints[each.paint] = (paints[each.paint] - changed) | changes[each.paint];
}

// JPEG bleeds the surroundings into a thin line, so that none of it has the very colour.
bool is_faded_line(const Picture& picture, core::Vec2 place, const PaintLayers& paints) {
  const Rgba colour = picture.at(whole(place.x), whole(place.y));
  return std::any_of(kPalette.begin(), kPalette.end(), [&](const Swatch& each) {
    if ((kPlainAndMarks & bit(each.paint)) != 0 || !paints[each.paint].contains(place)) return false;
    return std::min(mix_of(colour, each, swatch(Paint::kWall)).error,
                    mix_of(colour, each, swatch(Paint::kRoad)).error) < kFadedError;
  });
}

// A broad blob of a strange colour is all one paint, the nearest.
void read_strays(const Picture& picture, const Region& strays, Separation& separation) {
  std::array<std::vector<Region>, kPalette.size()> blobs;
  for (Region& blob : pieces(strays.opened(1), Touch::kCornersToo, kLeastBlobPx)) {
    const core::Vec2 place = blob.inner_point();
    const bool thin = blob.shrunk(2).empty();
    if (!thin || !is_faded_line(picture, place, separation.paints)) separation.strays.push_back(place);
    if (thin) continue;
    blobs[static_cast<size_t>(nearest_paint(picture.at(whole(place.x), whole(place.y))))].push_back(std::move(blob));
  }
  PaintLayers changes;
  for (const Swatch& each : kPalette) changes[each.paint] = unite(blobs[static_cast<size_t>(each.paint)]);
  repaint(separation.paints, changes);
}

// A speck that is not all the very colour, or a sliver of surface that is mostly not. A faint thin wall is still a
// wall.
bool is_noise(const Region& piece, const Swatch& paint, const Region& exact) {
  const int area = piece.area();
  if (area < kLeastBlobPx) return piece.overlap(exact) < area;
  return paint.role == Role::kSurface && 2 * piece.overlap(exact) < area && piece.shrunk(2).empty();
}

// The index of the paint that most of a piece's neighbours have.
size_t commonest_round(const Region& piece, const PaintLayers& paints) {
  std::array<int, kPalette.size()> counts{};
  (piece.grown(1) - piece).for_each_run([&](Run run) {
    const Region row(Box{run.from, run.y, run.to, run.y + 1});
    for (size_t i = 0; i < counts.size(); ++i) counts[i] += row.overlap(paints[kPalette[i].paint]);
  });
  return std::max_element(counts.begin(), counts.end()) - counts.begin();
}

// Noise that was read as a special paint joins the paint that surrounds it most.
void absorb_specks(Separation& separation) {
  std::array<std::vector<Region>, kPalette.size()> gains;
  for (const Swatch& each : kPalette) {
    if ((kPlainAndMarks & bit(each.paint)) != 0) continue;
    std::vector<Region> parts = pieces(separation.paints[each.paint], Touch::kCornersToo);
    // So many are a texture and no accident, and would take long.
    if (parts.size() > kMostSpecks) continue;
    for (Region& speck : parts) {
      if (!is_noise(speck, each, separation.exact[each.paint])) continue;
      gains[commonest_round(speck, separation.paints)].push_back(std::move(speck));
    }
  }
  PaintLayers changes;
  for (const Swatch& each : kPalette) changes[each.paint] = unite(gains[static_cast<size_t>(each.paint)]);
  repaint(separation.paints, changes);
}

std::vector<uint8_t> layer_table() {
  std::vector<uint8_t> table(kBins);
  for (int bin = 0; bin < kBins; ++bin) {
    const std::optional<Paint> paint = exact_paint(bin);
    table[bin] = paint ? static_cast<uint8_t>(*paint) : kPaints;
  }
  return table;
}

}  // namespace

std::optional<Paint> exact_paint(int bin) {
  if (bin == kClearBin) return Paint::kWall;
  for (const Swatch& each : kPalette) {
    if (difference(colour_of(bin), each.colour) <= kCloseEnough) return each.paint;
  }
  return std::nullopt;
}

std::optional<Separation> separate_paints(const Picture& picture) {
  static const std::vector<uint8_t> kTable = layer_table();
  std::vector<Region> layers = split_layers(picture, kTable, kPaints + 1);
  if (layers.empty()) return std::nullopt;
  Separation separation;
  Region unsure = std::move(layers.back());
  for (const Swatch& each : kPalette) {
    const Region& exact = separation.exact[each.paint] = std::move(layers[static_cast<size_t>(each.paint)]);
    separation.paints[each.paint] = exact.opened(1);
    unsure = unsure | (exact - separation.paints[each.paint]);
  }
  if (unsure.empty()) return separation;
  const std::optional<Region> strays = settle(picture, unsure, separation.paints);
  if (!strays) return std::nullopt;
  read_strays(picture, *strays, separation);
  absorb_specks(separation);
  return separation;
}

}  // namespace level
