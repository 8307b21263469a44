#include "view/draw/mesh.hpp"

#include <array>
#include <numeric>

#include "view/draw/palette.hpp"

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

// Corner i is vertex first + i * stride. A concave polygon has its ears cut off one by one.
void index_inside(std::vector<int>& indices, std::span<const Vec2> corners, int first, int stride) {
  const float winding = core::sign(signed_area(corners));
  const auto turn = [&](int a, int b, int c) {
    return winding * cross(corners[b] - corners[a], corners[c] - corners[a]);
  };
  const int count = static_cast<int>(corners.size());
  bool convex = true;
  for (int i = 0; i < count && convex; ++i) convex = turn(i, (i + 1) % count, (i + 2) % count) > -1e-4F;
  if (convex) return index_fan(indices, first, count, stride);

  std::vector<int> left(count);
  std::iota(left.begin(), left.end(), 0);
  for (size_t i = 0, misses = 0; left.size() > 2 && misses < left.size();) {
    const int a = left[i % left.size()];
    const int b = left[(i + 1) % left.size()];
    const int c = left[(i + 2) % left.size()];
    const auto within = [&](int p) {
      return p != a && p != b && p != c && turn(a, b, p) >= 0 && turn(b, c, p) >= 0 && turn(c, a, p) >= 0;
    };
    if (turn(a, b, c) < 0 || std::any_of(left.begin(), left.end(), within)) {
      ++i;
      ++misses;
      continue;
    }
    for (const int corner : {a, b, c}) indices.push_back(first + corner * stride);
    std::erase(left, b);
    misses = 0;
  }
}

// The step to the right that moves both sides of a corner by one unit.
Vec2 mitre(Vec2 from, Vec2 corner, Vec2 to) {
  const Vec2 before = right_of(normalized(corner - from, normalized(to - corner)));
  const Vec2 after = right_of(normalized(to - corner, -right_of(before)));
  return (before + after) / std::max(0.3F, 1 + dot(before, after));
}

// One row of vertices round a polygon.
struct Ring {
  float inset_m;
  float inset_px;
  Colour colour;
};

void add_rings(Mesh& mesh, std::span<const Vec2> corners, std::initializer_list<Ring> rings) {
  const int first = static_cast<int>(mesh.vertices.size());
  const int count = static_cast<int>(corners.size());
  const int stride = static_cast<int>(rings.size());
  const float winding = core::sign(signed_area(corners));
  for (int i = 0; i < count; ++i) {
    const int next = (i + 1) % count;
    const Vec2 inwards = mitre(corners[(i + count - 1) % count], corners[i], corners[next]) * winding;
    for (const Ring& ring : rings)
      mesh.vertices.push_back({corners[i] + inwards * ring.inset_m, inwards * ring.inset_px, ring.colour});
    for (int ring = first; ring + 1 < first + stride; ++ring) {
      index_quad(mesh.indices, ring + stride * i, ring + stride * i + 1, ring + stride * next + 1,
                 ring + stride * next);
    }
  }
  index_inside(mesh.indices, corners, first, stride);
}

}  // namespace

std::vector<Rib> stroke_ribs(std::span<const Vec2> points, float width_m, bool closed) {
  const int count = static_cast<int>(points.size());
  const auto point = [&](int i) { return points[closed ? core::wrap(i, count) : std::clamp(i, 0, count - 1)]; };
  std::vector<Rib> ribs;
  for (int i = 0; i < count + (closed ? 1 : 0); ++i) {
    const Vec2 across = mitre(point(i - 1), point(i), point(i + 1));
    ribs.push_back({point(i) - across * (width_m / 2), point(i) + across * (width_m / 2), across});
  }
  return ribs;
}

float signed_area(std::span<const Vec2> corners) {
  float twice = 0;
  for (size_t i = 2; i < corners.size(); ++i) twice += cross(corners[i - 1] - corners[0], corners[i] - corners[0]);
  return twice / 2;
}

void Mesh::add(const Mesh& other) {
  for (const int index : other.indices) indices.push_back(static_cast<int>(vertices.size()) + index);
  vertices.insert(vertices.end(), other.vertices.begin(), other.vertices.end());
}

void Mesh::add_patch(std::span<const Vec2> convex, Colour colour) {
  index_fan(indices, static_cast<int>(vertices.size()), static_cast<int>(convex.size()), 1);
  for (const Vec2 corner : convex) vertices.push_back({corner, {}, colour});
}

void Mesh::add_rectangle(Vec2 low, Vec2 size, Colour colour) {
  add_patch(std::array{low, low + Vec2{size.x, 0}, low + size, low + Vec2{0, size.y}}, colour);
}

void Mesh::add_polygon(std::span<const Vec2> corners, Colour colour) {
  add_rings(*this, corners, {{0, kFeatherPx, colour}, {0, -kFeatherPx, kClear}});
}

void Mesh::add_outlined(std::span<const Vec2> corners, Colour fill, Colour outline, float outline_m) {
  // The outline's own edges are a little harder, or it would be thinner than a pixel in a small view.
  constexpr float kCorePx = 0.3F;
  add_rings(
      *this, corners,
      {{outline_m, kFeatherPx, fill}, {outline_m, -kCorePx, outline}, {0, kCorePx, outline}, {0, -kFeatherPx, kClear}});
}

