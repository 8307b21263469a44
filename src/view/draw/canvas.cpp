#include "view/draw/canvas.hpp"

#include <numeric>
#include <vector>

#include "view/draw/palette.hpp"

namespace view {
namespace {

class TrianglesInMemory final : public KeptTriangles {
 public:
  explicit TrianglesInMemory(Canvas& canvas) : canvas_(canvas) {}

  void reserve(size_t /*vertices*/) override { vertices_.clear(); }

  void write_vertices(size_t first, std::span<const MeshVertex> vertices) override {
    vertices_.resize(std::max(vertices_.size(), first + vertices.size()));
    std::copy(vertices.begin(), vertices.end(), vertices_.data() + first);
  }

  void write_indices(size_t list, std::span<const int> indices) override {
    lists_.resize(std::max(lists_.size(), list + 1));
    lists_[list].assign(indices.begin(), indices.end());
  }

  void draw(IndexRange range, const Projection& projection, float opacity) override {
    std::vector<Vertex> corners;
    corners.reserve(range.count);
    for (const int index : std::span(lists_[range.list]).subspan(range.first, range.count))
      corners.push_back({vertices_[index].on_screen(projection), faded(vertices_[index].colour, opacity)});
    std::vector<int> in_order(corners.size());
    std::iota(in_order.begin(), in_order.end(), 0);
    canvas_.draw(nullptr, corners, in_order);
  }

 private:
  Canvas& canvas_;
  std::vector<MeshVertex> vertices_;
  std::vector<std::vector<int>> lists_;
};

}  // namespace

std::unique_ptr<KeptTriangles> Canvas::make_kept_triangles() { return std::make_unique<TrianglesInMemory>(*this); }

}  // namespace view
