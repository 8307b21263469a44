#include "level/road/road_finder.hpp"

#include <numeric>

#include "core/sort.hpp"
#include "level/messages.hpp"
#include "level/road/mending.hpp"
#include "level/road/strokes.hpp"

namespace level {
namespace {

using core::Vec2;

constexpr int kSpeckPx = 10;
constexpr size_t kMostParts = 200;
constexpr size_t kPartsTriedPerColour = 4;
constexpr int kMostCandidates = 24;
constexpr float kGreyBonus = 1.4F;
// A road that has to be made from several colours, or cut out of the paper, must be clearly better to win.
constexpr float kMixtureWeight = 0.6F;
constexpr float kCorridorWeight = 0.8F;

struct Candidate {
  MendedRoad mended;
  float score = 0;
  bool is_loop = false;
  bool plausible = false;
  bool convincing = false;
  bool is_guess = false;  // it would race, but looks little like a track
  std::vector<Vec2> outline_gaps;
};

// The share of the picture's edge that a region takes.
float border_share(const Region& region, Box picture) {
  const Region border = Region(picture) - Region(picture.grown(-1));
  return static_cast<float>(region.overlap(border)) / border.area();
}

// Whether a region reaches into the corners of a rectangle that is most of the picture, as the ground does.
bool fills_frame(const Region& region, Box picture) {
  const Box box = region.bounds();
  if (box.width() < 0.8F * picture.width() || box.height() < 0.8F * picture.height()) return false;
  const int inset = 1 + box.extent() / 200;
  int corners = 0;
  for (const int x : {box.left + inset, box.right - 1 - inset}) {
    for (const int y : {box.top + inset, box.bottom - 1 - inset}) corners += region.contains(x, y) ? 1 : 0;
  }
  return corners >= 3;
}

Candidate judge(MendedRoad mended, float weight, Box picture) {
  const Region& road = mended.road;
  const float width = mended.width_px;
  const float area = road.area();
  const float evenness = (road.opened(whole(0.22F * width)).area() - road.opened(1 + whole(width)).area()) / area;
  const float widths_long = area / (width * width);
  const size_t hole_count = holes(road).size();
  const bool is_loop = level::is_loop(road, width);
  const float on_border = border_share(road, picture);
  const bool is_ground = on_border > 0.6F || fills_frame(road, picture);

  float score = weight * std::sqrt(area) * core::square(evenness * std::min(1.0F, widths_long / 15));
  score *= is_loop ? 1 : 0.25F;
  if (is_ground && is_loop && evenness > 0.95F && widths_long > 20) {
    score *= 0.25F;  // a road may follow the picture's edge all the way
  } else {
    score *= (1 - 0.9F * core::ramp(on_border, 0.15F, 0.7F)) * (is_ground ? 0.02F : 1);
  }
  const Box box = road.bounds();
  const bool is_line = area < 0.04F * box.width() * box.height();
  // Thin lines that divide the picture up are the outlines of the road, and a band full of holes is a texture.
  score *= is_line && hole_count > 1 ? 0.3F : 1;
  score /= 1 + hole_count / 100.0F;
  const bool is_large = 3 * box.extent() > picture.extent();
  const bool convincing = is_loop && is_large && !is_ground && !is_line && evenness > 0.8F && widths_long > 8;
  const bool plausible = width >= 2.5F && 10 * box.extent() > picture.extent();
  return {std::move(mended), score,      is_loop,
          plausible,         convincing, is_loop && !convincing && (evenness < 0.7F || !is_large || is_ground)};
}

class Finder {
 public:
  Finder(Box picture, const std::optional<RoadHint>& hint) : picture_(picture), hint_(hint) {}

  bool satisfied() const { return chosen() && chosen()->convincing; }

  void try_colours(const std::vector<Layer>& layers) {
    candidates_left_ = kMostCandidates;
    std::vector<const Layer*> order;
    Region ground;
    for (const Layer& layer : layers) {
      order.push_back(&layer);
      if (border_share(layer.pixels, picture_) > 0.1F) ground = ground | layer.pixels;
    }
    core::sort_stably(order, [](const Layer* a, const Layer* b) { return a->pixels.area() > b->pixels.area(); });
    for (const Layer* layer : order) try_colour(layer->pixels, layer->is_grey ? kGreyBonus : 1, layers);
    if (ground.empty()) return;
    candidates_left_ = 2;
    try_colour(Region(picture_) - ground, kMixtureWeight, layers);
  }