void Mesh::add_stroke(std::span<const Vec2> points, float width_m, Colour colour, bool closed) {
  add_ribbon(stroke_ribs(points, width_m, closed), colour);
}

void Mesh::add_glow(Vec2 centre, float radius_m, Colour colour) {
  const int spokes = radius_m < 1 ? 8 : radius_m < 3 ? 12 : 18;
  const int first = static_cast<int>(vertices.size());
  vertices.push_back({centre, {}, colour});
  for (int i = 0; i < spokes; ++i) {
    const Vec2 reach = core::direction(core::kTau * i / spokes) * radius_m;
    vertices.push_back({centre + reach * 0.5F, {}, faded(colour, 0.38F)});
    vertices.push_back({centre + reach, {}, kClear});
    const int here = first + 1 + 2 * i;
    const int next = first + 1 + 2 * ((i + 1) % spokes);
    indices.insert(indices.end(), {first, here, next});
    index_quad(indices, here, here + 1, next + 1, next);
  }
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

Box Mesh::bounds() const {
  Box box;
  for (const MeshVertex& vertex : vertices) box.include(vertex.position);
  return box;
}

void Mesh::light(Colour colour) {
  if (colour == kWhite) return;
  for (MeshVertex& vertex : vertices) vertex.colour = lit(vertex.colour, colour);
}

void Mesh::mute(float share) {
  for (MeshVertex& vertex : vertices) {
    Colour& colour = vertex.colour;
    const float grey = grey_of(colour);
    const float lift = 0.2F * share * colour.a;
    for (uint8_t* channel : {&colour.r, &colour.g, &colour.b})
      *channel = static_cast<uint8_t>(lift + core::lerp(*channel, grey, share) * (1 - 0.37F * share));
  }
}

void Mesh::fade(float opacity) {
  for (MeshVertex& vertex : vertices) vertex.colour = faded(vertex.colour, opacity);
}

void Mesh::clear() {
  vertices.clear();
  indices.clear();
}

void Batch::make_room(size_t vertices, size_t indices) {
  if (vertex_count_ + vertices > vertices_.size()) vertices_.resize(2 * (vertex_count_ + vertices));
  if (index_count_ + indices > indices_.size()) indices_.resize(2 * (index_count_ + indices));
}

void Batch::add(const Mesh& mesh, const Projection& projection) {
  if (mesh.indices.empty()) return;
  only_quads_ = false;
  make_room(mesh.vertices.size(), mesh.indices.size());
  const int first = static_cast<int>(vertex_count_);
  // A copy, which the compiler can keep in registers while vertices are written.
  const Projection seen = projection;
  Vertex* vertex = vertices_.data() + vertex_count_;
  for (const MeshVertex& from : mesh.vertices) {
    vertex->position = from.on_screen(seen);
    vertex->colour = from.colour;
    ++vertex;
  }
  std::transform(mesh.indices.begin(), mesh.indices.end(), indices_.data() + index_count_,
                 [first](int index) { return first + index; });
  vertex_count_ += mesh.vertices.size();
  index_count_ += mesh.indices.size();
}

void Batch::add_quad(const Vertex& a, const Vertex& b, const Vertex& c, const Vertex& d) {
  make_room(4, 6);
  for (const int corner : {0, 1, 2, 0, 2, 3}) indices_[index_count_++] = static_cast<int>(vertex_count_) + corner;
  for (const Vertex* corner : {&a, &b, &c, &d}) vertices_[vertex_count_++] = *corner;
}

void Batch::add_tile(const Box& world, const Box& uv, const Projection& projection) {
  const auto corner = [&](Vec2 Box::*x, Vec2 Box::*y) {
    return Vertex{projection.to_screen({(world.*x).x, (world.*y).y}), kWhite, Vec2{(uv.*x).x, (uv.*y).y}};
  };
  add_quad(corner(&Box::low, &Box::low), corner(&Box::high, &Box::low), corner(&Box::high, &Box::high),
           corner(&Box::low, &Box::high));
}

void Batch::flush(Canvas& canvas, const Texture* texture) {
  if (index_count_ > 0)
    (canvas.*(only_quads_ ? &Canvas::draw_quads : &Canvas::draw))(texture, std::span(vertices_).first(vertex_count_),
                                                                  std::span(indices_).first(index_count_));
  vertex_count_ = index_count_ = 0;
  only_quads_ = true;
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

void Layer::finish(Colour light) {
  for (auto& [square, mesh] : unfinished_) {
    const Box bounds = mesh.bounds();
    mesh.light(light);
    mesh.vertices.shrink_to_fit();
    mesh.indices.shrink_to_fit();
    chunks_.push_back({bounds, std::move(mesh)});
  }
  unfinished_.clear();
}

void Layer::draw(Batch& batch, const Projection& projection) const {
  for (const Chunk& chunk : chunks_) {
    if (projection.shows(chunk.bounds)) batch.add(chunk.mesh, projection);
  }
}

}  // namespace view
