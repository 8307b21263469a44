#include "view/mesh.hpp"

#include <array>

#include "view/palette.hpp"

namespace view {
namespace {

using core::Vec2;

// Half the width of a smooth edge.
constexpr float kFeatherPx = 0.55F;

void index_quad(std::vector<int>& indices, int a, int b, int c, int d) {
  for (const int index : {a, b, c, a, c, d}) indices.push_back(index);
}

void index_fan(std::vector<int>& indices, int first, int count, int stride) {
  for (int i = 2; i < count; ++i) {
    for (const int corner : {0, i - 1, i}) indices.push_back(first + corner * stride);
  }
}

}  // namespace

void Mesh::add_patch(std::span<const Vec2> convex, Colour colour) {
  index_fan(indices, static_cast<int>(vertices.size()), static_cast<int>(convex.size()), 1);
  for (const Vec2 corner : convex) vertices.push_back({corner, {}, colour});
}

void Mesh::add_polygon(std::span<const Vec2> convex, Colour colour) {
  const int first = static_cast<int>(vertices.size());
  const int count = static_cast<int>(convex.size());
  const float winding = core::sign(cross(convex[1] - convex[0], convex[2] - convex[1]));
  for (int i = 0; i < count; ++i) {
    const int next = (i + 1) % count;
    const Vec2 before = right_of(normalized(convex[i] - convex[(i + count - 1) % count]));
    const Vec2 after = right_of(normalized(convex[next] - convex[i]));
    const Vec2 inwards = (before + after) * (winding * kFeatherPx / std::max(0.3F, 1 + dot(before, after)));
    vertices.push_back({convex[i], inwards, colour});
    vertices.push_back({convex[i], -inwards, kClear});
    index_quad(indices, first + 2 * i, first + 2 * i + 1, first + 2 * next + 1, first + 2 * next);
  }
  index_fan(indices, first, count, 2);
}

void Mesh::add_ribbon(std::span<const Rib> ribs, Colour colour) {
  for (size_t i = 0; i < ribs.size(); ++i) {
    const Rib& rib = ribs[i];
    const int here = static_cast<int>(vertices.size());
    const Vec2 spread = rib.across * kFeatherPx;
    const Colour shade = faded(colour, rib.opacity);
    vertices.push_back({rib.from, -spread, kClear});
    vertices.push_back({rib.from, spread, shade});
    vertices.push_back({rib.to, -spread, shade});
    vertices.push_back({rib.to, spread, kClear});
    if (i == 0) continue;
    for (int lane = here; lane < here + 3; ++lane) index_quad(indices, lane - 4, lane - 3, lane + 1, lane);
  }
}

void Mesh::add_bar(Vec2 from, Vec2 to, float width_m, Colour colour) {
  const Vec2 side = right_of(normalized(to - from)) * (width_m / 2);
  add_polygon(std::array{from - side, to - side, to + side, from + side}, colour);
}

void Mesh::add_line(Vec2 from, Vec2 to, float width_m, Colour colour) {
  const Vec2 across = right_of(normalized(to - from));
  const Vec2 side = across * (width_m / 2);
  add_ribbon(std::array{Rib{from - side, from + side, across}, Rib{to - side, to + side, across}}, colour);
}

void Mesh::clear() {
  vertices.clear();
  indices.clear();
}

void Batch::add(const Mesh& mesh, const Projection& projection) {
  const int first = static_cast<int>(vertices_.size());
  const size_t first_index = indices_.size();
  vertices_.resize(first + mesh.vertices.size());
  indices_.resize(first_index + mesh.indices.size());
  std::transform(mesh.vertices.begin(), mesh.vertices.end(), vertices_.begin() + first, [&](const MeshVertex& vertex) {
    return Vertex{projection.to_screen(vertex.position) + vertex.spread_px, vertex.colour};
  });
  std::transform(mesh.indices.begin(), mesh.indices.end(), indices_.begin() + first_index,
                 [first](int index) { return first + index; });
}

void Batch::add_quad(const Vertex& a, const Vertex& b, const Vertex& c, const Vertex& d) {
  const int first = static_cast<int>(vertices_.size());
  vertices_.insert(vertices_.end(), {a, b, c, d});
  index_quad(indices_, first, first + 1, first + 2, first + 3);
}

void Batch::add_tile(const Box& world, const Box& uv, const Projection& projection) {
  const Vec2 low = projection.to_screen(world.low);
  const Vec2 high = projection.to_screen(world.high);
  add_quad({low, kWhite, uv.low}, {{high.x, low.y}, kWhite, {uv.high.x, uv.low.y}}, {high, kWhite, uv.high},
           {{low.x, high.y}, kWhite, {uv.low.x, uv.high.y}});
}

void Batch::flush(Canvas& canvas, const Texture* texture) {
  if (!indices_.empty()) canvas.draw(texture, vertices_, indices_);
  vertices_.clear();
  indices_.clear();
}

Mesh& Layer::at(Vec2 point) {
  return unfinished_[{static_cast<int>(std::floor(point.y / kChunkM)),
                      static_cast<int>(std::floor(point.x / kChunkM))}];
}

void Layer::add_ribbon(std::span<const Rib> ribs, Colour colour) {
  for (size_t first = 0; first + 1 < ribs.size();) {
    Mesh& mesh = at(ribs[first].from);
    size_t last = first + 1;
    while (last + 1 < ribs.size() && &at(ribs[last].from) == &mesh) ++last;
    mesh.add_ribbon(ribs.subspan(first, last - first + 1), colour);
    first = last;
  }
}

void Layer::finish() {
  for (auto& [square, mesh] : unfinished_) {
    Box bounds;
    for (const MeshVertex& vertex : mesh.vertices) bounds.include(vertex.position);
    mesh.vertices.shrink_to_fit();
    mesh.indices.shrink_to_fit();
    chunks_.push_back({bounds, std::move(mesh)});
  }
  unfinished_.clear();
}

void Layer::draw(Batch& batch, const Projection& projection) const {
  for (const Chunk& chunk : chunks_) {
    if (chunk.bounds.meets(projection.world)) batch.add(chunk.mesh, projection);
  }
}

}  // namespace view