  // Where outlines are open or have gaps, the road runs into the paper round it, and is only its narrow part.
  void try_corridors(const std::vector<Layer>& layers) {
    for (const Layer& layer : layers) {
      if (2 * layer.pixels.area() < picture_.width() * picture_.height()) continue;
      const Region paper = without_specks(layer.pixels, kSpeckPx);
      // The paper is taken to go on beyond the picture, so that a margin is not narrow.
      const Region endless = paper | (Region(picture_.grown(picture_.extent() / 4)) - Region(picture_));
      for (const int divisor : {80, 50, 32, 20, 13}) {
        const int radius = picture_.extent() / divisor + 1;
        const Region wide = endless.opened(radius);
        std::vector<Region> parts = large_parts((paper - wide).opened(radius / 6));
        // The corners of wide spaces are narrow too, but are not walled in.
        std::erase_if(parts, [&](const Region& part) {
          const Region edge = part.grown(1) - part;
          return 8 * edge.overlap(wide) > edge.area();
        });
        for (const int first : parts_to_try(parts, 1)) {
          MendedRoad mended = mend_road(parts, first, layer.pixels, layers);
          const Region verge = verge_of(mended.road, mended.width_px) & Region(picture_);
          const float widths_long = mended.road.area() / core::square(mended.width_px);
          if (widths_long < 10 || 10 * verge.overlap(paper) < 7 * verge.area()) continue;
          Candidate candidate = judge(std::move(mended), kCorridorWeight * kGreyBonus, picture_);
          if (candidate.is_loop) candidate.outline_gaps = openings(candidate.mended.road, paper, radius / 6 + 6);
          consider(std::move(candidate));
        }
      }
    }
  }

  Reading reading(Vec2 middle) const {
    if (!chosen()) return {.problems = {hint_ && best_ ? off_the_road(*hint_) : no_road(middle)}};
    const Candidate& candidate = *chosen();
    Reading reading = {tidied(candidate.mended), candidate.mended.start_lines};
    if (hint_ && hint_->is_start && best_ && best_->convincing && !candidate.convincing &&
        candidate.score < 0.4F * best_->score) {
      reading.problems.push_back(off_the_road(*hint_));
    }
    if (!hint_ && candidate.is_guess)
      reading.problems.push_back(unsure_road({Doubt::kOddShape, reading.road.inner_point()}));
    for (const Vec2 place : candidate.mended.doubtful) reading.problems.push_back(gap_bridged(place));
    for (const Vec2 place : candidate.outline_gaps) reading.problems.push_back(outline_gap(place));
    return reading;
  }

 private:
  const std::optional<Candidate>& chosen() const { return hint_ ? best_at_hint_ : best_; }

  std::vector<Region> large_parts(const Region& colour) const {
    const int least_area = std::max(kSpeckPx, picture_.width() * picture_.height() / 20000);
    std::vector<Region> parts = pieces(without_specks(colour, kSpeckPx), Touch::kSides, least_area);
    parts.resize(std::min(parts.size(), kMostParts));
    return parts;
  }

  bool holds_hint(const Region& region) const { return hint_ && region.contains(hint_->pixel); }

  std::vector<int> parts_to_try(const std::vector<Region>& parts, size_t largest) const {
    std::vector<int> indices;
    for (size_t i = 0; i < parts.size(); ++i) {
      if (i < largest || holds_hint(parts[i])) indices.push_back(static_cast<int>(i));
    }
    return indices;
  }

  void try_colour(const Region& colour, float weight, const std::vector<Layer>& layers) {
    const float most_score = 1.1F * weight * std::sqrt(static_cast<float>(colour.area()));
    const auto is_hopeless = [&] { return candidates_left_ <= 0 || (chosen() && chosen()->score > most_score); };
    if (is_hopeless() && !holds_hint(colour)) return;
    const std::vector<Region> parts = large_parts(colour);
    Region taken;
    for (const int first : parts_to_try(parts, kPartsTriedPerColour)) {
      if (parts[first].overlap(taken) > 0 || (is_hopeless() && !holds_hint(parts[first]))) continue;
      --candidates_left_;
      // The ground is not worth mending, unless the author says that it is the road.
      const bool is_ground =
          border_share(parts[first], picture_) > 0.6F && !holds_hint(parts[first]) && parts.size() > 1;
      MendedRoad mended =
          is_ground ? MendedRoad{parts[first], typical_width(parts[first])} : mend_road(parts, first, colour, layers);
      Candidate candidate = judge(std::move(mended), weight, picture_);
      if (candidate.convincing) taken = taken | candidate.mended.road;
      consider(std::move(candidate));
    }
  }

