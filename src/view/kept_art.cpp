#include "view/kept_art.hpp"

#include "view/scenery/scenery_art.hpp"

namespace view {
namespace {

// A view can move this far before its list is replaced.
constexpr float kMarginM = 7;

}  // namespace

KeptArt::KeptArt(Canvas& canvas, std::shared_ptr<const TrackLook> look, size_t vertices_kept)
    : look_(std::move(look)), store_(canvas.make_kept_triangles()) {
  empty_store(vertices_kept);
}

void KeptArt::empty_store(size_t room) {
  store_->reserve(room_ = room);
  used_ = 0;
  unsent_.clear();
  chunks_.clear();
  squares_.clear();
  floors_.clear();
  pieces_.clear();
  for (Surroundings& view : views_) view = {};
}

const KeptArt::Surroundings& KeptArt::look_at(size_t view, const Box& visible) {
  views_.resize(std::max(views_.size(), view + 1));
  const Box& covered = views_[view].covered;
  if (covered.holds(visible) && visible.grown(4 * kMarginM).holds(covered)) return views_[view];
  views_[view] = gather(view, visible.grown(kMarginM));
  if (used_ + unsent_.size() > room_) {
    empty_store(room_);
    Surroundings again = gather(view, visible.grown(kMarginM));
    // There must be room for every view at once, and for them to move.
    const size_t wanted = unsent_.size() * (views_.size() + 1);
    if (wanted > room_) store_->reserve(room_ = wanted);
    views_[view] = std::move(again);
  }
  if (!unsent_.empty()) store_->write_vertices(used_, unsent_);
  used_ += unsent_.size();
  unsent_.clear();
  store_->write_indices(view, listed_);
  return views_[view];
}

void KeptArt::draw(IndexRange triangles, const Projection& projection, float opacity) {
  if (triangles.count > 0) store_->draw(triangles, projection, opacity);
}

KeptArt::Surroundings KeptArt::gather(size_t view, const Box& covered) {
  Surroundings found = {covered};
  std::vector<std::pair<const Piece*, const Tiers*>> near;
  for (const Piece& piece : look_->scenery) {
    const Box reach = reach_of(piece, *look_->style);
    if (piece.model->animate != nullptr && covered.meets(reach.grown(piece.model->reach_m)))
      found.animated.push_back(&piece);
    if (covered.meets(reach)) near.emplace_back(&piece, &tiers_of(piece));
  }
  const auto list_tier = [&](Tier tier) {
    for (const auto& [piece, tiers] : near) list((*tiers)[static_cast<size_t>(tier)]);
  };
  size_t first = 0;
  const auto end_range = [&] {
    const size_t from = std::exchange(first, listed_.size());
    return IndexRange{view, from, first - from};
  };

  listed_.clear();
  list_squares(squares_, covered, [&](int column, int row) { return ground_square(column, row, *look_->style); });
  list_layers(TrackLayer::kLawn, TrackLayer::kLawn, covered);
  list_tier(Tier::kPaving);
  list_layers(TrackLayer::kFloor, TrackLayer::kFloor, covered);
  if (look_->generated)
    list_squares(floors_, covered, [&](int column, int row) { return look_->generated->floor_square(column, row); });
  list_layers(TrackLayer::kWear, TrackLayer::kWear, covered);
  list_tier(Tier::kRoadPaint);
  list_layers(TrackLayer::kMarkings, TrackLayer::kStart, covered);
  found.stages[static_cast<size_t>(Stage::kGround)] = end_range();

  list_layers(TrackLayer::kSurfaceRim, TrackLayer::kBarrierShadow, covered);
  for (const Tier tier : {Tier::kPools, Tier::kShadows, Tier::kSolids}) list_tier(tier);
  list_layers(TrackLayer::kBarrierBase, TrackLayer::kBarrierTrim, covered);
  list_tier(Tier::kLight);
  list_layers(TrackLayer::kLamps, TrackLayer::kLamps, covered);
  found.stages[static_cast<size_t>(Stage::kSolids)] = end_range();

  list_layers(TrackLayer::kVeil, TrackLayer::kParapetPosts, covered);
  found.stages[static_cast<size_t>(Stage::kFlyovers)] = end_range();

  for (const auto& [piece, tiers] : near) {
    list((*tiers)[static_cast<size_t>(Tier::kOverhead)]);
    if (listed_.size() > first) found.overheads.push_back({piece, end_range()});
  }
  return found;
}

void KeptArt::list_squares(Squares& kept, const Box& covered, const std::function<Mesh(int, int)>& make) {
  for_each_square(covered, [&](int column, int row) {
    const auto [entry, is_new] = kept.try_emplace({row, column});
    if (is_new) entry->second = keep(make(column, row));
    list(entry->second);
  });
}

void KeptArt::list_layers(TrackLayer first, TrackLayer last, const Box& covered) {
  if (!look_->generated) return;
  for (const Layer& layer : look_->generated->layers(first, last)) {
    for (const Layer::Chunk& chunk : layer.chunks()) {
      if (!covered.meets(chunk.bounds)) continue;
      const auto [entry, is_new] = chunks_.try_emplace(&chunk.mesh);
      if (is_new) entry->second = keep(chunk.mesh);
      list(entry->second);
    }
  }
}

const KeptArt::Tiers& KeptArt::tiers_of(const Piece& piece) {
  const auto [entry, is_new] = pieces_.try_emplace(&piece);
  if (is_new) {
    sketch_.clear();
    draw_piece(sketch_, piece, *look_->style);
    for (size_t tier = 0; tier < sketch_.tiers.size(); ++tier) entry->second[tier] = keep(sketch_.tiers[tier]);
  }
  return entry->second;
}

KeptArt::Indices KeptArt::keep(const Mesh& mesh) {
  Indices indices = mesh.indices;
  for (int& index : indices) index += static_cast<int>(used_ + unsent_.size());
  unsent_.insert(unsent_.end(), mesh.vertices.begin(), mesh.vertices.end());
  return indices;
}

}  // namespace view
