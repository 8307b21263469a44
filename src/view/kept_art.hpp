// What stands still, kept by the canvas. A chunk of the track, a square of ground or a piece of scenery is sent once,
// when it first comes near a view. Each view has a list of the triangles round it, in the order of drawing, which is
// replaced only when the view has left the ground that it covers. So most frames send nothing.
#pragma once

#include <array>
#include <functional>
#include <map>
#include <utility>

#include "view/track_look.hpp"

namespace view {

class KeptArt {
 public:
  // Things that move are drawn after each: belts and rubber, then deck 0, then deck 1.
  enum class Stage { kGround, kSolids, kFlyovers, kCount };

  struct Overhead {
    const Piece* piece = nullptr;
    IndexRange triangles;
  };

  // What is in and round one view.
  struct Surroundings {
    Box covered;
    std::array<IndexRange, static_cast<size_t>(Stage::kCount)> stages;
    std::vector<Overhead> overheads;
    std::vector<const Piece*> animated;
  };

  // When the store is full it is emptied, and what is in sight is sent again.
  static constexpr size_t kVerticesKept = 500'000;

  KeptArt(Canvas& canvas, std::shared_ptr<const TrackLook> look, size_t vertices_kept = kVerticesKept);

  // Call before drawing that view. The answer is good until the next call.
  const Surroundings& look_at(size_t view, const Box& visible);
  void draw(IndexRange triangles, const Projection& projection, float opacity = 1);

 private:
  using Indices = std::vector<int>;
  using Squares = std::map<std::pair<int, int>, Indices>;
  using Tiers = std::array<Indices, static_cast<size_t>(Tier::kCount)>;

  Surroundings gather(size_t view, const Box& covered);
  void list_squares(Squares& kept, const Box& covered, const std::function<Mesh(int, int)>& make);
  void list_layers(TrackLayer first, TrackLayer last, const Box& covered);
  const Tiers& tiers_of(const Piece& piece);
  // Puts its vertices among those to be sent, and returns its indices as the store will have them.
  Indices keep(const Mesh& mesh);
  void list(const Indices& indices) { listed_.insert(listed_.end(), indices.begin(), indices.end()); }
  void empty_store(size_t room);

  std::shared_ptr<const TrackLook> look_;
  std::unique_ptr<KeptTriangles> store_;
  size_t room_ = 0;
  size_t used_ = 0;
  std::map<const Mesh*, Indices> chunks_;
  Squares squares_;
  Squares floors_;
  std::map<const Piece*, Tiers> pieces_;
  std::vector<Surroundings> views_;
  std::vector<MeshVertex> unsent_;
  Indices listed_;
  Sketch sketch_;
};

}  // namespace view