  void consider(Candidate candidate) {
    if (holds_hint(candidate.mended.road) && (!best_at_hint_ || candidate.score > best_at_hint_->score)) {
      best_at_hint_ = candidate;
    }
    if (candidate.plausible && (!best_ || candidate.score > best_->score)) best_ = std::move(candidate);
  }

  // The places where the road opens onto the paper outside it.
  static std::vector<Vec2> openings(const Region& road, const Region& paper, int reach) {
    constexpr size_t kMostReported = 5;
    const Region outside = unite(pieces((road.grown(reach) & paper) - road, Touch::kSides, 20 * reach * reach));
    Region mouths;
    (road.grown(1) & outside).for_each_run([&](Run run) {
      for (int x = run.from; x < run.to; ++x) {
        const bool is_beside = road.contains(x - 1, run.y) || road.contains(x + 1, run.y);
        if (is_beside || road.contains(x, run.y - 1) || road.contains(x, run.y + 1)) mouths.append({run.y, x, x + 1});
      }
    });
    std::vector<Vec2> places;
    for (const Region& mouth : pieces(mouths.grown(reach), Touch::kCornersToo)) {
      if (places.size() < kMostReported) places.push_back(mouth.centre());
    }
    return places;
  }

  // Without the hairs that noise and soft edges leave along the road's edge.
  Region tidied(const MendedRoad& mended) const {
    constexpr float kLeastWidthPx = 16;
    const Region trimmed = mended.width_px < kLeastWidthPx ? mended.road : mended.road.opened(1);
    std::vector<Region> parts = pieces(trimmed, Touch::kSides);
    if (parts.empty() || (hint_ && !holds_hint(parts[0])) || !is_loop(parts[0], mended.width_px))
      parts = pieces(mended.road, Touch::kSides);
    return parts[0];
  }

  Box picture_;
  const std::optional<RoadHint>& hint_;
  int candidates_left_ = 0;
  std::optional<Candidate> best_;
  std::optional<Candidate> best_at_hint_;
};

int run_count(const std::vector<Layer>& layers) {
  int runs = 0;
  for (const Layer& layer : layers) runs += layer.pixels.run_count();
  return runs;
}

}  // namespace

Reading find_road(const Picture& picture, const Census& census, const std::optional<RoadHint>& hint) {
  const int area = picture.width * picture.height;
  const auto is_blank = [&](const std::vector<Layer>& layers) {
    return std::any_of(layers.begin(), layers.end(), [&](const Layer& layer) { return layer.pixels.area() == area; });
  };
  Finder finder({0, 0, picture.width, picture.height}, hint);
  bool blank = true;
  const auto look_at = [&](const std::vector<Layer>& layers) {
    if (layers.empty() || is_blank(layers)) return;
    blank = false;
    finder.try_colours(layers);
    if (!finder.satisfied()) finder.try_corridors(layers);
  };

  const auto look_through_grain = [&] {
    const Picture soft = blurred(picture);
    look_at(colour_layers(soft, take_census(soft)));
  };

  const std::vector<Layer> layers = colour_layers(picture, census);
  const bool is_grainy = layers.empty() || run_count(layers) > std::max(area / 25, 40 * picture.height);
  const bool is_flat = 2 * std::accumulate(census.flat_counts.begin(), census.flat_counts.end(), 0) > census.samples;
  if (is_grainy) look_through_grain();
  if (!finder.satisfied()) look_at(layers);
  if (!finder.satisfied() && !is_grainy && !is_flat) look_through_grain();
  if (!finder.satisfied()) look_at(ink_layers(picture));
  if (blank) return {.problems = {is_flat ? blank_picture(middle_of(picture)) : too_busy(middle_of(picture))}};
  return finder.reading(middle_of(picture));
}

}  // namespace level
